//! What is known of each lane's puzzle, and how a guess changes it.

use super::gates::{Counter, any};
use super::history::History;
use super::span::Span;
use super::stack::{AGE_BITS, Frame, Moves};
use super::transpose::GridBuffer;
use crate::vector::{Bits, unrolled};

/// Something for each box, and in it for each digit or each place.
pub(super) type PerBox<T> = [[T; 9]; 9];

/// The state of every lane. Candidates are not stored: a cell's are the digits whose span covers
/// it, unless a placed digit has taken it.
pub(super) struct Board<V> {
    /// By digit: where it can lie.
    pub(super) spans: PerBox<Span<V>>,
    /// By digit: a sweep has found its span to be one cell that the band and the stack allow.
    pub(super) placed: PerBox<V>,
    /// By digit: how many frames of the stack are newer than its placement.
    ages: PerBox<Counter<V, AGE_BITS>>,
    /// By box.
    pub(super) history: [History<V>; 9],
    /// The lanes at a dead end.
    pub(super) conflict: V,
}

impl<V: Bits> Board<V> {
    pub(super) const EMPTY: Self = Board {
        spans: [[Span::EMPTY; 9]; 9],
        placed: [[V::NONE; 9]; 9],
        ages: [[Counter::ZERO; 9]; 9],
        history: [History::EMPTY; 9],
        conflict: V::NONE,
    };

    /// Starts `lanes` on the puzzles in a buffer of planes.
    ///
    /// Givens count as placed only once a sweep has held them against their band and stack. So the
    /// one clash to look for here is a digit that is given twice in a box.
    #[inline(always)]
    pub(super) fn load(&mut self, lanes: V, buffer: &GridBuffer<V>, givens: &mut [[V; 9]; 9]) {
        let mut twice = V::NONE;
        for b in 0..9 {
            for place in 0..9 {
                let digits = buffer.digits(b, place, lanes);
                unrolled!(9, |digit| givens[digit][place] = digits[digit]);
            }
            self.history[b].forget(lanes);
            for (digit, span) in self.spans[b].iter_mut().enumerate() {
                let given = Span::around(unrolled!(9, |place| givens[digit][place].fetch()));
                let free = lanes & !any(given.rows);
                *span = span.only_in(!lanes).or(&given).or(&Span::whole_in(free));
                let (tall, broad) = given.extent();
                twice |= tall | broad;
                self.placed[b][digit] &= !lanes;
            }
        }
        self.conflict = self.conflict & !lanes | twice;
    }

    /// Clears the ages in `lanes`, whose stacks were no higher than `height`.
    #[inline(always)]
    pub(super) fn clear_ages(&mut self, lanes: V, height: usize) {
        for bit in 0..(usize::BITS - height.leading_zeros()) as usize {
            for age in self.ages.as_flattened_mut() {
                age.reset_bit(bit, lanes);
            }
        }
    }

    /// Notes how the digits that were `tried` before this round turned out. `held` are the lanes
    /// that are about to guess again.
    #[inline(always)]
    pub(super) fn note_tries(&mut self, tried: &Frame<V>, held: V) {
        let home = tried.home();
        for (b, history) in self.history.iter_mut().enumerate() {
            let in_box = home.covers(b);
            history.note_tries(in_box & self.conflict, in_box & held);
        }
    }

    /// Makes each lane's move. No state was copied at the guess, so a retry forgets all but the
    /// older placements, and the next sweep works the rest out again. Ages must fit `LIVE` bits.
    #[inline(always)]
    pub(super) fn apply<const LIVE: usize>(&mut self, moves: &Moves<V>) {
        let place = moves.frame.place();
        for b in 0..9 {
            let in_box = moves.frame.home().covers(b);
            for (digit, span) in self.spans[b].iter_mut().enumerate() {
                let (placed, age) = (&mut self.placed[b][digit], &mut self.ages[b][digit]);
                let older = age.nonzero::<LIVE>();
                age.step::<LIVE>(moves.pushed & *placed | moves.popped & older, moves.popped);

                let (undo, put) = (moves.retry & !older, in_box & moves.digit[digit]);
                *span = span.or(&Span::whole_in(undo)).and(&place.or(&Span::whole_in(!put)));
                *placed &= !undo;
            }
        }
        self.conflict &= !moves.retry;
    }
}
