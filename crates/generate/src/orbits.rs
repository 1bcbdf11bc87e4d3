//! The groups of cells that a symmetry makes clues, or blanks, together.

use std::collections::BTreeSet;

use clewdoku_core::{Cell, Grid, Shape, Symmetry};

pub(crate) type Orbit<'a> = &'a [Cell];

/// Every orbit of a grid, by its first cell in typewriter order.
#[derive(Clone, Debug)]
pub(crate) struct Orbits(Vec<Box<[Cell]>>);

impl Orbits {
    pub(crate) fn new(symmetry: Symmetry, shape: Shape) -> Orbits {
        let led_by = |cell| {
            let orbit = Box::from_iter(symmetry.orbit(cell, shape).iter());
            (orbit[0] == cell).then_some(orbit)
        };
        Orbits(shape.cells().filter_map(led_by).collect())
    }

    pub(crate) fn all(&self) -> impl DoubleEndedIterator<Item = Orbit<'_>> {
        self.0.iter().map(|orbit| &**orbit)
    }

    /// Those that are clues, in a grid that has the symmetry.
    pub(crate) fn given(&self, grid: &Grid) -> Vec<Orbit<'_>> {
        let mut given = Vec::with_capacity(self.0.len());
        given.extend(self.all().filter(|orbit| grid.get(orbit[0]).is_some()));
        given
    }

    /// Those that are blanks, in a grid that has the symmetry.
    pub(crate) fn blank(&self, grid: &Grid) -> Vec<Orbit<'_>> {
        self.all().filter(|orbit| grid.get(orbit[0]).is_none()).collect()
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

pub(crate) fn clear(grid: &mut Grid, orbit: Orbit) {
    orbit.iter().for_each(|&cell| grid.set(cell, None));
}

pub(crate) fn copy(source: &Grid, grid: &mut Grid, orbit: Orbit) {
    orbit.iter().for_each(|&cell| grid.set(cell, source.get(cell)));
}
