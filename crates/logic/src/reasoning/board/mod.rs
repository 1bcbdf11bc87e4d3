//! The position that finders read: the full candidate grid, by cell and by digit.

mod cells;
mod choice;
mod effect;
mod layout;
mod singles;

use std::ops::Deref;

use clewdoku_core::{Cell, Digit, DigitSet, Digits, Grid};

pub(crate) use cells::{Bitboard, Cells};
pub(crate) use choice::Choice;
pub(crate) use effect::{CandidateSet, Effect};
pub(crate) use layout::{HouseCells, Layout};
pub(crate) use singles::Contradiction;

use crate::Position;

/// A position in the form that suits reasoning. It derefs to its [`Layout`].
#[derive(Clone)]
pub(crate) struct Board<'a, C: Cells = Bitboard> {
    layout: &'a Layout<C>,
    givens: C,
    open: C,
    /// The same facts twice. A filled cell has no candidates.
    by_cell: C::ByCell,
    by_digit: CandidateSet<C>,
    filled: CandidateSet<C>,
    /// The digits that have lost places since [`Board::fill_singles`] last looked at them.
    unscanned: DigitSet,
}

/// Runs generic code on a position's board, with the narrowest sets of cells that hold it.
macro_rules! on_board {
    ($position:expr, |$board:pat_param| $body:expr) => {{
        use $crate::reasoning::board::{Bitboard, Board, Layout};
        let position: &$crate::Position = $position;
        let geometry = position.puzzle().geometry();
        if geometry.shape().size() <= Bitboard::MAX_SIZE {
            let layout = Layout::small(geometry);
            let $board = Board::new(&layout, position);
            $body
        } else {
            let layout = Layout::<clewdoku_core::CellSet>::new(geometry);
            let $board = Board::new(&layout, position);
            $body
        }
    }};
}
pub(super) use on_board;

impl<'a, C: Cells> Board<'a, C> {
    pub(super) fn new(layout: &'a Layout<C>, position: &Position) -> Board<'a, C> {
        let mut board = Board {
            layout,
            givens: position.puzzle().givens().filled().map(|(cell, _)| cell).collect(),
            open: C::EMPTY,
            by_cell: C::EMPTY_BY_CELL,
            by_digit: CandidateSet::EMPTY,
            filled: CandidateSet::EMPTY,
            unscanned: layout.shape().digits(),
        };
        for cell in layout.shape().cells() {
            let (only, digits) = (C::of(cell), position.candidates(cell));
            match position.placed().get(cell) {
                Some(digit) => board.filled[digit] = board.filled[digit] | only,
                None => board.open = board.open | only,
            }
            board.by_cell[cell.index()] = digits;
            digits.iter().for_each(|digit| board.by_digit[digit] = board.by_digit[digit] | only);
        }
        board
    }

    /// Every digit of the grid.
    #[inline]
    pub(crate) fn digits(&self) -> Digits {
        self.shape().digits().iter()
    }

    /// The cells that are still to be filled.
    #[inline]
    pub(crate) fn open(&self) -> C {
        self.open
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The digits that are a candidate in any of `cells`.
    #[inline]
    pub(crate) fn candidates_in(&self, cells: C) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The digits that have a place in a house, and those that have several.
    #[inline]
    pub(crate) fn tally(&self, house: &HouseCells<C>) -> (DigitSet, DigitSet) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        // Filled cells too: a loop of one length is easier to predict.
        for &cell in self.geometry().houses()[house.index].cells() {
            let digits = self.candidates(cell);
            (once, twice) = (once | digits, twice | (once & digits));
        }
        (once, twice)
    }

    #[inline]
    pub(crate) fn all_candidates(&self) -> &CandidateSet<C> {
        &self.by_digit
    }

    /// The cells in which `digit` is a candidate.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> C {
        self.by_digit[digit]
    }

    /// The cells that hold `digit`.
    #[inline]
    pub(crate) fn filled(&self, digit: Digit) -> C {
        self.filled[digit]
    }

