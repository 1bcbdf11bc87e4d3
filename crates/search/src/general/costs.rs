//! The cost of each guess: how much of the work it is expected to leave, and how that is learnt.
//!
//! The cost of a digit in a cell is the product of three things.
//!
//! - Its *impact*: how many candidates it left when it was tried, against other guesses on boards
//!   as full.
//! - The impact of that digit in any cell, which is learnt far sooner. It matters where rules order
//!   the digits: a puzzle of thermometers falls much sooner when its 1s and 9s are placed first.
//! - A discount for the recent conflicts that the cell has been in.
//!
//! The floats see only arithmetic and square roots, which every CPU rounds alike.

use std::array::from_fn;

use super::board::Conflict;
use super::cells::PerCell;
use super::digits::MAX_SIZE;
use super::guess::Guess;
use super::houses::PerHouse;
use super::network::Network;

/// An average guess costs 256, and sixteen of the dearest still add up to an `i16`.
pub(super) type Cost = u16;

/// From a multiple of the average.
#[inline(always)]
fn cost(relative: f32) -> Cost {
    (256.0 * relative).min(2047.0) as Cost
}

pub(super) struct Costs<const W: usize> {
    /// For each digit, its cost in each cell.
    pub(super) by_cell: Vec<PerCell<Cost, W>>,
    /// The same for each digit and each spot, or nothing if places are not worth guessing.
    pub(super) by_spot: Vec<Vec<PerHouse<W>>>,
    /// A cell whose candidates cost less than this is taken with no look at the places.
    pub(super) cheap_cell: Cost,
    /// For each guessable group, the cost of each set.
    pub(super) of_sets: Vec<[Cost; 16]>,
}

/// Keeps costs in step with what the guesses of one search have led to.
pub(super) struct Estimator<const W: usize> {
    pub(super) costs: Costs<W>,
    /// For each cell and then for each guessable group, that of each digit or set.
    impacts: Vec<[Impact; MAX_SIZE]>,
    /// In the same order, what their costs are multiplied by.
    discounts: Vec<f32>,
    digit_impacts: [f32; MAX_SIZE],
    /// What a guess usually leaves, for each number of candidates in steps of a 64th of all.
    usual: [f32; 64],
    /// How much each cell has had to do with recent conflicts.
    conflicts: PerCell<f32, W>,
    guesses: u32,
}

/// A mean that comes to favour the latest trials.
#[derive(Clone, Copy)]
struct Impact {
    mean: f32,
    trials: f32,
}

impl Impact {
    /// Average, as if from two trials.
    const UNTRIED: Impact = Impact { mean: 1.0, trials: 2.0 };
    const MOST_TRIALS: f32 = 25.0;

    #[inline(always)]
    fn add(&mut self, impact: f32) {
        self.trials = (self.trials + 1.0).min(Impact::MOST_TRIALS);
        self.mean += (impact - self.mean) / self.trials;
    }
}

impl<const W: usize> Estimator<W> {
    /// The guesses after which conflicts fade and all costs are worked out afresh.
    const REFRESH_EVERY: u32 = 128;

    /// At first a cell is the cheaper, the more rules read it, and so are the extreme digits.
    pub(super) fn new(network: &Network<W>) -> Estimator<W> {
        let (size, has_filters) = (network.size, !network.filters.is_empty());
        let mut conflicts = PerCell::filled_with(0.0);
        for cell in network.all_cells {
            let peers = network.peers[cell].len() as f32 / (2 * size + 2) as f32;
            let filters = network.readers[cell].len() as f32;
            conflicts[cell] = peers * peers + 3.0 * filters;
        }
        let pull_of_extremes = if has_filters { 0.2 } else { 0.0 };
        let digit_impacts = from_fn(|digit| {
            let from_middle = (2 * digit).abs_diff(size - 1) as f32 / (size - 1) as f32;
            1.0 - pull_of_extremes * from_middle * from_middle
        });
        // With sums, places lead the search away from their cells. With peers alone, a look at them
        // pays only on a small grid, and only if no cell is clearly cheaper than an average pair.
        let has_sums = !network.guessable.is_empty() || !network.equations.is_empty();
        let guesses_places = !has_sums && (has_filters || size <= 9);
        let costs = Costs {
            by_cell: vec![PerCell::filled_with(0); size],
            by_spot: vec![vec![PerHouse::EMPTY; size]; if guesses_places { size } else { 0 }],
            cheap_cell: if has_filters { 0 } else { cost(1.7) },
            of_sets: vec![[0; _]; network.guessable.len()],
        };
        let choices = size * size + network.guessable.len();
        let mut estimator = Estimator {
            costs,
            impacts: vec![[Impact::UNTRIED; _]; choices],
            discounts: vec![1.0; choices],
            digit_impacts,
            usual: [0.4; _],
            conflicts,
            guesses: 0,
        };
        estimator.refresh(network);
        estimator
    }

