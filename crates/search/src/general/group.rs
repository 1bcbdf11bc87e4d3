//! Different cells whose digits together are one of some sets: a cage and its combinations.
//!
//! Sixteen sets are tried at once, each in an element of a vector.

use super::board::Board;
use super::cells::{Cells, PerCell};
use super::digits::{Digits, MAX_SIZE};
use super::network::Network;
use super::tiled::has_at_most_one;
use crate::vector::{Elements, Tile};

pub(super) struct Group<const W: usize> {
    pub(super) cells: Cells<W>,
    /// The same cells in order, in the first `len` places.
    list: [u8; MAX_SIZE],
    len: usize,
    /// The first sixteen, padded with empty sets.
    sets: Elements,
    /// Only the cages of a large grid have more. The search does not remember which of those are
    /// ruled out.
    more_sets: Vec<Elements>,
}

/// What the search knows of a group, beyond the candidates of its cells.
#[derive(Clone, Copy)]
pub(super) struct GroupState {
    /// The digits that it must hold.
    pub(super) required: Digits,
    /// A bit for each of the first sixteen sets that has not been ruled out.
    pub(super) live: u16,
    /// The sets that were live when its possible digits were last asked for.
    applied: u16,
}

impl GroupState {
    pub(super) const START: GroupState = GroupState { required: 0, live: u16::MAX, applied: 0 };

    /// Says whether that is new.
    #[inline(always)]
    pub(super) fn require(&mut self, digit: usize) -> bool {
        let is_new = self.required >> digit & 1 == 0;
        self.required |= 1 << digit;
        is_new
    }
}

impl<const W: usize> Group<W> {
    pub(super) fn new(cells: Cells<W>, sets: &[Digits]) -> Group<W> {
        let mut tiles = sets.chunks(16).map(|sets| {
            let mut tile = [0; 16];
            tile[..sets.len()].copy_from_slice(sets);
            tile
        });
        let (sets, len) = (tiles.next().unwrap_or_default(), cells.len().min(MAX_SIZE));
        Group { cells, list: cells.first_sixteen(), len, sets, more_sets: tiles.collect() }
    }

    #[inline(always)]
    pub(super) fn list(&self) -> &[u8] {
        &self.list[..self.len]
    }

    /// Whether a [`GroupState`] tells of all its sets.
    #[inline(always)]
    pub(super) fn has_few_sets(&self) -> bool {
        self.more_sets.is_empty()
    }

    /// Rules out sets, and says whether [`Group::possible_digits`] has news.
    #[inline(always)]
    pub(super) fn rule_out_sets<T: Tile>(
        &self,
        digits: &PerCell<Digits, W>,
        state: &mut GroupState,
    ) -> bool {
        let fitting = self.fitting(T::load(&self.sets), digits, state.required);
        state.live &= T::signs([fitting; 2]) as u16;
        (state.live != state.applied) | (state.live == 0) | !self.has_few_sets()
    }

    /// The digits that any live set has. Those that all have become required.
    #[inline(always)]
    pub(super) fn possible_digits<T: Tile>(
        &self,
        digits: &PerCell<Digits, W>,
        state: &mut GroupState,
    ) -> Digits {
        let (sets, live) = (T::load(&self.sets), T::from_bits(state.live));
        let (mut possible, mut optional) = (live & sets, live.without(sets));
        for sets in &self.more_sets {
            let sets = T::load(sets);
            let live = self.fitting(sets, digits, state.required);
            (possible, optional) = (possible | live & sets, optional | live.without(sets));
        }
        (state.required, state.applied) = (!optional.union(), state.live);
        possible.union()
    }

    /// All ones for each set that has the required digits, has a digit for each cell and a cell for
    /// each digit, and leaves no two cells the same one digit.
    #[inline(always)]
    fn fitting<T: Tile>(&self, sets: T, digits: &PerCell<Digits, W>, required: Digits) -> T {
        let zero = T::splat(0);
        let [mut covered, mut taken, mut fails] = [zero; 3];
        for &cell in self.list() {
            let own = T::splat(digits[cell.into()]) & sets;
            let only = own & has_at_most_one(own);
            fails = fails | own.equals(zero) | taken & only;
            (covered, taken) = (covered | own, taken | only);
        }
        (fails | (sets | T::splat(required)).without(covered)).equals(zero)
    }

    /// Leaves each cell the digits that some live set does. Within a set, a digit with one place
    /// takes that cell, and a cell with one digit keeps it from the others.
    #[inline(always)]
    pub(super) fn match_cells<T: Tile>(
        &self,
        board: &mut Board<W>,
        network: &Network<W>,
        state: GroupState,
    ) {
        if !self.has_few_sets() {
            return;
        }
        let (sets, zero) = (T::load(&self.sets) & T::from_bits(state.live), T::splat(0));
        let [mut once, mut twice, mut taken] = [zero; 3];
        for &cell in self.list() {
            let own = T::splat(board.digits[cell.into()]) & sets;
            taken = taken | own & has_at_most_one(own);
            (once, twice) = (once | own, twice | once & own);
        }
        for &cell in self.list() {
            let own = T::splat(board.digits[cell.into()]) & sets;
            let unique = own.without(twice);
            let free = own.without(taken.without(has_at_most_one(own)));
            board.restrict(network, cell.into(), (unique | free & unique.equals(zero)).union());
        }
    }
}
