//! Results that several finders need for one board, cached so that each is worked out once.

use std::cell::OnceCell;

use clewdoku_core::{Digit, DigitSet, GaveUp, Meter};

use crate::reasoning::board::{Bitboard, Board, Cells};
use crate::techniques::als::{self, BoardAls};
use crate::techniques::chain::graph::{Graph, Mode};
use crate::techniques::template::Templates;
use crate::techniques::uniqueness::rectangle::RectangleCells;
use crate::{Technique, Techniques};

/// The cache of one board. It is filled in as finders ask.
#[derive(Default)]
pub(crate) struct Memo {
    exhausted: Techniques,
    /// By digit: the cells that its templates use.
    used: [OnceCell<Option<Bitboard>>; Bitboard::MAX_SIZE],
    rectangles: OnceCell<Vec<RectangleCells>>,
    sets: OnceCell<Vec<BoardAls>>,
    linked_sets: OnceCell<Graph>,
}

impl Memo {
    /// Records that a technique has no step.
    pub(crate) fn mark_exhausted(&mut self, technique: Technique) {
        self.exhausted = self.exhausted | technique.into();
    }

    /// Whether `technique` and all easier ones that need no rules are known to have no step.
    pub(crate) fn is_exhausted_up_to(&self, technique: Technique) -> bool {
        Techniques::as_easy_as(technique) - Techniques::OF_RULES - self.exhausted
            == Techniques::default()
    }

    /// The places of `digit` that none of its templates uses, unless it has no template at all.
    pub(crate) fn template_eliminations(
        &self,
        board: &Board,
        digit: Digit,
        meter: &mut Meter,
    ) -> Result<Option<Bitboard>, GaveUp> {
        let places = board.places(digit);
        let find = || Templates::of(board, digit).cells_used(places, meter);
        get_or_try_init(&self.used[digit.index()], find).map(|used| used.map(|used| places - used))
    }

    /// Those of `digits` on which a pattern of one digit may have a step. Such a pattern can remove
    /// only a candidate that no template uses, and one search for those is quicker than the
    /// searches for all such patterns.
    pub(crate) fn digits_with_eliminations(
        &self,
        board: &Board,
        mut digits: DigitSet,
        meter: &mut Meter,
    ) -> Result<DigitSet, GaveUp> {
        for digit in digits {
            if board.places(digit).is_empty()
                || self.template_eliminations(board, digit, meter)?.is_some_and(Bitboard::is_empty)
            {
                digits.remove(digit);
            }
        }
        Ok(digits)
    }

    pub(crate) fn rectangles(&self, board: &Board) -> &[RectangleCells] {
        self.rectangles.get_or_init(|| RectangleCells::all(board))
    }

    pub(crate) fn sets(&self, board: &Board, meter: &mut Meter) -> Result<&[BoardAls], GaveUp> {
        get_or_try_init(&self.sets, || als::sets(board, meter)).map(Vec::as_slice)
    }

    /// The links within and between the [sets](Memo::sets).
    pub(crate) fn linked_sets(&self, board: &Board, meter: &mut Meter) -> Result<&Graph, GaveUp> {
        let sets = self.sets(board, meter)?;
        Ok(self.linked_sets.get_or_init(|| Graph::new(board, Mode::SetsAlone, sets)))
    }
}

fn get_or_try_init<T>(
    cell: &OnceCell<T>,
    find: impl FnOnce() -> Result<T, GaveUp>,
) -> Result<&T, GaveUp> {
    match cell.get() {
        Some(known) => Ok(known),
        None => find().map(|found| cell.get_or_init(|| found)),
    }
}
