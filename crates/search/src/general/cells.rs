//! Sets of cells in a few machine words, and values for each cell.
//!
//! `W` is 1 for a grid up to 9x9 with at most 32 houses, and 2 for any other.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use clewdoku_core::Cell;

/// A set of numbers below `128 * W`: cells, or the bits of filters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitSet<const W: usize>([u128; W]);

pub(super) type Cells<const W: usize> = BitSet<W>;

impl<const W: usize> BitSet<W> {
    pub(super) const EMPTY: BitSet<W> = BitSet([0; W]);
    pub(super) const CAPACITY: usize = 128 * W;

    #[inline(always)]
    pub(super) fn of(member: usize) -> BitSet<W> {
        BitSet(from_fn(|word| u128::from(member / 128 % W == word) << (member % 128)))
    }

    /// This set or nothing, without a branch.
    #[inline(always)]
    pub(super) fn only_if(&self, holds: bool) -> BitSet<W> {
        *select_unpredictable(holds, self, &BitSet::EMPTY)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn contains(self, member: usize) -> bool {
        self.0[member / 128 % W] >> (member % 128) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_disjoint(self, other: BitSet<W>) -> bool {
        (self & other).is_empty()
    }

    pub(super) fn of_all(cells: &[Cell]) -> Cells<W> {
        cells.iter().map(|cell| cell.index()).collect()
    }

    /// The least members in order, and zeros where there are too few.
    pub(super) fn first_sixteen(self) -> [u8; 16] {
        let mut list = [0; _];
        list.iter_mut().zip(self).for_each(|(place, member)| *place = member as u8);
        list
    }

    /// The bits of the sixteen cells of a tile.
    #[inline(always)]
    pub(super) fn in_tile(&self, tile: usize) -> u16 {
        (self.0[tile / 8] >> (tile % 8 * 16)) as u16
    }

    /// Adds the cells whose bits these are, in a tile with an even index and in the next.
    #[inline(always)]
    pub(super) fn add_in_tiles(&mut self, tile: usize, bits: u32) {
        self.0[tile / 8] |= u128::from(bits) << (tile % 8 * 16);
    }
}

/// Takes out the members in ascending order.
impl<const W: usize> Iterator for BitSet<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(128 * index + bit % 128)
    }
}

impl<const W: usize> FromIterator<usize> for BitSet<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> BitSet<W> {
        members.into_iter().fold(BitSet::EMPTY, |set, member| set | BitSet::of(member))
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const W: usize> $Op for BitSet<W> {
            type Output = BitSet<W>;

            #[inline(always)]
            fn $op(mut self, other: BitSet<W>) -> BitSet<W> {
                self.$assign(other);
                self
            }
        }

        impl<const W: usize> $Assign for BitSet<W> {
            #[inline(always)]
            fn $assign(&mut self, other: BitSet<W>) {
                for word in 0..W {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $bits;
                }
            }
        }
    };
}
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// A value for each cell.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct PerCell<T, const W: usize>([[T; 128]; W]);

impl<T: Copy, const W: usize> PerCell<T, W> {
    pub(super) fn filled_with(value: T) -> PerCell<T, W> {
        PerCell([[value; 128]; W])
    }

    /// The values of sixteen cells in a row.
    #[inline(always)]
    pub(super) fn tile(&self, tile: usize) -> &[T; 16] {
        &self.0.as_flattened().as_chunks().0[tile]
    }

    #[inline(always)]
    pub(super) fn tile_mut(&mut self, tile: usize) -> &mut [T; 16] {
        &mut self.0.as_flattened_mut().as_chunks_mut().0[tile]
    }
}

impl<T, const W: usize> std::ops::Index<usize> for PerCell<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: usize) -> &T {
        &self.0.as_flattened()[cell % (128 * W)]
    }
}

impl<T, const W: usize> std::ops::IndexMut<usize> for PerCell<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[cell % (128 * W)]
    }
}
