//! Passing over the puzzles that are excluded, or that repeat an earlier one.

use std::sync::Arc;

use crate::{Fingerprint, Puzzle, PuzzleSet, Shortfall};

/// A puzzle, with its fingerprint if there is anything to compare that with.
pub(super) type NewPuzzle = Result<(Option<Fingerprint>, Puzzle), Shortfall>;

/// So many repeats in a row mean that next to none is left.
const MOST_REPEATS: u32 = 1000;

pub(super) struct RepeatFilter {
    excluded: Arc<PuzzleSet>,
    /// `None` if there are far too many puzzles for one to come twice.
    seen: Option<PuzzleSet>,
    repeats: u32,
}

impl RepeatFilter {
    pub(super) fn new(excluded: Arc<PuzzleSet>, may_repeat: bool) -> RepeatFilter {
        RepeatFilter { excluded, seen: may_repeat.then(PuzzleSet::default), repeats: 0 }
    }

    /// Takes the next puzzle of the series, and gives it back if it is wanted.
    pub(super) fn pass(&mut self, made: NewPuzzle) -> Result<Option<Puzzle>, Shortfall> {
        let (fingerprint, puzzle) = made?;
        let Some(fingerprint) = fingerprint else { return Ok(Some(puzzle)) };
        if self.seen.as_mut().is_some_and(|seen| !seen.insert(fingerprint)) {
            self.repeats += 1;
            return if self.repeats < MOST_REPEATS { Ok(None) } else { Err(Shortfall::Exhausted) };
        }
        self.repeats = 0;
        Ok((!self.excluded.contains(fingerprint)).then_some(puzzle))
    }
}
