//! Many puzzles in, their outcomes out in the same order.

use std::collections::VecDeque;
use std::time::Duration;

use clewdoku_core::{Cancel, Geometry, Grid, Puzzle};

use crate::lanes::{Jobs, Lanes, Values, lanes};
use crate::{Engine, Goal, Outcome, Solver};

/// A lane watches no clock, but hands its puzzle on well within this time.
const LANE_PATIENCE: Duration = Duration::from_millis(100);

/// A queue that solves the puzzles in it hundreds at a time.
///
/// Each outcome depends on its puzzle alone, not on its neighbours or on when the queue is flushed.
/// Of several solutions it may show another than [`Solver::solve`] does.
pub struct Batch {
    goal: Goal,
    /// Made on first use.
    lanes: Option<Box<dyn Lanes>>,
    slots: Slots,
}

/// The puzzles that were pushed and not yet popped.
struct Slots {
    solver: Solver,
    queue: VecDeque<Slot>,
    /// The ticket of the first slot.
    front: u64,
    /// At least this many slots at the front are done.
    ready: usize,
}

enum Slot {
    InLane(Values),
    Done(Outcome),
}

impl Batch {
    /// An empty queue.
    pub fn new(solver: &Solver, goal: Goal) -> Batch {
        let slots = Slots { solver: solver.clone(), queue: VecDeque::new(), front: 0, ready: 0 };
        Batch { goal, lanes: None, slots }
    }

    /// Whether a puzzle is solved faster here than alone. That needs plain 9x9 givens,
    /// [`Engine::Auto`], and no bound on counted work, which lanes share and so cannot count.
    #[inline]
    pub fn speeds_up(&self, puzzle: &Puzzle) -> bool {
        let Solver { engine, budget, .. } = &self.slots.solver;
        (puzzle.geometry().is_classic() && puzzle.candidates().is_none())
            && (*engine == Engine::Auto && budget.work.is_none())
            && budget.time.is_none_or(|time| time >= LANE_PATIENCE)
    }

    /// Adds a puzzle, and does a share of the work.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle) {
        let solver = &self.slots.solver;
        let cancelled = solver.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        match <&Values>::try_from(puzzle.givens().values()) {
            Ok(givens) if self.speeds_up(puzzle) && !cancelled => {
                let lanes = self.lanes.get_or_insert_with(|| lanes(self.goal, solver.vector));
                let ticket = self.slots.front + self.slots.queue.len() as u64;
                self.slots.queue.push_back(Slot::InLane(*givens));
                lanes.push(ticket, givens, &mut self.slots);
            }
            _ => self.slots.queue.push_back(Slot::Done(solver.solve(puzzle, self.goal))),
        }
    }

    /// The number of puzzles that were pushed and not yet popped.
    pub fn len(&self) -> usize {
        self.slots.queue.len()
    }

    /// Whether every puzzle was popped.
    pub fn is_empty(&self) -> bool {
        self.slots.queue.is_empty()
    }

    /// How many outcomes can be popped with no more work.
    #[inline]
    pub fn ready(&mut self) -> usize {
        while let Some(Slot::Done(_)) = self.slots.queue.get(self.slots.ready) {
            self.slots.ready += 1;
        }
        self.slots.ready
    }

    /// The outcome of the oldest puzzle. If that is not [ready](Batch::ready), this first finishes
    /// every puzzle, with the lanes running emptier all the while.
    #[inline]
    pub fn pop(&mut self) -> Option<Outcome> {
        if let (Some(Slot::InLane(_)), Some(lanes)) = (self.slots.queue.front(), &mut self.lanes) {
            lanes.flush(&mut self.slots);
        }
        let Slot::Done(outcome) = self.slots.queue.pop_front()? else {
            unreachable!("a flush finishes every job");
        };
        self.slots.front += 1;
        self.slots.ready = self.slots.ready.saturating_sub(1);
        Some(outcome)
    }
}

impl Jobs for Slots {
    fn solve_alone(&self, ticket: u64, goal: Goal) -> Outcome {
        let Slot::InLane(givens) = &self.queue[(ticket - self.front) as usize] else {
            unreachable!("a lane holds only unfinished jobs");
        };
        let givens = Grid::from_values(givens).expect("they came from a grid");
        self.solver.solve(&Puzzle::new(Geometry::CLASSIC, givens).expect("a 9x9 grid"), goal)
    }

    #[inline]
    fn finish(&mut self, ticket: u64, outcome: Outcome) {
        self.queue[(ticket - self.front) as usize] = Slot::Done(outcome);
    }
}
