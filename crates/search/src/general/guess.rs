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
    /// How much a set of digits is preferred, for each value of each four of its bits. One digit has
    /// at most 1.
    preferences: [[f32; 16]; 4],
    /// How much the smallest and largest digits are preferred for that alone.
    pull_of_extremes: f32,
    /// Whether a digit's place in a house is worth guessing. With sums it leads the search away from
    /// their cells, and with peers alone it costs what it saves.
    guesses_places: bool,
    conflicts: u32,
}

/// The most places among which one is guessed.
const MOST_PLACES: u8 = 4;

/// For a choice among `n` options, what the sum of their preferences is multiplied by: the mean,
/// divided by `(n / 2)^2.5`.
const WORTH: [f32; MAX_SIZE + 1] = [
    0.0, 0.0, 0.5, 0.121, 0.0442, 0.0202, 0.0107, 0.00623, 0.00391, 0.00259, 0.00179, 0.00128,
    0.000945, 0.000714, 0.000551, 0.000433, 0.000345,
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
            preferences: [[0.0; _]; _],
            pull_of_extremes: if has_only_peers { 0.0 } else { 0.3 },
            guesses_places: !has_only_peers && network.cages == 0 && network.equations.is_empty(),
            conflicts: 0,
        };
        weights.update_preferences(network.size);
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
            self.update_preferences(network.size);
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

    fn update_preferences(&mut self, size: usize) {
        let heaviest = self.digits[..size].iter().copied().fold(0.0, f32::max);
        let of_digit: [f32; MAX_SIZE] = from_fn(|digit| {
            let from_middle = (2 * digit).abs_diff(size - 1) as f32 / (size - 1) as f32;
            let extremity = self.pull_of_extremes * from_middle * from_middle;
            (0.1 + self.digits[digit] / heaviest + extremity) / (1.1 + self.pull_of_extremes)
        });
        for (sums, digits) in self.preferences.iter_mut().zip(of_digit.chunks(4)) {
            (1..16_usize).for_each(|bits| {
                sums[bits] = sums[bits & (bits - 1)] + digits[bits.trailing_zeros() as usize]
            });
        }
    }

    #[inline(always)]
    fn preference(&self, digits: Digits) -> f32 {
        let of_nibble =
            |nibble: usize| self.preferences[nibble][usize::from(digits) >> (4 * nibble) & 15];
        (of_nibble(0) + of_nibble(1)) + (of_nibble(2) + of_nibble(3))
    }

    /// The best guess on a board that has been propagated, and has open cells.
    #[inline(always)]
    pub(super) fn choose(
        &self,
        board: &Board<W>,
        groups: &[GroupState],
        network: &Network<W>,
    ) -> Guess {
        let mut cell = Best::new(0);
        for open in board.open {
            let digits = board.digits[open];
            cell.consider(
                self.cells[open] * WORTH[digits.count_ones() as usize] * self.preference(digits),
                open,
            );
        }
        let mut digit = Best::new(0);
        indices(board.digits[cell.item])
            .for_each(|index| digit.consider(self.preference(1 << index), index));
        let mut best =
            Best { score: cell.score, item: Guess::Digit { cell: cell.item, digit: digit.item } };
        if self.guesses_places {
            self.consider_places(&mut best, board, network);
        }
        for (index, (group, state)) in network.groups.iter().zip(groups).enumerate() {
            let sets = state.dead.count_zeros();
            if group.is_guessable && sets > 1 {
                let weight =
                    (group.cells & board.open).fold(0.0, |sum, cell| sum + self.cells[cell]);
                let set = state.dead.trailing_ones() as usize;
                best.consider(0.7 * weight / sets as f32, Guess::Set { group: index, set });
            }
        }
        best.item
    }

    #[inline(always)]
    fn consider_places(&self, best: &mut Best<Guess>, board: &Board<W>, network: &Network<W>) {
        for digit in 0..network.size.min(MAX_SIZE) {
            let preference = 0.8 * self.preference(1 << digit);
            for house in board.counts[digit].below(MOST_PLACES + 1) {
                let (places, mut weight, mut cell) =
                    (board.places[digit] & network.houses[house], 0.0, Best::new(0));
                for place in places {
                    weight += self.cells[place];
                    cell.consider(self.cells[place], place);
                }
                best.consider(
                    weight * WORTH[places.len()] * preference,
                    Guess::Digit { cell: cell.item, digit },
                );
            }
        }
    }
}

/// The first item with the highest score so far.
struct Best<T> {
    score: f32,
    item: T,
}

impl<T> Best<T> {
    #[inline(always)]
    fn new(item: T) -> Best<T> {
        Best { score: -1.0, item }
    }

    #[inline(always)]
    fn consider(&mut self, score: f32, item: T) {
        if score > self.score {
            *self = Best { score, item };
        }
    }
}