    /// Notes how many candidates there were before a guess was propagated, and after, unless it
    /// failed.
    #[inline(always)]
    pub(super) fn observe(
        &mut self,
        guess: Guess,
        before: u32,
        after: Option<u32>,
        network: &Network<W>,
    ) {
        // A failed guess still takes a node, and a tree shrinks by 4% with each candidate that goes.
        let left = 0.05
            + after.map_or(0.0, |after| {
                let root = 1.0 + 0.01 * (before - after) as f32;
                1.0 / (root * root * root * root)
            });
        let cells = network.size * network.size;
        let usual = &mut self.usual[(64 * before as usize / (cells * network.size)).min(63)];
        *usual += (left - *usual) * 0.02;
        let impact = left / *usual;
        match guess {
            Guess::Digit { cell, digit } => {
                self.impacts[cell][digit].add(impact);
                self.digit_impacts[digit] += (impact - self.digit_impacts[digit]) * 0.01;
                self.refresh_digit(cell, digit);
            }
            Guess::Set { guessable, set } => {
                self.impacts[cells + guessable][set].add(impact);
                self.refresh_set(cells, guessable, set);
            }
        }
        self.guesses = self.guesses.wrapping_add(1);
        if self.guesses.is_multiple_of(Self::REFRESH_EVERY) {
            self.refresh(network);
        }
    }

    /// Shares a conflict among its cells.
    #[inline(always)]
    pub(super) fn blame(&mut self, Conflict(cells): Conflict<W>) {
        let share = 0.2 / cells.len().max(1) as f32;
        for cell in cells {
            self.conflicts[cell] += share;
        }
    }

    #[inline(always)]
    fn refresh_digit(&mut self, cell: usize, digit: usize) {
        let impact = self.impacts[cell][digit].mean * self.digit_impacts[digit];
        self.costs.by_cell[digit][cell] = cost(impact * self.discounts[cell]);
    }

    /// The grid has so many `cells`.
    #[inline(always)]
    fn refresh_set(&mut self, cells: usize, guessable: usize, set: usize) {
        let impact = self.impacts[cells + guessable][set].mean;
        self.costs.of_sets[guessable][set] = cost(impact * self.discounts[cells + guessable]);
    }

    #[inline(never)]
    fn refresh(&mut self, network: &Network<W>) {
        let cells = network.size * network.size;
        let mean = (0..cells).map(|cell| self.conflicts[cell]).sum::<f32>() / cells as f32;
        let discount = |conflicts: f32| 1.0 / (conflicts / mean + 0.2).sqrt();
        for (guessable, &group) in network.guessable.iter().enumerate() {
            let list = network.groups[group].list();
            let conflicts: f32 = list.iter().map(|&cell| self.conflicts[cell.into()]).sum();
            self.discounts[cells + guessable] = discount(conflicts / list.len() as f32);
            (0..16).for_each(|set| self.refresh_set(cells, guessable, set));
        }
        for cell in 0..cells {
            self.discounts[cell] = discount(self.conflicts[cell]);
            // The floor keeps the mean from 0 in a search that meets no conflict.
            self.conflicts[cell] = (self.conflicts[cell] * 0.95).max(1e-6);
            (0..network.size).for_each(|digit| self.refresh_digit(cell, digit));
        }
        for (by_spot, by_cell) in self.costs.by_spot.iter_mut().zip(&self.costs.by_cell) {
            for (house, cells) in network.cells_of.iter().enumerate() {
                for (costs, &cell) in by_spot.iter_mut().zip(cells) {
                    costs[house] = by_cell[cell.into()];
                }
            }
        }
    }
}
