//! Conjugate pairs: the only two places for a digit in a house. One is the digit, and one is not.

use clewdoku_core::{Cell, Digit, HouseName};

use crate::board::{Bitboard, Board, Cells};
use crate::evidence::conjugate::ConjugatePair;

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
