//! What to guess: whatever has the fewest options for the conflicts that it has been in.
//!
//! Cells and digits both have weights. Those of digits matter where rules order them: a puzzle of
//! thermometers falls ten times sooner when its 1s and 9s are placed first.

use std::array::from_fn;

use super::board::Board;
use super::cells::{Cells, PerCell};
use super::digits::{Digits, MAX_SIZE, indices};
use super::group::GroupState;
use super::network::Network;
use super::propagate::{Conflict, Propagator};

/// A statement that the search first supposes, and then denies.
#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// A cell holds a digit.
    Digit { cell: usize, digit: usize },
    /// A group holds one of its sets.
    Set { group: usize, set: usize },
}

impl Guess {
    #[inline(always)]
    pub(super) fn apply<const W: usize>(
        self,
        holds: bool,
        node: &mut Propagator<W>,
        network: &Network<W>,
    ) {
        node.settle();
        match self {
            Guess::Digit { cell, digit } => {
                node.board.restrict(network, cell, if holds { 1 << digit } else { !(1 << digit) });
            }
            Guess::Set { group, set } => {
                node.groups[group].dead |= if holds { !(1 << set) } else { 1 << set };
                node.wake(group);
            }
        }
    }
}

/// How much each cell and digit has had to do with recent conflicts.
pub(super) struct Weights<const W: usize> {
    cells: PerCell<f32, W>,
    digits: [f32; MAX_SIZE],
    /// What the next conflict adds. It grows, so that old conflicts fade.
    step: f32,
    /// The digits in order of preference, and how much each is preferred, up to 1.
    ranking: [u8; MAX_SIZE],
    preference: [f32; MAX_SIZE],
    /// How much the smallest and largest digits are preferred for that alone.
    pull_of_extremes: f32,
    conflicts: u32,
}

/// A digit's place in a house is guessed only for so many preferred digits, with so few places.
const DIGITS_TRIED_IN_HOUSES: usize = 2;
const MOST_PLACES: u8 = 3;

/// What a choice among so many options is worth: 1 for two, then about `n^-1.5`.
const WORTH: [f32; MAX_SIZE + 1] = [
    0.0, 0.0, 1.0, 0.544, 0.354, 0.253, 0.192, 0.153, 0.125, 0.105, 0.089, 0.078, 0.068, 0.06,
    0.054, 0.049, 0.044,
];

impl<const W: usize> Weights<W> {
    /// At first a cell weighs the more, the more rules read it.
    pub(super) fn new(network: &Network<W>) -> Weights<W> {
        let mut cells = PerCell::filled_with(0.0);
        for cell in network.all_cells {
            let filters: u32 =
                network.readers.iter().map(|readers| readers[cell].count_ones()).sum();
            let tables = network.arcs.get(cell).map_or(0, Vec::len);
            let peers = network.peers[cell].len() as f32 / (2 * network.size + 2) as f32;
            cells[cell] = peers * peers + 3.0 * (filters as usize + tables) as f32;
        }
        let has_only_peers = network.scopes.is_empty() && network.arcs.is_empty();
        let mut weights = Weights {
            cells,
            digits: [1.0; _],
            step: if has_only_peers { 1.0 } else { 0.2 },
            ranking: from_fn(|digit| digit as u8),
            preference: [1.0; _],
            pull_of_extremes: if has_only_peers { 0.0 } else { 1.0 },
            conflicts: 0,
        };
        weights.rank_digits(network.size);
        weights
    }

    /// Blames a conflict on its cells, and on the guess that led to it.
    #[inline(always)]
    pub(super) fn blame(&mut self, conflict: &Conflict<W>, guess: Guess, network: &Network<W>) {
        self.spread(conflict.cells);
        if let Some(digit) = conflict.digit {
            self.digits[digit] += self.step;
        }
        match guess {
            Guess::Digit { cell, digit } => {
                self.cells[cell] += self.step;
                self.digits[digit] += self.step;
            }
            Guess::Set { group, .. } => self.spread(network.groups[group].cells),
        }
        self.step *= 1.001;
        self.conflicts = self.conflicts.wrapping_add(1);
        if self.conflicts.is_multiple_of(32) {
            self.rescale(network);
            self.rank_digits(network.size);
        }
    }

