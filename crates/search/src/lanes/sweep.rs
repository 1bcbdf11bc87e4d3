//! Propagation: one visit to each box, in every lane at once, without a branch on the data.

use super::board::{Board, PerBox};
use super::gates::{add, any, any_with, any_without, several};
use super::guess::{BestScore, GuessTraits};
use super::span::Span;
use crate::vector::{Bits, gate, unrolled};

/// Each box shares a band or a stack with the one before, so that a placement propagates within one
/// sweep.
pub(super) const BOX_ORDER: [usize; 9] = [0, 1, 2, 5, 3, 4, 7, 8, 6];

/// For each box, the other two of its band and then the other two of its stack.
const NEIGHBOURS: [[usize; 4]; 9] = unrolled!(9, |b| {
    let first = b / 3 * 3;
    [first + (b + 1) % 3, first + (b + 2) % 3, (b + 3) % 9, (b + 6) % 9]
});

/// Where the second half of a sweep begins.
const LATE_BOXES: usize = 5;

/// What a ranking sweep has seen.
pub(super) struct Ranking<V> {
    /// By place: it is a better guess than all cells before it.
    pub(super) leaders: PerBox<V>,
    /// The lanes that have open cells.
    pub(super) unsolved: V,
    /// The lanes that placed a digit in the early boxes, and in the late ones.
    pub(super) moved: [V; 2],
}

impl<V: Bits> Ranking<V> {
    pub(super) const EMPTY: Self =
        Ranking { leaders: [[V::NONE; 9]; 9], unsolved: V::NONE, moved: [V::NONE; 2] };
}

/// What the stages of the work on one box pass to each other. It lives with the lanes, since
/// clearing a fresh one for each box would cost time. The stages are loops of their own, so that
/// each fits the registers.
pub(super) struct BoxScratch<V> {
    /// By digit and then place.
    candidates: [[V; 9]; 9],
    /// By place: it has more than one candidate.
    several: [V; 9],
    /// By place: a placed digit is there.
    taken: [V; 9],
    /// By place, in a ranking sweep.
    guess_traits: [GuessTraits<V>; 9],
    /// By digit, where registers are too few to work it out in passing.
    forced: [V; 9],
}

impl<V: Bits> BoxScratch<V> {
    pub(super) const EMPTY: Self = BoxScratch {
        candidates: [[V::NONE; 9]; 9],
        several: [V::NONE; 9],
        taken: [V::NONE; 9],
        guess_traits: [GuessTraits::NONE; 9],
        forced: [V::NONE; 9],
    };

    /// Stage 2: counts a cell's candidates.
    #[inline(always)]
    fn count(&mut self, place: usize, placed: &[V; 9], wide: &[V; 9]) -> GuessTraits<V> {
        let here = unrolled!(9, |digit| self.candidates[digit][place]);
        let (taken, narrow) = (any_with(here, *placed), any_without(here, *wide));
        let tally = CandidateCount::of(here);
        (self.several[place], self.taken[place]) = (tally.over_one(), taken);
        // A placed digit is narrow, so a taken cell is not good.
        GuessTraits { good: tally.two_or_three() & !narrow, odd: tally.odd }
    }

    /// The lanes in which a digit is some cell's only candidate.
    #[inline(always)]
    fn forces(&self, digit: usize) -> V {
        any_without(self.candidates[digit], self.several)
    }
}

/// How many candidates a cell has: `odd + 2 * (the number of twos that are set)`.
struct CandidateCount<V> {
    odd: V,
    twos: [V; 4],
}

impl<V: Bits> CandidateCount<V> {
    #[inline(always)]
    fn of(candidates: [V; 9]) -> Self {
        let sums = unrolled!(3, |i| add(unrolled!(3, |j| candidates[3 * i + j])));
        let (odd, last) = add(unrolled!(3, |i| sums[i].0));
        CandidateCount { odd, twos: [sums[0].1, sums[1].1, sums[2].1, last] }
    }

    #[inline(always)]
    fn over_one(&self) -> V {
        any(self.twos)
    }

    #[inline(always)]
    fn two_or_three(&self) -> V {
        let [a, b, c, d] = self.twos;
        (any([a, b, c]) ^ d) & !several([a, b, c])
    }
}

