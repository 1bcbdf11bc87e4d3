//! The text around puzzles: what may be passed over, and what to say if there is nothing else.

use std::iter::successors;

use crate::collector::Collector;
use crate::error::Fault;
use crate::formats::table::Table;
use crate::formats::{foreign, miscount};
use crate::input::Line;
use crate::symbols::{is_cell, is_number};
use crate::text::counted;
use crate::{Format, ReadError, limits};

/// The first line of an input that is neither blank nor a comment.
#[derive(Default)]
pub(crate) struct Prose {
    first: Option<Line<'static>>,
    /// The first line that mentions a puzzle in a format that is not read.
    foreign: Option<ReadError>,
}

impl Prose {
    pub(crate) fn note(&mut self, line: &Line) {
        if line.text().trim().is_empty() {
            return;
        }
        if self.foreign.is_none()
            && !line.text().starts_with(['{', '['])
            && line.text().len() <= limits::PUZZLE_LINE
        {
            self.foreign = foreign::of_line(line.text().trim()).map(|fault| fault.on(line));
        }
        self.note_first(line);
    }

    /// Like [`Prose::note`], for a line that is not blank and names no other format.
    #[inline]
    pub(crate) fn note_first(&mut self, line: &Line) {
        self.first.get_or_insert_with(|| match line.raw().len() {
            ..=limits::PUZZLE_LINE => line.to_static(),
            _ => Line::new(line.number(), ""),
        });
    }

    /// At the end of an input: reports that it had no puzzle, or not as many lines as it promised.
    pub(crate) fn finish(&self, format: Option<Format>, has_lines: bool, out: &mut Collector) {
        let Some(first) = &self.first else { return };
        let (text, count) = (first.text().trim(), out.count());
        if count == 0 {
            let error =
                self.foreign.clone().unwrap_or_else(|| no_puzzle(text, format, out).on(first));
            out.fail(error);
        } else if has_lines && is_number(text) && text.len() < 9 && text.parse() != Ok(count) {
            let found = counted(count as usize, "puzzle");
            out.warn(&format!(
                "line {} gives the count {text}, but the input has {found}",
                first.number()
            ));
        }
    }
}

fn no_puzzle(text: &str, format: Option<Format>, out: &Collector) -> Fault {
    if let Some(format) = format {
        return Fault::new(format!("no puzzle in the format {format} was found"));
    }
    if Table::open(text).is_some_and(|table| table.names_grids()) {
        return Fault::new("the table has a header but no puzzles");
    }
    if text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_cell) {
        return miscount::of_field(text, out.context().size);
    }
    Fault::new("no puzzle was found in the input").help(if text.contains(['\0', '\u{fffd}']) {
        "it does not look like text"
    } else {
        "a puzzle is 81 cells on one line, or nine rows of nine"
    })
}

/// A line without the marks of a quoted reply, and the tags that make a block of code in BBCode or
/// HTML. `None` if it has neither.
pub(crate) fn unquoted<'a>(line: &'a Line) -> Option<Line<'a>> {
    const OPENERS: [&str; 5] = ["> ", ">", "[code]", "<pre>", "<code>"];
    const CLOSERS: [&str; 3] = ["[/code]", "</pre>", "</code>"];
    let strip_opener = |text: &&'a str| {
        OPENERS.iter().find_map(|tag| {
            let (head, rest) = text.split_at_checked(tag.len())?;
            head.eq_ignore_ascii_case(tag).then_some(rest)
        })
    };
    let strip_closer = |text: &&'a str| {
        CLOSERS.iter().find_map(|tag| {
            let (rest, tail) = text.split_at_checked(text.len().checked_sub(tag.len())?)?;
            tail.eq_ignore_ascii_case(tag).then_some(rest)
        })
    };
    let text = successors(Some(line.raw()), strip_opener).last()?;
    let text = successors(Some(text), strip_closer).last()?;
    (text.len() < line.raw().len()).then(|| Line::new(line.number(), text))
}

/// Whether a line is a title such as `Grid 12`, of which a file may have thousands. It is no puzzle,
/// no header and no rule.
pub(crate) fn is_numbered_title(text: &str) -> bool {
    let number = ["Grid ", "Puzzle ", "Sudoku "].iter().find_map(|word| text.strip_prefix(word));
    number.is_some_and(|number| number.len() < 8 && is_number(number))
}

/// Whether a line only opens or closes a block of code, in Markdown or Python.
pub(crate) fn is_fence(text: &str) -> bool {
    text.len() < 16 && (text.starts_with("```") || text == "\"\"\"" || text == "'''")
}

/// Whether a line is an empty row of a spreadsheet.
pub(crate) fn is_padding(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b',' | b';' | b'\t' | b' ' | b'"'))
}

/// Whether a line is what our own commands print in the place of a puzzle. It is never a title.
pub(crate) fn is_verdict(text: &str) -> bool {
    matches!(text.split(' ').next(), Some("none" | "error" | "gave-up"))
}
