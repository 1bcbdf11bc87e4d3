//! Small questions about a grid of givens.

use clewdoku_core::{Cell, DigitSet, Geometry, Grid, Puzzle};

#[inline]
pub(crate) fn puzzle_of(geometry: &Geometry, givens: Grid) -> Puzzle {
    Puzzle::new(geometry.clone(), givens).expect("grids are made for their geometry")
}

#[inline]
pub(crate) fn clue_count(givens: &Grid) -> usize {
    givens.values().iter().filter(|&&value| value != 0).count()
}

/// The digits that no peer of a cell is given.
pub(crate) fn free_digits(geometry: &Geometry, givens: &Grid, cell: Cell) -> DigitSet {
    let values = givens.values();
    let taken = geometry.peers(cell).iter().fold(0, |bits, peer| bits | 1 << values[peer.index()]);
    geometry.shape().digits() - DigitSet::from_bits(taken >> 1)
}

/// The free digits of all blanks together: a quick measure of how loose a draft is.
pub(crate) fn candidate_count(geometry: &Geometry, givens: &Grid) -> usize {
    let blanks = geometry.shape().cells().filter(|&cell| givens.get(cell).is_none());
    blanks.map(|cell| free_digits(geometry, givens, cell).len()).sum()
}
