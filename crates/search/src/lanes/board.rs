//! What is known of each lane's puzzle, and how a guess changes it.

use super::gates::{Counter, any};
use super::span::Span;
use super::stack::{AGE_BITS, Moves};
use super::transpose::GridBuffer;
use crate::vector::{Bits, unrolled};

/// Something for each box, and in it for each digit or each place.
pub(super) type PerBox<T> = [[T; 9]; 9];

/// The state of every lane. Candidates are not stored: a cell's are the digits whose span covers
/// it, unless a placed digit has taken it.
pub(super) struct Board<V> {
    /// By digit: where it can lie.
    pub(super) spans: PerBox<Span<V>>,
    /// By digit: its span is one cell.
    pub(super) placed: PerBox<V>,
    /// By digit: its span had several rows and several columns after the last plain sweep.
    pub(super) wide: PerBox<V>,
    /// By digit: how many frames of the stack are newer than its placement.
    ages: PerBox<Counter<V, AGE_BITS>>,
    /// By place: it has run out of candidates once, and twice, in this search.
    pub(super) heat: PerBox<[V; 2]>,
    /// The lanes at a dead end.
    pub(super) conflict: V,
}

impl<V: Bits> Board<V> {
    pub(super) const EMPTY: Self = Board {
        spans: [[Span::EMPTY; 9]; 9],
        placed: [[V::NONE; 9]; 9],
        wide: [[V::NONE; 9]; 9],
        ages: [[Counter::ZERO; 9]; 9],
        heat: [[[V::NONE; 2]; 9]; 9],
        conflict: V::NONE,
    };

    /// Starts `lanes` on the puzzles in a buffer of planes.
    ///
    /// A digit given twice in a box counts as placed in a span that is no point, which the first
    /// ranking sweep flags. So nothing here needs to trust the givens.
    #[inline(always)]
    pub(super) fn load(&mut self, lanes: V, buffer: &GridBuffer<V>) {
        for b in 0..9 {
            let digits_at = unrolled!(9, |place| buffer.digits(b, place, lanes));
            for heat in self.heat[b].as_flattened_mut() {
                *heat &= !lanes;
            }
            for (digit, span) in self.spans[b].iter_mut().enumerate() {
                let given = Span::around(unrolled!(9, |place| digits_at[place][digit]));
                let free = lanes & !any(given.rows);
                *span = span.only_in(!lanes).or(&given).or(&Span::whole_in(free));
                self.placed[b][digit] = (self.placed[b][digit] | lanes) & !free;
                self.ages[b][digit].reset(lanes);
            }
        }
        self.conflict &= !lanes;
    }

    /// Makes each lane's move. No state was copied at the guess, so a retry forgets all but the
    /// older placements, and the next sweep works the rest out again. Ages must fit `LIVE` bits.
    #[inline(always)]
    pub(super) fn apply<const LIVE: usize>(&mut self, moves: &Moves<V>) {
        for b in 0..9 {
            let in_box = moves.cell.home.covers(b);
            for (digit, span) in self.spans[b].iter_mut().enumerate() {
                let (placed, age) = (&mut self.placed[b][digit], &mut self.ages[b][digit]);
                let older = age.nonzero::<LIVE>();
                age.step::<LIVE>(moves.pushed & *placed | moves.popped & older, moves.popped);

                let (undo, put) = (moves.retry & !older, in_box & moves.digit[digit]);
                *span =
                    span.or(&Span::whole_in(undo)).and(&moves.cell.place.or(&Span::whole_in(!put)));
                *placed = *placed & !undo | put;
            }
        }
        self.conflict &= !moves.retry;
    }
}
