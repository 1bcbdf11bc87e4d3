//! Choosing the cell in which each lane guesses: each box puts its best cell forward, with points
//! for what speaks for it, and the first box with the most points wins.

use super::board::PerBox;
use super::gates::{any_with, several, some_and_several, sum};
use super::history::History;
use super::span::Span;
use super::stack::Frame;
use super::sweep::RANKING_ORDER;
use crate::vector::{Bits, gate, unrolled};

/// The cells of a box as a sweep has found them, by place. A plain sweep notes only the first two.
pub(super) struct BoxView<V> {
    /// A placed digit is there.
    pub(super) taken: [V; 9],
    /// It has more than one candidate. If it is not taken too, it is open.
    pub(super) several: [V; 9],
    /// Open, with two or three candidates that are all wide: trying any of them settles much.
    pub(super) good: [V; 9],
    /// Open, with two candidates.
    pub(super) pair: [V; 9],
    /// The rest of its mini-row or mini-column is taken. The digits that lose the cell then lose that
    /// line, which the whole band or stack feels.
    last_in_line: [V; 9],
    /// For the whole box: most of its mini-rows are mostly free.
    is_roomy: V,
}

impl<V: Bits> BoxView<V> {
    pub(super) const EMPTY: Self = BoxView {
        taken: [V::NONE; 9],
        several: [V::NONE; 9],
        good: [V::NONE; 9],
        pair: [V::NONE; 9],
        last_in_line: [V::NONE; 9],
        is_roomy: V::NONE,
    };

    /// Works out what follows from the taken cells, once all are known.
    #[inline(always)]
    pub(super) fn survey_taken_cells(&mut self) {
        let taken = unrolled!(9, |place| self.taken[place].fetch());
        unrolled!(9, |place| {
            let row = place / 3 * 3;
            self.last_in_line[place] = taken[row + (place + 1) % 3] & taken[row + (place + 2) % 3]
                | taken[(place + 3) % 9] & taken[(place + 6) % 9];
        });
        self.is_roomy = !several(unrolled!(3, |row| several(unrolled!(3, |i| taken[3 * row + i]))));
    }
}

/// The cells of a box that are still in the running, by place.
struct Shortlist<V>([V; 9]);

impl<V: Bits> Shortlist<V> {
    #[inline(always)]
    fn of_open_cells(view: &BoxView<V>) -> Self {
        Shortlist(unrolled!(9, |place| !view.taken[place].fetch() & view.several[place].fetch()))
    }

    /// Keeps the `wished` cells alone in the lanes that have any, and returns those lanes.
    #[inline(always)]
    fn prefer(&mut self, wished: &[V; 9]) -> V {
        let found = any_with(self.0, wished);
        self.0 = unrolled!(9, |place| {
            let (cell, wish) = (self.0[place], wished[place].fetch());
            gate!(|cell, wish, found| cell & (wish | !found))
        });
        found
    }

    /// The first cell, and the lanes that have one.
    #[inline(always)]
    fn first(&self) -> (Span<V>, V) {
        let mut found = V::NONE;
        let first = unrolled!(9, |place| {
            let first = self.0[place] & !found;
            found |= self.0[place];
            first
        });
        (Span::around(first), found)
    }
}

/// The boxes that a ranking sweep has seen so far.
pub(super) struct Ranking<V> {
    /// The best score of any, in binary from the lowest bit.
    best: [V; 6],
    /// By box: it beat all boxes before it.
    leads: [V; 9],
    /// By box: its best cell.
    places: [Span<V>; 9],
}

impl<V: Bits> Ranking<V> {
    pub(super) const EMPTY: Self =
        Ranking { best: [V::NONE; 6], leads: [V::NONE; 9], places: [Span::EMPTY; 9] };

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.best = [V::NONE; 6];
    }

    /// The lanes that have an open cell.
    #[inline(always)]
    pub(super) fn unsolved(&self) -> V {
        self.best[5]
    }

    /// Takes in box `b`.
    #[inline(always)]
    pub(super) fn offer(&mut self, b: usize, view: &BoxView<V>, history: &History<V>) {
        let good_pairs = unrolled!(9, |place| view.good[place].fetch() & view.pair[place].fetch());
        let (_, has_good_pairs) = some_and_several(good_pairs);
        let mut cells = Shortlist::of_open_cells(view);
        let is_good = cells.prefer(&view.good);
        let is_last_in_line = cells.prefer(&view.last_in_line);
        let ran_out = cells.prefer(&history.ran_out);
        let is_pair = cells.prefer(&view.pair);
        let (place, is_open) = cells.first();

        let (half, two_halves) = (is_pair ^ view.is_roomy, is_pair & view.is_roomy);
        let [ones, twos, fours] = sum([
            is_last_in_line,
            ran_out,
            is_pair,
            has_good_pairs,
            history.has_streak(2),
            history.has_streak(5),
            two_halves,
        ]);
        // An open cell beats all else, and then a good one.
        let score = [half, ones, twos, fours, is_good, is_open];

        let mut leads = V::NONE;
        for (&bit, &best) in score.iter().zip(&self.best) {
            leads = several([bit, !best, leads]);
        }
        for (best, bit) in self.best.iter_mut().zip(score) {
            *best = gate!(|best, bit, leads| best & !leads | bit & leads, [*best, bit, leads]);
        }
        (self.leads[b], self.places[b]) = (leads, place);
    }

    /// Fills `frame`, for each of `lanes`, with the best cell of the last box that took the lead, and
    /// with its candidates.
    #[inline(always)]
    pub(super) fn choose(&mut self, lanes: V, spans: &PerBox<Span<V>>, frame: &mut Frame<V>) {
        let (mut place, mut undecided) = (Span::EMPTY, lanes);
        for b in RANKING_ORDER.into_iter().rev() {
            self.leads[b] &= undecided;
            undecided &= !self.leads[b];
            self.places[b] = self.places[b].only_in(self.leads[b]);
            place = place.or(&self.places[b]);
        }
        debug_assert!(undecided.is_empty(), "a lane guesses only if it has an open cell");
        frame.set_cell(&Span::around(self.leads), &place);

        // Rows and columns each have a pass, so that all nine digits stay in registers.
        let mut in_row = [V::NONE; 9];
        for (spans, place) in spans.iter().zip(&self.places) {
            unrolled!(9, |digit| in_row[digit] |= any_with(place.rows, &spans[digit].rows));
        }
        frame.untried().copy_from_slice(&in_row);
        let mut in_column = [V::NONE; 9];
        for (spans, place) in spans.iter().zip(&self.places) {
            unrolled!(9, |digit| in_column[digit] |=
                any_with(place.columns, &spans[digit].columns));
        }
        unrolled!(9, |digit| frame.untried()[digit] =
            in_column[digit] & frame.untried()[digit].fetch());
    }
}
