//! The lines of drawn grids and of saved games.

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::formats::grid::{self, Found, Hints, Row, Style, usual};
use crate::formats::sdk::Section;
use crate::formats::ss::Move;
use crate::input::Line;
use crate::{Format, prose};

impl Detector {
    /// A shortcut for the usual rows, borders and titles, which no other format claims.
    #[inline]
    pub(super) fn read_drawn(&mut self, line: &Line, out: &mut Collector) -> bool {
        let is_free = self.is_between_records() && !self.games.is_gathering();
        if self.seen == Seen::Lines || !is_free {
            return false;
        }
        let (text, hints) = (line.text(), self.hints(out));
        if text.is_empty() {
            self.read_empty(line, out);
        } else if let Some(row) = usual::row(line, hints) {
            self.prose.note_first(line);
            return self.allows_row(&row) && self.add_row(row, hints, false, out);
        } else if self.borders.contains(text, hints) {
            self.add_border(text.trim_ascii(), out);
        } else if hints.is_before_classic() && prose::is_numbered_title(text) {
            self.prose.note_first(line);
            self.read_other(line, out);
        } else {
            return false;
        }
        true
    }

    /// A post often gives a puzzle as a line, and then drawn.
    pub(super) fn starts_grid(&mut self, line: &Line, out: &Collector) -> bool {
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
    pub(super) fn read_game(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text().trim();
        if let Some(section) = Section::of(text, self.games.has_sections())
            && self.allows(&[Format::Sdk])
        {
            self.close_rows(out);
            self.games.enter(section, line);
        } else if let Some(played) = Move::of(text).filter(|_| self.allows(&[Format::Ss])) {
            self.close_rows(out);
            self.games.play(played, line);
        } else {
            return self.games.gather(line);
        }
        out.extend(self.games.found.drain(..));
        true
    }

    fn hints(&self, out: &Collector) -> Hints {
        let context = out.context();
        Hints {
            size: context.size,
            alphabet: context.alphabet.stated,
            width: self.rows.open_width(),
        }
    }

    pub(super) fn row(&self, line: &Line, out: &Collector) -> Option<Row> {
        Row::read(line, self.hints(out)).filter(|row| self.allows_row(row))
    }

    fn allows_row(&self, row: &Row) -> bool {
        use Format::{Csv, Grid, Matrix, Pencil, Sdk, Sdx, Sheet, Ss, Sukaku};
        match row.style {
            Style::Text => self.allows(&[Grid, Pencil, Sdk, Sdx, Ss, Matrix]),
            Style::Sheet => self.allows(&[Grid, Sheet, Csv, Matrix]),
            Style::Sukaku => self.allows(&[Sukaku, Pencil]),
        }
    }

    /// Reads a row or a border.
    pub(super) fn read_row(&mut self, line: &Line, is_tagged: bool, out: &mut Collector) -> bool {
        let (text, hints, row) = (line.text().trim(), self.hints(out), self.row(line, out));
        if grid::is_border(text) && !row.as_ref().is_some_and(|row| row.may_be_empty(hints)) {
            self.borders.keep(line.text(), hints);
            self.add_border(text, out);
            return true;
        }
        row.is_some_and(|row| self.add_row(row, hints, is_tagged, out))
    }

    fn add_border(&mut self, text: &str, out: &mut Collector) {
        self.skip(true, out);
        self.has_star_frame = text.starts_with('*') || self.has_star_frame && !self.rows.is_empty();
    }

    /// Returns `false`, and changes nothing, if the row is likelier a whole puzzle.
    fn add_row(&mut self, row: Row, hints: Hints, is_tagged: bool, out: &mut Collector) -> bool {
        if self.rows.may_be_lines() || hints.width.is_none() {
            let is_settled = || is_tagged || row.has_repeats() || hints.size == Some(4);
            let is_puzzle = row.is_also_puzzle(hints) && is_settled() && row.style != Style::Sukaku;
            let breaks_run = self.rows.may_be_lines() && hints.width != Some(row.cells.len());
            let is_small_jigsaw = hints.size == Some(5) && row.cells.len() == 25;
            if is_puzzle || is_small_jigsaw || breaks_run {
                return false;
            }
        }
        self.rows.push(row, hints);
        self.deliver(out);
        true
    }

    pub(super) fn read_empty(&mut self, line: &Line, out: &mut Collector) {
        self.last_empty_line = line.number();
        self.games.end_paragraph();
        self.skip(false, out);
        self.count_at_empty_line = out.count();
    }

    pub(super) fn skip(&mut self, is_border: bool, out: &mut Collector) {
        self.rows.skip(is_border);
        self.deliver(out);
    }

    /// Says that whatever grid or game is under way has ended.
    pub(super) fn close(&mut self, out: &mut Collector) {
        self.close_rows(out);
        self.games.release();
        out.extend(self.games.found.drain(..));
    }

    fn close_rows(&mut self, out: &mut Collector) {
        self.rows.close();
        self.deliver(out);
    }

    /// Passes on what the rows so far have turned out to be.
    fn deliver(&mut self, out: &mut Collector) {
        if !self.rows.has_found() {
            return;
        }
        for found in self.rows.take_found() {
            match found {
                Found::Grid(rows) => {
                    self.see(Seen::Grids);
                    self.table = None;
                    let draft = grid::read(&rows, self.format == Some(Format::Sdx), out.context());
                    let draft = self.tags.apply(draft, rows[rows.len() - 1].line.number());
                    self.games.grid(&rows, draft, self.has_star_frame);
                }
                Found::Broken(error) => {
                    let end = error.line();
                    self.games.grid(&[], self.tags.apply(Err(error), end), false);
                }
                Found::Doubt(warning) => out.warn(warning),
                Found::Lines(rows) => {
                    self.games.release();
                    out.extend(self.games.found.drain(..));
                    rows.iter().for_each(|row| self.demand_line(&row.line, out));
                }
            }
            out.extend(self.games.found.drain(..));
        }
    }
}
