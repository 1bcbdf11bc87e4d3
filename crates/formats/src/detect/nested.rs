//! Where a format with brackets or elements begins. It then takes the lines until it ends.

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::formats::grid;
use crate::formats::literal::{self, Ending};
use crate::formats::opensudoku::Document;
use crate::input::Line;
use crate::{Format, limits, tag};

impl Detector {
    pub(super) fn start_document(&mut self, line: &Line, out: &mut Collector) -> bool {
        if self.seen == Seen::Nothing && self.allows(&[Format::OpenSudoku]) {
            self.document = Document::open(line);
        }
        if self.document.is_some() {
            self.close(out);
            self.prose.note(line);
            self.read_whole(line, out);
        }
        self.document.is_some()
    }

    /// A shortcut for a line of an open literal that has only numbers and brackets.
    #[inline]
    pub(super) fn read_numbers(&mut self, line: &Line, out: &Collector) -> bool {
        let is_taken = self.literal.is_open()
            && !self.comment.is_open()
            && self.wrapped.is_empty()
            && has_only_numbers(line.raw());
        if is_taken {
            self.literal.read(line, 0, out.context());
        }
        is_taken
    }

    pub(super) fn start_literal(&mut self, line: &Line, out: &mut Collector) -> bool {
        let is_object = line.text().starts_with('{');
        let is_possible = self.allows(&[Format::Json, Format::Matrix, Format::FPuzzles])
            && (self.seen != Seen::Lines || is_object)
            && self.table.as_ref().is_none_or(|table| !table.has_rows());
        let Some(start) = is_possible.then(|| literal::start(line.text())).flatten() else {
            return false;
        };
        let before = Line::new(line.number(), &line.text()[..start]);
        if start > 0
            && (start > limits::PUZZLE_LINE
                || self.rows.open_width().is_some() && self.row(line, out).is_some()
                || tag::find(before.text()).is_some()
                || self.one_line(&before, out).is_some())
        {
            return false;
        }
        // `[0, 6, 1, …]` with no bracket around it is a row like any other.
        let is_whole_puzzle = || {
            let commas = memchr::memchr_iter(b',', line.text().as_bytes()).count();
            commas >= 80 && has_only_numbers(line.text())
        };
        if !is_object
            && grid::is_bracketed(line.text())
            && !is_whole_puzzle()
            && self.row(line, out).is_some()
        {
            return false;
        }
        self.close(out);
        self.prose.note(line);
        let count = self.literal.count();
        let ending = self.literal.read(line, start, out.context());
        let is_label = !self.literal.is_open() && self.literal.count() == count;
        if is_label
            && line.text().len() <= limits::PUZZLE_LINE
            && matches!(self.one_line(line, out), Some(Ok(_)))
        {
            return false;
        }
        if ending == Ending::InComment {
            self.comment.open(line);
        }
        if self.seen == Seen::Lines && line.text().trim() != "{" && !line.is_cut() {
            // In JSON Lines, an object that was cut short must not swallow those after it.
            self.literal.finish();
        } else if is_object && !self.literal.is_open() && self.literal.count() > count {
            self.see(Seen::Lines);
        }
        true
    }
}

/// With no early exit, this is vector code.
fn has_only_numbers(text: &str) -> bool {
    let is_mark = |byte: u8| (byte == b' ') | (byte == b',') | (byte == b'[') | (byte == b']');
    text.bytes().fold(true, |all, byte| all & (byte.is_ascii_digit() | is_mark(byte)))
}