    /// The digit in a filled cell.
    #[inline]
    pub(crate) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits().find(|&digit| self.filled[digit].contains(cell))
    }

    /// The filled cells as a grid.
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::blank(self.shape());
        self.filled.iter().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        grid
    }

    /// The cells that hold `digit`, or may yet.
    #[inline]
    pub(crate) fn possible(&self, digit: Digit) -> C {
        self.by_digit[digit] | self.filled[digit]
    }

    /// The candidates that go if a cell takes a digit.
    #[inline]
    pub(crate) fn excluded_by(&self, cell: Cell, digit: Digit) -> CandidateSet<C> {
        let mut excluded = CandidateSet::product(C::of(cell), self.candidates(cell));
        excluded[digit] = self.peers(cell) & self.places(digit);
        excluded
    }

    /// The candidates that go whichever of `options` is true; none if there is no option.
    pub(crate) fn excluded_by_each(&self, options: &CandidateSet<C>) -> CandidateSet<C> {
        let each = options.iter().map(|(cell, digit)| self.excluded_by(cell, digit));
        each.reduce(|all, one| all & one).unwrap_or(CandidateSet::EMPTY)
    }

    /// The digits in the filled cells.
    pub(crate) fn entries(&self) -> &CandidateSet<C> {
        &self.filled
    }

    /// The cells with exactly `COUNT` candidates.
    #[inline]
    pub(crate) fn cells_with<const COUNT: usize>(&self) -> C {
        // `exactly[n]` has had n + 1 candidates so far, and `none` has had none.
        let (mut none, mut exactly) = (self.open, [C::EMPTY; COUNT]);
        for places in self.digits().map(|digit| self.places(digit)) {
            let mut rising = none & places;
            none = none - places;
            for cells in &mut exactly {
                (*cells, rising) = ((*cells - places) | rising, *cells & places);
            }
        }
        exactly.last().copied().unwrap_or(none)
    }

    /// The cells that hold `digit`, and are not givens.
    #[inline]
    pub(crate) fn entered(&self, digit: Digit) -> C {
        self.filled[digit] - self.givens
    }

    /// Fills a cell, and clears its digit from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        let only = C::of(cell);
        self.unscanned |= self.candidates(cell);
        for other in std::mem::take(&mut self.by_cell[cell.index()]) {
            self.by_digit[other] = self.by_digit[other] - only;
        }
        self.remove(self.peers(cell), digit);
        self.filled[digit] = self.filled[digit] | only;
        self.open = self.open - only;
    }

    /// Takes `digit` out of those of `cells` that have it.
    #[inline]
    pub(crate) fn remove(&mut self, cells: C, digit: Digit) {
        for cell in (cells & self.places(digit)).iter() {
            self.by_cell[cell.index()].remove(digit);
        }
        self.by_digit[digit] = self.by_digit[digit] - cells;
        self.unscanned.insert(digit);
    }

    /// Takes all but `digits` out of a cell.
    pub(crate) fn keep(&mut self, cell: Cell, digits: DigitSet) {
        (self.candidates(cell) - digits).iter().for_each(|digit| self.remove(C::of(cell), digit));
    }

    pub(crate) fn apply(&mut self, effect: &Effect<C>) {
        effect.removed.by_digit().for_each(|(digit, cells)| self.remove(cells, digit));
        effect.placed.iter().for_each(|(cell, digit)| self.place(cell, digit));
        debug_assert!(self.views_agree());
    }

    fn views_agree(&self) -> bool {
        self.shape().cells().all(|cell| {
            let by_digit = self.digits().filter(|&digit| self.places(digit).contains(cell));
            self.candidates(cell) == by_digit.collect()
        })
    }
}

impl<C: Cells> Deref for Board<'_, C> {
    type Target = Layout<C>;

    #[inline]
    fn deref(&self) -> &Layout<C> {
        self.layout
    }
}
