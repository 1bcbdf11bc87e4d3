//! A tile in one 256-bit register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::sse2::{FIRST_MATES, SECOND_MATES};
use super::{Elements, Tile};

#[derive(Clone, Copy)]
pub(in crate::vector) struct Avx2(__m256i);

macro_rules! whole {
    ($op:expr, $a:expr, $b:expr) => {
        // SAFETY: a kernel gets this type only on a CPU that has AVX2.
        unsafe { $op($a, $b) }
    };
}

elementwise!(
    Avx2,
    whole,
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256
);

impl Tile for Avx2 {
    elementwise!(
        whole,
        plus = _mm256_add_epi16,
        minus = _mm256_sub_epi16,
        excess = _mm256_subs_epu16,
        min = _mm256_min_epi16,
        max = _mm256_max_epi16,
        equals = _mm256_cmpeq_epi16,
        where_any = _mm256_sign_epi16
    );

    #[inline(always)]
    fn load(elements: &Elements) -> Self {
        // SAFETY: the sizes are equal, and any bits make a valid register.
        Self(unsafe { transmute::<Elements, __m256i>(*elements) })
    }

    #[inline(always)]
    fn store(self) -> Elements {
        // SAFETY: the sizes are equal, and any bits make valid elements.
        unsafe { transmute::<__m256i, Elements>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(whole!(_mm256_andnot_si256, other.0, self.0))
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        // SAFETY: a kernel gets this type only on a CPU that has AVX2.
        unsafe {
            [
                Self(_mm256_shufflehi_epi16(
                    _mm256_shufflelo_epi16(self.0, FIRST_MATES),
                    FIRST_MATES,
                )),
                Self(_mm256_shufflehi_epi16(
                    _mm256_shufflelo_epi16(self.0, SECOND_MATES),
                    SECOND_MATES,
                )),
            ]
        }
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        // SAFETY: a kernel gets this type only on a CPU that has AVX2.
        unsafe {
            [
                Self(_mm256_permute2x128_si256(self.0, self.0, 1)),
                Self(_mm256_permute4x64_epi64(self.0, SECOND_MATES)),
            ]
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        whole!(_mm256_testz_si256, self.0, self.0) != 0
    }
}
