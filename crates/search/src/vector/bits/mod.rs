//! Vectors that hold one bit for each of many puzzles.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// One bit for each lane. Lane `l` is bit `l % 64` of word `l / 64`.
pub(crate) trait Bits:
    Copy
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const LANES: usize = 8 * size_of::<Self>();
    const NONE: Self;
    const ALL: Self;
    /// Whether the CPU has 32 registers for these, and not just 16.
    const HAS_32_REGISTERS: bool = false;

    /// The function of three inputs with this truth table, if that is one instruction. See [`gate`].
    #[inline(always)]
    fn ternary<const TABLE: i32>(_inputs: [Self; 3]) -> Option<Self> {
        None
    }

    /// This vector, read anew from memory by the instruction that uses it. Where registers are few
    /// that is free, but the compiler would sooner load it early, and then spill something.
    #[inline(always)]
    fn fetch(&self) -> Self {
        *self
    }

    /// `word` in every word.
    fn splat(word: u64) -> Self;

    /// Shifts each word towards its high end, by less than 64.
    fn shift_up(self, by: u32) -> Self;

    /// Shifts each word towards its low end, by less than 64.
    fn shift_down(self, by: u32) -> Self;

    /// Takes bytes from the two vectors in turn, within each block of two words: first from the
    /// blocks' low words, and then from their high words.
    fn zip_bytes(self, other: Self) -> [Self; 2];

    fn words(&self) -> &[u64];

    fn words_mut(&mut self) -> &mut [u64];

    #[inline(always)]
    fn count(self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn toggle(&mut self, lane: usize) {
        self.words_mut()[lane / 64] ^= 1 << (lane % 64);
    }

    /// Visits the lanes whose bit is set, lowest first.
    #[inline(always)]
    fn for_each_lane(self, mut visit: impl FnMut(usize)) {
        for (i, mut word) in self.words().iter().copied().enumerate() {
            while word != 0 {
                visit(64 * i + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// Logic on three vectors, as in `gate!(|a, b, c| a | b & c)` for the variables of those names, or
/// `gate!(|a, b, c| a | b & c, [x, y, z])` for other values. It is one instruction where the CPU has
/// one: left to itself, the compiler finds only some of these.
macro_rules! gate {
    (|$a:ident, $b:ident, $c:ident| $logic:expr) => {
        gate!(|$a, $b, $c| $logic, [$a, $b, $c])
    };
    (|$a:ident, $b:ident, $c:ident| $logic:expr, $inputs:expr) => {{
        const TABLE: i32 = {
            let [$a, $b, $c]: [u8; 3] = [0b1111_0000, 0b1100_1100, 0b1010_1010];
            $logic as i32
        };
        let [$a, $b, $c] = $inputs;
        match $crate::vector::Bits::ternary::<TABLE>([$a, $b, $c]) {
            Some(fused) => fused,
            None => $logic,
        }
    }};
}
pub(crate) use gate;

/// Gives a vector type its operators, from an expression each for AND, OR and XOR.
macro_rules! operators {
    ([$($generics:tt)*] $Vector:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        operators!(@ [$($generics)*] $Vector, BitAnd::bitand, BitAndAssign::bitand_assign, $a, $b, $and);
        operators!(@ [$($generics)*] $Vector, BitOr::bitor, BitOrAssign::bitor_assign, $a, $b, $or);
        operators!(@ [$($generics)*] $Vector, BitXor::bitxor, BitXorAssign::bitxor_assign, $a, $b, $xor);

        impl<$($generics)*> std::ops::Not for $Vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::ALL
            }
        }
    };
    (@ [$($generics:tt)*] $Vector:ty, $Op:ident::$op:ident, $Assign:ident::$assign:ident,
     $a:ident, $b:ident, $body:expr) => {
        impl<$($generics)*> std::ops::$Op for $Vector {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }

        impl<$($generics)*> std::ops::$Assign for $Vector {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
    };
}

/// Declares a vector that lives in a register of `$words` words, from the intrinsics for it.
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
))]
macro_rules! register {
    ($Vector:ident($Register:ty; $words:literal), $and:ident, $or:ident, $xor:ident,
     $zip_low:ident, $zip_high:ident,
     |$v:ident, $by:ident| $up:expr, $down:expr $(; $($more:item)*)?) => {
        #[derive(Clone, Copy)]
        pub(in crate::vector) struct $Vector($Register);

        operators!([] $Vector, |a, b|
            // SAFETY: a kernel gets this type only on a CPU that has its instructions.
            unsafe { $and(a, b) },
            // SAFETY: as for AND.
            unsafe { $or(a, b) },
            // SAFETY: as for AND.
            unsafe { $xor(a, b) }
        );

        impl $Vector {
            #[inline(always)]
            const fn from_words(words: [u64; $words]) -> Self {
                // SAFETY: the sizes are equal, and any bits make a valid register.
                Self(unsafe { std::mem::transmute::<[u64; $words], $Register>(words) })
            }
        }

        impl Bits for $Vector {
            const NONE: Self = Self::from_words([0; $words]);
            const ALL: Self = Self::from_words([!0; $words]);

            $($($more)*)?

            #[inline(always)]
            fn splat(word: u64) -> Self {
                Self::from_words([word; $words])
            }

            #[inline(always)]
            fn shift_up(self, $by: u32) -> Self {
                let $v = self.0;
                // SAFETY: a kernel gets this type only on a CPU that has its instructions.
                Self(unsafe { $up })
            }

            #[inline(always)]
            fn shift_down(self, $by: u32) -> Self {
                let $v = self.0;
                // SAFETY: a kernel gets this type only on a CPU that has its instructions.
                Self(unsafe { $down })
            }

            #[inline(always)]
            fn zip_bytes(self, other: Self) -> [Self; 2] {
                // SAFETY: a kernel gets this type only on a CPU that has its instructions.
                unsafe { [Self($zip_low(self.0, other.0)), Self($zip_high(self.0, other.0))] }
            }

            #[inline(always)]
            fn words(&self) -> &[u64] {
                // SAFETY: the register is exactly these words, and is aligned at least as strictly.
                unsafe { &*(&raw const self.0).cast::<[u64; $words]>() }
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u64] {
                // SAFETY: as for `words`, and any bits make a valid register.
                unsafe { &mut *(&raw mut self.0).cast::<[u64; $words]>() }
            }
        }
    };
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(super) mod neon;
#[cfg(not(target_feature = "simd128"))]
pub(super) mod portable;
#[cfg(target_feature = "simd128")]
#[expect(unused_unsafe, reason = "these intrinsics are safe")]
pub(super) mod simd128;
#[cfg(target_arch = "x86_64")]
pub(super) mod x86;
