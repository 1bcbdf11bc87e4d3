//! A search that learns from its conflicts, for large grids with no rule beyond their houses.
//!
//! It is a clause-learning solver, cut down to what such a grid needs. A conflict is traced back to
//! some placements that cannot all hold, which are kept as a *nogood*. Nogoods name only placements,
//! so an elimination costs a few bit operations, and is undone by copying.
//!
//! Solutions are listed without a nogood for each (Gebser, Kaufmann, Neumann and Schaub, "Conflict-driven
//! answer set enumeration", 2007). The last guess is eliminated instead, and no jump may then go
//! back past that *floor*.

mod board;
mod cover;
mod nogoods;

use clewdoku_core::{GaveUp, Grid, Puzzle};

use self::board::{Board, Cause, Conflict};
use self::cover::{Candidate, Cover};
use self::nogoods::Nogoods;
use crate::start::{is_wide_open, starting_candidates};
use crate::{Monitor, Search};

const CONFLICTS_PER_RESTART: u64 = 256;
/// A choice's key has its index in the low bits, and its weight above them.
const WEIGHT: u32 = 1 << 12;
/// A choice gains one weight for forcing a placement behind a conflict, and this for running empty.
const WEIGHT_OF_EMPTY: u32 = 4 * WEIGHT;

pub(crate) struct Learner {
    givens: Grid,
    board: Board,
    nogoods: Nogoods,
    /// For each choice, a key that grows with its part in recent conflicts.
    keys: Vec<u32>,
    /// For each candidate, whether it is guessed in preference to others.
    is_preferred: Vec<bool>,
    /// How many guesses lead to solutions that were found already.
    floor: usize,
    conflicts: u64,
    next_restart: u64,
    is_at_solution: bool,
    is_over: bool,
    /// For each candidate, whether the conflict that is being traced rests on it.
    is_involved: Vec<bool>,
}

