//! Digits and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::Shape;

/// What a cell holds: a number from 1 to the size of the grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to [`Shape::MAX_SIZE`].
    #[inline]
    pub const fn new(value: u8) -> Option<Digit> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Shape::MAX_SIZE => Some(Digit(value)),
            _ => None,
        }
    }

    /// The digit `index + 1`.
    ///
    /// # Panics
    /// If `index` is not below [`Shape::MAX_SIZE`].
    #[inline]
    pub const fn from_index(index: usize) -> Digit {
        assert!(index < Shape::MAX_SIZE);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, to index a table.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

/// `1` to `9`, then `A` to `P`.
impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b"123456789ABCDEFGHIJKLMNOP"[self.index()]).fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits. It iterates in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// No digit.
    pub const EMPTY: DigitSet = DigitSet(0);

    /// The digits from 1 to `size`, or to [`Shape::MAX_SIZE`] if that is less.
    #[inline]
    pub const fn up_to(size: usize) -> DigitSet {
        DigitSet((1 << if size < Shape::MAX_SIZE { size } else { Shape::MAX_SIZE }) - 1)
    }

    /// The set in which bit `i` stands for the digit `i + 1`. Bits that name no digit are dropped.
    /// It is no promise: a larger grid may need more bits.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u32) -> DigitSet {
        DigitSet(bits & DigitSet::up_to(Shape::MAX_SIZE).0)
    }

    /// The inverse of [`DigitSet::from_bits`].
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    /// The smallest digit.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The digits in ascending order.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        digits.into_iter().fold(DigitSet::EMPTY, |set, digit| set | digit.into())
    }
}

/// The digits of a [`DigitSet`] in ascending order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.remove(digit);
        Some(digit)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for DigitSet {
            type Output = DigitSet;

            #[inline]
            fn $op(self, other: DigitSet) -> DigitSet {
                let ($a, $b) = (self.0, other.0);
                DigitSet($bits)
            }
        }

        impl $Assign for DigitSet {
            #[inline]
            fn $assign(&mut self, other: DigitSet) {
                *self = self.$op(other);
            }
        }
    };
}
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_run_from_1_to_25() {
        let digits: String = (0..=255).filter_map(Digit::new).map(|d| d.to_string()).collect();
        assert_eq!(digits, "123456789ABCDEFGHIJKLMNOP");
    }

    #[test]
    fn sets_follow_set_algebra() {
        let set = |values: &[u8]| DigitSet::from_iter(values.iter().filter_map(|&v| Digit::new(v)));
        let (a, b) = (set(&[1, 5, 25]), set(&[5, 9]));
        assert_eq!((a & b, a | b, a - b), (set(&[5]), set(&[1, 5, 9, 25]), set(&[1, 25])));
        assert_eq!(a.iter().map(Digit::get).collect::<Vec<_>>(), [1, 5, 25]);
        assert_eq!((a.single(), (a & b).single(), set(&[]).first()), (None, Digit::new(5), None));
        assert_eq!(DigitSet::from_bits(u32::MAX).len(), 25);
    }
}
