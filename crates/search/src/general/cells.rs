//! Sets of cells, and counts for each house, in a few machine words.
//!
//! `W` is 1 for a grid with up to 128 cells and 32 houses, and 2 for one with up to twice as many.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A bit for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cells<const W: usize>([u128; W]);

impl<const W: usize> Cells<W> {
    pub(super) const EMPTY: Cells<W> = Cells([0; W]);

    #[inline(always)]
    pub(super) fn of(cell: usize) -> Cells<W> {
        Cells::of_if(cell, true)
    }

    /// The cell alone or nothing, without a branch.
    #[inline(always)]
    pub(super) fn of_if(cell: usize, holds: bool) -> Cells<W> {
        Cells(from_fn(|word| u128::from(holds && cell / 128 % W == word) << (cell % 128)))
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
    pub(super) fn contains(self, cell: usize) -> bool {
        self.0[cell / 128 % W] >> (cell % 128) & 1 == 1
    }
}

/// Takes out the cells in typewriter order.
impl<const W: usize> Iterator for Cells<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(128 * index + bit % 128)
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Cells<W> {
        cells.into_iter().fold(Cells::EMPTY, |set, cell| set | Cells::of(cell))
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const W: usize> $Op for Cells<W> {
            type Output = Cells<W>;

            #[inline(always)]
            fn $op(mut self, other: Cells<W>) -> Cells<W> {
                self.$assign(other);
                self
            }
        }

        impl<const W: usize> $Assign for Cells<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Cells<W>) {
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
pub(super) struct PerCell<T, const W: usize>([[T; 128]; W]);

impl<T: Copy, const W: usize> PerCell<T, W> {
    pub(super) fn filled_with(value: T) -> PerCell<T, W> {
        PerCell([[value; 128]; W])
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

/// A byte for each house, below 128. One addition or comparison serves eight houses.
#[derive(Clone, Copy)]
pub(super) struct HouseCounts<const W: usize>([[u64; 4]; W]);

const ONES: u64 = u64::MAX / 255;

impl<const W: usize> HouseCounts<W> {
    pub(super) const HOUSES: usize = 32 * W;

    pub(super) fn new(count: impl Fn(usize) -> u8) -> HouseCounts<W> {
        let word = |word: usize| u64::from_le_bytes(from_fn(|byte| count(8 * word + byte)));
        HouseCounts(from_fn(|part| from_fn(|index| word(4 * part + index))))
    }

    pub(super) fn increment(&mut self, house: usize) {
        self.0.as_flattened_mut()[house / 8] += 1 << (house % 8 * 8);
    }

    /// Adds `other`, times two to the power of `shift`.
    #[inline(always)]
    pub(super) fn add(&mut self, other: &HouseCounts<W>, shift: u32) {
        for word in 0..4 * W {
            self.0.as_flattened_mut()[word] += other.0.as_flattened()[word] << shift;
        }
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &HouseCounts<W>) {
        for word in 0..4 * W {
            self.0.as_flattened_mut()[word] -= other.0.as_flattened()[word];
        }
    }

    /// The houses whose count is under `bound`.
    #[inline(always)]
    pub(super) fn below(&self, bound: u8) -> Houses {
        Houses::of::<W>(|word| !(self.0.as_flattened()[word] + ONES * u64::from(128 - bound)))
    }

    /// The houses whose count is under `bound`, and has fallen since it was as in `earlier`.
    #[inline(always)]
    pub(super) fn fallen_below(&self, bound: u8, earlier: &HouseCounts<W>) -> Houses {
        Houses::of::<W>(|word| {
            let (now, then) = (self.0.as_flattened()[word], earlier.0.as_flattened()[word]);
            !(now + ONES * u64::from(128 - bound)) & ((now ^ then) + ONES * 127)
        })
    }
}

/// Some houses. Bit `8 * byte + word` stands for the house in that byte of that word.
pub(super) struct Houses(u64);

impl Houses {
    /// From a function that sets the top bit of each house's byte.
    #[inline(always)]
    fn of<const W: usize>(word: impl Fn(usize) -> u64) -> Houses {
        let mut bits = 0;
        for index in 0..4 * W {
            bits |= (word(index) & ONES << 7) >> (7 - index);
        }
        Houses(bits)
    }
}

impl Iterator for Houses {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(bit % 8 * 8 + bit / 8)
    }
}
