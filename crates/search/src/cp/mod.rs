//! Constraint programming: propagate until nothing changes, then branch.
//!
//! A branch tries the smallest digit of the most constrained cell, and on coming back removes that
//! digit. Until the first solution the search starts afresh now and then, keeping the weights that
//! it has learned, so that one early mistake cannot hold it for long.

mod all_different;
mod domains;
mod network;

use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

use self::domains::Mark;
use self::network::Network;
use crate::Monitor;
use crate::step::{Progress, Stepwise, starting_candidates};

/// The `cp` engine.
pub(crate) struct Cp {
    puzzle: Puzzle,
    network: Network,
    guesses: Vec<Guess>,
    next: Next,
    /// `None` after a solution, which a fresh start would find again.
    restarts: Option<Restarts>,
}

/// A constraint cannot be met.
#[derive(Debug)]
struct Conflict;

struct Guess {
    cell: Cell,
    digit: Digit,
    before: Mark,
}

/// How the next node is reached.
#[derive(Clone, Copy)]
enum Next {
    Root,
    Guess(Cell, Digit),
    Refute,
}

impl Cp {
    pub(crate) fn new(puzzle: &Puzzle) -> Cp {
        Cp {
            puzzle: puzzle.clone(),
            network: Network::new(puzzle),
            guesses: Vec::new(),
            next: Next::Root,
            restarts: Some(Restarts::FIRST),
        }
    }

    #[cfg(feature = "sat")]
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Makes the change that leads to the next node, and draws its consequences.
    fn enter_node(&mut self, monitor: &mut Monitor<'_>) -> Result<(), Conflict> {
        match self.next {
            Next::Root => {
                let candidates = starting_candidates(&self.puzzle);
                for cell in self.puzzle.geometry().shape().cells() {
                    self.network.narrow(cell, candidates[cell], monitor)?;
                }
            }
            Next::Guess(cell, digit) => {
                self.guesses.push(Guess { cell, digit, before: self.network.domains().mark() });
                self.network.guess(cell, digit, monitor);
            }
            Next::Refute => {
                let Guess { cell, digit, before } = self.guesses.pop().ok_or(Conflict)?;
                self.network.undo_to(before, monitor);
                self.network.narrow(cell, self.network.domains()[cell] - digit.into(), monitor)?;
            }
        }
        self.network.propagate(monitor)
    }

    fn next_guess(&self) -> Option<Next> {
        let cell = self.network.most_constrained()?;
        Some(Next::Guess(cell, self.network.domains()[cell].first()?))
    }

    fn restart_if_due(&mut self, monitor: &mut Monitor<'_>) {
        if self.restarts.as_mut().is_some_and(Restarts::take_due)
            && let Some(first) = self.guesses.drain(..).next()
        {
            self.network.undo_to(first.before, monitor);
        }
    }
}

impl Stepwise for Cp {
    fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Progress, GaveUp> {
        if matches!(self.next, Next::Refute) && self.guesses.is_empty() {
            return Ok(Progress::Exhausted);
        }
        monitor.node()?;
        let outcome = self.enter_node(monitor);
        self.next = Next::Refute;
        if outcome.is_err() {
            self.restarts.iter_mut().for_each(|restarts| restarts.conflicts += 1);
            return Ok(Progress::Searching);
        }
        self.restart_if_due(monitor);
        let Some(guess) = self.next_guess() else {
            self.restarts = None;
            return Ok(Progress::Solved);
        };
        self.next = guess;
        Ok(Progress::Searching)
    }

    fn grid(&self) -> Grid {
        let mut grid = self.puzzle.givens().clone();
        self.network.domains().fill(&mut grid);
        grid
    }
}

/// When to start afresh. Each run may be longer than the last, so one of them is long enough.
struct Restarts {
    conflicts: u64,
    limit: u64,
}

impl Restarts {
    const FIRST: Restarts = Restarts { conflicts: 0, limit: 50 };

    /// Whether this run has met its share of conflicts. If so, the next begins.
    fn take_due(&mut self) -> bool {
        let is_due = self.conflicts >= self.limit;
        if is_due {
            *self = Restarts { conflicts: 0, limit: self.limit + self.limit / 4 };
        }
        is_due
    }
}
