//! Propagation: one visit to each box, in every lane at once, without a branch on the data.

use super::board::Board;
use super::gates::{Tally, any_with, any_without, some_and_several};
use super::guess::{BoxView, Ranking};
use super::span::Span;
use crate::vector::{Bits, gate, unrolled};

/// Each box shares a band or a stack with the one before, so that a placement propagates within one
/// sweep. The plain sweep goes stack by stack, and the ranking sweep band by band.
const PLAIN_ORDER: [usize; 9] = [0, 3, 6, 7, 1, 4, 5, 8, 2];
pub(super) const RANKING_ORDER: [usize; 9] = [0, 1, 2, 5, 3, 4, 7, 8, 6];

/// For each box, the other two of its band and then the other two of its stack.
const NEIGHBOURS: [[usize; 4]; 9] = unrolled!(9, |b| {
    let first = b / 3 * 3;
    [first + (b + 1) % 3, first + (b + 2) % 3, (b + 3) % 9, (b + 6) % 9]
});

/// Where the late boxes of a sweep begin.
const LATE_BOXES: usize = 4;

/// What the stages of the work on one box pass to each other. It lives with the lanes, since
/// clearing a fresh one for each box would cost time. The stages are loops of their own, so that
/// each fits the registers.
pub(super) struct BoxScratch<V> {
    /// By digit and then place.
    pub(super) candidates: [[V; 9]; 9],
    /// By digit, in a ranking sweep: its span has only one row, or only one column.
    narrow: [V; 9],
    forced: [V; 9],
    view: BoxView<V>,
}

impl<V: Bits> BoxScratch<V> {
    pub(super) const EMPTY: Self = BoxScratch {
        candidates: [[V::NONE; 9]; 9],
        narrow: [V::NONE; 9],
        forced: [V::NONE; 9],
        view: BoxView::EMPTY,
    };

    /// Stage 2: sorts a cell into taken, single or open. Returns the lanes where it has a candidate.
    #[inline(always)]
    fn count(&mut self, place: usize, placed: &[V; 9]) -> V {
        let here = unrolled!(9, |digit| self.candidates[digit][place]);
        let (some, several) = some_and_several(here);
        (self.view.several[place], self.view.taken[place]) = (several, any_with(here, placed));
        some
    }

    /// Stage 2 of a ranking sweep, which also notes what kind of guess the cell would be.
    #[inline(always)]
    fn count_and_appraise(&mut self, place: usize, placed: &[V; 9]) -> V {
        let here = unrolled!(9, |digit| self.candidates[digit][place]);
        let (taken, narrow) = (any_with(here, placed), any_with(here, &self.narrow));
        let tally = Tally::of(here);
        let (several, few) = (tally.over_one(), tally.two_or_three());
        (self.view.several[place], self.view.taken[place]) = (several, taken);
        // A placed digit is narrow, so a taken cell is not good.
        (self.view.good[place], self.view.pair[place]) =
            (few & !narrow, few & !(tally.odd | taken));
        several | tally.odd
    }
}

impl<V: Bits> Board<V> {
    /// Propagates through each box once. Of the conflicts it notes only empty cells: the others are
    /// left for the ranking sweep.
    #[inline(always)]
    pub(super) fn sweep(&mut self, scratch: &mut BoxScratch<V>) {
        for b in PLAIN_ORDER {
            self.filter::<false>(b, scratch);
            let mut empty = V::NONE;
            // A copy can stay in registers.
            let placed = if V::HAS_32_REGISTERS { &{ self.placed[b] } } else { &self.placed[b] };
            for place in 0..9 {
                let has_candidate = scratch.count(place, placed);
                empty |= self.history[b].note_cell(place, has_candidate, self.conflict);
            }
            self.conflict |= empty;
            self.shrink::<false>(b, scratch);
        }
    }

