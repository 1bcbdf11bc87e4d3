//! What comes before detection: joining the lines of one row, and telling comments from content.

use std::mem;

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::formats::literal;
use crate::formats::table::Table;
use crate::input::Line;
use crate::{limits, tag};

impl Detector {
    pub(super) fn read_any(&mut self, line: &Line, out: &mut Collector) {
        let is_aside = self.holds_document()
            || self.literal.is_open()
            || self.comment.is_open()
            || self.is_comment(line.text().trim());
        let table = self.table.as_mut().filter(|table| table.is_within_row() || !is_aside);
        match table.and_then(|table| table.rejoin(line)) {
            Some(lines) => lines.iter().for_each(|line| self.read_whole(line, out)),
            None => self.read_whole(line, out),
        }
    }

    /// Reads the lines that were held for a quoted field, which has turned out to have no end.
    pub(super) fn release_row(&mut self, out: &mut Collector) {
        let lines = self.table.as_mut().map(Table::release).unwrap_or_default();
        lines.iter().for_each(|line| self.read_whole(line, out));
    }

    /// A line without its block comments. In a table or beside a puzzle, `/*` is mere text.
    pub(super) fn uncommented(&mut self, line: &Line, out: &Collector) -> Option<Line<'static>> {
        if self.table.as_ref().is_some_and(Table::has_rows) {
            return None;
        }
        let mut comment = mem::take(&mut self.comment);
        let stripped = comment.strip(line, |text| {
            let is_free =
                self.seen != Seen::Lines && self.table.is_none() && !self.literal.is_open();
            let is_plain = !text.starts_with('<') && !text.contains('#') && !text.contains("//");
            (is_free && is_plain && text.len() <= limits::PUZZLE_LINE)
                && literal::start(text).is_none()
                && self.one_line(&Line::part(line.number(), text), out).is_none()
        });
        self.comment = comment;
        stripped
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
