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
///
/// With a tag of a whole word, and zeros in place of padding, the bytes are copied in the pieces in
/// which they were stored. Any other copy has to wait for those stores.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(usize)]
enum Values {
    Nine([u8; 81], [u8; 7]),
    Other { size: u8, values: Box<[u8]> },
}

impl Grid {
    /// A grid of blanks.
    pub fn blank(shape: Shape) -> Grid {
        Grid(match shape.size() {
            9 => Values::Nine([0; 81], [0; _]),
            size => Values::Other { size: size as u8, values: vec![0; size * size].into() },
        })
    }

    /// The grid with these values in typewriter order, 0 for a blank.
    /// `None` if no grid has that many cells, or a value is above its size.
    #[inline(always)]
    pub fn from_values(values: &[u8]) -> Option<Grid> {
        let Ok(nine) = <&[u8; 81]>::try_from(values) else { return Grid::of_other_size(values) };
        // No early exit, so that this is a few vector instructions.
        let overflows = nine.iter().fold(false, |any, &value| any | (value > 9));
        if overflows { None } else { Some(Grid(Values::Nine(*nine, [0; _]))) }
    }

    fn of_other_size(values: &[u8]) -> Option<Grid> {
        let shape = Shape::of_jigsaw(values.len().isqrt()).ok()?;
        let fits = |&value: &u8| usize::from(value) <= shape.size();
        (shape.cell_count() == values.len() && values.iter().all(fits))
            .then(|| Grid(Values::Other { size: shape.size() as u8, values: values.into() }))
    }

    /// The values in typewriter order, 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.0 {
            Values::Nine(values, _) => values,
            Values::Other { values, .. } => values,
        }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        match self.0 {
            Values::Nine(..) => 9,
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
            Values::Nine(values, _) => values[cell.index()] = value,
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
        for values in [&[10; 81][..], &[5; 16], &[0; 80], &[0; 9], &[], &[0; 1296]] {
            assert_eq!(Grid::from_values(values), None);
        }
    }

    #[test]
    fn any_value_in_any_cell_is_kept_or_refused() {
        for (cell, value) in (0..81).flat_map(|cell| (0..=255).map(move |value| (cell, value))) {
            let mut values = [9; 81];
            values[cell] = value;
            let kept = Grid::from_values(&values).map(|grid| grid.values() == values);
            assert_eq!(kept, (value <= 9).then_some(true));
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
