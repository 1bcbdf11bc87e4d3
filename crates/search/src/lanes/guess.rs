//! Choosing the cell in which each lane guesses.

use super::board::PerBox;
use super::gates::any;
use super::span::Span;
use super::stack::{Frame, LaneCell};
use super::sweep::BOX_ORDER;
use crate::vector::{Bits, unrolled};

/// The facts about a cell that decide how good a guess it is.
#[derive(Clone, Copy)]
pub(super) struct GuessTraits<V> {
    /// Open, with two or three candidates that are all wide: trying any of them settles much.
    pub(super) good: V,
    /// It has an odd number of candidates: three, if it is good.
    pub(super) odd: V,
}

impl<V: Bits> GuessTraits<V> {
    pub(super) const NONE: Self = GuessTraits { good: V::NONE, odd: V::NONE };
}

/// The best score of each lane's cells so far: element `i` is "at least `i`".
///
/// An open cell scores 0 and a good one 1, with a point more as a pair and for each degree of heat.
pub(super) struct BestScore<V>([V; 5]);

impl<V: Bits> BestScore<V> {
    pub(super) const NONE: Self = BestScore([V::NONE; 5]);

    /// The lanes in which any cell was open.
    #[inline(always)]
    pub(super) fn any_open(&self) -> V {
        self.0[0]
    }

    /// Takes in a cell, and returns the lanes in which it beats every cell before it.
    #[inline(always)]
    pub(super) fn offer(&mut self, open: V, cell: &GuessTraits<V>, [warm, hot]: [V; 2]) -> V {
        let (good, pair) = (cell.good, cell.good & !cell.odd);
        let score = [open, good, pair | good & warm, good & hot | pair & warm, pair & hot];
        let mut beats = V::NONE;
        for (best, score) in self.0.iter_mut().zip(score) {
            beats |= score & !*best;
            *best |= score;
        }
        beats
    }
}

/// For each of `lanes`, the last cell that beat those before it, with its candidates.
#[inline(always)]
pub(super) fn choose<V: Bits>(lanes: V, leaders: &PerBox<V>, spans: &PerBox<Span<V>>) -> Frame<V> {
    let (mut boxes, mut places, mut undecided) = ([V::NONE; 9], [V::NONE; 9], lanes);
    for b in BOX_ORDER.into_iter().rev() {
        let before = undecided;
        for place in (0..9).rev() {
            places[place] |= leaders[b][place] & undecided;
            undecided &= !leaders[b][place];
        }
        boxes[b] = before & !undecided;
    }
    debug_assert!(
        any(boxes).count() == lanes.count(),
        "a lane guesses only if it has an open cell"
    );

    let (home, place) = (Span::around(boxes), Span::around(places));
    let mut untried = [V::NONE; 9];
    for (digit, untried) in untried.iter_mut().enumerate() {
        *untried = any(unrolled!(9, |b| boxes[b] & spans[b][digit].meets(&place)));
    }
    Frame::new(LaneCell { home, place }, untried)
}
