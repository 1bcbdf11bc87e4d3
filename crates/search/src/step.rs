//! What the engines for any grid have in common: they start alike, and move in short steps.

use clewdoku_core::{Candidates, GaveUp, Grid, Puzzle};

use crate::{Monitor, Search};

/// Where a step has left a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Searching,
    Solved,
    Exhausted,
}

/// A [`Search`] that can pause between solutions, so that several can take turns.
pub(crate) trait Stepwise {
    /// Does a small, bounded amount of work.
    fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Progress, GaveUp>;

    /// The solution that [`Stepwise::step`] has just reached.
    fn grid(&self) -> Grid;
}

impl<S: Stepwise> Search for S {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            match self.step(monitor)? {
                Progress::Searching => {}
                Progress::Solved => return Ok(true),
                Progress::Exhausted => return Ok(false),
            }
        }
    }

    fn solution(&self) -> Grid {
        self.grid()
    }
}

/// What the puzzle allows in each cell, less the digits given in its peers. Givens that clash
/// leave each other nothing.
pub(crate) fn starting_candidates(puzzle: &Puzzle) -> Candidates {
    let geometry = puzzle.geometry();
    let mut candidates = Candidates::all(geometry.shape());
    geometry.shape().cells().for_each(|cell| candidates[cell] = puzzle.allowed(cell));
    for (cell, digit) in puzzle.givens().filled() {
        geometry.peers(cell).iter().for_each(|&peer| candidates[peer].remove(digit));
    }
    candidates
}
