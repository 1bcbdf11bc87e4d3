//! The `sat` engine: the puzzle's [`Cnf`], solved by the clause-learning solver BatSat.
//!
//! Blocking each solution with a clause would make every later one dearer. Instead the decisions
//! that led to a solution are kept as a path in a binary tree, and the search goes on under
//! assumptions: the same path with its last open decision reversed. The subtrees are disjoint, and
//! all that the solver learns in one holds in the others.
//!
//! The solver cannot pause, only restart. So it runs in short rounds from one restart to the next,
//! and the monitor is paid between them. A budget thus never alters its course.

mod observer;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

use self::observer::{Observer, Shown};
use crate::cnf::Literal;
use crate::step::{Progress, Stepwise};
use crate::{Cnf, Monitor};

pub(crate) struct Sat {
    solver: Solver<Round>,
    /// What each of the solver's variables stands for.
    placements: Vec<(Cell, Digit)>,
    givens: Grid,
    shown: Shown,
    /// The way to the subtree being searched. `None` when none is left.
    path: Option<Vec<Branch>>,
    /// The nodes that the solver has visited and no monitor has counted yet.
    unpaid: u64,
    /// How the last round ended, until it is paid for.
    outcome: Option<Progress>,
}

#[derive(Clone, Copy)]
struct Branch {
    assumption: Lit,
    /// Whether the opposite has yet to be searched.
    is_open: bool,
}

impl Sat {
    pub(crate) fn new(puzzle: &Puzzle) -> Sat {
        let cnf = Cnf::new(puzzle);
        let placements: Vec<_> = cnf.candidates().collect();
        Sat {
            solver: load(&cnf),
            shown: Shown::new(&placements, puzzle.givens()),
            placements,
            givens: puzzle.givens().clone(),
            path: Some(Vec::new()),
            unpaid: 0,
            outcome: None,
        }
    }

    /// Searches the subtree at `path` for a round, and moves on if that settles it.
    fn run_round(&mut self, mut path: Vec<Branch>, monitor: &mut Monitor<'_>) -> Progress {
        let assumptions: Vec<Lit> = path.iter().map(|branch| branch.assumption).collect();
        let (guesses, propagations) = (self.solver.num_decisions(), self.solver.num_propagations());
        let mut observer = Observer::new(path.len(), &mut self.shown, monitor);
        let answer = self.solver.solve_limited_th(&mut observer, &assumptions);
        let decisions = observer.into_decisions().into_iter();
        path.extend(decisions.map(|assumption| Branch { assumption, is_open: true }));
        self.path = if answer == lbool::UNDEF { Some(path) } else { next_subtree(path) };

        let guesses = self.solver.num_decisions() - guesses;
        (0..guesses).for_each(|_| monitor.guessed());
        monitor.propagated(self.solver.num_propagations() - propagations);
        self.unpaid = guesses + self.solver.cb().learned + assumptions.len() as u64;
        if answer == lbool::TRUE { Progress::Solved } else { Progress::Searching }
    }
}

impl Stepwise for Sat {
    fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Progress, GaveUp> {
        if self.outcome.is_none() && self.path.is_some() {
            monitor.node()?;
            self.outcome = self.path.take().map(|path| self.run_round(path, monitor));
        }
        while self.unpaid > 0 {
            monitor.node()?;
            self.unpaid -= 1;
        }
        Ok(self.outcome.take().unwrap_or(Progress::Exhausted))
    }

    fn grid(&self) -> Grid {
        let mut grid = self.givens.clone();
        for (&(cell, digit), &value) in self.placements.iter().zip(self.solver.get_model()) {
            if value == lbool::TRUE {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }
}

/// Reverses the last open decision of a path.
fn next_subtree(mut path: Vec<Branch>) -> Option<Vec<Branch>> {
    let last_open = path.iter().rposition(|branch| branch.is_open)?;
    path.truncate(last_open + 1);
    path[last_open] = Branch { assumption: !path[last_open].assumption, is_open: false };
    Some(path)
}

/// A solver with the formula's clauses, and a variable for each of its candidates in their order.
fn load(cnf: &Cnf) -> Solver<Round> {
    let options = SolverOpts {
        // The rounds are the restarts.
        restart_first: i32::MAX,
        // Givens leave few clauses, and a share of those would be too few learned ones to keep.
        min_learnts_lim: 2000,
        var_decay: 0.99,
        ..SolverOpts::default()
    };
    let mut solver = Solver::new(options, Round::default());
    let mut literals = vec![Lit::UNDEF; cnf.variable_count() + 1];
    for (cell, digit) in cnf.candidates() {
        // A decision places a digit. That settles far more than striking one out, the default.
        let variable = solver.new_var(lbool::TRUE, true);
        literals[cnf.variable(cell, digit) as usize] = Lit::new(variable, true);
    }
    let translate = |&l: &Literal| literals[l.unsigned_abs() as usize].apply_sign(l > 0);
    let mut buffer = Vec::new();
    let mut add = |clause: &[Literal]| {
        buffer.clear();
        buffer.extend(clause.iter().map(translate));
        solver.add_clause_reuse(&mut buffer);
    };
    cnf.at_least_one_clauses().for_each(|clause| add(&clause));
    cnf.not_both_clauses().for_each(|clause| add(&clause));
    solver
}

/// Stops the solver when it has learned a round's share of clauses, one from each conflict.
#[derive(Default)]
struct Round {
    learned: u64,
}

impl Round {
    /// Some milliseconds' worth on the largest grid.
    const LENGTH: u64 = 100;
}

impl Callbacks for Round {
    fn on_start(&mut self) {
        self.learned = 0;
    }

    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.learned += 1;
    }

    fn stop(&self) -> bool {
        self.learned >= Round::LENGTH
    }
}
