//! The `auto` engine: the choice of a search for a puzzle.

#[cfg(feature = "sat")]
mod advised;
mod relabel;
#[cfg(feature = "sat")]
mod tabu;

use clewdoku_core::Puzzle;

#[cfg(feature = "sat")]
use self::advised::Advised as General;
use self::relabel::Relabel;
#[cfg(not(feature = "sat"))]
use crate::cp::Cp as General;
use crate::{Monitor, Search, VectorPath, tiles};

pub(crate) fn search(
    puzzle: &Puzzle,
    vector: VectorPath,
    monitor: &Monitor<'_>,
) -> Box<dyn Search + Send> {
    if !puzzle.geometry().is_classic()
        && clewdoku_core::rules::Model::of(puzzle.geometry()).kind_beyond_peers().is_some()
    {
        Box::new(crate::Simple::new(puzzle))
    } else if monitor.is_tracing() {
        // The shortcuts below reach solutions without moves that a trace could show.
        Box::new(General::new(puzzle))
    } else if puzzle.geometry().is_classic() {
        tiles::search(puzzle, vector)
    } else if let Some(relabel) = Relabel::new(puzzle, General::new) {
        Box::new(relabel)
    } else {
        Box::new(General::new(puzzle))
    }
}
