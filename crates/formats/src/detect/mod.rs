//! The detector: which format does this line belong to?
//!
//! It decides line by line and never looks ahead. What it has seen narrows what it expects: around
//! grids any other text is a title or a remark, but among one-line puzzles it is a damaged puzzle.

mod comment;
mod grids;
mod lines;
mod nested;
mod sift;
mod strings;
mod tags;

use comment::BlockComment;
use strings::Strings;
use tags::Tags;

use crate::collector::Collector;
use crate::draft::Side;
use crate::error::Fault;
use crate::formats::game::Games;
use crate::formats::grid::RowGrouper;
use crate::formats::grid::sheet;
use crate::formats::grid::usual::Borders;
use crate::formats::literal::{Ending, Literal};
use crate::formats::opensudoku::Document;
use crate::formats::table::Table;
use crate::formats::wrapped::Wrapped;
use crate::formats::{foreign, line, qqwing, solution};
use crate::input::Line;
use crate::metadata::Metadata;
use crate::prose::{self, Prose};
use crate::{Format, ReadError, limits, map, tag, unread};

/// What an input has held so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Seen {
    #[default]
    Nothing,
    Lines,
    Grids,
}

#[derive(Default)]
pub(crate) struct Detector {
    format: Option<Format>,
    seen: Seen,
    prose: Prose,
    // The formats that take more than one line.
    rows: RowGrouper,
    borders: Borders,
    games: Games,
    table: Option<Table>,
    wrapped: Wrapped,
    strings: Strings,
    literal: Literal,
    document: Option<Document>,
    comment: BlockComment,
    /// Whether the last border had stars for corners.
    has_star_frame: bool,
    last_empty_line: u64,
    /// The records and errors before that line.
    count_at_empty_line: u64,
    tags: Tags,
    map: map::Rows,
}

impl Detector {
    pub(crate) fn new(format: Option<Format>) -> Detector {
        Detector { format, ..Detector::default() }
    }

    /// Whether a bare line of 81 cells would now be a puzzle, and change nothing else.
    #[inline]
    pub(crate) fn expects_lines(&self) -> bool {
        let is_idle = self.table.is_none() && !self.literal.is_open() && self.document.is_none();
        let is_sifting =
            self.comment.is_open() || !self.wrapped.is_empty() || self.strings.is_held();
        let allows_lines = self.allows(&[Format::Line, Format::Sdm]);
        self.seen == Seen::Lines && is_idle && !is_sifting && allows_lines
    }

