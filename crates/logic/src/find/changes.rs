//! Where each technique may have a step that it did not have when it last looked.
//!
//! Candidates only ever go. So a pattern on one digit, or in one house, that was not there before
//! can have come only where some have gone since.

use clewdoku_core::DigitSet;

use crate::Technique;
use crate::reasoning::board::{Board, CandidateSet, Cells};

/// The digits and the cells that have lost candidates.
#[derive(Clone, Copy)]
pub(crate) struct Changes<C> {
    pub(crate) digits: DigitSet,
    pub(crate) cells: C,
}

impl<C: Cells> Changes<C> {
    const NONE: Changes<C> = Changes { digits: DigitSet::EMPTY, cells: C::EMPTY };

    pub(crate) fn everywhere(board: &Board<C>) -> Changes<C> {
        Changes { digits: board.shape().digits(), cells: board.open() }
    }

    fn add(&mut self, other: Changes<C>) {
        *self = Changes { digits: self.digits | other.digits, cells: self.cells | other.cells };
    }
}

/// For each technique, what has changed since it last found nothing. It serves one board on one
/// path.
pub(crate) struct ChangeTracker<C: Cells> {
    by_technique: [Changes<C>; Technique::ALL.len()],
    /// The board's candidates at the last update.
    known: CandidateSet<C>,
}

impl<C: Cells> ChangeTracker<C> {
    pub(crate) fn new(board: &Board<C>) -> ChangeTracker<C> {
        ChangeTracker {
            by_technique: [Changes::everywhere(board); _],
            known: *board.all_candidates(),
        }
    }

    /// Adds what the board has lost since the last update.
    pub(crate) fn update(&mut self, board: &Board<C>) {
        let mut lost = Changes::NONE;
        for (digit, cells) in (self.known - *board.all_candidates()).by_digit() {
            lost.add(Changes { digits: digit.into(), cells });
        }
        self.by_technique.iter_mut().for_each(|changes| changes.add(lost));
        self.known = *board.all_candidates();
    }

    pub(crate) fn of(&self, technique: Technique) -> Changes<C> {
        self.by_technique[technique as usize]
    }

    /// Records that a technique has no step on the present board.
    pub(crate) fn mark_exhausted(&mut self, technique: Technique) {
        self.by_technique[technique as usize] = Changes::NONE;
    }
}
