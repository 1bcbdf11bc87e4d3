//! Where the engines for any grid begin.

use clewdoku_core::{Candidates, Puzzle, Shape};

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

/// Whether at least a third of an empty grid's candidates are left.
pub(crate) fn is_wide_open(candidates: &Candidates, shape: Shape) -> bool {
    3 * candidates.sets().iter().map(|set| set.len()).sum::<usize>() >= shape.size().pow(3)
}
