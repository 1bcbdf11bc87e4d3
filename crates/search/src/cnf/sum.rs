//! The clauses of a linear sum.
//!
//! A short one gets a variable for each bound on each partial sum (the order encoding of Tamura and
//! others, 2009), which a solver can learn well from. That grows with the square of the length, so
//! a long one is added up in binary.

use clewdoku_core::rules::Sum;
use clewdoku_core::{Cell, Digit, DigitSet};

use super::formula::{FALSE, Formula, Literal, TRUE};

/// A term that is counted from its least value: for each digit of its cell, how far above that it is.
struct Term {
    cell: Cell,
    excesses: Vec<(Digit, i32)>,
}

impl Term {
    fn range(&self) -> i32 {
        self.excesses.iter().map(|&(_, excess)| excess).max().unwrap_or(0)
    }

    fn digits_where(&self, test: impl Fn(i32) -> bool) -> DigitSet {
        self.excesses.iter().filter(|&&(_, excess)| test(excess)).map(|&(digit, _)| digit).collect()
    }
}

impl Formula<'_> {
    pub(super) fn add_sum(&mut self, sum: &Sum) {
        const MOST_BOUNDS: i32 = 1000;
        let mut total = sum.total;
        let term = |&(cell, weight): &(Cell, i32)| {
            let values =
                self.candidates[cell].iter().map(|digit| (digit, weight * i32::from(digit.get())));
            let least = values.clone().map(|(_, value)| value).min().unwrap_or(0);
            total -= least;
            Term { cell, excesses: values.map(|(digit, value)| (digit, value - least)).collect() }
        };
        let terms = Vec::from_iter(sum.terms.iter().map(term));
        let range: i32 = terms.iter().map(Term::range).sum();
        if !(0..=range).contains(&total) {
            self.clause(&[]);
        } else if total.min(range - total) * terms.len() as i32 <= MOST_BOUNDS {
            self.add_bounds(&terms, total, range);
        } else {
            self.add_in_binary(&terms, total);
        }
    }

    fn add_bounds(&mut self, terms: &[Term], total: i32, range: i32) {
        // A partial sum is at least `low`, and `above[i]` says that it is more than `low + i`.
        let at_least =
            |(low, above): &(i32, Vec<Literal>), value: i32| match usize::try_from(value - low - 1)
            {
                Ok(index) => above.get(index).copied().unwrap_or(FALSE),
                Err(_) => TRUE,
            };
        let (mut before, mut added) = ((0, Vec::new()), 0);
        for term in terms {
            added += term.range();
            let (low, high) = (0.max(total - (range - added)), total.min(added));
            let after = (low, Vec::from_iter((low..high).map(|_| self.new_variable())));
            for &(_, excess) in &term.excesses {
                let no_less = self.is_among(term.cell, term.digits_where(|other| other >= excess));
                let no_more = self.is_among(term.cell, term.digits_where(|other| other <= excess));
                for so_far in before.0..=before.0 + before.1.len() as i32 {
                    let sum = so_far + excess;
                    self.clause(&[-at_least(&before, so_far), -no_less, at_least(&after, sum)]);
                    self.clause(&[
                        at_least(&before, so_far + 1),
                        -no_more,
                        -at_least(&after, sum + 1),
                    ]);
                }
            }
            after.1.array_windows().for_each(|&[lower, higher]| self.implies(higher, &[lower]));
            before = after;
        }
    }

    fn add_in_binary(&mut self, terms: &[Term], total: i32) {
        let mut bits = vec![FALSE; total.max(1).ilog2() as usize + 1];
        for term in terms {
            self.implies(
                TRUE,
                &self.holds_any(term.cell, term.digits_where(|excess| excess <= total)),
            );
            let mut carry = FALSE;
            for (place, bit) in bits.iter_mut().enumerate() {
                let own =
                    self.is_among(term.cell, term.digits_where(|excess| excess >> place & 1 == 1));
                let (half, carried) = self.half_adder(*bit, own);
                let (whole, carried_on) = self.half_adder(half, carry);
                (*bit, carry) = (whole, self.or(&[carried, carried_on]));
            }
            self.clause(&[-carry]);
        }
        for (place, &bit) in bits.iter().enumerate() {
            self.clause(&[if total >> place & 1 == 1 { bit } else { -bit }]);
        }
    }

    /// The sum of two bits, and their carry.
    fn half_adder(&mut self, a: Literal, b: Literal) -> (Literal, Literal) {
        let (either, both) = (self.or(&[a, b]), self.and(&[a, b]));
        (self.and(&[either, -both]), both)
    }
}
