//! The `auto` engine: the choice of a search for a puzzle.

#[cfg(feature = "sat")]
mod portfolio;
mod relabel;

use clewdoku_core::Puzzle;

use self::relabel::Relabel;
use crate::cp::Cp;
use crate::{Monitor, Search, VectorPath, tiles};

pub(crate) fn search(
    puzzle: &Puzzle,
    vector: VectorPath,
    monitor: &Monitor<'_>,
) -> Box<dyn Search + Send> {
    if monitor.is_tracing() {
        // A trace follows one search, and every solution must come of its moves.
        Box::new(Cp::new(puzzle))
    } else if puzzle.geometry().is_classic() {
        tiles::search(puzzle, vector)
    } else if let Some(relabel) = Relabel::new(puzzle, general) {
        Box::new(relabel)
    } else {
        Box::new(general(puzzle))
    }
}

/// The best search for a grid of which nothing special is known.
#[cfg(feature = "sat")]
fn general(puzzle: &Puzzle) -> impl Search + use<> {
    portfolio::Portfolio::new(puzzle)
}

/// The best search for a grid of which nothing special is known.
#[cfg(not(feature = "sat"))]
fn general(puzzle: &Puzzle) -> impl Search + use<> {
    Cp::new(puzzle)
}
