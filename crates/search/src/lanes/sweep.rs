//! Propagation: one visit to each box, in every lane at once, without a branch on the data.

use super::board::{Board, PerBox};
use super::gates::{any, odd, several};
use super::guess::{BestScore, Prospect};
use super::span::Span;
use crate::vector::{Bits, unrolled};

/// Each box shares a band or a stack with the one before, so that news travels within a sweep.
pub(super) const BOX_ORDER: [usize; 9] = [0, 1, 2, 5, 3, 4, 7, 8, 6];

/// A lane that is already searching guesses once the boxes from here on place nothing.
const LATE_BOXES: usize = 5;

/// What a sweep that ranks the cells has seen.
pub(super) struct Survey<V> {
    /// By place: it is a better guess than all cells before it.
    pub(super) leaders: PerBox<V>,
    /// The lanes that have open cells.
    pub(super) unsolved: V,
    /// The lanes that are still placing digits, and should not guess yet.
    pub(super) moving: V,
}

impl<V: Bits> Survey<V> {
    pub(super) const EMPTY: Self =
        Survey { leaders: [[V::NONE; 9]; 9], unsolved: V::NONE, moving: V::NONE };
}

/// What the stages of a visit to one box tell each other. It lives with the lanes, since clearing a
/// fresh one for each box would cost time.
pub(super) struct Visit<V> {
    /// By digit and then place.
    candidates: [[V; 9]; 9],
    /// By place: it has at most one candidate.
    single: [V; 9],
    /// By place: it has several, and no placed digit has taken it.
    open: [V; 9],
    /// By digit: it is some cell's only candidate.
    forced: [V; 9],
}

impl<V: Bits> Visit<V> {
    pub(super) const EMPTY: Self = Visit {
        candidates: [[V::NONE; 9]; 9],
        single: [V::NONE; 9],
        open: [V::NONE; 9],
        forced: [V::NONE; 9],
    };
}

/// How many candidates a cell has: `odd + 2 * (the number of twos that are set)`.
struct Tally<V> {
    odd: V,
    twos: [V; 4],
}

impl<V: Bits> Tally<V> {
    #[inline(always)]
    fn of(candidates: [V; 9]) -> Self {
        let triples = unrolled!(3, |i| unrolled!(3, |j| candidates[3 * i + j]));
        let (odds, [a, b, c]) =
            (unrolled!(3, |i| odd(triples[i])), unrolled!(3, |i| several(triples[i])));
        Tally { odd: odd(odds), twos: [a, b, c, several(odds)] }
    }

    #[inline(always)]
    fn over_one(&self) -> V {
        any(self.twos)
    }

    #[inline(always)]
    fn over_three(&self) -> V {
        let [a, b, c, d] = self.twos;
        a & b | c & d | (a | b) & (c | d)
    }
}

impl<V: Bits> Board<V> {
    /// Propagates through each box once.
    #[inline(always)]
    pub(super) fn sweep(&mut self, visit: &mut Visit<V>) {
        for b in BOX_ORDER {
            let mut sound = self.filter(b, visit);
            self.count(
                b,
                visit,
                &mut sound,
                #[inline(always)]
                |_, _| (),
            );
            self.shrink::<true>(b, visit, &mut sound);
            self.conflict |= !sound;
        }
    }

    /// Propagates through each box once, and ranks the cells as guesses on the way.
    #[inline(always)]
    pub(super) fn sweep_and_survey(
        &mut self,
        visit: &mut Visit<V>,
        searching: V,
        survey: &mut Survey<V>,
    ) {
        let (mut best, mut moving) = (BestScore::NONE, V::NONE);
        for (visited, b) in BOX_ORDER.into_iter().enumerate() {
            if visited == LATE_BOXES {
                moving &= !searching;
            }
            let mut sound = self.filter(b, visit);
            let leaders = &mut survey.leaders[b];
            self.count(
                b,
                visit,
                &mut sound,
                #[inline(always)]
                |place, prospect| leaders[place] = best.offer(prospect),
            );
            moving |= self.shrink::<false>(b, visit, &mut sound);
            self.conflict |= !sound;
        }
        (survey.unsolved, survey.moving) = (best.any_open(), moving);
    }

