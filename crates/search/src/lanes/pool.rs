//! Which puzzle runs in which lane, and when lanes are refilled.

use clewdoku_core::Grid;

use super::round::{Searches, Status};
use super::sheet::{Sheet, Values};
use crate::vector::{Bits, Isa, Kernel};
use crate::{Goal, Outcome, VectorPath};

/// A round costs the same however few lanes are busy, and so does a refill. Finished lanes idle
/// until they have wasted what a refill costs: about this fraction of a round.
const REFILLS_PER_ROUND: usize = 2;

/// With no more busy lanes than this, and nothing to refill them with, the single-puzzle engine is
/// quicker than further rounds.
const STRAGGLERS: u32 = 24;

/// The puzzles that the lanes work on, each known by a ticket.
pub(crate) trait Jobs {
    /// Solves a puzzle with the single-puzzle engine.
    fn solve_alone(&self, ticket: u64, goal: Goal) -> Outcome;

    fn finish(&mut self, ticket: u64, outcome: Outcome);
}

/// Lanes of some width. They finish jobs in any order, but each outcome depends on its puzzle alone.
pub(crate) trait Lanes: Send {
    /// Gives a puzzle a lane. If that was the last free one, works until some are free again.
    fn push(&mut self, ticket: u64, givens: &Values, jobs: &mut dyn Jobs);

    /// Finishes every job.
    fn flush(&mut self, jobs: &mut dyn Jobs);
}

pub(crate) fn lanes(goal: Goal, vector: VectorPath) -> Box<dyn Lanes> {
    struct NewPool(Goal);

    impl Kernel for NewPool {
        type Output = Box<dyn Lanes>;

        fn run<I: Isa>(self) -> Box<dyn Lanes> {
            Box::new(Pool::<I> {
                goal: self.0,
                searches: Box::new(Searches::IDLE),
                sheet: Box::new(Sheet::EMPTY),
                tickets: vec![0; I::Bits::LANES],
                free: (0..I::Bits::LANES).rev().collect(),
                waiting: Bits::NONE,
                held: Bits::NONE,
            })
        }
    }
    vector.dispatch(NewPool(goal))
}

struct Pool<I: Isa> {
    goal: Goal,
    searches: Box<Searches<I>>,
    sheet: Box<Sheet<I::Bits>>,
    /// By lane.
    tickets: Vec<u64>,
    free: Vec<usize>,
    /// The lanes whose puzzle is in the sheet, not yet started.
    waiting: I::Bits,
    /// The lanes that were started, and whose job is not yet finished.
    held: I::Bits,
}

impl<I: Isa> Lanes for Pool<I> {
    fn push(&mut self, ticket: u64, givens: &Values, jobs: &mut dyn Jobs) {
        let lane = self.free.pop().expect("a push leaves a lane free");
        self.tickets[lane] = ticket;
        self.sheet.put(lane, givens);
        self.waiting.toggle(lane);
        if self.free.is_empty() {
            I::enabled(
                #[inline(always)]
                || {
                    self.start_waiting();
                    self.run_until_refill();
                    self.harvest(jobs);
                },
            );
        }
    }

    fn flush(&mut self, jobs: &mut dyn Jobs) {
        if self.free.len() < I::Bits::LANES {
            I::enabled(
                #[inline(always)]
                || {
                    self.start_waiting();
                    self.run_until_busy(STRAGGLERS);
                    self.settle_stragglers(jobs);
                    self.run_until_busy(0);
                    self.harvest(jobs);
                },
            );
        }
    }
}

impl<I: Isa> Pool<I> {
    #[inline(always)]
    fn start_waiting(&mut self) {
        self.searches.start(self.waiting, &mut self.sheet);
        (self.held, self.waiting) = (self.held | self.waiting, Bits::NONE);
    }

    #[inline(always)]
    fn run_until_refill(&mut self) {
        let mut wasted = 0;
        while wasted < I::Bits::LANES / REFILLS_PER_ROUND {
            self.searches.round(self.goal);
            wasted += (!self.searches.status.busy).count() as usize;
        }
    }

    #[inline(always)]
    fn run_until_busy(&mut self, at_most: u32) {
        while self.searches.status.busy.count() > at_most {
            self.searches.round(self.goal);
        }
    }

    /// Lets the single-puzzle engine finish the busy lanes, but for those with several solutions:
    /// which of them is shown must not depend on where a batch happened to end.
    #[inline(always)]
    fn settle_stragglers(&mut self, jobs: &mut dyn Jobs) {
        self.searches.status.busy.for_each_lane(|lane| {
            let ticket = self.tickets[lane];
            let outcome = match (jobs.solve_alone(ticket, Goal::Unique), self.goal) {
                (Outcome::Unique(solution), Goal::Any) => Outcome::Solved(solution),
                (outcome @ (Outcome::Unique(_) | Outcome::NoSolution), _) => outcome,
                (Outcome::Multiple(_) | Outcome::Solved(_) | Outcome::GaveUp(_), _) => return,
            };
            jobs.finish(ticket, outcome);
            self.searches.status.busy.toggle(lane);
            self.held.toggle(lane);
            self.free.push(lane);
        });
    }

    /// Finishes the jobs of the lanes that have stopped, and frees those lanes.
    #[inline(always)]
    fn harvest(&mut self, jobs: &mut dyn Jobs) {
        self.searches.read_solutions(&mut self.sheet);
        let Status { busy, solved, ambiguous, stuck } = self.searches.status;
        (self.held & !busy).for_each_lane(
            #[inline(always)]
            |lane| {
                let ticket = self.tickets[lane];
                let outcome = if stuck.contains(lane) {
                    jobs.solve_alone(ticket, self.goal)
                } else if solved.contains(lane) {
                    let solution =
                        Grid::from_values(&self.sheet.get(lane)).expect("spans that are points");
                    match self.goal {
                        Goal::Any => Outcome::Solved(solution),
                        Goal::Unique if ambiguous.contains(lane) => Outcome::Multiple(solution),
                        Goal::Unique => Outcome::Unique(solution),
                    }
                } else {
                    Outcome::NoSolution
                };
                jobs.finish(ticket, outcome);
                self.free.push(lane);
            },
        );
        self.held &= busy;
    }
}
