//! What the techniques that have looked at a board leave for those that look after them.

use std::cell::OnceCell;

use clewdoku_core::{Digit, DigitSet, GaveUp, Meter};

use super::almost::{self, Set};
use super::chain::graph::{Graph, Mode};
use super::template::Templates;
use super::uniqueness::Outline;
use crate::board::{Bitboard, Board, Cells};
use crate::{Technique, Techniques};

/// It belongs to one board, and is filled in as finders ask.
#[derive(Default)]
pub(crate) struct Memo {
    barren: Techniques,
    /// By digit: the cells that its templates use.
    used: [OnceCell<Option<Bitboard>>; Bitboard::MAX_SIZE],
    rectangles: OnceCell<Vec<Outline>>,
    sets: OnceCell<Vec<Set>>,
    linked_sets: OnceCell<Graph>,
}

impl Memo {
    /// Takes note that a technique has no step.
    pub(crate) fn close(&mut self, technique: Technique) {
        self.barren = self.barren | technique.into();
    }

    /// Whether `technique` and all that are easier are known to have no step.
    pub(super) fn is_beyond(&self, technique: Technique) -> bool {
        Techniques::as_easy_as(technique) - self.barren == Techniques::default()
    }

    /// The places of `digit` that none of its templates uses, unless it has no template at all.
    pub(super) fn strays(
        &self,
        board: &Board,
        digit: Digit,
        meter: &mut Meter,
    ) -> Result<Option<Bitboard>, GaveUp> {
        let places = board.places(digit);
        let find = || Templates::of(board, digit).cells_used(places, meter);
        kept(&self.used[digit.index()], find).map(|used| used.map(|used| places - used))
    }

    /// Those of `digits` on which a pattern of one digit may have a step. It can only remove strays,
    /// and one search for those is quicker than the searches for all such patterns.
    pub(super) fn straying(
        &self,
        board: &Board,
        mut digits: DigitSet,
        meter: &mut Meter,
    ) -> Result<DigitSet, GaveUp> {
        for digit in digits {
            if board.places(digit).is_empty()
                || self.strays(board, digit, meter)?.is_some_and(Bitboard::is_empty)
            {
                digits.remove(digit);
            }
        }
        Ok(digits)
    }

    pub(super) fn rectangles(&self, board: &Board) -> &[Outline] {
        self.rectangles.get_or_init(|| Outline::all(board))
    }

    pub(super) fn sets(&self, board: &Board, meter: &mut Meter) -> Result<&[Set], GaveUp> {
        kept(&self.sets, || almost::sets(board, meter)).map(Vec::as_slice)
    }

    /// The links within and between the [sets](Memo::sets).
    pub(super) fn linked_sets(&self, board: &Board, meter: &mut Meter) -> Result<&Graph, GaveUp> {
        let sets = self.sets(board, meter)?;
        Ok(self.linked_sets.get_or_init(|| Graph::new(board, Mode::SetsAlone, sets)))
    }
}

fn kept<T>(cell: &OnceCell<T>, find: impl FnOnce() -> Result<T, GaveUp>) -> Result<&T, GaveUp> {
    match cell.get() {
        Some(known) => Ok(known),
        None => find().map(|found| cell.get_or_init(|| found)),
    }
}