    /// The table that is being read, if no row of it is under way.
    #[inline]
    pub(crate) fn plain_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.wrapped.is_empty() && !self.strings.is_held())
    }

    /// Whether the line after this one may add rules to the last puzzle.
    pub(crate) fn may_add_to(&self, line: u64) -> bool {
        !self.expects_lines() || self.strings.ends_on(line)
    }

    /// Whether the input is an XML document.
    pub(crate) fn holds_document(&self) -> bool {
        self.document.is_some()
    }

    /// Whether the rest of a long line is wanted.
    pub(crate) fn takes_pieces(&self) -> bool {
        self.document.is_some() || self.literal.is_open()
    }

    /// The puzzles that literals have had, some of which may still wait.
    #[inline]
    pub(crate) fn drafts(&self) -> u64 {
        self.literal.drafts()
    }

    /// Passes on the next thing that a literal has settled, if there is one. One line may hold
    /// more puzzles than should be in memory as records.
    #[inline]
    pub(crate) fn deliver_literal(&mut self, out: &mut Collector) -> bool {
        self.literal.next().map(|item| out.extend([item])).is_some()
    }

    pub(crate) fn read(&mut self, line: &Line, out: &mut Collector) {
        if !self.read_string(line, out)
            && !self.read_usual(line, out)
            && !self.read_drawn(line, out)
            && !self.read_numbers(line, out)
            && !self.read_killer(line, out)
        {
            self.read_any(line, out);
        }
    }

    /// A shortcut for the lines of which data sets have millions.
    #[inline]
    fn read_usual(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text();
        let is_usual = (81..=limits::PUZZLE_LINE).contains(&text.len());
        if !is_usual || !out.expects_classic() || !self.wrapped.is_empty() {
            return false;
        }
        match &self.table {
            Some(table) => {
                let Some((givens, row)) = table.read_plain(line) else { return false };
                out.add_classic(line.number(), givens, Some(row));
            }
            None if self.expects_lines()
                && tag::find(text).is_none()
                && self.open_field(line).is_none() =>
            {
                match line::read_plain(line) {
                    Some((givens, text)) if !unread::may_state_rules(&text) => {
                        out.add_classic(line.number(), givens, Some(Metadata::of_line(text)));
                    }
                    _ => return false,
                }
            }
            None => return false,
        }
        true
    }

    fn read_whole(&mut self, line: &Line, out: &mut Collector) {
        if let Some(document) = &mut self.document {
            let foreign = foreign::of_file(line.text().trim_start());
            foreign.into_iter().for_each(|fault| out.fail(fault.on(line)));
            return out.extend(document.push(line, out.context()));
        }
        if self.literal.is_open() && line.raw().len() > limits::PUZZLE_LINE {
            self.literal.read(line, 0, out.context());
            return;
        }
        let unquoted = prose::unquoted(line).filter(|_| !line.is_cut());
        let line = unquoted.as_ref().unwrap_or(line);
        let uncommented = self.uncommented(line, out).filter(|_| !line.is_cut());
        let line = uncommented.as_ref().unwrap_or(line);
        let text = line.text().trim();
        if out.count() == 0 && text.len() < 200 && solution::comes_first_in(text) {
            out.solutions = Some(Side::Before);
        }
        if self.literal.is_open() {
            if self.literal.read(line, 0, out.context()) == Ending::InComment {
                self.comment.open(line);
            }
        } else if text.is_empty() && !sheet::is_empty_row(line.text()) {
            self.read_empty(line, out);
        } else if self.is_comment(text) {
            self.skip(false, out);
            self.read_comment(line, out);
        } else if let Some(fault) = foreign::of_file(text) {
            out.fail(fault.on(line));
        } else if self.start_document(line, out) || self.start_literal(line, out) {
        } else if text.len() > limits::PUZZLE_LINE {
            let cause = format!("the line is over {} KiB", limits::PUZZLE_LINE >> 10);
            self.lose(Fault::new(cause).on_line(line.number()), out);
        } else if let Some((untagged, tag)) = tag::cut(line) {
            self.read_tagged(&untagged, tag.map(Into::into), out);
        } else if !self.read_map(line, out) {
            self.classify(line, false, out);
        }
    }

    /// Takes the error of a line that could not be read at all.
    pub(crate) fn lose(&mut self, error: ReadError, out: &mut Collector) {
        self.release_string(out);
        self.release_row(out);
        if self.literal.is_open() {
            return self.literal.abandon(error.fatal());
        } else if self.document.is_some() {
            return out.fail(error);
        }
        self.close(out);
        out.reject(error);
    }

    /// Adds some of what the end of the input completes. Returns `true` when that is all.
    pub(crate) fn finish(&mut self, out: &mut Collector) -> bool {
        self.release_string(out);
        if !self.wrapped.is_empty() || self.literal.is_open() {
            self.release_row(out);
            self.literal.finish();
            return false;
        }
        out.extend(
            self.document.take().map(|document| document.finish(out.context())).unwrap_or_default(),
        );
        self.close(out);
        self.comment.finish(out);
        self.finish_tags(out);
        self.prose.finish(self.format, self.seen == Seen::Lines, out);
        true
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.format.is_none_or(|format| formats.contains(&format))
    }

    fn classify(&mut self, line: &Line, is_tagged: bool, out: &mut Collector) {
        let text = line.text().trim();
        if let Some(warning) = qqwing::remark(text) {
            self.close(out);
            self.prose.note(line);
            warning.into_iter().for_each(|warning| out.warn(warning));
        } else if self.table.as_ref().is_some_and(Table::has_rows) {
            if !prose::is_padding(text) && !prose::is_fence(text) {
                self.read_table_row(line, out);
            }
        } else if prose::is_fence(text) {
            self.close(out);
            self.prose.note(line);
        } else if self.seen == Seen::Lines && !self.starts_grid(line, out) {
            if !prose::is_padding(text) {
                self.demand_line(line, out);
            }
        } else {
            self.prose.note(line);
            if !self.read_game(line, out)
                && !self.read_header(text, out)
                && !self.read_row(line, is_tagged, out)
            {
                self.read_other(line, out);
            }
        }
    }

    fn see(&mut self, seen: Seen) {
        if self.seen == Seen::Nothing {
            self.seen = seen;
        }
    }
}