    #[inline(always)]
    fn spread(&mut self, cells: Cells<W>) {
        let share = self.step / cells.len().max(1) as f32;
        for cell in cells {
            self.cells[cell] += share;
        }
    }

    /// Keeps the weights well within the range of a float.
    fn rescale(&mut self, network: &Network<W>) {
        const LARGE: f32 = 1e12;
        if self.step > LARGE {
            let shrunk = |weight: f32| (weight / LARGE).max(1.0 / LARGE);
            network.all_cells.for_each(|cell| self.cells[cell] = shrunk(self.cells[cell]));
            (self.digits, self.step) = (self.digits.map(shrunk), shrunk(self.step));
        }
    }

    fn rank_digits(&mut self, size: usize) {
        let heaviest = self.digits[..size].iter().copied().fold(0.0, f32::max);
        for digit in 0..size {
            let from_middle = (2 * digit).abs_diff(size - 1) as f32 / (size - 1) as f32;
            let extremity = self.pull_of_extremes * from_middle * from_middle;
            self.preference[digit] =
                (0.1 + self.digits[digit] / heaviest + extremity) / (1.1 + self.pull_of_extremes);
        }
        let preference = |digit: &u8| self.preference[usize::from(*digit)];
        self.ranking[..size].sort_by(|a, b| preference(b).total_cmp(&preference(a)));
    }

    /// The best guess on a board that has been propagated, and has open cells.
    #[inline(always)]
    pub(super) fn choose(
        &self,
        board: &Board<W>,
        groups: &[GroupState],
        network: &Network<W>,
    ) -> Guess {
        let (mut best, mut cell) = (0.0, 0);
        for open in board.open {
            let score = self.cells[open] * WORTH[board.digits[open].count_ones() as usize];
            (best, cell) = if score > best { (score, open) } else { (best, cell) };
        }
        let digit = self.preferred(board.digits[cell]);
        let mut guess = Guess::Digit { cell, digit };
        best *= self.mean_preference(board.digits[cell]);

        for digit in self.ranking[..network.size.min(DIGITS_TRIED_IN_HOUSES)]
            .iter()
            .map(|&digit| usize::from(digit) % MAX_SIZE)
        {
            for house in board.counts[digit].below(MOST_PLACES + 1) {
                let places = board.places[digit] & network.houses[house];
                let (mut total, mut heaviest, mut cell) = (0.0, 0.0, 0);
                for place in places {
                    total += self.cells[place];
                    (heaviest, cell) = if self.cells[place] > heaviest {
                        (self.cells[place], place)
                    } else {
                        (heaviest, cell)
                    };
                }
                let score = 0.8 * total / places.len() as f32
                    * WORTH[places.len()]
                    * self.preference[digit];
                (best, guess) = if score > best {
                    (score, Guess::Digit { cell, digit })
                } else {
                    (best, guess)
                };
            }
        }

        for (index, (group, state)) in network.groups.iter().zip(groups).enumerate() {
            let sets = state.dead.count_zeros();
            if group.is_guessable && sets > 1 {
                let weight =
                    (group.cells & board.open).fold(0.0, |sum, cell| sum + self.cells[cell]);
                let (score, set) = (weight / sets as f32, state.dead.trailing_ones() as usize);
                (best, guess) = if score > best {
                    (score, Guess::Set { group: index, set })
                } else {
                    (best, guess)
                };
            }
        }
        guess
    }

    #[inline(always)]
    fn preferred(&self, digits: Digits) -> usize {
        self.ranking
            .iter()
            .map(|&digit| usize::from(digit))
            .find(|digit| digits >> digit & 1 == 1)
            .unwrap_or(0)
    }

    #[inline(always)]
    fn mean_preference(&self, digits: Digits) -> f32 {
        indices(digits).map(|digit| self.preference[digit]).sum::<f32>()
            / digits.count_ones() as f32
    }
}