impl<V: Bits> Board<V> {
    /// Propagates through each box once. Of the conflicts it notes only empty cells: the others are
    /// left for the ranking sweep.
    #[inline(always)]
    pub(super) fn sweep(&mut self, scratch: &mut BoxScratch<V>) {
        for b in BOX_ORDER {
            self.filter(b, scratch);
            let mut empty = V::NONE;
            // A copy can stay in registers.
            let placed = if V::HAS_32_REGISTERS { &{ self.placed[b] } } else { &self.placed[b] };
            for (place, heat) in self.heat[b].iter_mut().enumerate() {
                let GuessTraits { odd, .. } = scratch.count(place, placed, &self.wide[b]);
                empty |= heat_up(heat, scratch.several[place], odd, self.conflict);
            }
            self.conflict |= empty;
            self.shrink::<true>(b, scratch);
        }
    }

    /// Like a plain sweep, but finds every kind of conflict, and ranks the cells as guesses.
    #[inline(always)]
    pub(super) fn ranking_sweep(&mut self, scratch: &mut BoxScratch<V>, ranking: &mut Ranking<V>) {
        let mut best = BestScore::NONE;
        ranking.moved = [V::NONE; 2];
        for (visited, b) in BOX_ORDER.into_iter().enumerate() {
            self.filter(b, scratch);
            // Two digits in one cell leave fewer cells taken than digits placed. Parity is the
            // cheap test of that; what it misses ends in an empty cell.
            let (mut parity, mut empty) = (V::NONE, V::NONE);
            for place in 0..9 {
                scratch.guess_traits[place] = scratch.count(place, &self.placed[b], &self.wide[b]);
                parity ^= scratch.taken[place] ^ self.placed[b][place];
            }
            for (place, traits) in scratch.guess_traits.iter().enumerate() {
                let (several, heat) = (scratch.several[place], &mut self.heat[b][place]);
                let open = several & !scratch.taken[place];
                ranking.leaders[b][place] = best.offer(open, traits, *heat);
                empty |= heat_up(heat, several, traits.odd, self.conflict);
            }
            let (moved, torn) = self.shrink::<false>(b, scratch);
            self.conflict |= parity | empty | torn;
            ranking.moved[usize::from(visited >= LATE_BOXES)] |= moved;
        }
        ranking.unsolved = best.any_open();
    }

    /// Stage 1: spreads each digit's span, cut down by its band and stack, into candidates.
    #[inline(always)]
    fn filter(&self, b: usize, scratch: &mut BoxScratch<V>) {
        for (digit, places) in scratch.candidates.iter_mut().enumerate() {
            let others = unrolled!(4, |i| &self.spans[NEIGHBOURS[b][i]][digit]);
            let span = self.spans[b][digit].filtered(others);
            *places = unrolled!(9, |place| span.covers(place));
        }
    }

    /// Stage 3: shrinks each unplaced span to its naked single, or else around its open cells,
    /// which places the hidden singles. Returns the lanes that placed a digit, and those in which
    /// one is forced into two cells.
    #[inline(always)]
    fn shrink<const NOTE_WIDE: bool>(&mut self, b: usize, scratch: &mut BoxScratch<V>) -> (V, V) {
        if !V::HAS_32_REGISTERS {
            for digit in 0..9 {
                scratch.forced[digit] = scratch.forces(digit);
            }
        }
        let (mut moved, mut torn) = (V::NONE, V::NONE);
        for (digit, span) in self.spans[b].iter_mut().enumerate() {
            let forced =
                if V::HAS_32_REGISTERS { scratch.forces(digit) } else { scratch.forced[digit] };
            let was_placed = self.placed[b][digit];
            let left = unrolled!(9, |place| {
                let (here, several) = (scratch.candidates[digit][place], scratch.several[place]);
                let barred = scratch.taken[place] | forced;
                gate!(|barred, here, several| here & !(several & barred))
            });
            *span = span.only_in(was_placed).or(&Span::around(left));
            let (tall, broad) = span.extent();
            let open = tall | broad;
            torn |= (forced | was_placed) & open;
            moved = gate!(|moved, open, was_placed| moved | !(open | was_placed));
            self.placed[b][digit] = gate!(|was_placed, tall, broad| was_placed | !(tall | broad));
            if NOTE_WIDE {
                self.wide[b][digit] = tall & broad;
            }
        }
        (moved, torn)
    }
}

/// Adds to a cell's heat where it is empty, and returns those lanes. An earlier `conflict` empties
/// cells that are not to blame, so its lanes are left out.
#[inline(always)]
fn heat_up<V: Bits>(heat: &mut [V; 2], several: V, odd: V, conflict: V) -> V {
    let [warm, hot] = *heat;
    let ran_out = gate!(|odd, several, conflict| !(odd | several | conflict));
    *heat = [warm | ran_out, gate!(|warm, hot, ran_out| hot | warm & ran_out)];
    ran_out
}
