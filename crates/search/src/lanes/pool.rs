//! Which puzzle runs in which lane, and when lanes are refilled.

use clewdoku_core::{Geometry, Puzzle};

use super::round::{Searches, Status};
use super::transpose::{GridBuffer, Packed, Values};
use crate::tickets::{State, Ticket, Tickets};
use crate::vector::{Bits, Isa, Kernel};
use crate::{Goal, Outcome, Solver};

/// A round costs the same however few lanes are busy, and so does a refill. Finished lanes idle
/// until they have wasted what a refill costs: about this fraction of a round.
const REFILLS_PER_ROUND: usize = 2;

/// With no more busy lanes than this, and nothing to refill them with, the single-puzzle engine is
/// quicker than further rounds.
const STRAGGLERS: u32 = 24;

/// Lanes of some width. They finish jobs in any order, but each outcome depends on its puzzle alone.
pub(crate) trait Lanes: Send {
    /// Gives each puzzle a ticket and a lane. Whenever none is free, works until some are.
    fn push(&mut self, puzzles: &[Values], tickets: &mut Tickets);

    /// Finishes every job.
    fn flush(&mut self, tickets: &mut Tickets);

    /// The rounds that have been run.
    fn rounds(&self) -> u64;
}

#[cold]
pub(crate) fn lanes(solver: &Solver, goal: Goal) -> Box<dyn Lanes> {
    struct NewPool(Solver, Goal);

    impl Kernel for NewPool {
        type Output = Box<dyn Lanes>;

        fn run<I: Isa>(self) -> Box<dyn Lanes> {
            Box::new(Pool::<I> {
                solver: self.0,
                goal: self.1,
                searches: Box::new(Searches::IDLE),
                buffer: Box::new(GridBuffer::EMPTY),
                jobs: vec![Ticket::default(); I::Bits::LANES],
                free: (0..I::Bits::LANES).rev().collect(),
                held: Bits::NONE,
                rounds: 0,
            })
        }
    }
    solver.vector.dispatch(NewPool(solver.clone(), goal))
}

/// Solves a puzzle without lanes.
#[cold]
pub(crate) fn solve_classic(solver: &Solver, givens: &Packed, goal: Goal) -> Outcome {
    let puzzle = Puzzle::new(Geometry::CLASSIC, givens.unpack()).expect("a 9x9 grid");
    solver.solve(&puzzle, goal)
}

struct Pool<I: Isa> {
    /// For the puzzles that are solved alone.
    solver: Solver,
    goal: Goal,
    searches: Box<Searches<I>>,
    buffer: Box<GridBuffer<I::Bits>>,
    /// By lane.
    jobs: Vec<Ticket>,
    free: Vec<usize>,
    /// The lanes that were started, and whose job is not yet finished. One that is neither held nor
    /// free has its puzzle waiting in the buffer.
    held: I::Bits,
    rounds: u64,
}

impl<I: Isa> Lanes for Pool<I> {
    fn push(&mut self, puzzles: &[Values], tickets: &mut Tickets) {
        I::enabled(
            #[inline(always)]
            || {
                for givens in puzzles {
                    self.admit(givens, tickets);
                    if self.free.is_empty() {
                        self.start_waiting();
                        self.run_until_refill();
                        self.collect_finished(tickets);
                    }
                }
            },
        );
    }

    fn flush(&mut self, tickets: &mut Tickets) {
        if self.free.len() < I::Bits::LANES {
            I::enabled(
                #[inline(always)]
                || {
                    self.start_waiting();
                    self.run_until_busy(STRAGGLERS);
                    self.settle_stragglers(tickets);
                    self.run_until_busy(0);
                    self.collect_finished(tickets);
                },
            );
        }
    }

    fn rounds(&self) -> u64 {
        self.rounds
    }
}

impl<I: Isa> Pool<I> {
    #[inline(always)]
    fn admit(&mut self, givens: &Values, tickets: &mut Tickets) {
        let lane = self.free.pop().expect("a push leaves a lane free");
        let (ticket, grid) = (tickets.issue(), Packed::new(givens));
        *tickets.grid(ticket) = grid;
        self.jobs[lane] = ticket;
        self.buffer.put(lane, &grid);
    }

    #[inline(always)]
    fn start_waiting(&mut self) {
        let mut waiting = !self.held;
        self.free.iter().for_each(|&lane| waiting.toggle(lane));
        self.searches.start(waiting, &mut self.buffer);
        self.held |= waiting;
    }

    #[inline(always)]
    fn run_until_refill(&mut self) {
        let mut wasted = 0;
        while wasted < I::Bits::LANES / REFILLS_PER_ROUND {
            self.searches.round(self.goal);
            self.rounds += 1;
            wasted += (!self.searches.status.busy).count() as usize;
        }
    }

    #[inline(always)]
    fn run_until_busy(&mut self, at_most: u32) {
        while self.searches.status.busy.count() > at_most {
            self.searches.round(self.goal);
            self.rounds += 1;
        }
    }

    /// Lets the single-puzzle engine finish the busy lanes, but for those with several solutions:
    /// which of them is shown must not depend on where a batch happened to end.
    #[inline(always)]
    fn settle_stragglers(&mut self, tickets: &mut Tickets) {
        self.searches.status.busy.for_each_lane(|lane| {
            let ticket = self.jobs[lane];
            let outcome = solve_classic(&self.solver, tickets.grid(ticket), Goal::Unique);
            let outcome = match (outcome, self.goal) {
                (Outcome::Unique(solution), Goal::Any) => Outcome::Solved(solution),
                (outcome @ (Outcome::Unique(_) | Outcome::NoSolution), _) => outcome,
                (Outcome::Multiple(_) | Outcome::Solved(_) | Outcome::GaveUp(_), _) => return,
            };
            tickets.settle(ticket, &outcome);
            self.searches.status.busy.toggle(lane);
            self.held.toggle(lane);
            self.free.push(lane);
        });
    }

    /// Finishes the jobs of the lanes that have stopped, and frees those lanes.
    #[inline(always)]
    fn collect_finished(&mut self, tickets: &mut Tickets) {
        self.searches.read_solutions(&mut self.buffer);
        let Status { busy, solved, ambiguous, stuck } = self.searches.status;
        let finished = self.held & !busy;
        let usual = if self.goal == Goal::Any { State::Solved } else { State::Unique };
        // Nearly all lanes have just a solution. The others are put right afterwards.
        (finished & !stuck).for_each_lane(
            #[inline(always)]
            |lane| {
                self.buffer.get(lane, tickets.grid(self.jobs[lane]));
                *tickets.state(self.jobs[lane]) = usual;
                self.free.push(lane);
            },
        );
        for (lanes, state) in [(ambiguous, State::Multiple), (!solved, State::NoSolution)] {
            (finished & lanes).for_each_lane(|lane| *tickets.state(self.jobs[lane]) = state);
        }
        (finished & stuck).for_each_lane(|lane| {
            let outcome = solve_classic(&self.solver, tickets.grid(self.jobs[lane]), self.goal);
            tickets.settle(self.jobs[lane], &outcome);
            self.free.push(lane);
        });
        self.held &= busy;
    }
}
