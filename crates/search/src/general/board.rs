//! The candidates at one node of the search, and the moves that keep their three views in step.

use super::cells::{Cells, HouseCounts, PerCell};
use super::digits::{Digits, MAX_SIZE, has_at_most_one, indices, up_to};
use super::network::Network;

/// A guess copies it, so nothing is ever undone.
#[derive(Clone, Copy)]
pub(super) struct Board<const W: usize> {
    /// For each cell, its candidates.
    pub(super) digits: PerCell<Digits, W>,
    /// For each digit, the cells that may hold it or do.
    pub(super) places: [Cells<W>; MAX_SIZE],
    /// For each digit and house, how many those are, plus [`PLACED`] once one does.
    pub(super) counts: [HouseCounts<W>; MAX_SIZE],
    /// The cells whose digit has yet to be taken from their peers.
    pub(super) open: Cells<W>,
    /// The open cells that have one candidate or none.
    pub(super) singles: Cells<W>,
    /// The cells that lost a candidate since the filters were last told.
    pub(super) changed: Cells<W>,
}

const PLACED_SHIFT: u32 = 6;
const PLACED: u8 = 1 << PLACED_SHIFT;

impl<const W: usize> Board<W> {
    /// Every digit in every cell.
    pub(super) fn new(network: &Network<W>) -> Board<W> {
        let count = |house| if house < network.houses.len() { network.size as u8 } else { PLACED };
        Board {
            digits: PerCell::filled_with(up_to(network.size as i32)),
            places: [network.all_cells; _],
            counts: [HouseCounts::new(count); _],
            open: network.all_cells,
            singles: Cells::EMPTY,
            changed: network.all_cells,
        }
    }

    /// Leaves a cell only those of its candidates that are `allowed`.
    #[inline(always)]
    pub(super) fn restrict(&mut self, network: &Network<W>, cell: usize, allowed: Digits) {
        let (before, this) = (self.digits[cell], Cells::of(cell));
        if before & !allowed == 0 {
            return;
        }
        self.digits[cell] = before & allowed;
        self.changed |= this;
        self.singles |= Cells::of_if(cell, has_at_most_one(before & allowed));
        for digit in indices(before & !allowed) {
            self.places[digit] -= this;
            self.counts[digit].subtract(&network.houses_of[cell]);
        }
    }

    /// Takes a digit from those of some cells that have it.
    #[inline(always)]
    pub(super) fn remove(&mut self, network: &Network<W>, digit: usize, cells: Cells<W>) {
        let (victims, mut counts) = (self.places[digit] & cells, self.counts[digit]);
        let mut singles = self.singles;
        for cell in victims {
            self.digits[cell] &= !(1 << digit);
            singles |= Cells::of_if(cell, has_at_most_one(self.digits[cell]));
            counts.subtract(&network.houses_of[cell]);
        }
        self.places[digit] -= victims;
        self.changed |= victims;
        (self.singles, self.counts[digit]) = (singles, counts);
    }

    /// Takes the one candidate of an open cell from its peers.
    #[inline(always)]
    pub(super) fn place(&mut self, network: &Network<W>, cell: usize, digit: usize) {
        self.open -= Cells::of(cell);
        self.counts[digit].add(&network.houses_of[cell], PLACED_SHIFT);
        self.remove(network, digit, network.peers[cell]);
    }
}
