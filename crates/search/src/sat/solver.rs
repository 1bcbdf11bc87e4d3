//! The clause-learning solver BatSat, loaded with a puzzle's [`Cnf`].
//!
//! It cannot pause, only restart. So it runs in short rounds from one restart to the next, and its
//! work is reported between them. A budget thus never alters its course.

use std::mem;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, Theory, lbool};
use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

use crate::cnf::Literal;
use crate::{Cnf, Monitor, Work};

pub(crate) struct SatSolver {
    solver: Solver<Round>,
    cnf: Cnf,
    /// The solver has variables for the candidates in their order, then for the rules. These are their literals,
    /// by their numbers in the formula.
    literals: Vec<Lit>,
    givens: Grid,
    unreported: Work,
}

/// How a round ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Model,
    NoModel,
    NotYet,
}

impl SatSolver {
    pub(crate) fn new(puzzle: &Puzzle) -> SatSolver {
        let options = SolverOpts {
            // The rounds are the restarts.
            restart_first: i32::MAX,
            // Keep a fixed number of learned clauses. The usual share of the formula is too few
            // where givens leave a small one, and fills the memory on an open 25x25.
            min_learnts_lim: 10_000,
            learntsize_factor: 0.0,
            var_decay: 0.99,
            ..SolverOpts::default()
        };
        let (mut solver, cnf) = (Solver::new(options, Round::default()), Cnf::new(puzzle));
        let mut literals = vec![Lit::UNDEF; cnf.variable_count() + 1];
        for (cell, digit) in cnf.candidates() {
            // A decision places a digit. That settles far more than striking one out, the default.
            let variable = solver.new_var(lbool::TRUE, true);
            literals[cnf.variable(cell, digit) as usize] = Lit::new(variable, true);
        }
        for variable in cnf.rule_variables() {
            literals[variable] = Lit::new(solver.new_var_default(), true);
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
        cnf.rule_clauses().for_each(add);
        let givens = puzzle.givens().clone();
        SatSolver { solver, cnf, literals, givens, unreported: Work::default() }
    }

    /// The literal that puts one of its starting candidates in a cell.
    pub(crate) fn literal(&self, cell: Cell, digit: Digit) -> Lit {
        self.literals[self.cnf.variable(cell, digit) as usize]
    }

    /// The move that each variable stands for. A given is no move.
    pub(super) fn moves(&self) -> Vec<Option<(Cell, Digit)>> {
        let as_move = |(cell, digit)| self.givens.get(cell).is_none().then_some((cell, digit));
        self.cnf.candidates().map(as_move).collect()
    }

    /// Looks for a model in which the `assumptions` hold. What it learns holds without them.
    pub(crate) fn run_round(&mut self, assumptions: &[Lit], theory: &mut impl Theory) -> Answer {
        let (decisions, propagations) =
            (self.solver.num_decisions(), self.solver.num_propagations());
        let result = self.solver.solve_limited_th(theory, assumptions);
        let guesses = self.solver.num_decisions() - decisions;
        self.unreported += Work {
            nodes: 1
                + assumptions.len() as u64
                + guesses
                + mem::take(&mut self.solver.cb_mut().learned),
            guesses,
            propagations: self.solver.num_propagations() - propagations,
        };
        if result == lbool::TRUE {
            Answer::Model
        } else if result == lbool::FALSE {
            Answer::NoModel
        } else {
            Answer::NotYet
        }
    }

    /// Counts the rounds so far, as far as the budget goes. The rest is left for the next monitor.
    pub(crate) fn report_work(&mut self, monitor: &mut Monitor<'_>) -> Result<(), GaveUp> {
        (0..mem::take(&mut self.unreported.guesses)).for_each(|_| monitor.guessed());
        monitor.propagated(mem::take(&mut self.unreported.propagations));
        while self.unreported.nodes > 0 {
            monitor.node()?;
            self.unreported.nodes -= 1;
        }
        Ok(())
    }

    /// The solution that the last round found.
    pub(crate) fn model(&self) -> Grid {
        let mut grid = self.givens.clone();
        for ((cell, digit), &value) in self.cnf.candidates().zip(self.solver.get_model()) {
            if value == lbool::TRUE {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }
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
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.learned += 1;
    }

    fn stop(&self) -> bool {
        self.learned >= Round::LENGTH
    }
}
