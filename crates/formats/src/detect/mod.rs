//! The detector: which format does this line belong to?
//!
//! It decides line by line and never looks ahead. What it has seen narrows what it expects: around
//! grids any other text is a title or a remark, but among one-line puzzles it is a damaged puzzle.

mod comment;
mod grids;
mod lines;
mod nested;
mod sift;

use comment::BlockComment;

use crate::collector::Collector;
use crate::error::Fault;
use crate::formats::game::Games;
use crate::formats::grid::Gatherer;
use crate::formats::literal::{Ending, Literal};
use crate::formats::opensudoku::Document;
use crate::formats::solution::{self, Side};
use crate::formats::table::Table;
use crate::formats::wrapped::Wrapped;
use crate::formats::{line, qqwing, share, sheet};
use crate::input::Line;
use crate::prose::{self, Prose};
use crate::{Format, ReadError, limits, tag};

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
    rows: Gatherer,
    games: Games,
    table: Option<Table>,
    wrapped: Wrapped,
    literal: Literal,
    document: Option<Document>,
    comment: BlockComment,
    /// Whether the last border had stars for corners.
    has_star_frame: bool,
    last_empty_line: u64,
    /// The line of the last tag, and the collector's count at that time.
    last_tag: Option<(u64, u64)>,
}

impl Detector {
    pub(crate) fn new(format: Option<Format>) -> Detector {
        Detector { format, ..Detector::default() }
    }

    /// Whether a bare line of 81 cells would now be a puzzle, and change nothing else.
    #[inline]
    pub(crate) fn expects_lines(&self) -> bool {
        let is_idle = self.table.is_none() && !self.literal.is_open() && self.document.is_none();
        let is_sifting = self.comment.is_open() || !self.wrapped.is_empty();
        let allows_lines = self.allows(&[Format::Line, Format::Sdm]);
        self.seen == Seen::Lines && is_idle && !is_sifting && allows_lines
    }

    /// Whether the input is an XML document.
    pub(crate) fn holds_document(&self) -> bool {
        self.document.is_some()
    }

    pub(crate) fn read(&mut self, line: &Line, out: &mut Collector) {
        if !self.read_usual(line, out) {
            self.read_any(line, out);
        }
    }

    /// A shortcut for the lines of which data sets have millions.
    #[inline]
    fn read_usual(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text();
        let is_usual =
            (81..=limits::PUZZLE_LINE).contains(&text.len()) && tag::find(text).is_none();
        if !is_usual || !out.expects_classic() || !self.wrapped.is_empty() {
            return false;
        }
        let draft = match &self.table {
            Some(table) if !text.starts_with(['#', '/', ' ']) => table.read_plain(line),
            _ if self.expects_lines() && self.open_field(line).is_none() => line::read_plain(line),
            _ => None,
        };
        draft
            .map(|(givens, metadata)| out.add_classic(line.number(), givens, Some(metadata)))
            .is_some()
    }

    fn read_whole(&mut self, line: &Line, out: &mut Collector) {
        if let Some(document) = &mut self.document {
            return document.push(line, out);
        }
        let unquoted = prose::unquoted(line);
        let line = unquoted.as_ref().unwrap_or(line);
        let uncommented = self.uncommented(line, out);
        let line = uncommented.as_ref().unwrap_or(line);
        let text = line.text().trim();
        if out.count() == 0 && text.len() < 200 && solution::comes_first_in(text) {
            out.solutions = Some(Side::Before);
        }
        if self.literal.is_open() {
            if self.literal.read(line, 0, out) == Ending::InComment {
                self.comment.open(line);
            }
        } else if text.is_empty() && !sheet::is_empty_row(line.text()) {
            self.last_empty_line = line.number();
            self.games.end_paragraph();
            self.skip(false, out);
        } else if self.is_comment(text) {
            self.skip(false, out);
        } else if self.start_document(line, out) || self.start_literal(line, out) {
        } else if text.len() > limits::PUZZLE_LINE {
            let cause = format!("the line is over {} KiB", limits::PUZZLE_LINE >> 10);
            self.lose(Fault::new(cause).on_line(line.number()), out);
        } else if let Some(link) = share::find(line, out)
            && self.table.is_none()
            && self.allows(&[Format::Url])
        {
            self.close(out);
            self.see(Seen::Lines);
            share::add(line, link, out);
        } else if let Some((untagged, tag)) = tag::cut(line) {
            self.read_tagged(&untagged, tag, out);
        } else {
            self.classify(line, false, out);
        }
    }

    /// Takes the error of a line that could not be read at all.
    pub(crate) fn lose(&mut self, error: ReadError, out: &mut Collector) {
        self.release_row(out);
        if self.document.is_some() || self.literal.is_open() {
            return out.fail(error);
        }
        self.close(out);
        out.reject(error);
    }

    /// Adds what the end of the input completes.
    pub(crate) fn finish(&mut self, out: &mut Collector) {
        self.release_row(out);
        self.document.take().into_iter().for_each(|document| document.finish(out));
        self.close(out);
        self.comment.finish(out);
        self.literal.finish(out);
        if let Some((line, _)) = self.last_tag.filter(|&(_, count)| count == out.count()) {
            let fault = Fault::new("a #rules= tag with no puzzle after it");
            out.fail(fault.help("put it above a grid, or on a puzzle's own line").on_line(line));
        }
        self.prose.finish(self.format, self.seen == Seen::Lines, out);
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.format.is_none_or(|format| formats.contains(&format))
    }

    /// A tag beside a one-line puzzle is for that puzzle. Any other is for the next grid, or for
    /// all the one-line puzzles that follow.
    fn read_tagged(&mut self, line: &Line, tag: Result<tag::Tag, Fault>, out: &mut Collector) {
        if self.rows.open_width().is_none() || self.rows.may_be_lines() {
            self.close(out);
        }
        let (standing, count) = (out.tag.replace(tag), out.count());
        self.last_tag = Some((line.number(), count));
        if !line.text().trim().is_empty() {
            self.classify(line, true, out);
        }
        if out.count() > count && out.tag.is_some() {
            out.tag = standing;
        }
    }

    fn classify(&mut self, line: &Line, is_tagged: bool, out: &mut Collector) {
        let text = line.text().trim();
        if let Some(table) = self.table.as_mut().filter(|table| table.has_rows()) {
            if !prose::is_padding(text) && !prose::is_fence(text) {
                table.read(line, out);
            }
        } else if prose::is_fence(text) || qqwing::skip_remark(text, out) {
            self.close(out);
            self.prose.note(line);
        } else if self.seen == Seen::Lines && !self.starts_grid(line, out) {
            if !prose::is_padding(text) {
                self.demand_line(line, out);
            }
        } else {
            self.prose.note(line);
            if !self.read_game(line, out) && !self.read_row(line, is_tagged, out) {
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
