//! Many puzzles in, their outcomes out in the same order.

use std::time::Duration;

use clewdoku_core::{Cancel, Puzzle};

use crate::lanes::{Lanes, Values, lanes};
use crate::tickets::Tickets;
use crate::{Engine, Goal, Outcome, Solver};

/// A lane watches no clock, but hands its puzzle on well within this time.
const LANE_PATIENCE: Duration = Duration::from_millis(100);

/// A queue that solves the puzzles in it hundreds at a time.
///
/// Each outcome depends on its puzzle alone, not on its neighbours or on when the queue is flushed.
/// Of several solutions it may show another than [`Solver::solve`] does.
pub struct Batch {
    solver: Solver,
    goal: Goal,
    /// Made on first use.
    lanes: Option<Box<dyn Lanes>>,
    tickets: Tickets,
}

impl Batch {
    /// An empty queue.
    pub fn new(solver: &Solver, goal: Goal) -> Batch {
        Batch { solver: solver.clone(), goal, lanes: None, tickets: Tickets::default() }
    }

    /// Whether a puzzle is solved faster here than alone. That needs plain 9x9 givens,
    /// [`Engine::Auto`], and no bound on counted work, which lanes share and so cannot count.
    #[inline]
    pub fn speeds_up(&self, puzzle: &Puzzle) -> bool {
        let Solver { engine, budget, .. } = &self.solver;
        (puzzle.geometry().is_classic() && puzzle.candidates().is_none())
            && (*engine == Engine::Auto && budget.work.is_none())
            && budget.time.is_none_or(|time| time >= LANE_PATIENCE)
    }

    /// Adds a puzzle, and does a share of the work.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) {
        let cancelled = self.solver.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        match <&Values>::try_from(puzzle.givens().values()) {
            Ok(givens) if self.speeds_up(puzzle) && !cancelled => {
                let lanes = self.lanes.get_or_insert_with(|| lanes(&self.solver, self.goal));
                lanes.push(givens, &mut self.tickets);
            }
            _ => {
                let ticket = self.tickets.issue();
                self.tickets.redeem(ticket, self.solver.solve(puzzle, self.goal));
            }
        }
    }

    /// The number of puzzles that were pushed and not yet popped.
    pub fn len(&self) -> usize {
        self.tickets.len()
    }

    /// Whether every puzzle was popped.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many outcomes can be popped with no more work.
    #[inline]
    pub fn ready(&mut self) -> usize {
        self.tickets.ready()
    }

    /// The outcome of the oldest puzzle. If that is not [ready](Batch::ready), this first finishes
    /// every puzzle, with the lanes running emptier all the while.
    #[inline]
    pub fn pop(&mut self) -> Option<Outcome> {
        if self.tickets.oldest_is_open() {
            self.lanes.as_mut()?.flush(&mut self.tickets);
        }
        self.tickets.pop()
    }
}
