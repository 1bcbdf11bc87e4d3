//! Vectors that hold sixteen bits for each box of one puzzle.

use std::ops::{BitAnd, BitOr, BitXor};

use super::unrolled;

/// The elements of a [`Tile`] in memory, band by band.
pub(crate) type Elements = [u16; 16];

/// A 4x4 matrix of `u16` with an element for each of the nine boxes.
///
/// ```text
///              stack
///            0  1  2  2
///          ┌─────────┬──┐
///   band 0 │ 0  1  2 │ 2│   A band is one 64-bit word. The last row and column repeat their
///        1 │ 3  4  5 │ 5│   neighbours, and a kernel must keep it so. Then no element is
///        2 │ 6  7  8 │ 8│   padding, and a test of the whole vector needs no mask.
///          ├─────────┘  │
///        2 │ 6  7  8   8│
///          └────────────┘
/// ```
///
/// The general engine has no use for the mates, and takes a tile as any sixteen elements.
pub(crate) trait Tile:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(elements: &Elements) -> Self;

    fn store(self) -> Elements;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// Wraps on overflow.
    fn plus(self, other: Self) -> Self;

    /// Wraps on overflow.
    fn minus(self, other: Self) -> Self;

    /// By how much `self` is above `other`, or zero.
    fn excess(self, other: Self) -> Self;

    /// The smaller, as `i16`.
    fn min(self, other: Self) -> Self;

    /// The larger, as `i16`.
    fn max(self, other: Self) -> Self;

    /// All ones where the two are equal, zero elsewhere.
    fn equals(self, other: Self) -> Self;

    /// For each box, the other two boxes of its band. Their order varies from element to element,
    /// so treat the two alike.
    fn band_mates(self) -> [Self; 2];

    /// For each box, the other two boxes of its stack, in no fixed order either.
    fn stack_mates(self) -> [Self; 2];

    /// The top bit of each element of two tiles, in their order.
    fn signs(pair: [Self; 2]) -> u32;

    fn is_zero(self) -> bool;

    /// The bits that any element has.
    #[inline(always)]
    fn union(self) -> u16 {
        self.store().into_iter().fold(0, BitOr::bitor)
    }

    /// All ones in the elements whose bit is set, and zero in the others.
    #[inline(always)]
    fn from_bits(bits: u16) -> Self {
        let own = Self::load(&unrolled!(16, |element| 1 << element));
        (Self::splat(bits) & own).equals(own)
    }

    #[inline(always)]
    fn splat(element: u16) -> Self {
        Self::load(&[element; 16])
    }

    /// `self` where `test`, which must be below `0x8000`, is not zero, and zero elsewhere.
    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self.without(test.equals(Self::splat(0)))
    }

    /// A tile for each place in a box, from a grid's values of 0 to 9. The digit `d` becomes bit
    /// `d - 1`, and a blank all nine bits.
    #[inline(always)]
    fn from_values(values: &[u8; 81]) -> [Self; 9] {
        unrolled!(9, |place| {
            let values = unrolled!(9, |of_box| values[cell_index(of_box, place)]);
            let sets = values.map(|value| SETS[usize::from(value) % SETS.len()]);
            Self::load(&BOXES.map(|of_box| sets[of_box]))
        })
    }

    /// The inverse of [`Tile::from_values`] if each element has one digit, and in any case no
    /// value above 9.
    #[inline(always)]
    fn to_values(tiles: &[Self; 9]) -> [u8; 81] {
        let mut values = [0; 81];
        for (place, tile) in tiles.iter().enumerate() {
            let sets = tile.store();
            for of_box in 0..9 {
                let set = sets[of_box / 3 * 4 + of_box % 3];
                values[cell_index(of_box, place)] = (set | 1 << 8).trailing_zeros() as u8 + 1;
            }
        }
        values
    }
}

/// The box that each element stands for.
pub(crate) const BOXES: [usize; 16] = [0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 6, 7, 8, 8];

/// The index in typewriter order of the cell at a place in a box.
pub(crate) const fn cell_index(of_box: usize, place: usize) -> usize {
    of_box / 3 * 27 + place / 3 * 9 + of_box % 3 * 3 + place % 3
}

/// The digits that each value of a grid allows.
const SETS: [u16; 16] = [0x1ff, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// The two mates of each row or column of a tile. In this order, a stack's first mates are a swap
/// of the tile's halves, and its second mates all come from the low half.
const MATES: [[usize; 4]; 2] = [[2, 2, 0, 1], [1, 0, 1, 0]];

/// The byte shuffle that brings one of their band mates to the boxes of two bands.
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
const fn mate_bytes(mate: usize) -> [u8; 16] {
    let (mut bytes, mut i) = ([0; 16], 0);
    while i < 16 {
        bytes[i] = (i / 8 * 8 + 2 * MATES[mate][i / 2 % 4] + i % 2) as u8;
        i += 1;
    }
    bytes
}

/// Implements the operations that treat each element alone. `$apply!(op, a, b)` must apply one of
/// the named functions to the insides of two tiles.
macro_rules! elementwise {
    ($Tile:ident, $apply:ident, $($Op:ident::$op:ident = $function:expr),*) => {$(
        impl std::ops::$Op for $Tile {
            type Output = Self;

            elementwise!($apply, $op = $function);
        }
    )*};
    ($apply:ident, $($op:ident = $function:expr),*) => {$(
        #[inline(always)]
        fn $op(self, other: Self) -> Self {
            Self($apply!($function, self.0, other.0))
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(super) mod neon;
#[cfg(any(test, not(target_feature = "simd128")))]
pub(super) mod portable;
#[cfg(target_feature = "simd128")]
pub(super) mod simd128;
#[cfg(target_arch = "x86_64")]
pub(super) mod sse2;

#[cfg(test)]
mod tests;
