//! The candidates seen from the houses. An element of a vector is a house, so a 9x9 needs two tiles.
//!
//! A *spot* is a cell's position in a house, and a set of them has a bit for each.

use std::hint::select_unpredictable;

use super::costs::Cost;
use super::digits::{Digits, bits, indices, up_to};
use super::sight::Sight;
use super::tiled::{NO_CHOICE, has_at_most_one, largest_size, least_element, without_lowest};
use crate::vector::{Elements, Tile};

/// Sixteen bits for each house: some digits, some spots or a cost.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct PerHouse<const W: usize>([[Elements; 2]; W]);

impl<const W: usize> PerHouse<W> {
    pub(super) const HOUSES: usize = 32 * W;
    const TILES: usize = 2 * W;
    pub(super) const EMPTY: PerHouse<W> = PerHouse([[[0; _]; _]; _]);

    #[inline(always)]
    fn from_fn(of_house: impl Fn(usize) -> u16) -> PerHouse<W> {
        let mut all = PerHouse::EMPTY;
        (0..Self::HOUSES).for_each(|house| all[house] = of_house(house));
        all
    }

    #[inline(always)]
    fn tile<T: Tile>(&self, tile: usize) -> T {
        T::load(&self.0.as_flattened()[tile])
    }

    #[inline(always)]
    fn set_tile<T: Tile>(&mut self, tile: usize, elements: T) {
        self.0.as_flattened_mut()[tile] = elements.store();
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &PerHouse<W>) {
        (0..Self::HOUSES).for_each(|house| self[house] |= other[house]);
    }

    #[inline(always)]
    fn remove<T: Tile>(&mut self, other: &PerHouse<W>) {
        for tile in 0..Self::TILES {
            self.set_tile(tile, self.tile::<T>(tile).without(other.tile(tile)));
        }
    }

    /// A bit for each house that has anything.
    #[inline(always)]
    pub(super) fn occupied<T: Tile>(&self) -> u64 {
        let (mut houses, zero) = (0, T::splat(0));
        for (index, [first, second]) in self.0.iter().enumerate() {
            let empty = T::signs([T::load(first).equals(zero), T::load(second).equals(zero)]);
            houses |= u64::from(!empty) << (32 * index);
        }
        houses
    }

    /// Each house with each of its digits. It is one loop, whose end is mispredicted only once.
    #[inline(always)]
    pub(super) fn houses_and_digits<T: Tile>(&self) -> impl Iterator<Item = (usize, usize)> {
        let (mut houses, mut done) = (self.occupied::<T>(), 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let house = bits(houses).next()?;
                let left = self[house] & !done;
                let has_more = left & left.wrapping_sub(1) != 0;
                done = select_unpredictable(has_more, left ^ left.wrapping_sub(1), 0);
                houses &= houses - u64::from(!has_more);
                Some((house, left.trailing_zeros() as usize))
            },
        )
    }
}

impl<const W: usize> std::ops::Index<usize> for PerHouse<W> {
    type Output = u16;

    #[inline(always)]
    fn index(&self, house: usize) -> &u16 {
        &self.0.as_flattened().as_flattened()[house % Self::HOUSES]
    }
}

impl<const W: usize> std::ops::IndexMut<usize> for PerHouse<W> {
    #[inline(always)]
    fn index_mut(&mut self, house: usize) -> &mut u16 {
        &mut self.0.as_flattened_mut().as_flattened_mut()[house % Self::HOUSES]
    }
}

/// Where each digit may go in each house.
#[derive(Clone, Copy)]
pub(super) struct HouseView<const W: usize> {
    /// For each digit, its spots. Only those that are open mean anything. A 9x9 has room for no more
    /// digits than its own, since each guess copies this.
    spots: [[PerHouse<W>; 9]; W],
    /// The spots of the open cells.
    open: PerHouse<W>,
    /// The digits that have yet to be placed.
    missing: PerHouse<W>,
    /// The digits that had two spots when they were last looked at, and those that had up to three.
    scarce: [PerHouse<W>; 2],
}

impl<const W: usize> HouseView<W> {
    /// Every digit in every cell of so many houses.
    #[inline(always)]
    pub(super) fn new(size: usize, houses: usize) -> HouseView<W> {
        let all = PerHouse::from_fn(|house| if house < houses { up_to(size as i32) } else { 0 });
        HouseView { spots: [[all; _]; _], open: all, missing: all, scarce: [PerHouse::EMPTY; _] }
    }

