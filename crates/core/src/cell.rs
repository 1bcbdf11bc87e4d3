//! Cells and sets of them.

use std::array::from_fn;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::Shape;

/// A cell, by its place in typewriter order: left to right, then top to bottom.
///
/// Which row and column that is depends on the size: see [`Shape::coordinates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell at this place in typewriter order, from 0.
    ///
    /// # Panics
    /// If even the largest grid has no such cell.
    #[inline]
    pub const fn from_index(index: usize) -> Cell {
        assert!(index < Shape::MAX_CELLS);
        Cell(index as u16)
    }

    /// The place in typewriter order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell's row and column, from 0. It prints as people count, from 1: `r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinates {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Coordinates {
    /// The cell that prints as `name`, if some grid has it.
    pub fn parse(name: &str) -> Option<Coordinates> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let line = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line < Shape::MAX_SIZE)
        };
        Some(Coordinates { row: line(row)?, column: line(column)? })
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A set of cells. It iterates in typewriter order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; Shape::MAX_CELLS.div_ceil(64)]);

impl CellSet {
    /// No cell.
    pub const EMPTY: CellSet = CellSet([0; _]);

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        *self == CellSet::EMPTY
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// The cells in typewriter order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.into_iter().enumerate().flat_map(|(i, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(Cell::from_index(64 * i + bit))
            })
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_follow_set_algebra_across_words() {
        let set = |cells: &[usize]| CellSet::from_iter(cells.iter().map(|&i| Cell::from_index(i)));
        let (a, b) = (set(&[0, 63, 64, 624]), set(&[64, 80]));
        assert_eq!(a.iter().map(Cell::index).collect::<Vec<_>>(), [0, 63, 64, 624]);
        assert_eq!((a & b, a - b), (set(&[64]), set(&[0, 63, 624])));
        assert_eq!((a | b).len(), 5);
        assert!((b - b).is_empty());
    }
}
