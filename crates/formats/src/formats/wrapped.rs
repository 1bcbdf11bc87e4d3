//! Rows of a table that go on over several lines, because a quoted field has line breaks.
//!
//! A stray quote looks the same at first. So the lines are held, and are given back one by one
//! unless the field closes as it should.

use std::mem;

use super::{fields, miscount};
use crate::input::Line;
use crate::limits;

#[derive(Default)]
pub(crate) struct Wrapped {
    lines: Vec<Line<'static>>,
    bytes: usize,
}

/// What a line does to the quoted field that is open above it.
pub(super) enum Sequel {
    Continues,
    EndsRow,
    /// It is no part of the field, whose quote was a stray one.
    Unrelated,
}

impl Wrapped {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn hold(&mut self, line: &Line) {
        self.bytes += line.raw().len() + 1;
        self.lines.push(line.to_static());
    }

    pub(super) fn sequel(&self, line: &Line, separator: u8, columns: usize) -> Sequel {
        let text = line.text();
        if self.bytes + text.len() > limits::PUZZLE_LINE || self.lines.len() >= limits::ROW_LINES {
            return Sequel::Unrelated;
        }
        let Some(rest) = text.get(fields::closing_quote(text.as_bytes(), 0) + 1..) else {
            let is_row =
                fields::split(text, separator).count() >= columns && miscount::has_remains(text);
            return if is_row { Sequel::Unrelated } else { Sequel::Continues };
        };
        match rest.trim_start_matches(' ').bytes().next() {
            Some(next) if next != separator => Sequel::Unrelated,
            _ if fields::ends_in_quotes(rest, separator) => Sequel::Continues,
            _ => Sequel::EndsRow,
        }
    }

    /// The lines as one, with a space for each break.
    pub(super) fn joined(&self) -> Line<'static> {
        let parts: Vec<_> = self.lines.iter().map(Line::raw).collect();
        Line::part(self.lines.first().map_or(0, Line::number), parts.join(" "))
    }

    pub(super) fn release(&mut self) -> Vec<Line<'static>> {
        mem::take(self).lines
    }
}
