//! Sets of candidates, and what a step does to a board.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use clewdoku_core::{Cell, Digit, DigitSet};

use super::{Bitboard, Cells, Layout};
use crate::Candidate;

/// A set of candidates. Indexing it by a digit gives that digit's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet<C: Cells = Bitboard>(C::ByDigit);

impl<C: Cells> CandidateSet<C> {
    pub(crate) const EMPTY: CandidateSet<C> = CandidateSet(C::EMPTY_BY_DIGIT);

    /// One digit in each of `cells`.
    #[inline]
    pub(crate) fn of(cells: C, digit: Digit) -> CandidateSet<C> {
        let mut set = CandidateSet::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(crate) fn product(cells: C, digits: DigitSet) -> CandidateSet<C> {
        let mut set = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_ref().iter().fold(C::EMPTY, |all, &cells| all | cells).is_empty()
    }

    /// Each digit that occurs, with its cells.
    #[inline]
    pub(crate) fn by_digit(&self) -> impl Iterator<Item = (Digit, C)> {
        let occurring = self.0.as_ref().iter().enumerate().filter(|(_, cells)| !cells.is_empty());
        occurring.map(|(index, &cells)| (Digit::from_index(index), cells))
    }

    /// The candidates, digit by digit.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.by_digit().flat_map(|(digit, cells)| cells.iter().map(move |cell| (cell, digit)))
    }

    /// The candidates by name, digit by digit.
    pub(crate) fn names<L: Default + Extend<Candidate>>(&self, layout: &Layout<C>) -> L {
        let mut names = L::default();
        for (digit, cells) in self.by_digit() {
            names.extend(cells.iter().map(|cell| layout.candidate(cell, digit)));
        }
        names
    }

    #[inline]
    fn zip(mut self, other: CandidateSet<C>, join: impl Fn(C, C) -> C) -> CandidateSet<C> {
        let pairs = self.0.as_mut().iter_mut().zip(other.0.as_ref());
        pairs.for_each(|(ours, &theirs)| *ours = join(*ours, theirs));
        self
    }
}

impl<C: Cells> Index<Digit> for CandidateSet<C> {
    type Output = C;

    #[inline]
    fn index(&self, digit: Digit) -> &C {
        &self.0.as_ref()[digit.index()]
    }
}

impl<C: Cells> IndexMut<Digit> for CandidateSet<C> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut C {
        &mut self.0.as_mut()[digit.index()]
    }
}

macro_rules! set_operators {
    ($($Op:ident::$op:ident),*) => {$(
        impl<C: Cells> $Op for CandidateSet<C> {
            type Output = CandidateSet<C>;

            #[inline]
            fn $op(self, other: CandidateSet<C>) -> CandidateSet<C> {
                self.zip(other, C::$op)
            }
        }
    )*};
}
set_operators!(BitAnd::bitand, BitOr::bitor, Sub::sub);

/// A step's conclusions. What a placement clears from its cell and its peers is not in `removed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Effect<C: Cells = Bitboard> {
    pub(crate) placed: CandidateSet<C>,
    pub(crate) removed: CandidateSet<C>,
}

impl<C: Cells> Effect<C> {
    pub(crate) const NONE: Effect<C> =
        Effect { placed: CandidateSet::EMPTY, removed: CandidateSet::EMPTY };

    #[inline]
    pub(crate) fn placing(cell: Cell, digit: Digit) -> Effect<C> {
        Effect { placed: CandidateSet::of(C::of(cell), digit), ..Effect::NONE }
    }

    #[inline]
    pub(crate) fn removing(removed: CandidateSet<C>) -> Effect<C> {
        Effect { removed, ..Effect::NONE }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.removed.is_empty()
    }

    /// Whether `other` has all its conclusions.
    #[inline]
    pub(crate) fn is_within(&self, other: &Effect<C>) -> bool {
        (self.removed - other.removed).is_empty() && (self.placed - other.placed).is_empty()
    }

    /// Takes in the conclusions of `other`.
    #[inline]
    pub(crate) fn add(&mut self, other: &Effect<C>) {
        *self =
            Effect { placed: self.placed | other.placed, removed: self.removed | other.removed };
    }
}
