//! Which rows make one grid?
//!
//! Empty lines may fall between bands, between grids or nowhere, so rows are counted. A grid is
//! cut off at its last row, unless it may have borrowed a row: from the next grid, from a heading,
//! from a ruled line. Then the line after it decides.

use std::mem;

use clewdoku_core::Shape;

use super::margins::{self, Extent};
use super::run::{Found, Run};
use super::{Hints, Row, Style};
use crate::error::Fault;
use crate::symbols::Symbol;
use crate::text::counted;
use crate::{Alphabet, ReadError};

#[derive(Default)]
pub(crate) struct RowGrouper {
    rows: Vec<Row>,
    /// The blank lines and borders since the last row, and whether there was a border.
    gap: usize,
    has_border: bool,
    /// The empty rows that a range has been found to have after each of its own.
    spacers: usize,
    /// The line on which the last grid ended, and its width.
    last_end: Option<(u64, usize)>,
    /// What the last row was read with.
    hints: Hints,
    run: Run,
}

impl RowGrouper {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether it has rows or grids that a later line will settle.
    pub(crate) fn is_busy(&self) -> bool {
        !self.rows.is_empty() || !self.run.is_empty()
    }

    /// The width of the rows so far, if they surely begin a grid and more are due.
    pub(crate) fn open_width(&self) -> Option<usize> {
        let is_sure = self.rows.iter().any(|row| row.filler().is_none());
        let extent = is_sure.then(|| self.extent())?;
        (self.rows.len() < extent.size).then_some(extent.width)
    }

    /// Whether the rows so far could each be a puzzle instead.
    pub(crate) fn may_be_lines(&self) -> bool {
        !self.is_empty() && self.rows.iter().all(|row| row.is_also_puzzle(self.hints))
    }

    /// Notes a blank line or a border.
    pub(crate) fn skip(&mut self, is_border: bool) {
        self.gap += 1;
        self.has_border |= is_border;
        if self.is_empty() {
            return self.run.end();
        }
        let are_small_puzzles =
            self.may_be_lines() && self.rows[0].style != Style::Sukaku && !self.rows[0].has_bars();
        if are_small_puzzles || self.is_complete() && self.gap >= self.widest_gap().1 {
            self.close();
        }
    }

    pub(crate) fn push(&mut self, mut row: Row, hints: Hints) {
        self.hints = hints;
        // Tall cells have empty lines above and below their digits, within the same two borders.
        if let Some(last) =
            self.rows.last_mut().filter(|last| last.is_under_border && self.gap == 0)
            && last.may_be_tall()
            && row.may_be_tall()
            && (last.is_spacer() || row.is_spacer())
        {
            if last.is_spacer() {
                *last = Row { gap: last.gap, is_under_border: true, ..row };
            }
            return;
        }
        if row.is_filler && self.rows.iter().any(|other| shows_as_border(other, &row)) {
            return self.skip(true);
        }
        if self.gap < self.spacers && row.is_spacer() {
            return self.skip(false);
        } else if self.is_empty() {
            self.spacers = 0;
        } else if let Some(spacers) = self.spacers_with(Some(&row)) {
            self.run.doubt("a range has empty rows after each row; they were read as spacers");
            self.spacers = spacers;
            let rest = self.rows.split_off(1);
            return rest.into_iter().chain([row]).for_each(|row| self.push(row, hints));
        }
        (row.gap, row.is_under_border) =
            (mem::take(&mut self.gap), mem::take(&mut self.has_border));
        if self.is_complete() && !self.settle(&row) {
            return;
        }
        self.drop_borders(&mut row);
        match &self.rows[..] {
            [first] if margins::stands_outside(first, &row) => self.rows.clear(),
            [first] if first.cells.len() + 1 < row.cells.len() && !has_dots(first) => self.close(),
            [.., last] if row.gap > 0 && last.cells.len().abs_diff(row.cells.len()) > 2 => {
                self.close()
            }
            _ => {}
        }
        self.rows.push(row);
        if !self.is_complete() {
            return;
        }
        self.drop_unconfirmed_borders();
        let is_doubtful = || {
            self.rows[0].may_be_tall()
                || self.may_have_extra_row()
                || self.spacers_with(None).is_some()
        };
        if self.is_complete() && self.has_even_gaps() && !is_doubtful() {
            self.cut();
        }
    }