    /// An index beyond the digits, from a cell that has none, gives the last.
    #[inline(always)]
    fn of_digit(&mut self, digit: usize) -> &mut PerHouse<W> {
        &mut self.spots.as_flattened_mut()[digit.min(9 * W - 1)]
    }

    #[inline(always)]
    pub(super) fn spots(&self, digit: usize, house: usize) -> u16 {
        self.spots.as_flattened()[digit][house] & self.open[house]
    }

    /// Takes some digits from a cell.
    #[inline(always)]
    pub(super) fn remove<T: Tile>(&mut self, digits: Digits, cell: &Sight<W>) {
        for digit in indices(digits) {
            self.of_digit(digit).remove::<T>(&cell.own_spots);
        }
    }

    /// Places a digit, given as a set, in a cell.
    #[inline(always)]
    pub(super) fn place<T: Tile>(&mut self, digit: Digits, cell: &Sight<W>) {
        self.of_digit(digit.trailing_zeros() as usize).remove::<T>(&cell.peer_spots);
        self.open.remove::<T>(&cell.own_spots);
        for tile in 0..PerHouse::<W>::TILES {
            let is_elsewhere = cell.own_spots.tile::<T>(tile).equals(T::splat(0));
            let missing = self.missing.tile::<T>(tile) & (is_elsewhere | T::splat(!digit));
            self.missing.set_tile(tile, missing);
        }
    }

    /// The missing digits that have one spot or none.
    #[inline(always)]
    pub(super) fn singles<T: Tile>(&self) -> PerHouse<W> {
        let mut singles = PerHouse::EMPTY;
        for tile in 0..PerHouse::<W>::TILES {
            let mut digits = T::splat(0);
            for spots in self.by_digit().iter().rev() {
                // Doubling makes room for a bit, and subtracting all ones sets it.
                digits = digits
                    .plus(digits)
                    .minus(has_at_most_one(spots.tile::<T>(tile) & self.open.tile(tile)));
            }
            singles.set_tile(tile, digits & self.missing.tile(tile));
        }
        singles
    }

    /// The missing digits that have come down to two spots since the last call, or to three if
    /// that is the `most`.
    #[inline(always)]
    pub(super) fn newly_scarce<T: Tile>(&mut self, most: usize) -> PerHouse<W> {
        let mut new = PerHouse::EMPTY;
        for tile in 0..PerHouse::<W>::TILES {
            let [mut two, mut three] = [T::splat(0); 2];
            for spots in self.by_digit().iter().rev() {
                let rest = without_lowest(spots.tile::<T>(tile) & self.open.tile(tile));
                two = two.plus(two).minus(has_at_most_one(rest));
                if most == 3 {
                    three = three.plus(three).minus(has_at_most_one(without_lowest(rest)));
                }
            }
            let fallen =
                two.without(self.scarce[0].tile(tile)) | three.without(self.scarce[1].tile(tile));
            new.set_tile(tile, fallen & self.missing.tile(tile));
            self.scarce[0].set_tile(tile, two);
            self.scarce[1].set_tile(tile, three);
        }
        new
    }

    /// The least that the spots of a missing digit cost together, with that digit and that house.
    /// `costs` has those of each digit and spot.
    #[inline(always)]
    pub(super) fn cheapest<T: Tile>(&self, costs: &[Vec<PerHouse<W>>]) -> (Cost, usize, usize) {
        let (zero, mut least) = (T::splat(0), (NO_CHOICE, 0));
        for tile in 0..PerHouse::<W>::TILES {
            let mut cheapest = T::splat(NO_CHOICE);
            for (digit, (spots, costs)) in self.by_digit().iter().zip(costs).enumerate() {
                let (spots, mut spot, mut sum) =
                    (spots.tile::<T>(tile) & self.open.tile(tile), T::splat(1), zero);
                for costs in costs {
                    sum = sum.plus((spots & spot).equals(spot) & costs.tile(tile));
                    spot = spot.plus(spot);
                }
                // The low bits of a cost make way for its digit.
                let key = sum.without(T::splat(15)) | T::splat(digit as u16);
                cheapest = cheapest.min(key | spots.equals(zero) & T::splat(NO_CHOICE));
            }
            let key = least_element(cheapest);
            let element = T::signs([cheapest.equals(T::splat(key)); 2]).trailing_zeros();
            least = least.min((key, 16 * tile + element as usize));
        }
        (least.0, usize::from(least.0) % 16, least.1)
    }

    /// The spots of each digit. A smaller grid is never missing the digits beyond its own.
    #[inline(always)]
    fn by_digit(&self) -> &[PerHouse<W>] {
        &self.spots.as_flattened()[..largest_size(W)]
    }
}
