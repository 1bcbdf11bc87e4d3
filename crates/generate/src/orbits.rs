//! The groups of cells that a symmetry makes clues, or blanks, together.

use std::collections::BTreeSet;

use clewdoku_core::{Cell, Grid, Shape, Symmetry};

pub(crate) type Orbit<'a> = &'a [Cell];

/// The orbits of a grid. Each is named by its first cell in typewriter order.
#[derive(Clone, Debug)]
pub(crate) struct Orbits {
    firsts: Vec<Cell>,
    by_cell: Vec<Box<[Cell]>>,
}

impl Orbits {
    pub(crate) fn new(symmetry: Symmetry, shape: Shape) -> Orbits {
        let orbit = |cell| Box::from_iter(symmetry.orbit(cell, shape).iter());
        let by_cell = Vec::from_iter(shape.cells().map(orbit));
        Orbits { firsts: shape.cells().filter(|c| by_cell[c.index()][0] == *c).collect(), by_cell }
    }

    #[inline]
    pub(crate) fn of(&self, cell: Cell) -> Orbit<'_> {
        &self.by_cell[cell.index()]
    }

    pub(crate) fn all(&self) -> impl DoubleEndedIterator<Item = Orbit<'_>> {
        self.firsts.iter().map(|&first| self.of(first))
    }

    /// Those that are clues, in a grid that has the symmetry.
    pub(crate) fn given(&self, grid: &Grid) -> Vec<Cell> {
        self.select(grid, |value| value != 0)
    }

    /// Those that are blanks, in a grid that has the symmetry.
    pub(crate) fn blank(&self, grid: &Grid) -> Vec<Cell> {
        self.select(grid, |value| value == 0)
    }

    #[inline]
    fn select(&self, grid: &Grid, wanted: impl Fn(u8) -> bool) -> Vec<Cell> {
        let (mut firsts, values) = (self.firsts.clone(), grid.values());
        firsts.retain(|first| wanted(values[first.index()]));
        firsts
    }

    pub(crate) fn clear(&self, grid: &mut Grid, first: Cell) {
        self.of(first).iter().for_each(|&cell| grid.set(cell, None));
    }

    pub(crate) fn copy(&self, from: &Grid, to: &mut Grid, first: Cell) {
        self.of(first).iter().for_each(|&cell| to.set(cell, from.get(cell)));
    }

    /// The numbers of clues that whole orbits add up to.
    pub(crate) fn possible_counts(&self) -> BTreeSet<usize> {
        let mut is_possible = vec![true];
        for orbit in self.all() {
            is_possible.resize(is_possible.len() + orbit.len(), false);
            for count in (orbit.len()..is_possible.len()).rev() {
                is_possible[count] |= is_possible[count - orbit.len()];
            }
        }
        (0..is_possible.len()).filter(|&count| is_possible[count]).collect()
    }
}
