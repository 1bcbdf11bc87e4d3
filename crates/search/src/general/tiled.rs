//! The candidates of all cells in vectors, sixteen cells to a tile. Nothing here branches on them.

use super::cells::{Cells, PerCell};
use super::costs::Cost;
use super::digits::{Digits, MAX_SIZE};
use super::sight::Sight;
use crate::vector::Tile;

/// The largest grid for a `W`.
pub(super) const fn largest_size(words: usize) -> usize {
    if words == 1 { 9 } else { MAX_SIZE }
}

/// Only the first [`Tiled::COUNT`] tiles are used, so those of a 9x9 stay in six registers.
#[derive(Clone, Copy)]
pub(super) struct Tiled<T, const W: usize>([T; 16]);

/// The cells in whose element `$test` leaves the top bit set.
macro_rules! cells_where {
    (|$tile:ident| $test:expr) => {{
        let mut cells = Cells::<W>::EMPTY;
        for pair in 0..Self::COUNT / 2 {
            let $tile = 2 * pair;
            let first = $test;
            let $tile = 2 * pair + 1;
            cells.add_in_tiles(2 * pair, T::signs([first, $test]));
        }
        cells
    }};
}

impl<T: Tile, const W: usize> Tiled<T, W> {
    const COUNT: usize = largest_size(W).pow(2).div_ceil(16);

    #[inline(always)]
    pub(super) fn load(digits: &PerCell<Digits, W>) -> Self {
        let mut tiles = [T::splat(0); _];
        for (index, tile) in tiles[..Self::COUNT].iter_mut().enumerate() {
            *tile = T::load(digits.tile(index));
        }
        Tiled(tiles)
    }

    #[inline(always)]
    pub(super) fn store(&self, digits: &mut PerCell<Digits, W>) {
        for (index, tile) in self.0[..Self::COUNT].iter().enumerate() {
            *digits.tile_mut(index) = tile.store();
        }
    }

    /// Takes some digits from some cells.
    #[inline(always)]
    pub(super) fn remove(&mut self, digits: Digits, cells: &Cells<W>) {
        for (index, tile) in self.0[..Self::COUNT].iter_mut().enumerate() {
            *tile = tile.without(T::from_bits(cells.in_tile(index)) & T::splat(digits));
        }
    }

    /// Takes a digit from the cells that see all of some cells.
    #[inline(always)]
    pub(super) fn remove_seen<const N: usize>(&mut self, digit: Digits, sights: [&Sight<W>; N]) {
        for (index, tile) in self.0[..Self::COUNT].iter_mut().enumerate() {
            let mut kept = T::splat(!digit);
            for sight in sights {
                kept = kept | T::load(sight.strangers.tile(index));
            }
            *tile = *tile & kept;
        }
    }

    /// Some cells must hold some digits. Takes each from the cells that see all its places there.
    #[inline(always)]
    pub(super) fn confine(
        &mut self,
        required: Digits,
        cells: &[u8],
        digits: &PerCell<Digits, W>,
        sights: &[Sight<W>],
    ) {
        let mut kept = [T::splat(!required); 16];
        for &cell in cells {
            let (digits, strangers) =
                (T::splat(digits[cell.into()]), &sights[usize::from(cell)].strangers);
            for (index, kept) in kept[..Self::COUNT].iter_mut().enumerate() {
                *kept = *kept | digits & T::load(strangers.tile(index));
            }
        }
        for (tile, kept) in self.0[..Self::COUNT].iter_mut().zip(&kept) {
            *tile = *tile & *kept;
        }
    }

    #[inline(always)]
    pub(super) fn has_empty_cell(&self) -> bool {
        let mut any = T::splat(0);
        for tile in &self.0[..Self::COUNT] {
            any = any | tile.equals(T::splat(0));
        }
        !any.is_zero()
    }

    #[inline(always)]
    pub(super) fn empty_cells(&self) -> Cells<W> {
        cells_where!(|tile| self.0[tile].equals(T::splat(0)))
    }

    /// The cells that have one candidate or none.
    #[inline(always)]
    pub(super) fn singles(&self) -> Cells<W> {
        cells_where!(|tile| has_at_most_one(self.0[tile]))
    }

    /// The cells that have the same candidates as in `other`.
    #[inline(always)]
    pub(super) fn same_as(&self, other: &PerCell<Digits, W>) -> Cells<W> {
        cells_where!(|tile| self.0[tile].equals(T::load(other.tile(tile))))
    }

    /// Among some cells, the least that the candidates of one cost together, and the first such
    /// cell. `costs` has those of each digit.
    #[inline(always)]
    pub(super) fn cheapest(&self, cells: &Cells<W>, costs: &[PerCell<Cost, W>]) -> (Cost, usize) {
        let (mut sums, mut digit) = ([T::splat(0); 16], T::splat(1));
        for costs in costs {
            for (index, sum) in sums[..Self::COUNT].iter_mut().enumerate() {
                *sum = sum.plus((self.0[index] & digit).equals(digit) & T::load(costs.tile(index)));
            }
            digit = digit.plus(digit);
        }
        let mut least = T::splat(NO_CHOICE);
        for (index, sum) in sums[..Self::COUNT].iter_mut().enumerate() {
            *sum = *sum | T::splat(NO_CHOICE).without(T::from_bits(cells.in_tile(index)));
            least = least.min(*sum);
        }
        let least = least_element(least);
        let mut cheapest = cells_where!(|tile| sums[tile].equals(T::splat(least)));
        (least, cheapest.next().unwrap_or(0))
    }
}

/// A cost above that of any choice, with all the bits that those have.
pub(super) const NO_CHOICE: Cost = i16::MAX as Cost;

#[inline(always)]
pub(super) fn least_element<T: Tile>(tile: T) -> u16 {
    tile.store().into_iter().fold(u16::MAX, u16::min)
}

/// All ones in the elements that have one digit or none.
#[inline(always)]
pub(super) fn has_at_most_one<T: Tile>(digits: T) -> T {
    without_lowest(digits).equals(T::splat(0))
}

#[inline(always)]
pub(super) fn without_lowest<T: Tile>(bits: T) -> T {
    bits & bits.minus(T::splat(1))
}
