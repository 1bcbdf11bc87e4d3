//! What comes before detection: joining the lines of one row, and telling comments from content.

use std::mem;

use super::{Detector, Seen, comment};
use crate::collector::Collector;
use crate::fields;
use crate::formats::literal;
use crate::formats::table::Table;
use crate::formats::wrapped::Continuation;
use crate::input::Line;
use crate::{Format, limits, prose, scan, tag};

impl Detector {
    pub(super) fn read_any(&mut self, line: &Line, out: &mut Collector) {
        if !self.wrapped.is_empty() {
            match self.wrapped.continuation(line, self.table.as_ref().map(Table::columns)) {
                Continuation::Continues => return self.wrapped.hold(line),
                Continuation::EndsRow => return self.end_row(line, out),
                Continuation::Unrelated => self.release_row(out),
            }
        }
        match self.open_field(line) {
            Some(separators) => self.wrapped.start(line, separators),
            None => self.read_whole(line, out),
        }
    }

    /// The separators by which a line is a row of CSV that ends within a quoted field, if it is.
    #[inline]
    pub(super) fn open_field(&self, line: &Line) -> Option<Vec<u8>> {
        let text = line.text();
        let quotes = || memchr::memchr_iter(b'"', text.as_bytes()).count();
        let is_aside = || {
            self.holds_document()
                || self.literal.is_open()
                || self.comment.is_open()
                || self.is_comment(text.trim())
        };
        if !scan::has(text, b'"') || text.len() >= limits::PUZZLE_LINE || is_aside() {
            return None;
        }
        let may_be_row = || {
            self.seen != Seen::Grids
                && self.allows(&[Format::Line, Format::Csv])
                && !prose::is_fence(text)
                && !text.starts_with(['{', '['])
        };
        let mut separators = match &self.table {
            Some(table) => vec![table.separator()],
            None if may_be_row() && quotes() % 2 == 1 => fields::SEPARATORS.into(),
            None => return None,
        };
        separators.retain(|&separator| fields::ends_in_quotes(text, separator));
        (!separators.is_empty()).then_some(separators)
    }

    /// Reads the held lines and this one as a single row, if they make one.
    fn end_row(&mut self, last: &Line, out: &mut Collector) {
        self.wrapped.hold(last);
        let row = self.wrapped.joined();
        let is_row = match &mut self.table {
            Some(table) => table.has_rows() || table.start(row.text()),
            None => {
                let has_fields = |&separator: &u8| fields::split(row.text(), separator).count() > 1;
                fields::SEPARATORS.iter().any(has_fields)
                    && (self.seen == Seen::Lines || matches!(self.one_line(&row, out), Some(Ok(_))))
            }
        };
        if is_row {
            self.wrapped.release();
            self.read_whole(&row, out);
        } else {
            self.release_row(out);
        }
    }

    /// Reads one by one the lines that were held for a quoted field, which has turned out to be none.
    pub(super) fn release_row(&mut self, out: &mut Collector) {
        for line in self.wrapped.release() {
            self.read_whole(&line, out);
            while self.deliver_literal(out) {}
        }
    }

    /// A line without the comments of source code. In a table or beside a puzzle, they are mere text.
    pub(super) fn uncommented(&mut self, line: &Line, out: &Collector) -> Option<Line<'static>> {
        if self.table.as_ref().is_some_and(Table::has_rows) {
            return None;
        }
        let mut comment = mem::take(&mut self.comment);
        let is_code = |text: &str| {
            let is_free =
                self.seen != Seen::Lines && self.table.is_none() && !self.literal.is_open();
            let is_plain = !text.starts_with('<')
                && !["#", "//", "; %"].iter().any(|mark| text.contains(mark));
            (is_free && is_plain && text.len() <= limits::PUZZLE_LINE)
                && literal::start(text).is_none()
                && self.one_line(&Line::new(line.number(), text), out).is_none()
        };
        let stripped = comment.strip(line, is_code);
        let code = comment::before_trailing(stripped.as_ref().unwrap_or(line).raw());
        let code =
            code.filter(|code| is_code(code)).map(|code| Line::new(line.number(), code.to_owned()));
        self.comment = comment;
        code.or(stripped)
    }

    pub(super) fn is_comment(&self, text: &str) -> bool {
        let is_marked_cell = || {
            text[1..].starts_with(|c: char| c.is_ascii_digit())
                && self.rows.open_width().is_some()
                && text.contains("  ")
        };
        let is_header = || text[1..].starts_with([',', ';', '\t']) && Table::open(text).is_some();
        text.starts_with("//")
            || text.starts_with('#')
                && tag::find(text).is_none_or(|tag| tag.start > 0)
                && !is_marked_cell()
                && !(self.seen == Seen::Nothing && is_header())
    }
}
