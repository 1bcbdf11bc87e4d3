//! A tile in one 256-bit register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::sse2::SECOND_MATES;
use super::{Elements, SETS, Tile, cell_index, mate_bytes};
use crate::vector::unrolled;

#[derive(Clone, Copy)]
pub(in crate::vector) struct Avx2(__m256i);

macro_rules! whole {
    ($op:expr, $a:expr, $b:expr) => {
        // SAFETY: a kernel gets this type only on a CPU that has AVX2.
        unsafe { $op($a, $b) }
    };
}

/// A byte shuffle gives zero for this index.
const ZERO: u8 = 0x80;

impl Avx2 {
    #[inline(always)]
    fn from_halves(halves: [[u8; 16]; 2]) -> Self {
        // SAFETY: the sizes are equal, and any bits make a valid register.
        Self(unsafe { transmute::<[[u8; 16]; 2], __m256i>(halves) })
    }

    #[inline(always)]
    fn halves(self) -> [[u8; 16]; 2] {
        // SAFETY: the sizes are equal, and any bits make valid bytes.
        unsafe { transmute::<__m256i, [[u8; 16]; 2]>(self.0) }
    }

    /// The bytes at these indices, in each half.
    #[inline(always)]
    fn pick_bytes(self, indices: [u8; 16]) -> Self {
        Self(whole!(_mm256_shuffle_epi8, self.0, Self::from_halves([indices; 2]).0))
    }

    /// Replaces each byte by the table's entry for it.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(whole!(_mm256_shuffle_epi8, Self::from_halves([table; 2]).0, self.0))
    }

    /// For each element with one digit, the value of that digit.
    #[inline(always)]
    fn values(self) -> Self {
        // The top four bits of a de Bruijn sequence tell how far it was shifted.
        const SEQUENCE: u16 = 0b0000_1001_1010_1111;
        const VALUES: [u8; 16] = {
            let (mut values, mut shift) = ([0; 16], 0);
            while shift < 9 {
                values[(SEQUENCE << shift >> 12) as usize] = shift + 1;
                shift += 1;
            }
            values
        };
        let shifted = whole!(_mm256_mullo_epi16, self.0, Self::splat(SEQUENCE).0);
        Self(whole!(_mm256_srli_epi16, shifted, 12)).look_up(VALUES) & Self::splat(0xff)
    }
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
        [self.pick_bytes(const { mate_bytes(0) }), self.pick_bytes(const { mate_bytes(1) })]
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
    fn signs([first, second]: [Self; 2]) -> u32 {
        let bytes = whole!(_mm256_packs_epi16, first.0, second.0);
        // SAFETY: a kernel gets this type only on a CPU that has AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, 0b11_01_10_00)) as u32 }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        whole!(_mm256_testz_si256, self.0, self.0) != 0
    }

    #[inline(always)]
    fn from_values(values: &[u8; 81]) -> [Self; 9] {
        // Eight bytes from a band's first cell at a place have the other two at 3 and 6.
        const SPREAD: [u8; 16] = [0, 0, 3, 3, 6, 6, 6, 6, 8, 8, 11, 11, 14, 14, 14, 14];
        let (low, high) = (SETS.map(|set| set as u8), SETS.map(|set| (set >> 8) as u8));
        unrolled!(9, |place| {
            let [top, middle, bottom] =
                unrolled!(3, |band| word_at(values, cell_index(3 * band, place)));
            // SAFETY: a kernel gets this type only on a CPU that has AVX2.
            let bands = Self(unsafe { _mm256_setr_epi64x(top, middle, bottom, bottom) });
            let values = bands.pick_bytes(SPREAD);
            (values.look_up(low) & Self::splat(0x00ff))
                | (values.look_up(high) & Self::splat(0xff00))
        })
    }

    #[inline(always)]
    fn to_values(tiles: &[Self; 9]) -> [u8; 81] {
        // Interleaving three tiles gives each band's row as `abc. def. ghi. ghi.`.
        const SQUEEZE: [u8; 16] =
            [0, 1, 2, 4, 5, 6, 8, 9, 10, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO];
        let rows = unrolled!(3, |row| {
            let [a, b, c] = unrolled!(3, |column| tiles[3 * row + column].values());
            let ab = a | Self(whole!(_mm256_slli_epi16, b.0, 8));
            let outer = Self(whole!(_mm256_unpacklo_epi16, ab.0, c.0));
            let inner = Self(whole!(_mm256_unpackhi_epi16, ab.0, c.0));
            let [top, bottom] = outer.pick_bytes(SQUEEZE).halves();
            [top, inner.pick_bytes(SQUEEZE).halves()[0], bottom]
        });
        let mut values = [0; 81];
        for row in 0..9 {
            values[9 * row..][..9].copy_from_slice(&rows[row % 3][row / 3][..9]);
        }
        values
    }
}

/// Eight values from `start`, with zeros for those past the end.
#[inline(always)]
fn word_at(values: &[u8; 81], start: usize) -> i64 {
    let from = start.min(81 - 8);
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&values[from..][..8]);
    (u64::from_le_bytes(bytes) >> (8 * (start - from))).cast_signed()
}