    /// The spacers after each row that would be in a grid that looks complete, and in `next`.
    fn spacers_with(&self, next: Option<&Row>) -> Option<usize> {
        let may_have = self.spacers == 0 && self.gap == 0 && self.rows.iter().any(Row::is_spacer);
        (may_have && self.is_complete()).then(|| margins::spacers(self.rows.iter().chain(next)))?
    }

    /// Says that no more rows follow these.
    pub(crate) fn close(&mut self) {
        self.cut();
        self.run.end();
    }

    pub(crate) fn has_found(&self) -> bool {
        !self.run.found.is_empty()
    }

    /// What the rows have turned out to be, since this was last asked.
    pub(crate) fn take_found(&mut self) -> Vec<Found> {
        mem::take(&mut self.run.found)
    }

    /// Says that the next row is not of this grid.
    fn cut(&mut self) {
        if self.rows.iter().all(|row| row.filler().is_some()) {
            return self.rows.clear();
        }
        let (extent, may_be_lines) = (self.extent(), self.may_be_lines());
        let mut rows = mem::replace(&mut self.rows, Vec::with_capacity(9));
        let is_complete = rows.len() == extent.size;
        if may_be_lines && !(is_complete && (rows[0].style == Style::Sukaku || rows[0].has_bars()))
        {
            self.run.end_with(Found::Lines(rows));
        } else if is_complete {
            if extent.may_be_shifted {
                self.run
                    .doubt("a range has empty columns on both sides; the first was read as cells");
            }
            if [&rows[0], &rows[rows.len() - 1]].into_iter().any(Row::is_spacer) {
                self.run.doubt("an empty row at the edge of a range was read as blanks; if it is a spacer, a row is lost");
            }
            extent.crop(&mut rows);
            self.last_end = rows.last().map(|row| (row.line.number(), row.cells.len()));
            self.run.add(rows);
        } else if self.is_caption(&rows) {
            self.run.end();
        } else if let Some((_, size)) = self.last_end.filter(|_| self.continues_run(&rows[0])) {
            self.run.end_uneven(&rows, size);
        } else {
            self.run.end_with(Found::Broken(wrong_height(&rows, extent)));
        }
    }

    fn continues_run(&self, row: &Row) -> bool {
        let is_alike = |(_, width): (u64, usize)| width.abs_diff(row.cells.len()) <= 2;
        !self.run.is_empty() && self.follows_grid(row) && self.last_end.is_some_and(is_alike)
    }

    fn extent(&self) -> Extent {
        Extent::of(&self.rows, self.hints)
    }

    fn is_complete(&self) -> bool {
        self.rows.len() >= 4 && self.rows.len() >= self.extent().size
    }

    /// The last of the rows with the widest gap above, and that gap.
    fn widest_gap(&self) -> (usize, usize) {
        let gaps = self.rows.iter().map(|row| row.gap).enumerate().skip(1);
        gaps.max_by_key(|&(_, gap)| gap).unwrap_or_default()
    }

    /// Whether all gaps between bands are alike, and so are all gaps within them.
    fn has_even_gaps(&self) -> bool {
        let Ok(shape) = Shape::of_size(self.rows.len()) else { return true };
        [shape.box_height(), shape.box_width()].into_iter().any(|band| {
            let (within, between) = (self.rows[1].gap, self.rows[band].gap);
            let is_even = |(index, row): (usize, &Row)| {
                row.gap == if index % band == 0 { between } else { within }
            };
            within <= between && self.rows.iter().enumerate().skip(1).all(is_even)
        })
    }

    /// Whether one of the rows may be a heading or a ruled line, so that another would follow.
    fn may_have_extra_row(&self) -> bool {
        let first = &self.rows[0];
        let is_puzzle = || self.rows.iter().flat_map(Row::symbols).any(Symbol::may_be_blank);
        let is_barred_border =
            |row: &Row| row.filler() == Some(Symbol::Char('-')) && row.has_bars();
        match first.filler() {
            _ if self.rows.iter().any(is_barred_border) => true,
            Some(Symbol::Empty) => true,
            _ if self.follows_grid(first) => false,
            Some(mark) => mark != Symbol::Char(' '),
            None => margins::is_heading(first) && is_puzzle(),
        }
    }

    fn follows_grid(&self, row: &Row) -> bool {
        self.last_end.is_some_and(|(end, _)| end + 1 == row.line.number())
    }

