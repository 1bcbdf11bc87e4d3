//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.
//!
//! The data is 81 digits or, in an exported game, `version: N`, a line break, and for each cell
//! `value|notes|editable|`. Notes are a list such as `1,2,` in version 1, and later a bit mask.

use std::io::Cursor;
use std::mem;

use clewdoku_core::{Digit, DigitSet, Grid, Shape};
use quick_xml::XmlVersion;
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

pub(crate) const PROLOGUE: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
pub(crate) const EPILOGUE: &str = "</opensudoku>\n";

const SHAPE: Shape = Shape::CLASSIC;

/// A document, which is gathered whole and then read a game at a time.
pub(crate) struct Document {
    text: Vec<u8>,
    parser: Option<quick_xml::Reader<Cursor<Vec<u8>>>>,
    /// The line of the byte at `counted`.
    line: u64,
    counted: usize,
    depth: usize,
}

impl Document {
    pub(crate) fn open(line: &Line) -> Option<Document> {
        let text = line.text().trim_start();
        let is_xml = ["<?xml", "<opensudoku", "<game "].iter().any(|s| text.starts_with(s));
        is_xml.then(|| Document {
            text: Vec::new(),
            parser: None,
            line: line.number(),
            counted: 0,
            depth: 0,
        })
    }

    pub(crate) fn push(&mut self, line: &Line, out: &mut Collector) {
        if self.text.len() + line.raw().len() >= limits::DOCUMENT {
            let fault =
                Fault::new(format!("the XML document is over {} MiB", limits::DOCUMENT / MIB));
            return out.fail(fault.on_line(line.number()));
        }
        self.text.extend(line.raw().bytes().chain([b'\n']));
    }

    /// Reads the next tag or text. Returns `false` at the end.
    pub(crate) fn step(&mut self, out: &mut Collector) -> bool {
        let whole = || quick_xml::Reader::from_reader(Cursor::new(mem::take(&mut self.text)));
        let parser = self.parser.get_or_insert_with(whole);
        let start = parser.get_ref().position() as usize;
        let passed = &parser.get_ref().get_ref()[self.counted..start];
        self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
        self.counted = start;
        let mut bytes = Vec::new();
        let event = parser.read_event_into(&mut bytes);
        if let Ok(Event::Start(element) | Event::Empty(element)) = &event
            && element.local_name().as_ref().eq_ignore_ascii_case("game")
        {
            game(element, self.line, out);
        }
        match event {
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let cause = match event {
            Ok(Event::Eof) if self.depth == 0 => return false,
            Ok(Event::Eof) => "the XML document ends before its closing tag".into(),
            Ok(Event::Text(text)) if self.depth == 0 && miscount::is_attempt(&text) => {
                "a puzzle outside the XML document".into()
            }
            Ok(_) if self.depth > limits::NESTING => {
                format!("the XML is nested over {} deep", limits::NESTING)
            }
            Ok(_) => return true,
            Err(error) => format!("the XML is broken: {:.120}", error.to_string()),
        };
        out.fail(Fault::new(cause).on_line(self.line));
        false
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
