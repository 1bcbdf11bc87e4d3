//! Vectors that hold sixteen bits for each box of one puzzle.

use std::ops::{BitAnd, BitOr, BitXor};

/// The elements of a [`Tile`] in memory, band by band.
pub(crate) type Elements = [u16; 16];

/// A 4x4 matrix of `u16` with an element for each of the nine boxes.
///
/// ```text
///              stack
///            0  1  2  2
///          ┌─────────┬──┐
///   band 0 │ 0  1  2 │ 2│   A band is one 64-bit word. The last row and column repeat their
///        1 │ 3  4  5 │ 5│   neighbours, and every operation keeps it so. Hence no element is
///        2 │ 6  7  8 │ 8│   padding, and a test of the whole vector needs no mask.
///          ├─────────┘  │
///        2 │ 6  7  8   8│
///          └────────────┘
/// ```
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

    /// For each box, the other two boxes of its band.
    fn band_mates(self) -> [Self; 2];

    /// For each box, the other two boxes of its stack.
    fn stack_mates(self) -> [Self; 2];

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(element: u16) -> Self {
        Self::load(&[element; 16])
    }

    /// `self` where `test`, which must be below `0x8000`, is not zero, and zero elsewhere.
    #[inline(always)]
    fn where_any(self, test: Self) -> Self {
        self.without(test.equals(Self::splat(0)))
    }

    /// The largest element, as `i16`.
    #[inline(always)]
    fn largest(self) -> i16 {
        let [left, right] = self.band_mates();
        let bands = self.max(left).max(right);
        let [above, below] = bands.stack_mates();
        bands.max(above).max(below).store()[0].cast_signed()
    }
}

/// The box that each element stands for.
pub(crate) const BOXES: [usize; 16] = [0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 6, 7, 8, 8];

/// The two mates of each row or column of a tile. This order takes the cheapest shuffles.
const MATES: [[usize; 4]; 2] = [[2, 2, 0, 1], [1, 0, 1, 0]];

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
pub(super) mod portable;
#[cfg(target_arch = "x86_64")]
pub(super) mod sse2;
