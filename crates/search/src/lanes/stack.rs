//! The guesses that each lane may come back to.

use super::gates::any;
use super::span::Span;
use crate::vector::{Bits, unrolled};

/// The width of a placement's age, which must be able to count every frame.
pub(super) const AGE_BITS: usize = 5;
/// The most frames that a lane can hold.
const DEPTH: usize = (1 << AGE_BITS) - 2;

/// One cell in each lane, as four one-hot triples.
#[derive(Clone, Copy)]
pub(super) struct Spot<V> {
    /// Its band and stack: the box as a place in the grid of boxes.
    pub(super) home: Span<V>,
    pub(super) place: Span<V>,
}

impl<V: Bits> Spot<V> {
    #[inline(always)]
    pub(super) fn in_box(&self, b: usize) -> V {
        self.home.covers(b)
    }
}

/// A cell, and the digits still to be tried there.
#[derive(Clone, Copy)]
pub(super) struct Frame<V> {
    pub(super) cell: Spot<V>,
    pub(super) untried: [V; 9],
}

impl<V: Bits> Frame<V> {
    pub(super) const EMPTY: Self =
        Frame { cell: Spot { home: Span::EMPTY, place: Span::EMPTY }, untried: [V::NONE; 9] };

    #[inline(always)]
    fn only_in(&self, lanes: V) -> Self {
        Frame {
            cell: Spot {
                home: self.cell.home.only_in(lanes),
                place: self.cell.place.only_in(lanes),
            },
            untried: unrolled!(9, |digit| self.untried[digit] & lanes),
        }
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        let (a, b) = (&self.cell, &other.cell);
        Frame {
            cell: Spot { home: a.home.or(&b.home), place: a.place.or(&b.place) },
            untried: unrolled!(9, |digit| self.untried[digit] | other.untried[digit]),
        }
    }

    /// Takes out the lowest untried digit, one-hot.
    #[inline(always)]
    fn take_digit(&mut self) -> [V; 9] {
        let mut found = V::NONE;
        unrolled!(9, |digit| {
            let lowest = self.untried[digit] & !found;
            self.untried[digit] &= found;
            found |= lowest;
            lowest
        })
    }
}

/// What each lane does in a branch step.
pub(super) struct Moves<V> {
    /// The lanes that first undo their newest guess.
    pub(super) retry: V,
    pub(super) cell: Spot<V>,
    /// The digit to put in the cell, one-hot; none in a lane that makes no move.
    pub(super) digit: [V; 9],
    /// The lanes whose stack grew, and those whose stack shrank.
    pub(super) pushed: V,
    pub(super) popped: V,
}

/// A stack in each lane. Lanes differ in depth, so there is no stack pointer: the newest frame is
/// always the first, and a push or a pop shifts all of a lane's frames along.
pub(super) struct Stack<V> {
    /// One more than `DEPTH`, as a shift writes one past the frames in use.
    frames: [Frame<V>; DEPTH + 1],
    /// From here on the frames are empty in every lane.
    height: usize,
}

impl<V: Bits> Stack<V> {
    pub(super) const EMPTY: Self = Stack { frames: [Frame::EMPTY; DEPTH + 1], height: 0 };

    /// The lanes with a guess to come back to.
    #[inline(always)]
    pub(super) fn pending(&self) -> V {
        any(self.frames[0].untried)
    }

    /// The lanes with no room for another guess.
    #[inline(always)]
    pub(super) fn full(&self) -> V {
        any(self.frames[DEPTH - 1].untried)
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, lanes: V) {
        for frame in &mut self.frames[..self.height] {
            frame.untried = unrolled!(9, |digit| frame.untried[digit] & !lanes);
        }
    }

    /// Tries the first digit of `fresh` in the lanes that have one, and the next digit of the newest
    /// frame in `retry`. A frame leaves the stack as its last digit is tried.
    #[inline(always)]
    pub(super) fn branch(&mut self, fresh: &Frame<V>, retry: V) -> Moves<V> {
        let mut top = fresh.or(&self.frames[0].only_in(retry));
        let digit = top.take_digit();
        let stays = any(top.untried);
        let (pushed, popped) = (stays & !retry, retry & !stays);

        // From the oldest frame up, so that each is read before a push overwrites it; a pop needs
        // the old value of the one below, which is carried along.
        let mut below = Frame::EMPTY;
        for depth in (0..=self.height).rev() {
            let (above, from_above) = match depth {
                0 => (&top, stays),
                _ => (&self.frames[depth - 1], pushed),
            };
            let old = self.frames[depth];
            self.frames[depth] = (above.only_in(from_above))
                .or(&old.only_in(!(from_above | popped)))
                .or(&below.only_in(popped));
            below = old;
        }
        self.height = (self.height + 1).min(DEPTH);
        while self.height > 0 && any(self.frames[self.height - 1].untried).is_empty() {
            self.height -= 1;
        }
        Moves { retry, cell: top.cell, digit, pushed, popped }
    }
}
