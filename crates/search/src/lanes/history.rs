//! Where each lane's search has met its conflicts. To guess there again finds the next one soonest.

use crate::vector::Bits;

/// The longest streak that is counted.
const STREAK: usize = 6;

/// What a search has seen of one box.
#[derive(Clone, Copy)]
pub(super) struct History<V> {
    /// By place: it has run out of candidates.
    pub(super) ran_out: [V; 9],
    /// The box's tries that failed within a round, less those that led straight to another guess.
    /// Element `i` is "more than `i`".
    streak: [V; STREAK],
}

impl<V: Bits> History<V> {
    pub(super) const EMPTY: Self = History { ran_out: [V::NONE; 9], streak: [V::NONE; STREAK] };

    #[inline(always)]
    pub(super) fn forget(&mut self, lanes: V) {
        for plane in self.ran_out.iter_mut().chain(&mut self.streak) {
            *plane &= !lanes;
        }
    }

    /// Notes whether a cell has run out, and returns the lanes in which it has. An earlier
    /// `conflict` empties cells that are not to blame, so its lanes are left out.
    #[inline(always)]
    pub(super) fn note_cell(&mut self, place: usize, has_candidate: V, conflict: V) -> V {
        let ran_out = !(has_candidate | conflict);
        self.ran_out[place] |= ran_out;
        ran_out
    }

    /// Notes how the last round's tries in this box turned out.
    #[inline(always)]
    pub(super) fn note_tries(&mut self, failed: V, held: V) {
        let mut shorter = V::ALL;
        for i in 0..STREAK {
            let (own, longer) = (self.streak[i], self.streak.get(i + 1).map_or(V::NONE, |it| *it));
            self.streak[i] = own & !held | longer | shorter & failed;
            shorter = own;
        }
    }

    /// The lanes in which the streak is at least this long.
    #[inline(always)]
    pub(super) fn has_streak(&self, length: usize) -> V {
        self.streak[length - 1]
    }
}
