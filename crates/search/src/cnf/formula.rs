//! Clauses being written, with gates that define new variables.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet};

/// A variable or its negation, numbered as in the DIMACS file.
pub(crate) type Literal = i32;

/// A constant, which no clause keeps.
pub(super) const TRUE: Literal = Literal::MAX;
pub(super) const FALSE: Literal = -TRUE;

/// The variable that says that a cell holds a digit.
pub(super) fn placement(size: usize, cell: Cell, digit: Digit) -> Literal {
    (cell.index() * size + digit.index() + 1) as Literal
}

/// The clauses of the further rules. The placements fix every other variable, so that a solution
/// still has just one model.
pub(super) struct Formula<'a> {
    pub(super) size: usize,
    pub(super) candidates: &'a Candidates,
    pub(super) variables: usize,
    /// Each clause, then a 0.
    pub(super) literals: Vec<Literal>,
}

impl Formula<'_> {
    /// That a cell holds a digit.
    pub(super) fn holds(&self, cell: Cell, digit: Digit) -> Literal {
        if self.candidates[cell].contains(digit) {
            placement(self.size, cell, digit)
        } else {
            FALSE
        }
    }

    /// The literals of which one is true if a cell holds one of some digits.
    pub(super) fn holds_any(&self, cell: Cell, digits: DigitSet) -> Vec<Literal> {
        digits.iter().map(|digit| self.holds(cell, digit)).collect()
    }

    pub(super) fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        self.variables as Literal
    }

    pub(super) fn clause(&mut self, literals: &[Literal]) {
        if !literals.contains(&TRUE) {
            self.literals.extend(literals.iter().filter(|&&literal| literal != FALSE).chain(&[0]));
        }
    }

    /// If `premise` is true, so is one of the `options`.
    pub(super) fn implies(&mut self, premise: Literal, options: &[Literal]) {
        self.clause(&[&[-premise], options].concat());
    }

    /// A literal that is true just if one of these is.
    pub(super) fn or(&mut self, inputs: &[Literal]) -> Literal {
        let inputs = Vec::from_iter(inputs.iter().copied().filter(|&input| input != FALSE));
        match inputs[..] {
            [] => FALSE,
            [only] => only,
            _ if inputs.contains(&TRUE) => TRUE,
            _ => {
                let output = self.new_variable();
                inputs.iter().for_each(|&input| self.implies(input, &[output]));
                self.implies(output, &inputs);
                output
            }
        }
    }

    /// A literal that is true just if all of these are.
    pub(super) fn and(&mut self, inputs: &[Literal]) -> Literal {
        -self.or(&Vec::from_iter(inputs.iter().map(|input| -input)))
    }

    /// A literal that is true just if a cell holds one of some digits.
    pub(super) fn is_among(&mut self, cell: Cell, digits: DigitSet) -> Literal {
        let others = self.candidates[cell] - digits;
        if others.is_empty() {
            return TRUE;
        }
        let output = self.or(&self.holds_any(cell, digits));
        if (self.candidates[cell] & digits).len() > 1 {
            self.implies(-output, &self.holds_any(cell, others));
        }
        output
    }
}
