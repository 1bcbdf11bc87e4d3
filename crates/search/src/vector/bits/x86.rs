//! 128, 256 and 512 lanes on x86-64.

use std::arch::x86_64::*;

use super::Bits;

register!(Sse2(__m128i; 2), _mm_and_si128, _mm_or_si128, _mm_xor_si128,
    _mm_unpacklo_epi8, _mm_unpackhi_epi8, |v, by|
    _mm_sll_epi64(v, _mm_cvtsi32_si128(by as i32)),
    _mm_srl_epi64(v, _mm_cvtsi32_si128(by as i32))
);

register!(Avx2(__m256i; 4), _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_unpacklo_epi8, _mm256_unpackhi_epi8, |v, by|
    _mm256_sll_epi64(v, _mm_cvtsi32_si128(by as i32)),
    _mm256_srl_epi64(v, _mm_cvtsi32_si128(by as i32));

    #[inline(always)]
    fn fetch(&self) -> Self {
        // SAFETY: the pointer comes from a reference.
        Self(unsafe { (&raw const self.0).read_volatile() })
    }
);

register!(Avx512(__m512i; 8), _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_unpacklo_epi8, _mm512_unpackhi_epi8, |v, by|
    _mm512_sll_epi64(v, _mm_cvtsi32_si128(by as i32)),
    _mm512_srl_epi64(v, _mm_cvtsi32_si128(by as i32));

    const HAS_32_REGISTERS: bool = true;

    #[inline(always)]
    fn ternary<const TABLE: i32>([a, b, c]: [Self; 3]) -> Option<Self> {
        // SAFETY: a kernel gets this type only on a CPU that has its instructions.
        Some(Self(unsafe { _mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0) }))
    }
);
