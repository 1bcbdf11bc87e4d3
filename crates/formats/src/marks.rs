//! Candidates as they are written down, and what they mean.

use clewdoku_core::{Candidates, DigitSet, Geometry, Grid};

clewdoku_core::named! {
    /// What it means that a cell's pencil marks lack a digit.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notes as "kind of notes" {
        /// The digit has been struck out.
        #[default]
        Complete = "complete",
        /// Nothing: the player may not have got to it.
        Partial = "partial",
    }
}

/// The ways in which formats state candidates. Most lean on the rules, so they are resolved late.
#[derive(Clone)]
pub(crate) enum Marks {
    /// Every cell's candidates.
    Complete(Vec<DigitSet>),
    /// The same, but a cell with none has just not been marked.
    Partial(Vec<DigitSet>),
    /// For each cell, the digits to take from those that the placed digits allow.
    Struck(Vec<DigitSet>),
}

impl Marks {
    pub(crate) fn meaning(&self) -> Notes {
        match self {
            Marks::Complete(_) | Marks::Struck(_) => Notes::Complete,
            Marks::Partial(_) => Notes::Partial,
        }
    }

    /// The candidates that they leave, with these digits placed.
    pub(crate) fn resolve(&self, geometry: &Geometry, placed: &Grid) -> Candidates {
        let mut candidates = Candidates::allowed_by(geometry, placed);
        for cell in geometry.shape().cells().filter(|&cell| placed.get(cell).is_none()) {
            candidates[cell] = match self {
                Marks::Partial(sets) if sets[cell.index()].is_empty() => candidates[cell],
                Marks::Complete(sets) | Marks::Partial(sets) => sets[cell.index()],
                Marks::Struck(sets) => candidates[cell] - sets[cell.index()],
            };
        }
        candidates
    }
}
