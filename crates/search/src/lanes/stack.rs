//! The guesses that each lane may come back to.

use super::gates::any;
use super::span::Span;
use crate::vector::{Bits, unrolled};

/// The width of a placement's age, which must be able to count every frame.
pub(super) const AGE_BITS: usize = 5;
/// The most frames that a lane can hold.
pub(super) const DEPTH: usize = (1 << AGE_BITS) - 2;

/// The vectors of a frame: nine for the digits, and twelve for the cell.
const PLANES: usize = 21;

/// A cell in each lane, and the digits still to be tried there.
#[derive(Clone, Copy)]
pub(super) struct Frame<V>([V; PLANES]);

impl<V: Bits> Frame<V> {
    const EMPTY: Self = Frame([V::NONE; PLANES]);

    /// The cell's band and stack: its box as a place in the grid of boxes.
    #[inline(always)]
    pub(super) fn home(&self) -> Span<V> {
        self.span_at(9)
    }

    #[inline(always)]
    pub(super) fn place(&self) -> Span<V> {
        self.span_at(15)
    }

    #[inline(always)]
    fn span_at(&self, first: usize) -> Span<V> {
        Span {
            rows: unrolled!(3, |i| self.0[first + i].fetch()),
            columns: unrolled!(3, |i| self.0[first + 3 + i].fetch()),
        }
    }

    #[inline(always)]
    pub(super) fn set_cell(&mut self, home: &Span<V>, place: &Span<V>) {
        let lines = [home.rows, home.columns, place.rows, place.columns];
        self.0[9..].copy_from_slice(lines.as_flattened());
    }

    #[inline(always)]
    pub(super) fn untried(&mut self) -> &mut [V] {
        &mut self.0[..9]
    }

    /// The lanes in which a digit is left. In the rest, the frame is not in use.
    #[inline(always)]
    fn in_use(&self) -> V {
        any(unrolled!(9, |digit| self.0[digit]))
    }
}

/// What each lane does in a branch step.
pub(super) struct Moves<V> {
    /// The lanes that first undo their newest guess.
    pub(super) retry: V,
    /// Where to move. It has no cell in a lane that makes no move.
    pub(super) frame: Frame<V>,
    /// The digit to put in that cell, one-hot.
    pub(super) digit: [V; 9],
    /// The lanes whose stack grew, and those whose stack shrank.
    pub(super) pushed: V,
    pub(super) popped: V,
    /// No lane has more frames than this, before the step or after it.
    pub(super) height: usize,
}

impl<V: Bits> Moves<V> {
    pub(super) const NONE: Self = Moves {
        retry: V::NONE,
        frame: Frame::EMPTY,
        digit: [V::NONE; 9],
        pushed: V::NONE,
        popped: V::NONE,
        height: 0,
    };

    #[inline(always)]
    pub(super) fn clear(&mut self, lanes: V) {
        for plane in &mut self.frame.0 {
            *plane &= !lanes;
        }
    }
}

/// A stack in each lane. Lanes differ in depth, so there is no stack pointer: the newest frame is
/// always the first, and a push or a pop shifts all of a lane's frames along.
pub(super) struct Stack<V> {
    /// The last two are never in use: a shift reads them.
    frames: [Frame<V>; DEPTH + 2],
    /// No lane has more frames.
    height: usize,
}

impl<V: Bits> Stack<V> {
    pub(super) const EMPTY: Self = Stack { frames: [Frame::EMPTY; _], height: 0 };

    /// The lanes with at least this many frames.
    #[inline(always)]
    pub(super) fn holds(&self, frames: usize) -> V {
        self.frames[frames - 1].in_use()
    }

    /// Empties the stacks of `lanes`, and returns the most frames that any of them had.
    #[inline(always)]
    pub(super) fn clear(&mut self, lanes: V) -> usize {
        let mut cleared = 0;
        while cleared < self.height && !(self.frames[cleared].in_use() & lanes).is_empty() {
            for digit in self.frames[cleared].untried() {
                *digit &= !lanes;
            }
            cleared += 1;
        }
        cleared
    }

    /// Completes `moves`, which has a fresh frame in the lanes that guess. Those try its first digit,
    /// and `retry` the next digit of their newest frame. A frame leaves as its last digit is tried.
    #[inline(always)]
    pub(super) fn branch(&mut self, moves: &mut Moves<V>, retry: V) {
        let (top, newest) = (&mut moves.frame, &mut self.frames[0]);
        for plane in 9..PLANES {
            top.0[plane] |= retry & newest.0[plane];
        }
        let (mut found, mut stays) = (V::NONE, V::NONE);
        for digit in 0..9 {
            let untried = top.0[digit] | retry & newest.0[digit];
            (moves.digit[digit], top.0[digit]) = (untried & !found, untried & found);
            newest.0[digit] &= found | !retry;
            (found, stays) = (found | untried, stays | top.0[digit]);
        }
        (moves.retry, moves.pushed, moves.popped) = (retry, stays & !retry, retry & !stays);
        self.shift(top, moves.pushed, moves.popped);

        let before = self.height;
        self.height += 1;
        while self.height > 0 && self.holds(self.height).is_empty() {
            self.height -= 1;
        }
        moves.height = before.max(self.height);
    }

    /// Puts `top` before the frames of the `pushed` lanes, and drops the first of the `popped`.
    /// Three planes go down the stack at a time, so that each vector is loaded only once.
    #[inline(always)]
    fn shift(&mut self, top: &Frame<V>, pushed: V, popped: V) {
        let (frames, still) = (&mut self.frames[..self.height + 2], !(pushed | popped));
        for first in (0..PLANES / 3).map(|group| 3 * group) {
            let mut newer = unrolled!(3, |i| top.0[first + i]);
            let mut own = unrolled!(3, |i| frames[0].0[first + i]);
            for next in 1..frames.len() {
                let older = unrolled!(3, |i| frames[next].0[first + i]);
                unrolled!(3, |i| {
                    frames[next - 1].0[first + i] =
                        newer[i] & pushed | own[i] & still | older[i] & popped;
                });
                (newer, own) = (own, older);
            }
        }
    }
}
