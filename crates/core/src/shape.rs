//! The dimensions of a grid.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Coordinates, DigitSet, RulesError};

/// The height and width of a box, and so the size of the grid, which is their product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Shape = Shape { box_height: 3, box_width: 3 };
    /// The most digits, rows or columns that a grid can have.
    pub const MAX_SIZE: usize = 25;
    const MIN_SIZE: usize = 4;
    pub(crate) const MAX_CELLS: usize = Shape::MAX_SIZE * Shape::MAX_SIZE;

    /// The shape with boxes of `height` rows and `width` columns.
    pub fn with_box(height: usize, width: usize) -> Result<Shape, RulesError> {
        if height < 2 || width < 2 || height.saturating_mul(width) > Shape::MAX_SIZE {
            return Err(RulesError::Box { height, width });
        }
        Ok(Shape { box_height: height as u8, box_width: width as u8 })
    }

    /// The usual shape of a size: boxes as square as can be, and wide rather than tall.
    pub fn of_size(size: usize) -> Result<Shape, RulesError> {
        (2..=size.min(Shape::MAX_SIZE).isqrt())
            .rfind(|&height| size.is_multiple_of(height))
            .and_then(|height| Shape::with_box(height, size / height).ok())
            .ok_or(RulesError::Size(size))
    }

    /// A shape for a jigsaw of any size from 4. That is the usual one if the size has boxes. A size
    /// such as 5 or 7 has none, and counts a row as its box.
    pub fn of_jigsaw(size: usize) -> Result<Shape, RulesError> {
        let boxless = Shape { box_height: 1, box_width: size as u8 };
        let fits = (Shape::MIN_SIZE..=Shape::MAX_SIZE).contains(&size);
        Shape::of_size(size).or_else(|error| if fits { Ok(boxless) } else { Err(error) })
    }

    /// Whether the grid divides into boxes. If not, it needs a jigsaw's regions.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    /// The rows of a box.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The columns of a box.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The number of digits, of rows and of columns.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// All the digits.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// All the cells, in typewriter order.
    #[inline]
    #[allow(clippy::implied_bounds_in_impls, reason = "rustdoc would lose the item's type")]
    pub fn cells(
        self,
    ) -> impl Iterator<Item = Cell> + DoubleEndedIterator + ExactSizeIterator + Clone {
        (0..self.cell_count()).map(Cell::from_index)
    }

    /// The cell at a row and a column, both from 0.
    ///
    /// # Panics
    /// If that is outside the grid.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Cell {
        assert!(row < self.size() && column < self.size());
        Cell::from_index(row * self.size() + column)
    }

    /// The row and column of a cell, which print as its name.
    #[inline]
    pub const fn coordinates(self, cell: Cell) -> Coordinates {
        Coordinates { row: cell.index() / self.size(), column: cell.index() % self.size() }
    }

    /// The cell at a row and a column, if the grid has it.
    #[inline]
    pub fn cell_at(self, at: Coordinates) -> Option<Cell> {
        (at.row.max(at.column) < self.size()).then(|| self.cell(at.row, at.column))
    }

    /// The number of a cell's box, from 0 in typewriter order.
    pub(crate) fn box_of(self, cell: Cell) -> usize {
        let Coordinates { row, column } = self.coordinates(cell);
        row / self.box_height() * self.box_height() + column / self.box_width()
    }

    /// Each pair of cells in which the second is `down` rows below the first and `right` columns to
    /// its right.
    pub(crate) fn pairs_apart(self, down: usize, right: isize) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().filter_map(move |cell| {
            let Coordinates { row, column } = self.coordinates(cell);
            let to = Coordinates { row: row + down, column: column.checked_add_signed(right)? };
            Some([cell, self.cell_at(to)?])
        })
    }

    /// Each pair of cells that share a side, in typewriter order within the pair.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs_apart(0, 1).chain(self.pairs_apart(1, 0))
    }
}

/// The box, as in `2x3`: rows, then columns.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

impl FromStr for Shape {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Shape, RulesError> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(height, width)| (height.parse(), width.parse())) {
            Some((Ok(height), Ok(width))) => Shape::with_box(height, width),
            _ => Err(RulesError::BoxSyntax),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_has_its_usual_box() {
        let boxes = [4, 6, 8, 9, 10, 12, 16, 25].map(|n| Shape::of_size(n).unwrap().to_string());
        assert_eq!(boxes, ["2x2", "2x3", "2x4", "3x3", "2x5", "3x4", "4x4", "5x5"]);
    }

    #[test]
    fn sizes_without_a_box_are_refused() {
        for size in [0, 1, 2, 3, 7, 23, 26, 36, usize::MAX] {
            assert_eq!(Shape::of_size(size), Err(RulesError::Size(size)));
        }
        for text in ["", "3", "1x9", "5x6", "x", "3x3x3", "99999999999x99999999999"] {
            assert!(text.parse::<Shape>().is_err(), "{text}");
        }
    }

    #[test]
    fn cells_are_named_from_1() {
        let shape: Shape = "3x2".parse().unwrap();
        assert_eq!(shape.coordinates(Cell::from_index(8)).to_string(), "r2c3");
        assert_eq!(shape.cell(1, 2).index(), 8);
    }
}
