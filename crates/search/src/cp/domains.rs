//! The cells' domains, and the trail that undoes changes to them.

use std::ops::Index;

use clewdoku_core::{Candidates, Cell, DigitSet, Grid, Puzzle};

use crate::{Event, Monitor};

/// The digits that each cell may still take. No domain is ever empty.
pub(super) struct Domains {
    domains: Candidates,
    /// Each change, oldest first, with the domain before it.
    trail: Vec<(Cell, DigitSet)>,
}

/// A state that [`Domains::undo_to`] can return to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Domains {
    /// A given's own digit, and every digit in a blank.
    pub(super) fn new(puzzle: &Puzzle) -> Domains {
        let shape = puzzle.geometry().shape();
        let mut domains = Candidates::all(shape);
        puzzle.givens().filled().for_each(|(cell, digit)| domains[cell] = digit.into());
        Domains { domains, trail: Vec::with_capacity(4 * shape.cell_count()) }
    }

    pub(super) fn set(&mut self, cell: Cell, domain: DigitSet) {
        self.trail.push((cell, std::mem::replace(&mut self.domains[cell], domain)));
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    pub(super) fn undo_to(&mut self, mark: Mark, monitor: &mut Monitor<'_>) {
        for (cell, before) in self.trail.drain(mark.0..).rev() {
            let undone = std::mem::replace(&mut self.domains[cell], before);
            if monitor.is_tracing()
                && let Some(digit) = undone.single()
            {
                monitor.trace(Event::Backtrack(cell, digit));
            }
        }
    }

    /// Writes the digit of each cell that has only one left.
    pub(super) fn fill(&self, grid: &mut Grid) {
        for (index, domain) in self.domains.sets().iter().enumerate() {
            grid.set(Cell::from_index(index), domain.single());
        }
    }
}

impl Index<Cell> for Domains {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.domains[cell]
    }
}
