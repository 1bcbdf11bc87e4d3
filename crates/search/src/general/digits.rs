//! Sets of digits in 16 bits, where bit `i` stands for the digit `i + 1`.

pub(super) type Digits = u16;

pub(crate) const MAX_SIZE: usize = Digits::BITS as usize;

/// The indices of the digits in ascending order.
#[inline(always)]
pub(super) fn indices(mut digits: Digits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let index = (digits != 0).then(|| digits.trailing_zeros() as usize % MAX_SIZE)?;
            digits &= digits - 1;
            Some(index)
        },
    )
}

#[inline(always)]
pub(super) fn has_at_most_one(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// The smallest digit alone, or nothing.
#[inline(always)]
pub(super) fn lowest(digits: Digits) -> Digits {
    digits & digits.wrapping_neg()
}

/// The value of the smallest digit.
#[inline(always)]
pub(super) fn least(digits: Digits) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

/// The value of the largest digit, or 0.
#[inline(always)]
pub(super) fn greatest(digits: Digits) -> i32 {
    (Digits::BITS - digits.leading_zeros()) as i32
}

/// The digits whose values are at most `value`.
#[inline(always)]
pub(super) fn up_to(value: i32) -> Digits {
    ((1_u32 << value.clamp(0, MAX_SIZE as i32)) - 1) as Digits
}

/// The indices of the set bits in ascending order.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let index = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(index)
        },
    )
}
