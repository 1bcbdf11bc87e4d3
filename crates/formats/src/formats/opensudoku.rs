//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.
//!
//! The data is 81 digits or, in an exported game, `version: N`, a line break, and for each cell
//! `value|notes|editable|`. Notes are a list such as `1,2,` in version 1, and later a bit mask.
//! From version 4 there are two kinds of notes, and the attribute may be `cells_data`.

use std::mem;

use clewdoku_core::{Digit, DigitSet, Grid, Shape};
use quick_xml::XmlVersion;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::line;
use super::miscount;
use crate::Record;
use crate::context::Context;
use crate::draft::{Attempt, Draft, Item};
use crate::error::Fault;
use crate::input::Line;
use crate::limits::{self, MIB};
use crate::marks::Marks;
use crate::metadata::Field;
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
    found: Vec<Item>,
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
            found: Vec::new(),
        })
    }

    pub(crate) fn push(&mut self, line: &Line, context: Context) -> Vec<Item> {
        self.pending.extend([line.raw(), if line.is_cut() { "" } else { "\n" }]);
        let outcome =
            if self.pending.len() >= self.due { self.read(false, context) } else { Ok(()) };
        self.items(outcome)
    }

    /// Says that the input has ended.
    pub(crate) fn finish(mut self, context: Context) -> Vec<Item> {
        let outcome = self.read(true, context).and_then(|()| match self.open.is_empty() {
            true => Ok(()),
            false => Err("the XML document ends before its closing tag".into()),
        });
        self.items(outcome)
    }

    fn items(&mut self, outcome: Result<(), String>) -> Vec<Item> {
        let failure = outcome.err().map(|cause| Fault::new(cause).on_line(self.line).fatal());
        self.found.drain(..).chain(failure.map(Item::Error)).collect()
    }

    /// Reads the tags that have ended.
    fn read(&mut self, is_last: bool, context: Context) -> Result<(), String> {
        let text = mem::take(&mut self.pending);
        let mut parser = quick_xml::Reader::from_str(&text);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        let mut start = 0;
        loop {
            match parser.read_event() {
                Ok(Event::Eof) => break,
                Ok(event) => self.take(&event, context)?,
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

    fn take(&mut self, event: &Event, context: Context) -> Result<(), String> {
        if let Event::Start(element) | Event::Empty(element) = event
            && is_game(element)
        {
            self.found.push(game(element, self.line, context));
        }
        let apart = match event {
            Event::Start(element) | Event::Empty(element) if !is_game(element) => {
                attributes(element)
            }
            Event::Text(text) => {
                Vec::from_iter(self.open.last().map(|name| Field::of_text(name, text.trim())))
            }
            _ => Vec::new(),
        };
        self.found.extend(apart.into_iter().map(|field| Item::Apart(self.line, field)));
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

fn is_game(element: &BytesStart) -> bool {
    element.local_name().as_ref().eq_ignore_ascii_case("game")
}

fn attributes(element: &BytesStart) -> Vec<Field> {
    let field = |attribute: Attribute| {
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        (value.len() <= limits::PUZZLE_LINE).then(|| Field::of_text(attribute.key.as_ref(), &value))
    };
    element.attributes().flatten().filter_map(field).collect()
}

fn game(element: &BytesStart, number: u64, context: Context) -> Item {
    let mut fields = attributes(element);
    let Some(data) = fields.iter().position(|field| ["data", "cells_data"].contains(&&*field.name))
    else {
        return Item::Error(
            Fault::new("a <game> with no readable data or cells_data attribute").on_line(number),
        );
    };
    let line = Line::new(number, fields.remove(data).text().trim().to_owned());
    let draft = match line.text().strip_prefix("version:") {
        Some(export) => exported(export),
        None => line::read_field(line.text(), 0..line.text().len(), context),
    };
    Item::of(number, draft.map(|draft| draft.under(fields)).map_err(|fault| fault.on(&line)))
}

fn exported(text: &str) -> Attempt {
    let (version, cells) = text.trim_start().split_once(char::is_whitespace).unwrap_or((text, ""));
    if !matches!(version, "1" | "2" | "3" | "4" | "5") {
        let version = clipped(version.trim());
        return Err(Fault::new(format!("an OpenSudoku game of version {version}, need 1 to 5")));
    }
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let each = if version < "4" { 3 } else { (fields.len() / SHAPE.cell_count()).max(4) };
    if fields.len() != each * SHAPE.cell_count() {
        return Err(Fault::new(format!(
            "{} fields, need {each} for each of 81 cells",
            fields.len()
        )));
    }
    let mut draft = Draft::new(Grid::blank(SHAPE));
    let mut sets = Vec::new();
    for (cell, fields) in SHAPE.cells().zip(fields.chunks(each)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9);
        let mut marks = fields[1..each - 1].iter().take(2).map(|field| notes(field, version));
        let marks = marks.try_fold(DigitSet::EMPTY, |all, set| Some(all | set?));
        match (value, marks, fields[each - 1]) {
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