    /// Deals with a complete but doubtful grid, now that `next` follows. Returns `false` if that
    /// row is used up.
    fn settle(&mut self, next: &Row) -> bool {
        // A grid is set off from the next by at least as much as its own rows are from each other.
        let (seam, widest) = self.widest_gap();
        let first = &self.rows[0];
        if self.rows.iter().all(|row| row.filler().is_some()) {
            self.rows.remove(0);
        } else if next.gap < widest && !self.has_even_gaps() {
            let rest = self.rows.split_off(seam);
            self.close();
            self.rows = rest;
        } else if next.gap > 0 {
            self.close();
        } else if !self.may_have_extra_row() {
            self.cut();
        } else if next.filler().is_some() && first.line.number() == 1 {
            if first.filler().is_some() {
                self.run
                    .doubt("a grid has empty rows above and below; the first was read as cells");
            }
            self.cut();
        } else if first.filler() == Some(Symbol::Empty) && next.filler().is_none() {
            self.rows.remove(0);
        } else {
            let size = self.rows.len();
            let fault = Fault::new(format!("the grid has {} rows or more, need {size}", size + 1))
                .help("if one is a heading, a ruled line or a spacer, remove it");
            self.run.end_with(Found::Broken(fault.on(&first.line)));
            self.rows.clear();
            return false;
        }
        true
    }

    /// Turns into gaps the rows that `next` shows to be ruled lines.
    fn drop_borders(&mut self, next: &mut Row) {
        while let Some(index) =
            self.rows.iter().position(|row| row.is_filler && shows_as_border(next, row))
        {
            let border = self.rows.remove(index);
            let below = self.rows.get_mut(index).unwrap_or(next);
            (below.gap, below.is_under_border) = (below.gap + border.gap + 1, true);
        }
    }

    /// Dashes are a ruled line after all if no row has a dash for a blank, as in a solved grid.
    fn drop_unconfirmed_borders(&mut self) {
        if !self.rows.iter().any(|row| row.is_filler) {
            return;
        }
        let real = self.rows.iter().filter(|row| row.filler().is_none());
        let marks: Vec<_> =
            real.flat_map(Row::symbols).filter(|symbol| symbol.may_be_blank()).collect();
        let is_kept =
            |mark: Symbol| marks.contains(&mark) || !matches!(mark, Symbol::Char('-' | '_' | '*'));
        self.rows.retain(|row| row.filler().is_none_or(is_kept));
    }

    /// Whether rows too few for a grid are a number in a title, or column headings underneath.
    fn is_caption(&self, rows: &[Row]) -> bool {
        let [row] = rows else { return false };
        let is_short = row.cells.len() < self.hints.size.unwrap_or(9).min(9) && !has_dots(row);
        is_short || row.gap > 0 && self.last_end.is_some() && margins::is_heading(row)
    }
}

fn wrong_height(rows: &[Row], Extent { size, width, .. }: Extent) -> ReadError {
    let found = counted(rows.len(), "row");
    let fault = Fault::new(if rows.len() == 1 && size > 9 && width == size {
        format!("this looks like one row of a {size}x{size}; need {size} rows")
    } else if width == size {
        format!("the grid ends after {found}, need {size}")
    } else {
        format!("the grid has {found} of {}, need {size} of {size}", counted(width, "cell"))
    });
    let help = "an export can drop empty rows and columns at the edge; fill the blanks with 0";
    let fault = if rows[0].style == Style::Sheet { fault.help(help) } else { fault };
    fault.on(&rows[rows.len() - 1].line)
}

/// A number in a title has one dot at most.
fn has_dots(row: &Row) -> bool {
    let count = |c| row.symbols().filter(|&symbol| symbol == Symbol::Char(c)).count();
    count('.') + 3 * count('…') > 1
        && row.symbols().any(|symbol| symbol.value(Alphabet::Digits, 9).is_some())
}

/// Whether `other_row` shows that `row`, which may be an empty row, is a ruled or an empty line.
fn shows_as_border(other_row: &Row, row: &Row) -> bool {
    let (Some(mark), None) = (row.filler(), other_row.filler()) else { return false };
    let is_letter =
        |symbol: Symbol| symbol.value(Alphabet::Letters, other_row.cells.len()).is_some();
    let mut blanks =
        other_row.symbols().filter(|&symbol| symbol.may_be_blank() && !is_letter(symbol));
    let is_unlike = match mark {
        Symbol::Empty => other_row.style != Style::Sheet,
        _ => other_row.cells.len() != row.cells.len(),
    };
    is_unlike
        || blanks.any(|blank| blank != mark && blank != Symbol::Empty)
        || other_row.cells.iter().any(|cell| cell.content.is_pencilled())
}
