//! Conjugate pairs: the only two places for a digit in a house. One is the digit, and one is not.

use std::fmt::{Display, from_fn};

use clewdoku_core::{Cell, Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::reasoning::board::{Bitboard, Board, Cells};
use crate::verify::{CheckerGrid, Fault, distinct, require};
use crate::wording::one_of;
use crate::{Candidate, Highlights, Link, Role};

/// `cells` are the only two places for some digit in `house`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ConjugatePair {
    pub(crate) house: HouseName,
    pub(crate) cells: [Coordinates; 2],
}

/// A conjugate pair, seen from one end.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) house: HouseName,
    pub(super) near: Cell,
    pub(super) far: Cell,
}

impl Pair {
    /// The pair whose cells are `places`, if there are two.
    #[inline]
    pub(super) fn of(house: HouseName, places: Bitboard) -> Option<Pair> {
        let near = places.iter().next()?;
        Some(Pair { house, near, far: (places - Bitboard::of(near)).single()? })
    }

    /// Every pair of a digit. Two cells that are a pair in two houses come twice.
    #[inline]
    pub(super) fn all(board: &Board, digit: Digit) -> impl Iterator<Item = Pair> {
        let places = board.places(digit);
        board.houses().iter().filter_map(move |house| Pair::of(house.name, places & house.cells))
    }

    /// The pairs of a digit that start at `near`, one of its places.
    #[inline]
    pub(super) fn starting(board: &Board, digit: Digit, near: Cell) -> impl Iterator<Item = Pair> {
        let others = board.places(digit) - Bitboard::of(near);
        board.houses_of(near).filter_map(move |house| {
            Some(Pair { house: house.name, near, far: (others & house.cells).single()? })
        })
    }

    #[inline]
    pub(super) fn cells(self) -> Bitboard {
        Bitboard::of(self.near) | Bitboard::of(self.far)
    }

    #[inline]
    pub(super) fn both_ways(self) -> [Pair; 2] {
        [self, Pair { near: self.far, far: self.near, ..self }]
    }

    pub(super) fn evidence(self, board: &Board) -> ConjugatePair {
        ConjugatePair { house: self.house, cells: [board.name(self.near), board.name(self.far)] }
    }
}

impl ConjugatePair {
    /// Shows the house, and the link between its two cells.
    pub(super) fn highlight_link(&self, digit: Digit, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        let [from, to] = self.cells.map(|cell| vec![Candidate { cell, digit }]);
        highlights.links.push(Link { from, to, strong: true });
    }
}

impl ConjugatePair {
    /// `row 1, 5 is in r1c2 or r1c7`, to follow "in".
    pub(super) fn choice(&self, digit: &str) -> impl Display {
        let [a, b] = self.cells;
        from_fn(move |f| {
            write!(f, "{}, {digit} is in {}", self.house, one_of([a.min(b), a.max(b)]))
        })
    }
}

impl ConjugatePair {
    pub(super) fn confirm(&self, digit: Digit, grid: &CheckerGrid) -> Result<(), Fault> {
        let &ConjugatePair { house, cells: [a, b] } = self;
        let is_pair = grid.places(house, digit)? == distinct(&self.cells)?;
        require!(is_pair, "{a} and {b} are not the two places for {digit} in {house}");
        Ok(())
    }
}
