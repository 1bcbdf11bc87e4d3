//! Sudoku as a Boolean formula in conjunctive normal form.
//!
//! A variable says that a cell holds a digit. This is the extended encoding of Lynce and Ouaknine
//! ("Sudoku as a SAT problem", 2006), in which unit propagation finds naked and hidden singles.
//! Only candidates appear in it, which makes the formula of a large grid many times smaller.
//! Further rules add their own clauses, and variables that the placements fix.

mod formula;
mod primitives;
mod sum;

use std::fmt;

use clewdoku_core::{Candidates, Cell, Digit, Geometry, Puzzle};

pub(crate) use self::formula::Literal;
use self::formula::{Formula, placement};
use crate::start::starting_candidates;

/// A formula with one model for each solution of a puzzle. It prints as a DIMACS file.
///
/// In a grid of size `n`, variable `((r - 1) * n + c - 1) * n + d` says that row `r`, column `c`
/// holds the digit `d`. Rules such as cages add variables after those.
#[derive(Clone, Debug)]
pub struct Cnf {
    geometry: Geometry,
    candidates: Candidates,
    variables: usize,
    /// The clauses of the further rules, each with a 0 after it.
    of_rules: Vec<Literal>,
}

impl Cnf {
    /// Encodes a puzzle with all its rules.
    pub fn new(puzzle: &Puzzle) -> Cnf {
        let (geometry, candidates) = (puzzle.geometry().clone(), starting_candidates(puzzle));
        let size = geometry.shape().size();
        let mut formula =
            Formula { size, candidates: &candidates, variables: size.pow(3), literals: Vec::new() };
        formula.add_rules(&geometry);
        let Formula { variables, literals, .. } = formula;
        Cnf { geometry, candidates, variables, of_rules: literals }
    }

    pub(crate) fn variable_count(&self) -> usize {
        self.variables
    }

    /// The variables that further rules have added.
    pub(crate) fn rule_variables(&self) -> std::ops::RangeInclusive<usize> {
        self.geometry.shape().size().pow(3) + 1..=self.variables
    }

    pub(crate) fn rule_clauses(&self) -> impl Iterator<Item = &[Literal]> {
        self.of_rules
            .split_inclusive(|&literal| literal == 0)
            .map(|clause| &clause[..clause.len() - 1])
    }

    pub(crate) fn variable(&self, cell: Cell, digit: Digit) -> Literal {
        placement(self.geometry.shape().size(), cell, digit)
    }

    /// The placements that may be true. All others are false, and in none of the clauses.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let cells = self.geometry.shape().cells();
        cells.flat_map(|cell| self.candidates[cell].iter().map(move |digit| (cell, digit)))
    }

    /// Each cell has a digit, and each house has each digit somewhere.
    pub(crate) fn at_least_one_clauses(&self) -> impl Iterator<Item = Vec<Literal>> {
        let shape = self.geometry.shape();
        let in_cell = |cell| self.candidates[cell].iter().map(|d| self.variable(cell, d)).collect();
        let in_houses = self.geometry.houses().iter().flat_map(move |house| {
            shape.digits().iter().map(move |digit| {
                let places = house.cells().iter().filter(|&&c| self.candidates[c].contains(digit));
                places.map(|&cell| self.variable(cell, digit)).collect()
            })
        });
        shape.cells().map(in_cell).chain(in_houses)
    }

    /// No cell has two digits, and no two peers have the same.
    pub(crate) fn not_both_clauses(&self) -> impl Iterator<Item = [Literal; 2]> {
        self.candidates().flat_map(move |(cell, digit)| {
            let larger = self.candidates[cell].iter().filter(move |&other| other > digit);
            let peers = self.geometry.peers(cell).iter();
            let later = peers.filter(move |&&p| p > cell && self.candidates[p].contains(digit));
            let rivals = larger.map(move |d| (cell, d)).chain(later.map(move |&p| (p, digit)));
            rivals.map(move |(c, d)| [-self.variable(cell, digit), -self.variable(c, d)])
        })
    }

    /// What is no candidate is false. Only a file needs these, since it numbers every variable.
    fn ruled_out_clauses(&self) -> impl Iterator<Item = [Literal; 1]> {
        let shape = self.geometry.shape();
        shape.cells().flat_map(move |cell| {
            let ruled_out = shape.digits() - self.candidates[cell];
            ruled_out.iter().map(move |digit| [-self.variable(cell, digit)])
        })
    }
}

impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.geometry.shape().size();
        let clauses = self.ruled_out_clauses().count()
            + self.at_least_one_clauses().count()
            + self.not_both_clauses().count()
            + self.rule_clauses().count();
        writeln!(f, "c A {n}x{n} Sudoku. Rows, columns and digits count from 1.")?;
        writeln!(
            f,
            "c Variable ((r - 1) * {n} + c - 1) * {n} + d: row r, column c holds digit d."
        )?;
        writeln!(f, "c A model's true variables v, in ascending order, fill the grid row by row")?;
        writeln!(f, "c with the digits (v - 1) % {n} + 1.")?;
        if !self.rule_variables().is_empty() {
            writeln!(
                f,
                "c Variables above {} belong to the further rules, and fill no cell.",
                n.pow(3)
            )?;
        }
        writeln!(f, "p cnf {} {clauses}", self.variable_count())?;
        self.ruled_out_clauses().try_for_each(|clause| write_clause(f, &clause))?;
        self.at_least_one_clauses().try_for_each(|clause| write_clause(f, &clause))?;
        self.not_both_clauses().try_for_each(|clause| write_clause(f, &clause))?;
        self.rule_clauses().try_for_each(|clause| write_clause(f, clause))
    }
}

fn write_clause(f: &mut fmt::Formatter<'_>, clause: &[Literal]) -> fmt::Result {
    clause.iter().try_for_each(|literal| write!(f, "{literal} "))?;
    writeln!(f, "0")
}
