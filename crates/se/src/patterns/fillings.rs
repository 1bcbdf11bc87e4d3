//! The ways to fill two cells, all at once.

use std::ops::BitOr;

use crate::bits::{Set9, table};

/// A square of bits, with a row for each digit of the first cell and a column for each of the
/// second: bit `9 * first + second`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fillings(u128);

const DIAGONAL: u128 = 0o400_200_100_040_020_010_004_002_001;

/// The first bit of each row in a set of rows.
const fn row_starts(rows: usize) -> u128 {
    let (mut starts, mut row) = (0, 0);
    while row < 9 {
        starts |= (rows as u128 >> row & 1) << (9 * row);
        row += 1;
    }
    starts
}

static ROW_STARTS: [u128; 512] = table!(|rows| row_starts(rows));

/// The fillings that use up a set of digits.
static USING_UP: [u128; 512] = table!(|digits| match digits.count_ones() {
    0 => u128::MAX,
    1 => (row_starts(digits) * 0o777) | (row_starts(0o777) * digits as u128),
    2 => (row_starts(digits) * digits as u128) & !DIAGONAL,
    _ => 0,
});

impl Fillings {
    pub(super) const NONE: Fillings = Fillings(0);

    /// All fillings of two cells with these candidates.
    pub(super) fn of([firsts, seconds]: [Set9; 2], must_differ: bool) -> Fillings {
        let all = ROW_STARTS[usize::from(firsts.bits())] * u128::from(seconds.bits());
        Fillings(if must_differ { all & !DIAGONAL } else { all })
    }

    /// Those that leave a digit in each of these sets.
    pub(super) fn sparing(self, sets: impl Iterator<Item = Set9>) -> Fillings {
        Fillings(sets.fold(self.0, |kept, set| kept & !USING_UP[usize::from(set.bits())]))
    }

    /// The digits that the first cell has in any of them, and those of the second.
    pub(super) fn digits(self) -> [Set9; 2] {
        let row = |first: usize| Set9::from_bits((self.0 >> (9 * first)) as u16);
        let seconds = (0..9).fold(Set9::EMPTY, |all, first| all | row(first));
        [Set9::such_that(|first| !row(first).is_empty()), seconds]
    }
}

impl BitOr for Fillings {
    type Output = Fillings;

    fn bitor(self, other: Fillings) -> Fillings {
        Fillings(self.0 | other.0)
    }
}
