//! Solving and counting, with a choice of engine and budget.

use std::borrow::Borrow;
use std::ops::ControlFlow;

use clewdoku_core::{Budget, GaveUp, Grid, Puzzle};

use crate::{Batch, Count, Engine, Event, Goal, Monitor, Outcome, Search, VectorPath, Work};

/// How to solve. The default is the fastest way, with no bound on the work.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) engine: Engine,
    pub(crate) budget: Budget,
    pub(crate) vector: VectorPath,
}

impl Solver {
    /// This solver with another engine.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Solver {
        Solver { engine, ..self }
    }

    /// This solver with a budget, which each puzzle gets afresh.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Solver {
        Solver { budget, ..self }
    }

    /// This solver on other vector instructions. That changes its speed and nothing else.
    #[must_use]
    pub fn with_vector(self, vector: VectorPath) -> Solver {
        Solver { vector, ..self }
    }

    /// Solves one puzzle. For more than a few dozen, [`Solver::solve_each`] is much faster.
    pub fn solve(&self, puzzle: &Puzzle, goal: Goal) -> Outcome {
        self.solutions(puzzle).outcome(goal)
    }

    /// Solves many puzzles on this thread, lazily and in order. It reads ahead by up to some tens of
    /// thousands.
    pub fn solve_each<P: Borrow<Puzzle>>(
        &self,
        puzzles: impl IntoIterator<Item = P>,
        goal: Goal,
    ) -> impl Iterator<Item = Outcome> {
        const READ_AHEAD: usize = 1 << 15;
        let (mut puzzles, mut batch) = (puzzles.into_iter().fuse(), Batch::new(self, goal));
        std::iter::from_fn(move || {
            while batch.ready() == 0 {
                match (batch.len() < READ_AHEAD).then(|| puzzles.next()).flatten() {
                    Some(puzzle) => batch.push(puzzle.borrow()),
                    None => break,
                }
            }
            batch.pop()
        })
    }

    /// Counts a puzzle's solutions, up to `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, GaveUp> {
        self.solutions(puzzle).count_up_to(limit)
    }

    /// A puzzle's solutions, each found when it is asked for.
    pub fn solutions<'a>(&self, puzzle: &Puzzle) -> Solutions<'a> {
        self.watched(puzzle, Monitor::new(&self.budget))
    }

    /// Like [`Solver::solutions`], and shows each move of the search to `tracer` as it is made.
    /// If that breaks, the search is cancelled.
    pub fn traced_solutions<'a>(
        &self,
        puzzle: &Puzzle,
        tracer: &'a mut (dyn FnMut(Event) -> ControlFlow<()> + Send),
    ) -> Solutions<'a> {
        self.watched(puzzle, Monitor::tracing(&self.budget, tracer))
    }

    fn watched<'a>(&self, puzzle: &Puzzle, monitor: Monitor<'a>) -> Solutions<'a> {
        let search = crate::start_search(self.engine, puzzle, self.vector, &monitor);
        Solutions { search, monitor, gave_up: false }
    }
}

/// Like [`Solver::solutions`], for a caller who expects them to be much like some grid. On a large
/// one that finds the first sooner.
pub fn solutions_near<'a>(solver: &Solver, puzzle: &Puzzle, grid: &Grid) -> Solutions<'a> {
    let mut solutions = solver.solutions(puzzle);
    solutions.search.prefer(grid);
    solutions
}

/// The solutions of a puzzle that are still to be found. If the budget ends first, the last item is
/// an error.
pub struct Solutions<'a> {
    search: Box<dyn Search + Send>,
    monitor: Monitor<'a>,
    gave_up: bool,
}

impl Solutions<'_> {
    /// Searches as far as the goal needs.
    pub fn outcome(&mut self, goal: Goal) -> Outcome {
        let mut decide = || {
            Ok(match (self.search.next_solution(&mut self.monitor)?, goal) {
                (None, _) => Outcome::NoSolution,
                (Some(first), Goal::Any) => Outcome::Solved(first),
                (Some(first), Goal::Unique) => match self.search.advance(&mut self.monitor)? {
                    true => Outcome::Multiple(first),
                    false => Outcome::Unique(first),
                },
            })
        };
        decide().unwrap_or_else(Outcome::GaveUp)
    }

    /// Counts up to `limit` of them, much faster than by iterating.
    pub fn count_up_to(&mut self, limit: u64) -> Result<Count, GaveUp> {
        let count = self.search.count(limit, &mut self.monitor)?;
        Ok(if count < limit { Count::Exactly(count) } else { Count::AtLeast(count) })
    }

    /// The work done so far.
    pub fn work(&self) -> Work {
        self.monitor.work()
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.gave_up {
            return None;
        }
        let next = self.search.next_solution(&mut self.monitor);
        self.gave_up = next.is_err();
        next.transpose()
    }
}
