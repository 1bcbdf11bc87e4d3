//! Grids and sentences for a terminal.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use clewdoku::{CellSet, Grid, HouseKind, Record};

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = Style::new().bold().invert();

/// The pieces of a border, indexed by their arms: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The text of one answer.
pub(crate) struct Page<'a> {
    out: &'a mut Vec<u8>,
    colour: bool,
}

impl<'a> Page<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>, colour: bool) -> Page<'a> {
        Page { out, colour }
    }

    pub(crate) fn say(&mut self, sentence: impl Display) {
        self.put(format_args!("{sentence}\n"));
    }

    /// Draws a grid of the record's puzzle, with the givens and the `marked` cells standing out.
    pub(crate) fn grid(&mut self, record: &Record, grid: &Grid, marked: CellSet) {
        let (puzzle, alphabet) = (record.puzzle(), record.alphabet());
        let (shape, borders) = (puzzle.geometry().shape(), Borders::of(record));
        let width =
            shape.digits().iter().map(|digit| alphabet.symbol(digit).len()).max().unwrap_or(1);
        for row in 0..shape.size() {
            self.rule(&borders, row, width);
            for column in 0..shape.size() {
                if borders.has_column(column) {
                    self.put(if borders.left_of(row, column) { "│ " } else { "  " });
                }
                let cell = shape.cell(row, column);
                let style = match (self.colour, marked.contains(cell), puzzle.givens().get(cell)) {
                    (false, ..) => Style::new(),
                    (true, true, _) => MARKED,
                    (true, false, Some(_)) => GIVEN,
                    (true, false, None) => FOUND,
                };
                let symbol = grid.get(cell).map_or("·", |digit| alphabet.symbol(digit));
                self.put(format_args!("{style}{symbol:>width$}{style:#} "));
            }
            self.say("│");
        }
        self.rule(&borders, shape.size(), width);
    }

    /// Draws the line above a row, if any of its cells has a border there.
    fn rule(&mut self, borders: &Borders, row: usize, width: usize) {
        if !(0..borders.size).any(|column| borders.above(row, column)) {
            return;
        }
        for column in 0..=borders.size {
            let stroke = if borders.above(row, column) { "─" } else { " " };
            if borders.has_column(column) {
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let arms = [
                    borders.left_of(up, column),
                    borders.left_of(row, column),
                    borders.above(row, left),
                    borders.above(row, column),
                ];
                self.put(JOINTS[arms.iter().rfold(0, |index, &arm| 2 * index + usize::from(arm))]);
            }
            if column < borders.size {
                self.put(stroke.repeat(width + 1 + usize::from(borders.has_column(column))));
            }
        }
        self.say("");
    }

    fn put(&mut self, text: impl Display) {
        let _ = write!(self.out, "{text}");
    }
}

/// The borders between boxes, or between a jigsaw's regions.
struct Borders {
    size: usize,
    region_of: Vec<usize>,
}

impl Borders {
    fn of(record: &Record) -> Borders {
        let geometry = record.puzzle().geometry();
        let mut region_of = vec![0; geometry.shape().cell_count()];
        for house in geometry.houses() {
            if matches!(house.name().kind, HouseKind::Box | HouseKind::Region) {
                house.cells().iter().for_each(|cell| region_of[cell.index()] = house.name().index);
            }
        }
        Borders { size: geometry.shape().size(), region_of }
    }

    /// `None` outside the grid.
    fn region(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size).then(|| self.region_of[row * self.size + column])
    }

    fn above(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row.wrapping_sub(1), column)
    }

    fn left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column) != self.region(row, column.wrapping_sub(1))
    }

    /// Whether any row has a border to the left of this column.
    fn has_column(&self, column: usize) -> bool {
        (0..self.size).any(|row| self.left_of(row, column))
    }
}
