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

    /// Its name without any formatting, if it is in a 9x9 grid. A path names thousands of cells.
    pub(crate) fn short_name(self) -> Option<&'static str> {
        const NAMES: &str = "r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9r2c1r2c2r2c3r2c4r2c5r2c6r2c7r2c8r2c9\
            r3c1r3c2r3c3r3c4r3c5r3c6r3c7r3c8r3c9r4c1r4c2r4c3r4c4r4c5r4c6r4c7r4c8r4c9\
            r5c1r5c2r5c3r5c4r5c5r5c6r5c7r5c8r5c9r6c1r6c2r6c3r6c4r6c5r6c6r6c7r6c8r6c9\
            r7c1r7c2r7c3r7c4r7c5r7c6r7c7r7c8r7c9r8c1r8c2r8c3r8c4r8c5r8c6r8c7r8c8r8c9\
            r9c1r9c2r9c3r9c4r9c5r9c6r9c7r9c8r9c9";
        (self.row.max(self.column) < 9).then(|| &NAMES[4 * (9 * self.row + self.column)..][..4])
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.short_name() {
            Some(name) => f.write_str(name),
            None => write!(f, "r{}c{}", self.row + 1, self.column + 1),
        }
    }
}

/// A set of cells. It iterates in typewriter order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; Shape::MAX_CELLS.div_ceil(64)]);

impl CellSet {
    /// No cell.
    pub const EMPTY: CellSet = CellSet([0; _]);

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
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
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        // With a bit for each word that has a cell, the empty ones cost no branches.
        let mut words = self.0;
        let mut occupied =
            words.iter().rev().fold(0_u32, |bits, &word| bits << 1 | u32::from(word != 0));
        std::iter::from_fn(move || {
            let index = occupied.trailing_zeros() as usize;
            let word = words.get_mut(index)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            occupied ^= u32::from(*word == 0) << index;
            Some(Cell::from_index(64 * index + bit))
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

    #[inline]
    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    #[inline]
    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    #[inline]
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
    fn every_cell_has_a_name_that_parses_back() {
        for (row, column) in (0..25).flat_map(|row| (0..25).map(move |column| (row, column))) {
            let cell = Coordinates { row, column };
            assert_eq!(Coordinates::parse(&cell.to_string()), Some(cell));
        }
    }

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
