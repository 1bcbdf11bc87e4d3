//! How another solver can help with the unsolved subtree.
//!
//! Advice is sought after a conflict, and the search must not step between question and answer.

use clewdoku_core::{Cell, Digit, Grid, Puzzle};

use super::{Branch, Cp, Next, State};
use crate::Monitor;

/// That a cell has a digit, or that it has not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Decision {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
    pub(crate) holds: bool,
}

impl Cp {
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The decisions that lead to the subtree. None of the solutions under them has been found.
    pub(crate) fn unsolved_subtree(&self) -> Vec<Decision> {
        let decision = |&Branch { cell, digit, state, .. }: &Branch| Decision {
            cell,
            digit,
            holds: state != State::Refuted,
        };
        self.path[..self.unsolved_depth()].iter().map(decision).collect()
    }

    /// Leaves the subtree, which has no solution.
    pub(crate) fn abandon_subtree(&mut self) {
        self.path.truncate(self.unsolved_depth());
        self.next = Next::Refute;
    }

    /// Heads straight for a solution that lies in the subtree.
    pub(crate) fn head_for(&mut self, solution: Grid, monitor: &mut Monitor<'_>) {
        self.restart(monitor);
        self.hint = solution;
        self.next = self.next_guess();
    }
}
