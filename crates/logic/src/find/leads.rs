//! Where each technique may have a step that it did not have when it last looked.
//!
//! Candidates only ever go. So a pattern on one digit, or in one house, that was not there before
//! can have come only where some have gone since.

use clewdoku_core::DigitSet;

use crate::Technique;
use crate::board::{Board, CandidateSet, Cells};

/// The digits and the cells that have lost candidates.
#[derive(Clone, Copy)]
pub(crate) struct Lead<C> {
    pub(crate) digits: DigitSet,
    pub(crate) cells: C,
}

impl<C: Cells> Lead<C> {
    const NONE: Lead<C> = Lead { digits: DigitSet::EMPTY, cells: C::EMPTY };

    pub(crate) fn everywhere(board: &Board<C>) -> Lead<C> {
        Lead { digits: board.shape().digits(), cells: board.open() }
    }

    fn add(&mut self, other: Lead<C>) {
        *self = Lead { digits: self.digits | other.digits, cells: self.cells | other.cells };
    }
}

/// The leads of all techniques, for a board on its way along one path.
pub(crate) struct Leads<C: Cells> {
    by_technique: [Lead<C>; Technique::ALL.len()],
    /// The candidates that there were when those were brought up to date.
    known: CandidateSet<C>,
}

impl<C: Cells> Leads<C> {
    pub(crate) fn new(board: &Board<C>) -> Leads<C> {
        Leads { by_technique: [Lead::everywhere(board); _], known: *board.all_candidates() }
    }

    /// Takes note of what the board has lost.
    pub(crate) fn catch_up(&mut self, board: &Board<C>) {
        let mut lost = Lead::NONE;
        for (digit, cells) in (self.known - *board.all_candidates()).by_digit() {
            lost.add(Lead { digits: digit.into(), cells });
        }
        self.by_technique.iter_mut().for_each(|lead| lead.add(lost));
        self.known = *board.all_candidates();
    }

    pub(crate) fn of(&self, technique: Technique) -> Lead<C> {
        self.by_technique[technique as usize]
    }

    /// Takes note that a technique has no step.
    pub(crate) fn close(&mut self, technique: Technique) {
        self.by_technique[technique as usize] = Lead::NONE;
    }
}
