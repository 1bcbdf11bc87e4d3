//! Many puzzles in, their outcomes out in the same order.

use std::slice;
use std::time::Duration;

use clewdoku_core::{Cancel, Puzzle};

use crate::lanes::{Lanes, Packed, lanes, solve_classic};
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
    /// Whether the engine and the budget allow lanes.
    may_use_lanes: bool,
    /// Made on first use.
    lanes: Option<Box<dyn Lanes>>,
    tickets: Tickets,
}

impl Batch {
    /// An empty queue.
    pub fn new(solver: &Solver, goal: Goal) -> Batch {
        let Solver { engine, budget, .. } = solver;
        let may_use_lanes = *engine == Engine::Auto
            && budget.work.is_none()
            && budget.time.is_none_or(|time| time >= LANE_PATIENCE);
        Batch {
            solver: solver.clone(),
            goal,
            may_use_lanes,
            lanes: None,
            tickets: Tickets::default(),
        }
    }

    /// Whether a puzzle is solved faster here than alone. That needs plain 9x9 givens,
    /// [`Engine::Auto`], and no bound on counted work, which lanes share and so cannot count.
    #[inline]
    pub fn speeds_up(&self, puzzle: &Puzzle) -> bool {
        self.may_use_lanes && puzzle.geometry().is_classic() && puzzle.candidates().is_none()
    }

    /// Whether any puzzle is solved faster here than alone.
    pub fn has_lanes(&self) -> bool {
        self.may_use_lanes
    }

    /// Adds a puzzle, and does a share of the work.
    #[inline(always)]
    pub fn push(&mut self, puzzle: &Puzzle) {
        match puzzle.givens().values().as_array::<81>() {
            Some(givens) if self.speeds_up(puzzle) => self.push_classics(slice::from_ref(givens)),
            _ => self.solve_alone(puzzle),
        }
    }

    /// Adds classic puzzles by their values from 0 to 9, in typewriter order.
    #[inline(always)]
    pub fn push_classics(&mut self, puzzles: &[[u8; 81]]) {
        let cancelled = self.solver.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        if self.may_use_lanes && !cancelled {
            let lanes = self.lanes.get_or_insert_with(|| lanes(&self.solver, self.goal));
            return lanes.push(puzzles, &mut self.tickets);
        }
        for givens in puzzles {
            let outcome = solve_classic(&self.solver, &Packed::new(givens), self.goal);
            let ticket = self.tickets.issue();
            self.tickets.settle(ticket, &outcome);
        }
    }

    #[inline(never)]
    fn solve_alone(&mut self, puzzle: &Puzzle) {
        self.tickets.push(self.solver.solve(puzzle, self.goal));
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
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Outcome> {
        if !self.tickets.has_ready() {
            self.flush();
        }
        self.tickets.pop()
    }

    /// Like [`Batch::pop`] for a classic puzzle, but it builds no grid: the solution's values go to
    /// `out`, each plus `offset`. Returns whether there is another solution too, or else the outcome
    /// that has none.
    #[inline(always)]
    pub fn pop_solution(&mut self, offset: u8, out: &mut Vec<u8>) -> Result<bool, Outcome> {
        if !self.tickets.has_ready() {
            self.flush();
        }
        let Some((solution, is_multiple)) = self.tickets.pop_solved() else {
            return Err(self.tickets.pop().expect("a puzzle was pushed"));
        };
        solution.write(offset, out);
        Ok(is_multiple)
    }

    #[cold]
    fn flush(&mut self) {
        if let Some(lanes) = &mut self.lanes {
            lanes.flush(&mut self.tickets);
        }
        self.tickets.ready();
    }
}

/// The rounds that a batch's lanes have run: its work, which its puzzles share.
pub fn rounds_of(batch: &Batch) -> u64 {
    batch.lanes.as_ref().map_or(0, |lanes| lanes.rounds())
}