impl Learner {
    /// `None` if the puzzle has a rule beyond its rows, its columns and its boxes or regions, or is so
    /// open that there are few conflicts to learn from.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Learner> {
        let (rules, candidates) = (puzzle.geometry().rules(), starting_candidates(puzzle));
        let is_plain = rules.variants.is_empty() && rules.constraints.is_empty();
        if !is_plain || is_wide_open(&candidates, rules.shape) {
            return None;
        }
        let cover = Cover::new(puzzle, &candidates);
        Some(Learner {
            givens: puzzle.givens().clone(),
            nogoods: Nogoods::new(cover.candidate_count()),
            keys: (0..cover.choice_count() as u32).map(|index| WEIGHT + index).collect(),
            is_preferred: vec![false; cover.candidate_count()],
            is_involved: vec![false; cover.candidate_count()],
            board: Board::new(cover),
            floor: 0,
            conflicts: 0,
            next_restart: CONFLICTS_PER_RESTART,
            is_at_solution: false,
            is_over: false,
        })
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            self.board.place_singles()?;
            let Some(placed) = self.board.next_unwatched() else { return Ok(()) };
            self.nogoods.apply(placed, &mut self.board)?;
        }
    }

    /// Eliminates the last guess, under which there is no further solution.
    fn reverse_last_guess(&mut self) {
        let Some(guess) = self.board.guesses().last() else { return self.is_over = true };
        self.floor = self.board.level() - 1;
        self.board.wind_back(self.floor);
        self.board.eliminate(guess, Cause::Guesses(self.floor as u16));
    }

    /// Learns a nogood, and jumps back to where it eliminates its first placement.
    fn learn(&mut self, conflict: Conflict) {
        let mut nogood = self.trace(conflict);
        let latest = (1..nogood.len()).max_by_key(|&index| self.board.level_of(nogood[index]));
        let level = latest.map_or(0, |index| self.board.level_of(nogood[index])).max(self.floor);
        self.board.wind_back(level);
        let cause = latest.map_or(Cause::Guesses(level as u16), |index| {
            nogood.swap(1, index);
            Cause::Nogood { start: self.nogoods.add(&nogood), level: level as u16 }
        });
        self.board.eliminate(nogood[0], cause);
        self.conflicts += 1;
    }

    /// The placements behind a conflict, as near to it as they can be with only the first of them
    /// made since the last guess.
    fn trace(&mut self, conflict: Conflict) -> Vec<Candidate> {
        let (board, is_involved) = (&self.board, &mut self.is_involved);
        let (mut nogood, mut reasons, mut untraced) =
            (Vec::with_capacity(64), Vec::with_capacity(64), 0);
        nogood.push(0);
        match conflict {
            Conflict::Empty(choice) => {
                self.keys[usize::from(choice)] += WEIGHT_OF_EMPTY;
                board.explain(choice, &self.nogoods, &mut reasons);
            }
            Conflict::Nogood(start) => reasons.extend(self.nogoods.get(start)),
        }
        for &placed in board.placements().iter().rev() {
            for reason in reasons.drain(..).filter(|&reason| board.level_of(reason) > 0) {
                if !std::mem::replace(&mut is_involved[usize::from(reason)], true) {
                    if let Some(choice) = board.forced_by(reason) {
                        self.keys[usize::from(choice)] += WEIGHT;
                    }
                    match board.level_of(reason) == board.level() {
                        true => untraced += 1,
                        false => nogood.push(reason),
                    }
                }
            }
            if !std::mem::take(&mut is_involved[usize::from(placed)]) {
                continue;
            }
            untraced -= 1;
            let Some(choice) = board.forced_by(placed).filter(|_| untraced > 0) else {
                nogood[0] = placed;
                break;
            };
            board.explain(choice, &self.nogoods, &mut reasons);
        }
        nogood.iter().for_each(|&placed| is_involved[usize::from(placed)] = false);
        nogood
    }

    /// Goes back to the floor, lets the weights fade, and makes room for new nogoods.
    fn restart(&mut self) {
        self.next_restart = self.conflicts + CONFLICTS_PER_RESTART;
        self.board.wind_back(self.floor);
        self.keys.iter_mut().for_each(|key| *key -= *key / WEIGHT / 4 * WEIGHT);
        if self.nogoods.is_full() {
            self.board.forget_nogoods();
            self.nogoods.halve();
        }
    }

    /// A candidate of the heaviest choice among the shortest. `None` if the board is solved.
    fn next_guess(&self) -> Option<Candidate> {
        let choices = || self.board.options().iter().zip(&self.keys);
        // Nearly always there are pairs, and this pass for them has no branch.
        let key_if_pair = |(&options, &key): (&u32, &u32)| {
            let others = options & options.wrapping_sub(1);
            if (others != 0) & (others & others.wrapping_sub(1) == 0) { key as i32 } else { 0 }
        };
        let key = match choices().map(key_if_pair).fold(0, i32::max) {
            0 => {
                let open = choices().filter(|(options, _)| !options.is_power_of_two());
                *open.min_by_key(|&(options, &key)| (options.count_ones(), !key))?.1
            }
            key => key as u32,
        };
        let candidates = self.board.candidates((key % WEIGHT) as u16);
        candidates.max_by_key(|&candidate| self.is_preferred[usize::from(candidate)])
    }
}

impl Search for Learner {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        if std::mem::take(&mut self.is_at_solution) {
            self.reverse_last_guess();
        }
        while !self.is_over && !self.is_at_solution {
            monitor.node()?;
            let placed = self.board.placements().len();
            let outcome = self.propagate();
            monitor.propagated((self.board.placements().len() - placed) as u64);
            match outcome {
                Err(_) if self.board.level() == self.floor => self.reverse_last_guess(),
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= self.next_restart => self.restart(),
                Ok(()) => match self.next_guess() {
                    Some(guess) => {
                        monitor.guessed();
                        self.board.guess(guess);
                    }
                    None => self.is_at_solution = true,
                },
            }
        }
        Ok(self.is_at_solution)
    }

    fn solution(&self) -> Grid {
        let mut grid = self.givens.clone();
        for &placed in self.board.placements() {
            let (cell, digit) = self.board.cover().meaning(placed);
            grid.set(cell, Some(digit));
        }
        grid
    }

    fn prefer(&mut self, grid: &Grid) {
        for (candidate, is_preferred) in (0..).zip(&mut self.is_preferred) {
            let (cell, digit) = self.board.cover().meaning(candidate);
            *is_preferred = grid.get(cell) == Some(digit);
        }
    }
}
