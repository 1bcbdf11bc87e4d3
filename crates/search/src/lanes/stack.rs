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

/// One cell in each lane.
#[derive(Clone, Copy)]
pub(super) struct LaneCell<V> {
    /// Its band and stack: the box as a place in the grid of boxes.
    pub(super) home: Span<V>,
    pub(super) place: Span<V>,
}

/// A cell, and the digits still to be tried there.
#[derive(Clone, Copy)]
pub(super) struct Frame<V>([V; PLANES]);

impl<V: Bits> Frame<V> {
    const EMPTY: Self = Frame([V::NONE; PLANES]);

    #[inline(always)]
    pub(super) fn new(LaneCell { home, place }: LaneCell<V>, untried: [V; 9]) -> Self {
        let mut frame = Frame::EMPTY;
        let lines = [home.rows, home.columns, place.rows, place.columns];
        frame.0[..9].copy_from_slice(&untried);
        frame.0[9..].copy_from_slice(lines.as_flattened());
        frame
    }

    #[inline(always)]
    fn cell(&self) -> LaneCell<V> {
        let (lines, _) = self.0[9..].as_chunks();
        LaneCell {
            home: Span { rows: lines[0], columns: lines[1] },
            place: Span { rows: lines[2], columns: lines[3] },
        }
    }

    #[inline(always)]
    fn untried(&mut self) -> &mut [V] {
        &mut self.0[..9]
    }

    /// The lanes in which a digit is left. In the rest, the frame is not in use.
    #[inline(always)]
    fn in_use(&self) -> V {
        any(unrolled!(9, |digit| self.0[digit]))
    }

    /// Takes out the lowest untried digit, one-hot.
    #[inline(always)]
    fn take_digit(&mut self) -> [V; 9] {
        let mut found = V::NONE;
        unrolled!(9, |digit| {
            let lowest = self.untried()[digit] & !found;
            self.untried()[digit] &= found;
            found |= lowest;
            lowest
        })
    }
}

/// What each lane does in a branch step.
pub(super) struct Moves<V> {
    /// The lanes that first undo their newest guess.
    pub(super) retry: V,
    pub(super) cell: LaneCell<V>,
    /// The digit to put in the cell, one-hot; none in a lane that makes no move.
    pub(super) digit: [V; 9],
    /// The lanes whose stack grew, and those whose stack shrank.
    pub(super) pushed: V,
    pub(super) popped: V,
    /// No lane has more frames than this, before the step or after it.
    pub(super) height: usize,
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

    #[inline(always)]
    pub(super) fn clear(&mut self, lanes: V) {
        for frame in &mut self.frames[..self.height] {
            for digit in frame.untried() {
                *digit &= !lanes;
            }
        }
    }

    /// Tries the first digit of `fresh` in the lanes that have one, and the next digit of the newest
    /// frame in `retry`. A frame leaves the stack as its last digit is tried.
    #[inline(always)]
    pub(super) fn branch(&mut self, fresh: Frame<V>, retry: V) -> Moves<V> {
        let mut top = fresh;
        for (plane, newest) in top.0.iter_mut().zip(self.frames[0].0) {
            *plane |= newest & retry;
        }
        let digit = top.take_digit();
        let stays = top.in_use();
        let (pushed, popped) = (stays & !retry, retry & !stays);
        for (newest, plane) in self.frames[0].untried().iter_mut().zip(top.0) {
            *newest &= plane | !retry;
        }
        self.shift(&top, pushed, popped);

        let before = self.height;
        self.height += 1;
        while self.height > 0 && self.holds(self.height).is_empty() {
            self.height -= 1;
        }
        Moves { retry, cell: top.cell(), digit, pushed, popped, height: before.max(self.height) }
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
