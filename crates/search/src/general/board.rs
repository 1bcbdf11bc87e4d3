//! The candidates at one node of the search, and the work that their changes have made due.

use super::cells::{BitSet, Cells, PerCell};
use super::digits::{Digits, up_to};
use super::houses::HouseView;
use super::network::Network;
use super::tiled::Tiled;
use crate::vector::Tile;

/// The candidates allow no solution, as these cells show.
#[derive(Clone, Copy)]
pub(super) struct Conflict<const W: usize>(pub(super) Cells<W>);

/// A guess copies it, so nothing is ever undone.
#[derive(Clone, Copy)]
pub(super) struct Board<const W: usize> {
    /// For each cell, its candidates. The cells beyond the grid keep every digit.
    pub(super) digits: PerCell<Digits, W>,
    /// The cells whose digit has yet to be taken from their peers.
    pub(super) open: Cells<W>,
    /// The filters whose cells have changed since they ran.
    pub(super) due: BitSet<W>,
    /// The same candidates, but for what filters and guesses have taken since singles were placed.
    pub(super) houses: HouseView<W>,
}

impl<const W: usize> Board<W> {
    /// Before any propagation, with the digits that are `allowed` in each cell.
    #[inline(always)]
    pub(super) fn new(network: &Network<W>, allowed: impl Fn(usize) -> Digits) -> Board<W> {
        let mut digits = PerCell::filled_with(up_to(network.size as i32));
        for cell in 0..network.size * network.size {
            digits[cell] = allowed(cell) & network.masks[cell];
        }
        Board {
            digits,
            open: network.all_cells,
            due: network.filters,
            houses: HouseView::new(network.size, network.houses.len()),
        }
    }

    /// How many candidates the cells have, counted four cells at a time.
    #[inline(always)]
    pub(super) fn candidates(&self, network: &Network<W>) -> u32 {
        let mut count = 0;
        for first in (0..network.size * network.size).step_by(4) {
            let mut word = 0;
            for cell in 0..4 {
                word |= u64::from(self.digits[first + cell]) << (16 * cell);
            }
            count += word.count_ones();
        }
        count
    }

    /// Leaves a cell only those of its candidates that are `allowed`.
    #[inline(always)]
    pub(super) fn restrict(&mut self, network: &Network<W>, cell: usize, allowed: Digits) {
        let before = self.digits[cell];
        self.digits[cell] = before & allowed;
        self.due |= network.readers[cell].only_if(before & !allowed != 0);
    }

    /// Takes the candidates that are left in some tiles, and says whether any cell has lost one.
    #[inline(always)]
    pub(super) fn update<T: Tile>(&mut self, network: &Network<W>, tiled: &Tiled<T, W>) -> bool {
        let changed = network.all_cells - tiled.same_as(&self.digits);
        self.wake_readers(network, changed);
        tiled.store(&mut self.digits);
        !changed.is_empty()
    }

    #[inline(always)]
    pub(super) fn wake_readers(&mut self, network: &Network<W>, cells: Cells<W>) {
        for cell in cells & network.read_cells {
            self.due |= network.readers[cell];
        }
    }
}
