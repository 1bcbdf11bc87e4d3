//! Sets of cells, as wide as the grid needs.

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, IndexMut, Sub, SubAssign};

use clewdoku_core::{Cell, CellSet, DigitSet, Shape};

/// A set of cells. Code written over this trait serves grids of every size: a [`Bitboard`] holds
/// those up to 9x9, and a [`CellSet`] the rest.
pub(crate) trait Cells:
    Copy
    + Debug
    + Eq
    + Hash
    + FromIterator<Cell>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
{
    /// An array with a set of cells for each digit.
    type ByDigit: Copy + Debug + Eq + Hash + AsRef<[Self]> + AsMut<[Self]>;
    /// An array with a set of digits for each cell.
    type ByCell: Copy + IndexMut<usize, Output = DigitSet>;

    const EMPTY: Self;
    const EMPTY_BY_DIGIT: Self::ByDigit;
    const EMPTY_BY_CELL: Self::ByCell;

    fn of(cell: Cell) -> Self;
    fn contains(self, cell: Cell) -> bool;
    fn len(self) -> usize;
    /// The cells in typewriter order.
    fn iter(self) -> impl Iterator<Item = Cell>;
    fn insert(&mut self, cell: Cell);
    fn remove(&mut self, cell: Cell);

    /// The cell, if there is exactly one.
    #[inline]
    fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }
}

impl Cells for CellSet {
    type ByDigit = [CellSet; Shape::MAX_SIZE];
    type ByCell = [DigitSet; Shape::MAX_SIZE * Shape::MAX_SIZE];

    const EMPTY: CellSet = CellSet::EMPTY;
    const EMPTY_BY_DIGIT: Self::ByDigit = [CellSet::EMPTY; _];
    const EMPTY_BY_CELL: Self::ByCell = [DigitSet::EMPTY; _];

    #[inline]
    fn of(cell: Cell) -> CellSet {
        CellSet::from_iter([cell])
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        CellSet::contains(&self, cell)
    }

    #[inline]
    fn len(self) -> usize {
        CellSet::len(&self)
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = Cell> {
        CellSet::iter(&self)
    }

    #[inline]
    fn insert(&mut self, cell: Cell) {
        CellSet::insert(self, cell);
    }

    #[inline]
    fn remove(&mut self, cell: Cell) {
        CellSet::remove(self, cell);
    }

    #[inline]
    fn is_empty(self) -> bool {
        CellSet::is_empty(&self)
    }
}

/// Cells of a grid up to 9x9, a bit each. A [`CellSet`] could hold them too, but has ten words to
/// the two here, and the finders spend their time on operations between these sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bitboard(u128);

impl Bitboard {
    /// The size of the largest grid that fits.
    pub(crate) const MAX_SIZE: usize = 9;
}

impl Cells for Bitboard {
    type ByDigit = [Bitboard; Bitboard::MAX_SIZE];
    type ByCell = [DigitSet; Bitboard::MAX_SIZE * Bitboard::MAX_SIZE];

    const EMPTY: Bitboard = Bitboard(0);
    const EMPTY_BY_DIGIT: Self::ByDigit = [Bitboard(0); _];
    const EMPTY_BY_CELL: Self::ByCell = [DigitSet::EMPTY; _];

    #[inline]
    fn of(cell: Cell) -> Bitboard {
        Bitboard(1 << cell.index())
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(Cell::from_index(first as usize))
        })
    }

    #[inline]
    fn insert(&mut self, cell: Cell) {
        *self |= Bitboard::of(cell);
    }

    #[inline]
    fn remove(&mut self, cell: Cell) {
        *self -= Bitboard::of(cell);
    }

    #[inline]
    fn single(self) -> Option<Cell> {
        // One branch: the XOR keeps the bits up to the lowest, and any higher one outweighs them.
        let less_one = self.0.wrapping_sub(1);
        let is_single = self.0 ^ less_one > less_one;
        is_single.then(|| Cell::from_index(self.0.trailing_zeros() as usize))
    }
}

impl FromIterator<Cell> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Bitboard {
        cells.into_iter().fold(Bitboard::EMPTY, |set, cell| set | Bitboard::of(cell))
    }
}

impl Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $op(self, Bitboard($b): Bitboard) -> Bitboard {
                let $a = self.0;
                Bitboard($bits)
            }
        }

        impl $Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Bitboard) {
                *self = self.$op(other);
            }
        }
    };
}
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
