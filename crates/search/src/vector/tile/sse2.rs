//! A tile in two 128-bit registers, with only the instructions that every x86-64 has.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Elements, MATES, Tile};

#[derive(Clone, Copy)]
pub(in crate::vector) struct Sse2([__m128i; 2]);

const FIRST_MATES: i32 = shuffle_control(MATES[0]);
pub(super) const SECOND_MATES: i32 = shuffle_control(MATES[1]);

const fn shuffle_control([a, b, c, d]: [usize; 4]) -> i32 {
    (a | b << 2 | c << 4 | d << 6) as i32
}

macro_rules! halves {
    ($op:expr, $a:expr, $b:expr) => {
        // SAFETY: every x86-64 CPU has SSE2.
        unsafe { [$op($a[0], $b[0]), $op($a[1], $b[1])] }
    };
}

impl Sse2 {
    #[inline(always)]
    fn shuffle_stacks<const CONTROL: i32>(self) -> Self {
        // SAFETY: every x86-64 CPU has SSE2.
        let shuffle =
            |half| unsafe { _mm_shufflehi_epi16(_mm_shufflelo_epi16(half, CONTROL), CONTROL) };
        Self([shuffle(self.0[0]), shuffle(self.0[1])])
    }
}

elementwise!(
    Sse2,
    halves,
    BitAnd::bitand = _mm_and_si128,
    BitOr::bitor = _mm_or_si128,
    BitXor::bitxor = _mm_xor_si128
);

impl Tile for Sse2 {
    elementwise!(
        halves,
        plus = _mm_add_epi16,
        minus = _mm_sub_epi16,
        excess = _mm_subs_epu16,
        min = _mm_min_epi16,
        max = _mm_max_epi16,
        equals = _mm_cmpeq_epi16
    );

    #[inline(always)]
    fn load(elements: &Elements) -> Self {
        // SAFETY: the sizes are equal, and any bits make valid registers.
        Self(unsafe { transmute::<Elements, [__m128i; 2]>(*elements) })
    }

    #[inline(always)]
    fn store(self) -> Elements {
        // SAFETY: the sizes are equal, and any bits make valid elements.
        unsafe { transmute::<[__m128i; 2], Elements>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(halves!(_mm_andnot_si128, other.0, self.0))
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [self.shuffle_stacks::<FIRST_MATES>(), self.shuffle_stacks::<SECOND_MATES>()]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let [low, high] = self.0;
        // SAFETY: every x86-64 CPU has SSE2.
        let swapped = unsafe { _mm_shuffle_epi32(low, 0b01_00_11_10) };
        [Self([high, low]), Self([swapped, swapped])]
    }

    #[inline(always)]
    fn signs([first, second]: [Self; 2]) -> u32 {
        // SAFETY: every x86-64 CPU has SSE2.
        let of = |Self([low, high])| unsafe { _mm_movemask_epi8(_mm_packs_epi16(low, high)) };
        of(first) as u32 | (of(second) as u32) << 16
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let [low, high] = self.0;
        // SAFETY: every x86-64 CPU has SSE2.
        unsafe {
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_or_si128(low, high), _mm_setzero_si128()))
                == 0xffff
        }
    }
}
