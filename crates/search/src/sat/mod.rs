//! The `sat` engine: every model of the puzzle's formula, from a SAT solver.
//!
//! Blocking each solution with a clause would make every later one dearer. Instead the decisions
//! that led to a solution are kept as a path in a binary tree, and the search goes on under
//! assumptions: the same path with its last open decision reversed. The subtrees are disjoint, and
//! all that the solver learns in one holds in the others.

mod observer;
mod solver;

use batsat::Lit;
use clewdoku_core::{GaveUp, Grid, Puzzle};

use self::observer::{Observer, Shown};
pub(crate) use self::solver::{Answer, SatSolver};
use crate::{Monitor, Search};

pub(crate) struct Sat {
    solver: SatSolver,
    shown: Shown,
    /// The way to the subtree being searched. `None` when none is left.
    path: Option<Vec<Branch>>,
    /// Whether there is a solution that waits only for its work to be counted.
    has_model: bool,
}

#[derive(Clone, Copy)]
struct Branch {
    assumption: Lit,
    /// Whether the opposite has yet to be searched.
    is_open: bool,
}

impl Sat {
    pub(crate) fn new(puzzle: &Puzzle) -> Sat {
        let solver = SatSolver::new(puzzle);
        Sat { shown: Shown::new(solver.moves()), solver, path: Some(Vec::new()), has_model: false }
    }

    /// Searches the subtree at `path` for a round, and moves on if that settles it.
    fn run_round(&mut self, mut path: Vec<Branch>, monitor: &mut Monitor<'_>) {
        let assumptions: Vec<Lit> = path.iter().map(|branch| branch.assumption).collect();
        let mut observer = Observer::new(path.len(), &mut self.shown, monitor);
        let answer = self.solver.run_round(&assumptions, &mut observer);
        let decisions = observer.into_decisions().into_iter();
        path.extend(decisions.map(|assumption| Branch { assumption, is_open: true }));
        self.path = if answer == Answer::NotYet { Some(path) } else { next_subtree(path) };
        self.has_model = answer == Answer::Model;
    }
}

impl Search for Sat {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            self.solver.report_work(monitor)?;
            if std::mem::take(&mut self.has_model) {
                return Ok(true);
            }
            let Some(path) = self.path.take() else { return Ok(false) };
            self.run_round(path, monitor);
        }
    }

    fn solution(&self) -> Grid {
        self.solver.model()
    }
}

/// Reverses the last open decision of a path.
fn next_subtree(mut path: Vec<Branch>) -> Option<Vec<Branch>> {
    let last_open = path.iter().rposition(|branch| branch.is_open)?;
    path.truncate(last_open + 1);
    path[last_open] = Branch { assumption: !path[last_open].assumption, is_open: false };
    Some(path)
}
