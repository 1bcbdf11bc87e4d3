//! The `auto` engine: the choice of a search for a puzzle.

#[cfg(feature = "sat")]
mod advised;
mod relabel;
#[cfg(feature = "sat")]
mod tabu;
mod turns;

use clewdoku_core::Puzzle;
use clewdoku_core::rules::Model;

#[cfg(feature = "sat")]
use self::advised::Advised as ForPeers;
use self::relabel::Relabel;
use self::turns::{Shares, Turns};
#[cfg(not(feature = "sat"))]
use crate::cp::Cp as ForPeers;
use crate::learner::Learner;
use crate::{Monitor, Search, VectorPath, general, tiles};

pub(crate) fn search(
    puzzle: &Puzzle,
    vector: VectorPath,
    monitor: &Monitor<'_>,
) -> Box<dyn Search + Send> {
    if monitor.is_tracing() {
        // The shortcuts below reach solutions without moves that a trace could show.
        if has_only_peers(puzzle) {
            Box::new(ForPeers::new(puzzle))
        } else {
            general::search(puzzle, vector)
        }
    } else if puzzle.geometry().is_classic() {
        tiles::search(puzzle, vector)
    } else if let Some(relabel) = Relabel::new(puzzle, |puzzle| of_any_grid(puzzle, vector)) {
        Box::new(relabel)
    } else {
        of_any_grid(puzzle, vector)
    }
}

fn has_only_peers(puzzle: &Puzzle) -> bool {
    Model::of(puzzle.geometry()).kind_beyond_peers().is_none()
}

/// The general engine, and in case that loses its way, a slower search that seldom does.
fn of_any_grid(puzzle: &Puzzle, vector: VectorPath) -> Box<dyn Search + Send> {
    if puzzle.geometry().shape().size() > general::MAX_SIZE {
        return match Learner::new(puzzle) {
            Some(learner) => Box::new(learner),
            None => Box::new(ForPeers::new(puzzle)),
        };
    }
    let fast = general::search(puzzle, vector);
    if has_only_peers(puzzle) {
        let shares = Shares { head_start: 3000, fast: 1000, slow: 2000 };
        return Box::new(Turns::new(
            fast,
            |puzzle| Box::new(ForPeers::new(puzzle)),
            puzzle,
            shares,
        ));
    }
    #[cfg(feature = "sat")]
    {
        // A node of the SAT solver takes as long as twenty others, so it gets a tenth of the time.
        let shares = Shares { head_start: 100_000, fast: 200_000, slow: 1000 };
        Box::new(Turns::new(fast, |puzzle| Box::new(crate::sat::Sat::new(puzzle)), puzzle, shares))
    }
    #[cfg(not(feature = "sat"))]
    fast
}
