//! A grid of any contents, with borders around its boxes or regions.

use std::fmt::Write;

use anstyle::Style;
use clewdoku::{Geometry, HouseKind};

/// The pieces of a border, indexed by their arms: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// One line of a cell's contents.
#[derive(Clone, Default)]
pub(super) struct Ink {
    text: String,
    width: usize,
}

impl Ink {
    pub(super) fn new(style: Style, text: &str) -> Ink {
        let mut ink = Ink::default();
        ink.push(style, text);
        ink
    }

    pub(super) fn push(&mut self, style: Style, text: &str) {
        let _ = write!(self.text, "{style}{text}{style:#}");
        self.width += text.chars().count();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.width == 0
    }
}

pub(super) struct Frame<'a> {
    borders: Borders,
    /// The lines of each cell. All have equally many.
    cells: &'a [Vec<Ink>],
    widths: Vec<usize>,
    /// What stands beside each row, and above each column.
    labels: Option<[Vec<String>; 2]>,
}

impl<'a> Frame<'a> {
    const MARGIN: usize = 5;

    pub(super) fn new(
        geometry: &Geometry,
        cells: &'a [Vec<Ink>],
        labels: Option<[Vec<String>; 2]>,
    ) -> Frame<'a> {
        let size = geometry.shape().size();
        let width = |column: usize| {
            let inks = cells.iter().skip(column).step_by(size).flatten().map(|ink| ink.width);
            inks.chain(labels.iter().map(|[_, above]| above[column].chars().count())).max()
        };
        let widths = (0..size).filter_map(width).collect();
        Frame { borders: Borders::of(geometry), cells, widths, labels }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let (size, height) = (self.borders.size, self.cells[0].len());
        let mut lines = Vec::new();
        if let Some([_, above]) = &self.labels {
            lines.push(self.line("", |_| ' ', |column| Ink::new(Style::new(), &above[column])));
        }
        for row in 0..size {
            let wall = |column| if self.borders.left_of(row, column) { '│' } else { ' ' };
            // Tall cells need air between them.
            if height > 1 || (0..size).any(|column| self.borders.above(row, column)) {
                lines.push(self.rule(row));
            }
            for line in 0..height {
                let beside = self.labels.as_ref().filter(|_| line == height / 2);
                let label = beside.map_or("", |[beside, _]| &beside[row]);
                lines.push(
                    self.line(label, wall, |column| self.cells[row * size + column][line].clone()),
                );
            }
        }
        lines.push(self.rule(size));
        lines
    }

    fn line(
        &self,
        label: &str,
        wall: impl Fn(usize) -> char,
        ink: impl Fn(usize) -> Ink,
    ) -> String {
        let mut line = self.margin(label);
        for (column, &width) in self.widths.iter().enumerate() {
            if self.borders.has_column(column) {
                line.extend([wall(column), ' ']);
            }
            let Ink { text, width: used } = ink(column);
            let (left, right) = ((width - used).div_ceil(2), (width - used) / 2 + 1);
            let _ = write!(line, "{:left$}{text}{:right$}", "", "");
        }
        line.push(wall(self.borders.size));
        line.trim_end().to_owned()
    }

    /// The line above a row.
    fn rule(&self, row: usize) -> String {
        let (borders, mut line) = (&self.borders, self.margin(""));
        for column in 0..=borders.size {
            if borders.has_column(column) {
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let arms = [
                    borders.left_of(up, column),
                    borders.left_of(row, column),
                    borders.above(row, left),
                    borders.above(row, column),
                ];
                line.push(JOINTS[arms.iter().rfold(0, |index, &arm| 2 * index + usize::from(arm))]);
            }
            if let Some(width) = self.widths.get(column) {
                let stroke = if borders.above(row, column) { "─" } else { " " };
                line += &stroke.repeat(width + 1 + usize::from(borders.has_column(column)));
            }
        }
        line
    }

    fn margin(&self, label: &str) -> String {
        match self.labels {
            Some(_) => format!("{label:>0$} ", Frame::MARGIN - 1),
            None => String::new(),
        }
    }
}

/// The borders between boxes, or between a jigsaw's regions.
struct Borders {
    size: usize,
    region_of: Vec<usize>,
}

impl Borders {
    fn of(geometry: &Geometry) -> Borders {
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
