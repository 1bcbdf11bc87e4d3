//! Where each digit may still go, by cell and by house.
//!
//! A house has a word for each digit, with a bit for each of its cells. On a large grid that is far
//! quicker to test than a set of cells.

use clewdoku_core::{Cell, Digit};

use super::network::Network;
use crate::reasoning::board::{CandidateSet, Cells};

#[derive(Clone)]
pub(super) struct Places<'a, C: Cells> {
    network: &'a Network<'a, C>,
    by_digit: CandidateSet<C>,
    /// Digit by digit, a word for each house.
    by_house: Vec<u32>,
    house_count: usize,
}

impl<'a, C: Cells> Places<'a, C> {
    pub(super) fn new(network: &'a Network<'a, C>) -> Places<'a, C> {
        let (board, house_count) = (network.board, network.board.houses().len());
        let by_house = vec![0; board.shape().size() * house_count];
        let mut places = Places { network, by_digit: CandidateSet::EMPTY, by_house, house_count };
        let possible = *board.all_candidates() | *board.entries();
        possible.iter().for_each(|(cell, digit)| places.insert(cell, digit));
        places
    }

    /// The cells that hold a digit, or may yet.
    #[inline]
    pub(super) fn of(&self, digit: Digit) -> C {
        self.by_digit[digit]
    }

    /// Those of them that are in a house, as a bit for each of its cells.
    #[inline]
    pub(super) fn in_house(&self, house: usize, digit: Digit) -> u32 {
        self.by_house[digit.index() * self.house_count + house]
    }

    #[inline]
    pub(super) fn insert(&mut self, cell: Cell, digit: Digit) {
        self.by_digit[digit].insert(cell);
        for &(house, bit) in &self.network.seats[cell.index()] {
            self.by_house[digit.index() * self.house_count + usize::from(house)] |= bit;
        }
    }

    /// Takes a place away, and notes its houses.
    #[inline]
    pub(super) fn remove(&mut self, cell: Cell, digit: Digit, changed: &mut ChangedHouses) {
        self.by_digit[digit].remove(cell);
        for &(house, bit) in &self.network.seats[cell.index()] {
            let index = digit.index() * self.house_count + usize::from(house);
            self.by_house[index] &= !bit;
            changed.words[index / 64] |= 1 << (index % 64);
        }
        changed.is_empty = false;
    }
}

/// For each digit, the houses in which it has lost a place.
#[derive(Clone)]
pub(super) struct ChangedHouses {
    /// A bit for each of [`Places::by_house`].
    words: Vec<u64>,
    house_count: usize,
    is_empty: bool,
}

impl ChangedHouses {
    /// Every house in which a digit has any place.
    pub(super) fn all<C: Cells>(places: &Places<C>) -> ChangedHouses {
        let bits = |houses: &[u32]| {
            houses.iter().rev().fold(0, |bits, &it| bits << 1 | u64::from(it != 0))
        };
        let words = places.by_house.chunks(64).map(bits).collect();
        ChangedHouses { words, house_count: places.house_count, is_empty: false }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.is_empty
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        if !std::mem::replace(&mut self.is_empty, true) {
            self.words.fill(0);
        }
    }

    /// Moves them all to a list, by digit and then by house.
    #[inline]
    pub(super) fn drain_into(&mut self, list: &mut Vec<(Digit, u16)>) {
        let house_count = self.house_count as u32;
        for (word, first) in self.words.iter_mut().zip((0_u32..).step_by(64)) {
            while *word != 0 {
                let index = first + word.trailing_zeros();
                *word &= *word - 1;
                list.push((
                    Digit::from_index((index / house_count) as usize),
                    (index % house_count) as u16,
                ));
            }
        }
        self.is_empty = true;
    }
}
