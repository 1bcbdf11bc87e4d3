//! The detector: which format does this line belong to?
//!
//! It decides line by line and never looks ahead. What it has seen narrows what it expects: around
//! grids any other text is a title or a remark, but among one-line puzzles it is a damaged puzzle.

mod comment;
mod sift;

use comment::BlockComment;

use crate::collector::Collector;
use crate::error::Fault;
use crate::formats::game::Games;
use crate::formats::grid::{self, Found, Gatherer, Hints, Row, Style};
use crate::formats::line::{self, Attempt};
use crate::formats::literal::{self, Ending, Literal};
use crate::formats::opensudoku::Document;
use crate::formats::sdk::Section;
use crate::formats::solution::{self, Side};
use crate::formats::ss::Move;
use crate::formats::table::Table;
use crate::formats::{hodoku, link, qqwing, share, sheet};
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
        let allows_lines = self.allows(&[Format::Line, Format::Sdm]);
        self.seen == Seen::Lines && is_idle && !self.comment.is_open() && allows_lines
    }

    /// Whether lines are being put by, to be read when the input ends.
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
        if !is_usual || !out.expects_classic() {
            return false;
        }
        let draft = match &self.table {
            Some(table) if !text.starts_with(['#', '/', ' ']) => table.read_plain(line),
            _ => self.expects_lines().then(|| line::read_plain(line)).flatten(),
        };
        draft
            .map(|(givens, annotation)| out.add_classic(line.number(), givens, annotation))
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

    /// Adds some of what the end of the input completes. Returns `true` when that is all.
    pub(crate) fn finish(&mut self, out: &mut Collector) -> bool {
        self.release_row(out);
        if self.document.as_mut().is_some_and(|document| document.step(out)) {
            return false;
        }
        self.close(out);
        self.comment.finish(out);
        self.literal.finish(out);
        if let Some((line, _)) = self.last_tag.filter(|&(_, count)| count == out.count()) {
            let fault = Fault::new("a #rules= tag with no puzzle after it");
            out.fail(fault.help("put it above a grid, or on a puzzle's own line").on_line(line));
        }
        self.prose.finish(self.format, self.seen == Seen::Lines, out);
        true
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.format.is_none_or(|format| formats.contains(&format))
    }

    fn start_document(&mut self, line: &Line, out: &mut Collector) -> bool {
        if self.seen == Seen::Nothing && self.allows(&[Format::OpenSudoku]) {
            self.document = Document::open(line);
        }
        if self.document.is_some() {
            self.close(out);
            self.prose.note(line);
            self.document.iter_mut().for_each(|document| document.push(line, out));
        }
        self.document.is_some()
    }

    fn start_literal(&mut self, line: &Line, out: &mut Collector) -> bool {
        let is_object = line.text().starts_with('{');
        let is_possible = self.allows(&[Format::Json, Format::Matrix])
            && (self.seen != Seen::Lines || is_object)
            && self.table.as_ref().is_none_or(|table| !table.has_rows());
        let Some(start) = is_possible.then(|| literal::start(line.text())).flatten() else {
            return false;
        };
        let before = Line::part(line.number(), &line.text()[..start]);
        if start > 0
            && (start > limits::PUZZLE_LINE
                || tag::find(before.text()).is_some()
                || self.one_line(&before, out).is_some())
        {
            return false;
        }
        // `[0, 6, 1, …]` with no bracket around it is a row like any other.
        if !is_object && self.row(line, out).is_some_and(|row| row.is_bracketed()) {
            return false;
        }
        self.close(out);
        self.prose.note(line);
        let count = out.count();
        let ending = self.literal.read(line, start, out);
        let is_label = !self.literal.is_open() && out.count() == count;
        if is_label
            && line.text().len() <= limits::PUZZLE_LINE
            && matches!(self.one_line(line, out), Some(Ok(_)))
        {
            return false;
        }
        if ending == Ending::InComment {
            self.comment.open(line);
        }
        if self.seen == Seen::Lines && line.text().trim() != "{" {
            // In JSON Lines, an object that was cut short must not swallow those after it.
            self.literal.finish(out);
        } else if is_object && !self.literal.is_open() && out.count() > count {
            self.see(Seen::Lines);
        }
        true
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

    /// A post often gives a puzzle as a line, and then drawn.
    fn starts_grid(&mut self, line: &Line, out: &Collector) -> bool {
        let text = line.text().trim();
        let is_top =
            text.starts_with(['+', '.', '*']) && text.contains("-----") && grid::is_border(text);
        let stands_out =
            text.matches('|').count() >= 2 || self.last_empty_line + 1 == line.number();
        let is_row = || {
            let row = stands_out.then(|| self.row(line, out)).flatten();
            row.is_some_and(|row| {
                row.cells.len() == 9 && row.style != Style::Sukaku && row.filler().is_none()
            })
        };
        let starts = self.format.is_none() && (is_top || is_row());
        if starts {
            self.seen = Seen::Grids;
        }
        starts
    }

    /// Reads a line of a saved game that is not a row.
    fn read_game(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text().trim();
        if let Some(section) = Section::of(text, self.games.has_sections())
            && self.allows(&[Format::Sdk])
        {
            self.close_rows(out);
            self.games.enter(section, line, out);
        } else if let Some(played) = Move::of(text).filter(|_| self.allows(&[Format::Ss])) {
            self.close_rows(out);
            self.games.play(played, line, out);
        } else {
            return self.games.skip();
        }
        true
    }

    fn hints(&self, out: &Collector) -> Hints {
        Hints { size: out.size(), alphabet: out.alphabet().stated, width: self.rows.open_width() }
    }

    fn row(&self, line: &Line, out: &Collector) -> Option<Row> {
        use Format::{Csv, Grid, Matrix, Pencil, Sdk, Sdx, Sheet, Ss, Sukaku};
        Row::read(line, self.hints(out)).filter(|row| match row.style {
            Style::Text => self.allows(&[Grid, Pencil, Sdk, Sdx, Ss, Matrix]),
            Style::Sheet => self.allows(&[Grid, Sheet, Csv, Matrix]),
            Style::Sukaku => self.allows(&[Sukaku, Pencil]),
        })
    }

    /// Reads a row or a border.
    fn read_row(&mut self, line: &Line, is_tagged: bool, out: &mut Collector) -> bool {
        let (text, hints, row) = (line.text().trim(), self.hints(out), self.row(line, out));
        if grid::is_border(text) && !row.as_ref().is_some_and(|row| row.may_be_empty(hints)) {
            self.skip(true, out);
            self.has_star_frame =
                text.starts_with('*') || self.has_star_frame && !self.rows.is_empty();
            return true;
        }
        let Some(row) = row else { return false };
        if self.rows.may_be_lines() || hints.width.is_none() {
            let is_settled = is_tagged || row.has_repeats() || hints.size == Some(4);
            let is_puzzle = row.is_also_puzzle(hints) && is_settled && row.style != Style::Sukaku;
            let breaks_run = self.rows.may_be_lines() && hints.width != Some(row.cells.len());
            if is_puzzle || breaks_run {
                return false;
            }
        }
        self.rows.push(row, hints);
        self.deliver(out);
        true
    }

    /// Reads a line that is no part of a grid: a puzzle, a table's header or row, or prose.
    fn read_other(&mut self, line: &Line, out: &mut Collector) {
        self.close(out);
        if let Some(table) = &mut self.table
            && table.start(line.text())
        {
            table.read(line, out);
        } else if self.seen == Seen::Lines || prose::is_verdict(line.text()) {
            self.demand_line(line, out);
        } else if let Some(draft) = self.one_line(line, out) {
            self.add_line(line, draft, out);
        } else if let Some(table) = Table::open(line.text()).filter(|_| self.allows(&[Format::Csv]))
        {
            self.table = Some(table);
        }
    }

    fn one_line(&self, line: &Line, out: &Collector) -> Option<Attempt> {
        use Format::{Csv, Hodoku, Line, Sdm, Sukaku, Url};
        let hodoku = self.allows(&[Hodoku]).then(|| hodoku::attempt(line.text(), out)).flatten();
        hodoku.or_else(|| self.allows(&[Url]).then(|| link::attempt(line, out))?).or_else(|| {
            let draft =
                self.allows(&[Line, Sdm, Csv, Sukaku]).then(|| line::attempt(line, out))??;
            Some(draft.and_then(|draft| match self.format {
                Some(format) if draft.candidates.is_some() != (format == Sukaku) => {
                    Err(not_of(format))
                }
                _ => Ok(draft),
            }))
        })
    }

    fn demand_line(&mut self, line: &Line, out: &mut Collector) {
        let draft = self.one_line(line, out).unwrap_or_else(|| match self.format {
            Some(format) if !self.allows(&[Format::Line, Format::Sdm, Format::Csv]) => {
                Err(not_of(format))
            }
            _ => Err(line::fault(line, out)),
        });
        self.add_line(line, draft, out);
    }

    fn add_line(&mut self, line: &Line, draft: Attempt, out: &mut Collector) {
        // An error does not yet show what kind of input this is, if a grid comes next.
        if draft.is_ok() || line.text().len() > 40 || prose::is_verdict(line.text()) {
            self.see(Seen::Lines);
        }
        self.table = None;
        out.add(line, draft);
    }

    fn see(&mut self, seen: Seen) {
        if self.seen == Seen::Nothing {
            self.seen = seen;
        }
    }

    fn skip(&mut self, is_border: bool, out: &mut Collector) {
        self.rows.skip(is_border);
        self.deliver(out);
    }

    /// Says that whatever grid or game is under way has ended.
    fn close(&mut self, out: &mut Collector) {
        self.close_rows(out);
        self.games.release(out);
    }

    fn close_rows(&mut self, out: &mut Collector) {
        self.rows.close();
        self.deliver(out);
    }

    /// Passes on what the rows so far have turned out to be.
    fn deliver(&mut self, out: &mut Collector) {
        for found in self.rows.take_found() {
            match found {
                Found::Grid(rows) => {
                    self.see(Seen::Grids);
                    self.table = None;
                    let draft = grid::read(&rows, self.format == Some(Format::Sdx), out);
                    self.games.grid(&rows, draft, self.has_star_frame, out);
                }
                Found::Broken(error) => self.games.grid(&[], Err(error), false, out),
                Found::Doubt(warning) => out.warn(warning),
                Found::Lines(rows) => {
                    self.games.release(out);
                    rows.iter().for_each(|row| self.demand_line(&row.line, out));
                }
            }
        }
    }
}

fn not_of(format: Format) -> Fault {
    Fault::new(format!("this is not in the format {format}, which was asked for"))
}
