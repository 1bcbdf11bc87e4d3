//! The digits that each cell may still take.

use std::ops::{Index, IndexMut};

use crate::{Cell, DigitSet, Geometry, Grid, Shape};

/// A set of digits for each cell, indexed by [`Cell`]. A filled cell's set is its digit alone, so
/// an empty set always means that there is no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidates(Box<[DigitSet]>);

impl Candidates {
    /// Every digit in every cell.
    pub fn all(shape: Shape) -> Candidates {
        Candidates(vec![shape.digits(); shape.cell_count()].into())
    }

    /// A filled cell's own digit, and in a blank every digit that none of its peers holds.
    ///
    /// # Panics
    /// If the grid is larger than the geometry.
    pub fn allowed_by(geometry: &Geometry, grid: &Grid) -> Candidates {
        let mut candidates = Candidates::all(geometry.shape());
        for (cell, digit) in grid.filled() {
            geometry.peers(cell).iter().for_each(|&peer| candidates[peer].remove(digit));
        }
        grid.filled().for_each(|(cell, digit)| candidates[cell] = digit.into());
        candidates
    }

    /// The sets in typewriter order.
    #[inline]
    pub fn sets(&self) -> &[DigitSet] {
        &self.0
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
