//! A tile in two 128-bit vectors of WebAssembly.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Elements, Tile, mate_bytes};

#[derive(Clone, Copy)]
pub(in crate::vector) struct Simd128([v128; 2]);

macro_rules! halves {
    ($op:expr, $a:expr, $b:expr) => {
        [$op($a[0], $b[0]), $op($a[1], $b[1])]
    };
}

impl Simd128 {
    #[inline(always)]
    fn pick_bytes(self, indices: [u8; 16]) -> Self {
        // SAFETY: the sizes are equal, and any bits make a valid vector.
        let indices = unsafe { transmute::<[u8; 16], v128>(indices) };
        Self(halves!(u8x16_swizzle, self.0, [indices; 2]))
    }
}

elementwise!(
    Simd128,
    halves,
    BitAnd::bitand = v128_and,
    BitOr::bitor = v128_or,
    BitXor::bitxor = v128_xor
);

impl Tile for Simd128 {
    elementwise!(
        halves,
        without = v128_andnot,
        plus = u16x8_add,
        minus = u16x8_sub,
        excess = u16x8_sub_sat,
        min = i16x8_min,
        max = i16x8_max,
        equals = u16x8_eq
    );

    #[inline(always)]
    fn load(elements: &Elements) -> Self {
        // SAFETY: the sizes are equal, and any bits make valid vectors.
        Self(unsafe { transmute::<Elements, [v128; 2]>(*elements) })
    }

    #[inline(always)]
    fn store(self) -> Elements {
        // SAFETY: the sizes are equal, and any bits make valid elements.
        unsafe { transmute::<[v128; 2], Elements>(self.0) }
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [self.pick_bytes(const { mate_bytes(0) }), self.pick_bytes(const { mate_bytes(1) })]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let [low, high] = self.0;
        let swapped = u64x2_shuffle::<1, 0>(low, low);
        [Self([high, low]), Self([swapped, swapped])]
    }

    #[inline(always)]
    fn signs([first, second]: [Self; 2]) -> u32 {
        let low = i8x16_bitmask(i8x16_narrow_i16x8(first.0[0], first.0[1]));
        let high = i8x16_bitmask(i8x16_narrow_i16x8(second.0[0], second.0[1]));
        u32::from(low) | u32::from(high) << 16
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0[0], self.0[1]))
    }
}
