//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.
//!
//! The data is 81 digits or, in an exported game, `version: N`, a line break, and for each cell
//! `value|notes|editable|`. Notes are a list such as `1,2,` in version 1, and later a bit mask.

use std::mem;

use clewdoku_core::{Digit, DigitSet, Grid, Shape};
use quick_xml::XmlVersion;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::{BytesStart, Event};

use super::line::{self, Attempt};
use super::miscount;
use crate::Record;
use crate::collector::Collector;
use crate::draft::{Draft, Marks};
use crate::error::Fault;
use crate::input::Line;
use crate::limits::{self, MIB};
use crate::text::clipped;

/// OpenSudoku's importer makes a folder when it meets the name, and takes no game before that.
pub(crate) const PROLOGUE: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Clewdoku</name>\n";
pub(crate) const EPILOGUE: &str = "</opensudoku>\n";

const SHAPE: Shape = Shape::CLASSIC;

/// A document, which is read as its lines arrive.
pub(crate) struct Document {
    /// The text from the first tag that has not ended.
    pending: String,
    /// Its line.
    line: u64,
    /// The length at which to try it again, so that a long comment is not searched for each line.
    due: usize,
    /// The names of the open elements.
    open: Vec<String>,
}

impl Document {
    pub(crate) fn open(line: &Line) -> Option<Document> {
        let text = line.text().trim_start();
        let is_xml = ["<?xml", "<opensudoku", "<game "].iter().any(|s| text.starts_with(s));
        is_xml.then(|| Document {
            pending: String::new(),
            line: line.number(),
            due: 0,
            open: Vec::new(),
        })
    }

    pub(crate) fn push(&mut self, line: &Line, out: &mut Collector) {
        self.pending.extend([line.raw(), "\n"]);
        if self.pending.len() >= self.due
            && let Err(cause) = self.read(false, out)
        {
            out.fail(Fault::new(cause).on_line(self.line));
        }
    }

    /// Says that the input has ended.
    pub(crate) fn finish(mut self, out: &mut Collector) {
        let cause = match self.read(true, out) {
            Ok(()) if self.open.is_empty() => return,
            Ok(()) => "the XML document ends before its closing tag".into(),
            Err(cause) => cause,
        };
        out.fail(Fault::new(cause).on_line(self.line));
    }

    /// Reads the tags that have ended.
    fn read(&mut self, is_last: bool, out: &mut Collector) -> Result<(), String> {
        let text = mem::take(&mut self.pending);
        let mut parser = quick_xml::Reader::from_str(&text);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        let mut start = 0;
        loop {
            match parser.read_event() {
                Ok(Event::Eof) => break,
                Ok(event) => self.take(&event, out)?,
                Err(Error::Syntax(error))
                    if !is_last && error != SyntaxError::InvalidBangMarkup =>
                {
                    break;
                }
                Err(error) => return Err(format!("the XML is broken: {:.120}", error.to_string())),
            }
            let end = parser.buffer_position() as usize;
            self.line += memchr::memchr_iter(b'\n', &text.as_bytes()[start..end]).count() as u64;
            start = end;
        }
        self.pending = text.get(start..).unwrap_or_default().into();
        self.due = 2 * self.pending.len();
        match self.pending.len() {
            ..limits::TAG => Ok(()),
            _ => Err(format!("an XML tag or comment is over {} MiB", limits::TAG / MIB)),
        }
    }

    fn take(&mut self, event: &Event, out: &mut Collector) -> Result<(), String> {
        if let Event::Start(element) | Event::Empty(element) = event
            && element.local_name().as_ref().eq_ignore_ascii_case("game")
        {
            game(element, self.line, out);
        }
        match event {
            Event::Start(_) if self.open.len() == limits::NESTING => {
                return Err(format!("the XML is nested over {} deep", limits::NESTING));
            }
            Event::Start(element) => self.open.push(clipped(element.name().as_ref()).into()),
            Event::End(element) => {
                let name = clipped(element.name().into_inner());
                if self.open.pop().is_none_or(|open| open != name) {
                    return Err(format!("the XML is broken: </{name}> closes no such element"));
                }
            }
            Event::Text(text) if self.open.is_empty() && miscount::is_attempt(text) => {
                return Err("a puzzle outside the XML document".into());
            }
            _ => {}
        }
        Ok(())
    }
}

fn game(element: &BytesStart, number: u64, out: &mut Collector) {
    let data = element.try_get_attribute("data").ok().flatten();
    let data = data.filter(|data| data.value.len() <= limits::PUZZLE_LINE);
    let Some(data) = data.and_then(|data| data.normalized_value(XmlVersion::Implicit1_0).ok())
    else {
        return out.reject(Fault::new("a <game> with no readable data attribute").on_line(number));
    };
    let line = Line::part(number, data.trim());
    let draft = match line.text().strip_prefix("version:") {
        Some(export) => exported(export),
        None => line::read_field(line.text(), 0..line.text().len(), out),
    };
    out.add(&line, draft);
}

fn exported(text: &str) -> Attempt {
    let (version, cells) = text.trim_start().split_once(char::is_whitespace).unwrap_or((text, ""));
    if !matches!(version, "1" | "2" | "3") {
        let version = clipped(version.trim());
        return Err(Fault::new(format!("an OpenSudoku game of version {version}, need 1, 2 or 3")));
    }
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 3 * SHAPE.cell_count() {
        return Err(Fault::new(format!("{} fields, need 3 for each of 81 cells", fields.len())));
    }
    let mut draft = Draft::new(Grid::blank(SHAPE));
    let mut sets = Vec::new();
    for (cell, fields) in SHAPE.cells().zip(fields.chunks(3)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9);
        match (value, notes(fields[1], version), fields[2]) {
            (Some(value), Some(set), editable @ ("0" | "1")) => {
                draft.givens.set(cell, Digit::new(value).filter(|_| editable == "0"));
                draft.enter(cell, Digit::new(value))?;
                sets.push(set);
            }
            _ => {
                let (found, cell) = (fields.join("|"), SHAPE.coordinates(cell));
                return Err(Fault::new(format!(
                    "{:?} in {cell}, need value|notes|editable",
                    clipped(&found)
                )));
            }
        }
    }
    draft.notes = sets.iter().any(|set| !set.is_empty()).then_some(Marks::Partial(sets));
    Ok(draft)
}

fn notes(field: &str, version: &str) -> Option<DigitSet> {
    if version == "1" || field.contains([',', '-']) {
        let digit = |text: &str| text.parse().ok().filter(|&value| value <= 9).and_then(Digit::new);
        return field.split([',', '-']).filter(|text| !text.is_empty()).map(digit).collect();
    }
    field.parse().ok().filter(|&bits| bits <= SHAPE.digits().bits()).map(DigitSet::from_bits)
}

/// Appends a 9x9, as an exported game if a player has worked on it.
pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    let placed = record.placed();
    out.extend(b"  <game data=\"");
    if record.entries().is_none() && record.notes().is_none() {
        out.extend(placed.values().iter().map(|value| b'0' + value));
    } else {
        out.extend(b"version: 3&#10;");
        for (cell, &value) in SHAPE.cells().zip(placed.values()) {
            let notes = record.notes().filter(|_| value == 0).map_or(0, |notes| notes[cell].bits());
            let editable = u8::from(record.puzzle().givens().get(cell).is_none());
            out.extend(format!("{value}|{notes}|{editable}|").bytes());
        }
    }
    out.extend(b"\" />\n");
}
