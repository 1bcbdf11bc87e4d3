//! A puzzle as an exact cover: each *choice* takes just one of its candidates.
//!
//! There is a choice for each blank, and for each digit that a house lacks. What the givens settle
//! is left out, so that the rest fits in the cache.

use clewdoku_core::{Candidates, Cell, Digit, Puzzle};

pub(super) type Candidate = u16;
pub(super) type Choice = u16;

/// A candidate's place in a choice.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub(super) choice: Choice,
    index: u16,
}

impl Seat {
    /// The candidate's bit among the choice's options.
    #[inline]
    pub(super) fn bit(self) -> u32 {
        1 << self.index
    }
}

pub(super) struct Cover {
    meanings: Vec<(Cell, Digit)>,
    /// For each candidate, its seats in its cell and in its three houses.
    seats: Vec<[Seat; 4]>,
    /// The candidates of all choices, and where those of each start.
    members: Vec<Candidate>,
    starts: Vec<u32>,
}

impl Cover {
    pub(super) fn new(puzzle: &Puzzle, candidates: &Candidates) -> Cover {
        let (geometry, shape) = (puzzle.geometry(), puzzle.geometry().shape());
        // A given without its candidate is in a clash. It counts as a blank, with nothing to choose.
        let given = |cell| puzzle.givens().get(cell).filter(|&it| candidates[cell].contains(it));
        let blanks = || shape.cells().filter(|&cell| given(cell).is_none());
        let (mut meanings, mut first_of_cell) = (Vec::new(), vec![0; shape.cell_count()]);
        for cell in blanks() {
            first_of_cell[cell.index()] = meanings.len();
            meanings.extend(candidates[cell].iter().map(|digit| (cell, digit)));
        }
        let number = |cell: Cell, digit: Digit| {
            let below = candidates[cell].bits() & ((1 << digit.index()) - 1);
            (first_of_cell[cell.index()] + below.count_ones() as usize) as Candidate
        };
        let seats = vec![[Seat::default(); 4]; meanings.len()];
        let mut cover = Cover { meanings, seats, members: Vec::new(), starts: vec![0] };
        for cell in blanks() {
            cover.add_choice(0, candidates[cell].iter().map(|digit| number(cell, digit)));
        }
        for (index, house) in geometry.houses().iter().enumerate() {
            let cells = || house.cells().iter().copied();
            for digit in shape.digits() - cells().filter_map(given).collect() {
                let places = cells().filter(|&cell| candidates[cell].contains(digit));
                cover.add_choice(1 + index / shape.size(), places.map(|cell| number(cell, digit)));
            }
        }
        cover
    }

    fn add_choice(&mut self, seat: usize, members: impl Iterator<Item = Candidate>) {
        let choice = self.choice_count() as Choice;
        for (index, candidate) in members.enumerate() {
            self.seats[usize::from(candidate)][seat] = Seat { choice, index: index as u16 };
            self.members.push(candidate);
        }
        self.starts.push(self.members.len() as u32);
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.meanings.len()
    }

    pub(super) fn choice_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn meaning(&self, candidate: Candidate) -> (Cell, Digit) {
        self.meanings[usize::from(candidate)]
    }

    #[inline]
    pub(super) fn seats(&self, candidate: Candidate) -> [Seat; 4] {
        self.seats[usize::from(candidate)]
    }

    #[inline]
    pub(super) fn members(&self, choice: Choice) -> &[Candidate] {
        let choice = usize::from(choice);
        &self.members[self.starts[choice] as usize..self.starts[choice + 1] as usize]
    }

    /// The member of a choice that has the lowest of some bits.
    #[inline]
    pub(super) fn first(&self, choice: Choice, options: u32) -> Candidate {
        self.members[(self.starts[usize::from(choice)] + options.trailing_zeros()) as usize]
    }
}