    /// Stage 1: spreads each digit's span, cut down by its band and stack, into candidates.
    /// Returns the lanes in which every digit has somewhere to go.
    #[inline(always)]
    fn filter(&self, b: usize, visit: &mut Visit<V>) -> V {
        let in_band = |step: usize| &self.spans[b / 3 * 3 + (b + step) % 3];
        let in_stack = |step: usize| &self.spans[(b + 3 * step) % 9];
        let (band, stack) = ([in_band(1), in_band(2)], [in_stack(1), in_stack(2)]);
        let mut sound = V::ALL;
        for (digit, places) in visit.candidates.iter_mut().enumerate() {
            let span = self.spans[b][digit]
                .filtered([&band[0][digit], &band[1][digit]], [&stack[0][digit], &stack[1][digit]]);
            sound &= span.covers_any();
            *places = unrolled!(9, |place| span.covers(place));
        }
        sound
    }

    /// Stage 2: counts each cell's candidates, and shows the cell to `rank`. A lane stays `sound` if
    /// no cell is empty and no two digits are placed in one.
    #[inline(always)]
    fn count(
        &mut self,
        b: usize,
        visit: &mut Visit<V>,
        sound: &mut V,
        mut rank: impl FnMut(usize, Prospect<V>),
    ) {
        let (placed, wide) = (&self.placed[b], &self.wide[b]);
        // Two digits in one cell leave fewer cells taken than digits placed. Parity is the cheap
        // test of that; what it misses ends in a cell with no candidate.
        let mut parity = V::NONE;
        for place in 0..9 {
            let here = unrolled!(9, |digit| visit.candidates[digit][place]);
            let tally = Tally::of(here);
            let taken = any(unrolled!(9, |digit| here[digit] & placed[digit]));
            let open = tally.over_one() & !taken;
            (visit.single[place], visit.open[place]) = (!tally.over_one(), open);
            parity ^= taken ^ placed[place];

            let alive = tally.odd | tally.over_one();
            *sound &= alive;
            let (heat @ [warm, hot], ran_out) = (self.heat[b][place], !(alive | self.conflict));
            self.heat[b][place] = [warm | ran_out, hot | warm & ran_out];

            let narrow = any(unrolled!(9, |digit| here[digit] & !wide[digit]));
            let good = open & !tally.over_three() & !narrow;
            rank(place, Prospect { open, good, pair: !tally.odd, heat });
        }
        *sound &= !parity;
    }

    /// Stage 3: shrinks each unplaced span to its naked single, or else around its open cells, which
    /// places the hidden singles. A lane stays `sound` if no digit is forced into two cells. Returns
    /// the lanes that placed a digit.
    #[inline(always)]
    fn shrink<const NOTE_WIDE: bool>(
        &mut self,
        b: usize,
        visit: &mut Visit<V>,
        sound: &mut V,
    ) -> V {
        // In a loop of its own this spills fewer registers.
        for (forced, places) in visit.forced.iter_mut().zip(&visit.candidates) {
            *forced = any(unrolled!(9, |place| places[place] & visit.single[place]));
        }
        let mut moved = V::NONE;
        for (digit, span) in self.spans[b].iter_mut().enumerate() {
            let (forced, was_placed) = (visit.forced[digit], self.placed[b][digit]);
            let left = unrolled!(9, |place| {
                visit.candidates[digit][place] & (visit.single[place] | visit.open[place] & !forced)
            });
            *span = Span::around(left).or(&span.only_in(was_placed));
            let placed = span.is_point();
            *sound &= placed | !(forced | was_placed);
            moved |= placed & !was_placed;
            self.placed[b][digit] = placed;
            if NOTE_WIDE {
                self.wide[b][digit] = span.is_wide();
            }
        }
        moved
    }
}
