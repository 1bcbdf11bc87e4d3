//! Any number of lanes in plain words, for every other CPU.

use std::array;

use super::Bits;

#[derive(Clone, Copy)]
pub(in crate::vector) struct Words<const N: usize>([u64; N]);

#[inline(always)]
fn zip<const N: usize>(mut a: [u64; N], b: [u64; N], op: impl Fn(u64, u64) -> u64) -> [u64; N] {
    for i in 0..N {
        a[i] = op(a[i], b[i]);
    }
    a
}

/// Four bytes, each followed by a zero.
#[inline(always)]
fn spread(bytes: u32) -> u64 {
    let pairs = (u64::from(bytes) | u64::from(bytes) << 16) & 0x0000_ffff_0000_ffff;
    (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
}

operators!([const N: usize] Words<N>, |a, b|
    zip(a, b, |a, b| a & b),
    zip(a, b, |a, b| a | b),
    zip(a, b, |a, b| a ^ b)
);

impl<const N: usize> Bits for Words<N> {
    const NONE: Self = Words([0; N]);
    const ALL: Self = Words([!0; N]);

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Words([word; N])
    }

    #[inline(always)]
    fn shift_up(self, by: u32) -> Self {
        Words(self.0.map(|word| word << by))
    }

    #[inline(always)]
    fn shift_down(self, by: u32) -> Self {
        Words(self.0.map(|word| word >> by))
    }

    fn zip_bytes(self, other: Self) -> [Self; 2] {
        let zipped = |side: usize| {
            Words(array::from_fn(|i| {
                let (word, half) = (i / 2 * 2 + side, i % 2 * 32);
                spread((self.0[word] >> half) as u32) | spread((other.0[word] >> half) as u32) << 8
            }))
        };
        [zipped(0), zipped(1)]
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}
