//! Wings in words.

use std::fmt::{self, Formatter};

use super::words::one_of;
use super::{Say, Words};
use crate::evidence::wing::{Pincer, WWing, Wing};

impl Say for Wing {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (Wing { pivot, pincers: [a, b], .. }, digit) = (self, words.digit(self.digit));
        let choices = one_of(self.pivot_digits.iter().map(|digit| words.digit(digit)));
        write!(f, "Cell {pivot} is {choices}. ")?;
        for &Pincer { cell, other } in [a, b] {
            write!(f, "If it is {}, that leaves only {digit} for {cell}. ", words.digit(other))?;
        }
        let (holders, all) = match self.pivot_digits.contains(self.digit) {
            true => (vec![*pivot, a.cell, b.cell], "all three"),
            false => (vec![a.cell, b.cell], "both"),
        };
        write!(
            f,
            "So {} is {digit}, and no cell that sees {all} can be. {}",
            one_of(&holders),
            words.conclusion(),
        )
    }
}

impl Say for WWing {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let ([a, b], [seen_by_a, seen_by_b]) = (self.cells, self.pair.cells);
        let (digit, other) = (words.digit(self.digit), words.digit(self.other));
        write!(
            f,
            "In {}. If it is in {seen_by_a}, that leaves only {digit} for {a}. If it is in \
             {seen_by_b}, that leaves only {digit} for {b}. So {a} or {b} is {digit}, and no cell \
             that sees both can be. {}",
            self.pair.choice(other),
            words.conclusion(),
        )
    }
}
