//! Digits in cells.

use std::fmt::{self, Write};

use crate::{Cell, CellSet, Digit, Shape};

/// A digit or a blank in each cell: a puzzle's givens, a player's entries, a solution.
///
/// It knows its size but no rules, so it may well have two 5s in a row. It prints as one line with
/// dots for blanks. A 9x9 grid needs no allocation.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(Values);

/// A byte for each cell, 0 for a blank.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Values {
    Nine([u8; 81]),
    Other { size: u8, values: Box<[u8]> },
}

impl Grid {
    /// A grid of blanks.
    pub fn blank(shape: Shape) -> Grid {
        Grid(match shape.size() {
            9 => Values::Nine([0; 81]),
            size => Values::Other { size: size as u8, values: vec![0; size * size].into() },
        })
    }

    /// The grid with these values in typewriter order, 0 for a blank.
    /// `None` if no grid has that many cells, or a value is above its size.
    #[inline]
    pub fn from_values(values: &[u8]) -> Option<Grid> {
        // No early exit, so that this is a few vector instructions.
        let largest = |values: &[u8]| usize::from(values.iter().fold(0, |a, &b| a.max(b)));
        if let Ok(values) = <[u8; 81]>::try_from(values) {
            return (largest(&values) <= 9).then_some(Grid(Values::Nine(values)));
        }
        let shape = Shape::of_size(values.len().isqrt()).ok()?;
        (shape.cell_count() == values.len() && largest(values) <= shape.size())
            .then(|| Grid(Values::Other { size: shape.size() as u8, values: values.into() }))
    }

    /// The values in typewriter order, 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.0 {
            Values::Nine(values) => values,
            Values::Other { values, .. } => values,
        }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        match self.0 {
            Values::Nine(_) => 9,
            Values::Other { size, .. } => size.into(),
        }
    }

    /// The digit in a cell; `None` for a blank, and outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(*self.values().get(cell.index())?)
    }

    /// Fills or clears a cell.
    ///
    /// # Panics
    /// If the cell or the digit belongs to a larger grid.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        assert!(usize::from(value) <= self.size(), "the digit is too large for the grid");
        match &mut self.0 {
            Values::Nine(values) => values[cell.index()] = value,
            Values::Other { values, .. } => values[cell.index()] = value,
        }
    }

    /// The filled cells and their digits, in typewriter order.
    #[inline]
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let values = self.values().iter().enumerate();
        values.filter_map(|(index, &value)| Some((Cell::from_index(index), Digit::new(value)?)))
    }

    /// The cells in which two grids of one size differ.
    pub fn differences(&self, other: &Grid) -> CellSet {
        let cells = (0..self.values().len()).map(Cell::from_index);
        cells.filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values().iter().try_for_each(|&value| match Digit::new(value) {
            Some(digit) => write!(f, "{digit}"),
            None => f.write_char('.'),
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_must_fit_a_size() {
        assert_eq!(Grid::from_values(&[9; 81]).unwrap().size(), 9);
        assert_eq!(Grid::from_values(&[16; 256]).unwrap().to_string(), "G".repeat(256));
        for values in [&[10; 81][..], &[5; 16], &[0; 80], &[0; 49], &[], &[0; 1296]] {
            assert_eq!(Grid::from_values(values), None);
        }
    }

    #[test]
    fn cells_can_be_filled_and_cleared() {
        let mut grid = Grid::blank(Shape::of_size(4).unwrap());
        grid.set(Cell::from_index(1), Digit::new(4));
        grid.set(Cell::from_index(2), Digit::new(3));
        grid.set(Cell::from_index(2), None);
        assert_eq!(grid.to_string(), ".4..............");
        assert_eq!(grid.get(Cell::from_index(16)), None);
    }
}
