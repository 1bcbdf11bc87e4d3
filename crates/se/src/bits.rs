//! Sets of small numbers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

/// A set of the numbers 0 to 8: digits, or positions in a house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set9(u16);

impl Set9 {
    pub(crate) const EMPTY: Set9 = Set9(0);
    pub(crate) const ALL: Set9 = Set9(0o777);

    pub(crate) const fn only(number: usize) -> Set9 {
        Set9(1 << number)
    }

    pub(crate) fn below(number: usize) -> Set9 {
        Set9((1 << number) - 1)
    }

    /// The numbers that pass a test.
    #[inline]
    pub(crate) fn such_that(test: impl Fn(usize) -> bool) -> Set9 {
        Set9((0..9).fold(0, |bits, number| bits | u16::from(test(number)) << number))
    }

    /// The set of the lowest nine bits.
    pub(crate) fn from_bits(bits: u16) -> Set9 {
        Set9(bits & 0o777)
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn len(self) -> usize {
        // The baseline x86-64 has no instruction for this.
        static LENGTHS: [u8; 512] = table!(|bits| bits.count_ones() as u8);
        LENGTHS[usize::from(self.0 & 0o777)].into()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there is exactly one number, in a form that compiles to vector code.
    pub(crate) fn is_single(self) -> bool {
        (self.0 != 0) & (self.0 & self.0.wrapping_sub(1) == 0)
    }

    pub(crate) fn contains(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }

    /// The smallest number of a set that is not empty.
    pub(crate) fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The greatest number of a set that is not empty.
    pub(crate) fn last(self) -> usize {
        self.0.ilog2() as usize
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let number = (self.0 != 0).then(|| self.first())?;
            self.0 &= self.0 - 1;
            Some(number)
        })
    }
}

/// A set of the numbers below `64 * WORDS`: cells, candidates, literals or nodes, in the numbering
/// that the scale prescribes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const EMPTY: Self = Bits([0; WORDS]);

    pub(crate) const fn from_words(words: [u64; WORDS]) -> Self {
        Bits(words)
    }

    #[inline]
    pub(crate) fn only(number: usize) -> Self {
        // Setting one word in memory would stall the wide load that comes next.
        Bits(from_fn(|index| u64::from(index == number / 64) << (number % 64)))
    }

    pub(crate) const fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    /// Adds a number, and tells whether it is new.
    pub(crate) fn insert_new(&mut self, number: usize) -> bool {
        let new = !self.contains(number);
        self.insert(number);
        new
    }

    pub(crate) const fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The length of a set that is known to have no number above `greatest`.
    pub(crate) fn len_up_to(&self, greatest: usize) -> usize {
        self.0[..=greatest / 64].iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(64 * index + bit)
        })
    }
}

impl Bits<2> {
    pub(crate) const fn from_u128(bits: u128) -> Self {
        Bits([bits as u64, (bits >> 64) as u64])
    }

    pub(crate) const fn below(number: usize) -> Self {
        Self::from_u128((1 << number) - 1)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut set = Self::EMPTY;
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Set9 {
            type Output = Set9;

            fn $op(self, other: Set9) -> Set9 {
                let ($a, $b) = (self.0, other.0);
                Set9($bits)
            }
        }

        impl<const WORDS: usize> $Op for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Bits(from_fn(|index| {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    $bits
                }))
            }
        }
    };
}
set_operator!(BitAnd::bitand, |a, b| a & b);
set_operator!(BitOr::bitor, |a, b| a | b);
set_operator!(BitXor::bitxor, |a, b| a ^ b);
set_operator!(Sub::sub, |a, b| a & !b);

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// `array::from_fn` for constants.
macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let mut $index = 0_usize;
        let mut table = [$entry; _];
        while $index < table.as_slice().len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;
