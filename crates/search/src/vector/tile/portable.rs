//! A tile in a plain array, for every other CPU. It is the reference for the others.

use std::array;

use super::{Elements, MATES, Tile};

#[derive(Clone, Copy)]
pub(in crate::vector) struct Portable(Elements);

#[inline(always)]
fn zip(mut a: Elements, b: Elements, op: impl Fn(u16, u16) -> u16) -> Elements {
    for i in 0..16 {
        a[i] = op(a[i], b[i]);
    }
    a
}

macro_rules! each {
    ($op:expr, $a:expr, $b:expr) => {
        zip($a, $b, $op)
    };
}

elementwise!(
    Portable,
    each,
    BitAnd::bitand = |a, b| a & b,
    BitOr::bitor = |a, b| a | b,
    BitXor::bitxor = |a, b| a ^ b
);

impl Tile for Portable {
    elementwise!(
        each,
        without = |a, b| a & !b,
        plus = u16::wrapping_add,
        minus = u16::wrapping_sub,
        excess = u16::saturating_sub,
        min = |a, b| a.cast_signed().min(b.cast_signed()).cast_unsigned(),
        max = |a, b| a.cast_signed().max(b.cast_signed()).cast_unsigned(),
        equals = |a, b| if a == b { u16::MAX } else { 0 }
    );

    #[inline(always)]
    fn load(elements: &Elements) -> Self {
        Self(*elements)
    }

    #[inline(always)]
    fn store(self) -> Elements {
        self.0
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        let mate = |n: usize| Self(array::from_fn(|i| self.0[i / 4 * 4 + MATES[n][i % 4]]));
        [mate(0), mate(1)]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let mate = |n: usize| Self(array::from_fn(|i| self.0[MATES[n][i / 4] * 4 + i % 4]));
        [mate(0), mate(1)]
    }

    #[inline(always)]
    fn signs(pair: [Self; 2]) -> u32 {
        (0..32).fold(0, |signs, i| signs | u32::from(pair[i / 16].0[i % 16] >> 15) << i)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 16]
    }
}
