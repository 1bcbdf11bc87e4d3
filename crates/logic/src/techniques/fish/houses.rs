//! Sets of houses.

use std::ops::{BitAnd, BitOr, Range, Sub};

use clewdoku_core::Cell;

use crate::reasoning::board::{Bitboard, HouseCells, Layout};

/// Houses by their place in [`Layout::houses`]. With every variant, a 9x9 has 42. Extra regions
/// can make them more than fit, and then the last are in no fish.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Houses(u64);

impl Houses {
    const MAX: usize = 63;

    pub(super) fn all(layout: &Layout) -> Houses {
        Houses::span(0..layout.houses().len().min(Houses::MAX))
    }

    /// The rows, and the columns.
    pub(super) fn lines(layout: &Layout) -> [Houses; 2] {
        let size = layout.shape().size();
        [Houses::span(0..size), Houses::span(size..2 * size)]
    }

    pub(super) fn through(layout: &Layout, cell: Cell) -> Houses {
        let houses = layout.geometry().houses_of(cell).iter();
        Houses(houses.take_while(|&&index| index < Houses::MAX).map(|&index| 1 << index).sum())
    }

    fn span(range: Range<usize>) -> Houses {
        Houses((1 << range.end) - (1 << range.start))
    }

    /// Those of a run of houses whose place in the run is a bit of `chosen`.
    pub(super) fn pick(self, chosen: u32) -> Houses {
        Houses(u64::from(chosen) << self.0.trailing_zeros())
    }

    pub(super) fn is_within(self, other: Houses) -> bool {
        (self - other).0 == 0
    }

    /// Each house as a set of its own, and with its name and cells.
    #[inline]
    pub(super) fn iter(mut self, layout: &Layout) -> impl Iterator<Item = (Houses, &HouseCells)> {
        std::iter::from_fn(move || {
            let index = self.0.trailing_zeros() as usize;
            let house = layout.houses().get(index).filter(|_| self.0 != 0)?;
            self.0 &= self.0 - 1;
            Some((Houses(1 << index), house))
        })
    }

    /// The houses whose cells pass a test.
    pub(super) fn filter(self, layout: &Layout, test: impl Fn(Bitboard) -> bool) -> Houses {
        let passing = self.iter(layout).filter(|(_, house)| test(house.cells));
        passing.fold(Houses::default(), |all, (one, _)| all | one)
    }

    /// The cells that lie in at least one of the houses, and in at least two.
    pub(super) fn cells(self, layout: &Layout) -> (Bitboard, Bitboard) {
        self.iter(layout).fold(Default::default(), |(once, twice), (_, house)| {
            (once | house.cells, twice | (once & house.cells))
        })
    }
}

impl BitAnd for Houses {
    type Output = Houses;

    fn bitand(self, other: Houses) -> Houses {
        Houses(self.0 & other.0)
    }
}

impl BitOr for Houses {
    type Output = Houses;

    fn bitor(self, other: Houses) -> Houses {
        Houses(self.0 | other.0)
    }
}

impl Sub for Houses {
    type Output = Houses;

    fn sub(self, other: Houses) -> Houses {
        Houses(self.0 & !other.0)
    }
}
