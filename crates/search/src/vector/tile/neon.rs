//! A tile in two 128-bit registers on 64-bit Arm.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Elements, Tile, mate_bytes};

#[derive(Clone, Copy)]
pub(in crate::vector) struct Neon([uint16x8_t; 2]);

macro_rules! halves {
    ($op:expr, $a:expr, $b:expr) => {
        // SAFETY: this module is compiled only for targets that have NEON.
        unsafe { [$op($a[0], $b[0]), $op($a[1], $b[1])] }
    };
}

/// An intrinsic for `i16`, made to take and give `u16`.
macro_rules! signed {
    ($op:ident) => {
        |a, b| vreinterpretq_u16_s16($op(vreinterpretq_s16_u16(a), vreinterpretq_s16_u16(b)))
    };
}

impl Neon {
    #[inline(always)]
    fn pick_bytes(self, indices: [u8; 16]) -> Self {
        // SAFETY: the target has NEON, and the load reads exactly `indices`.
        let shuffle = |half| unsafe {
            vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(half), vld1q_u8(indices.as_ptr())))
        };
        Self([shuffle(self.0[0]), shuffle(self.0[1])])
    }
}

elementwise!(
    Neon,
    halves,
    BitAnd::bitand = vandq_u16,
    BitOr::bitor = vorrq_u16,
    BitXor::bitxor = veorq_u16
);

impl Tile for Neon {
    elementwise!(
        halves,
        without = vbicq_u16,
        plus = vaddq_u16,
        minus = vsubq_u16,
        excess = vqsubq_u16,
        min = signed!(vminq_s16),
        max = signed!(vmaxq_s16),
        equals = vceqq_u16
    );

    #[inline(always)]
    fn load(elements: &Elements) -> Self {
        // SAFETY: the sizes are equal, and any bits make valid registers.
        Self(unsafe { transmute::<Elements, [uint16x8_t; 2]>(*elements) })
    }

    #[inline(always)]
    fn store(self) -> Elements {
        // SAFETY: the sizes are equal, and any bits make valid elements.
        unsafe { transmute::<[uint16x8_t; 2], Elements>(self.0) }
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [self.pick_bytes(const { mate_bytes(0) }), self.pick_bytes(const { mate_bytes(1) })]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let [low, high] = self.0;
        // SAFETY: the target has NEON.
        let swapped = unsafe { vextq_u16(low, low, 4) };
        [Self([high, low]), Self([swapped, swapped])]
    }

    #[inline(always)]
    fn signs([first, second]: [Self; 2]) -> u32 {
        const BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: the target has NEON, and the load reads exactly `BITS`.
        let of = |half| unsafe {
            let negative = vcltzq_s16(vreinterpretq_s16_u16(half));
            u32::from(vaddvq_u16(vandq_u16(negative, vld1q_u16(BITS.as_ptr()))))
        };
        of(first.0[0]) | of(first.0[1]) << 8 | of(second.0[0]) << 16 | of(second.0[1]) << 24
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u16(vorrq_u16(self.0[0], self.0[1]))) == 0 }
    }
}
