//! Rows of CSV that go on over several lines, because a quoted field has line breaks.
//!
//! A stray quote looks the same at first. So the lines are held, and are given back one by one
//! unless the field closes as it should.

use std::mem;

use super::miscount;
use crate::fields;
use crate::input::Line;
use crate::limits;

#[derive(Default)]
pub(crate) struct Wrapped {
    lines: Vec<Line<'static>>,
    bytes: usize,
    /// What may part the row's fields. Without a header, the first line need not show which.
    separators: Vec<u8>,
}

/// What a line does to the quoted field that is open above it.
pub(crate) enum Continuation {
    Continues,
    EndsRow,
    /// It is no part of the field, whose quote was a stray one.
    Unrelated,
}

impl Wrapped {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn start(&mut self, line: &Line, separators: Vec<u8>) {
        self.separators = separators;
        self.hold(line);
    }

    pub(crate) fn hold(&mut self, line: &Line) {
        self.bytes += line.raw().len() + 1;
        self.lines.push(line.to_static());
    }

    /// `columns` are those of the header, if there is one.
    pub(crate) fn continuation(&self, line: &Line, columns: Option<usize>) -> Continuation {
        let text = line.text();
        if self.bytes + text.len() > limits::PUZZLE_LINE || self.lines.len() >= limits::ROW_LINES {
            return Continuation::Unrelated;
        }
        let end = fields::closing_quote(text.as_bytes(), 0);
        let is_own_row = match columns {
            Some(columns) => {
                end == text.len() && fields::split(text, self.separators[0]).count() >= columns
            }
            None => true,
        };
        if is_own_row && miscount::has_puzzle_field(&text[..end]) {
            return Continuation::Unrelated;
        }
        let Some(rest) = text.get(end + 1..) else { return Continuation::Continues };
        match rest.trim_start_matches(' ').bytes().next() {
            Some(next) if !self.separators.contains(&next) => Continuation::Unrelated,
            Some(next) if fields::ends_in_quotes(rest, next) => Continuation::Continues,
            _ => Continuation::EndsRow,
        }
    }

    /// The lines as one, with a space for each break.
    pub(crate) fn joined(&self) -> Line<'static> {
        let parts: Vec<_> = self.lines.iter().map(Line::raw).collect();
        Line::new(self.lines.first().map_or(0, Line::number), parts.join(" "))
    }

    pub(crate) fn release(&mut self) -> Vec<Line<'static>> {
        mem::take(self).lines
    }
}