    /// Like a plain sweep, but finds every kind of conflict, and ranks the boxes for a guess.
    /// Returns the lanes that placed a digit in the early boxes, and in the late ones.
    #[inline(always)]
    pub(super) fn ranking_sweep(
        &mut self,
        scratch: &mut BoxScratch<V>,
        ranking: &mut Ranking<V>,
    ) -> [V; 2] {
        let mut moves = [V::NONE; 2];
        ranking.clear();
        for (visited, b) in RANKING_ORDER.into_iter().enumerate() {
            self.filter::<true>(b, scratch);
            let mut empty = V::NONE;
            for place in 0..9 {
                let has_candidate = scratch.count_and_appraise(place, &self.placed[b]);
                empty |= self.history[b].note_cell(place, has_candidate, self.conflict);
            }
            // Two digits in one cell leave fewer cells taken than digits placed. Parity is the
            // cheap test of that; what it misses ends in an empty cell.
            let mut parity = V::NONE;
            for plane in self.placed[b].iter().chain(&scratch.view.taken) {
                parity ^= plane.fetch();
            }
            self.conflict |= parity | empty;
            let (moved, torn) = self.shrink::<true>(b, scratch);
            scratch.view.survey_taken_cells();
            ranking.offer(b, &scratch.view, &self.history[b]);
            self.conflict |= torn;
            moves[usize::from(visited >= LATE_BOXES)] |= moved;
        }
        moves
    }

    /// Stage 1: spreads each digit's span, cut down by its band and stack, into candidates.
    #[inline(always)]
    fn filter<const RANKING: bool>(&mut self, b: usize, scratch: &mut BoxScratch<V>) {
        for (digit, places) in scratch.candidates.iter_mut().enumerate() {
            let others = unrolled!(4, |i| &self.spans[NEIGHBOURS[b][i]][digit]);
            // A conflict next door must not wipe out a placement that a retry will need.
            let span = self.spans[b][digit].filtered(others, self.placed[b][digit]);
            *places = unrolled!(9, |place| span.covers(place));
            // An empty span counts too, or a later retry would forget a guess that has clashed.
            let (tall, broad) = span.extent();
            self.placed[b][digit] = !(tall | broad);
            if RANKING {
                scratch.narrow[digit] = !(tall & broad);
            }
        }
    }

    /// Stage 3: shrinks each unplaced span to its naked single, or else around its open cells,
    /// which finds the hidden singles. A ranking sweep marks these as placed at once, and returns
    /// the lanes that have any, and those in which a digit is forced into two cells.
    #[inline(always)]
    fn shrink<const RANKING: bool>(&mut self, b: usize, scratch: &mut BoxScratch<V>) -> (V, V) {
        // A digit is forced where it is some cell's only candidate.
        let several = unrolled!(9, |place| scratch.view.several[place].fetch());
        if !V::HAS_32_REGISTERS {
            for digit in 0..9 {
                scratch.forced[digit] = any_without(&scratch.candidates[digit], several);
            }
        }
        let (mut moved, mut torn) = (V::NONE, V::NONE);
        for (digit, span) in self.spans[b].iter_mut().enumerate() {
            let forced = match V::HAS_32_REGISTERS {
                true => any_without(&scratch.candidates[digit], several),
                false => scratch.forced[digit],
            };
            let was_placed = self.placed[b][digit];
            *span = Span::around(unrolled!(9, |place| {
                // Of 16 registers, a plain shrink has five to spare.
                let taken = &scratch.view.taken[place];
                let taken = if !RANKING && place < 5 { *taken } else { taken.fetch() };
                let several = scratch.view.several[place].fetch();
                let barred = gate!(|taken, forced, several| (taken | forced) & several);
                let here = scratch.candidates[digit][place].fetch();
                gate!(|barred, was_placed, here| here & !(barred & !was_placed))
            }));
            if RANKING {
                let (tall, broad) = span.extent();
                let open = tall | broad;
                torn |= forced & open;
                moved = gate!(|moved, open, was_placed| moved | !(open | was_placed));
                self.placed[b][digit] = !open;
            }
        }
        (moved, torn)
    }
}
