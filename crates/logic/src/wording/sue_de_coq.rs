//! Sue de Coq in words.

use std::fmt::{self, Formatter};

use super::words::{all_of, number};
use super::{Say, Words};
use crate::evidence::sue_de_coq::{SueDeCoq, Variety};

impl Say for SueDeCoq {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b] = &self.wings;
        let (cells, digits) = (all_of(&self.cells), words.all_digits(self.digits));
        write!(f, "Where {} crosses {}, {cells} can hold only {digits}. ", a.house, b.house)?;
        for wing in &self.wings {
            let (cells, digits) = (all_of(&wing.cells), words.all_digits(wing.digits));
            write!(f, "In {}, {cells} can hold only {digits}. ", wing.house)?;
        }
        let count = number(self.cells.len() + a.cells.len() + b.cells.len());
        let pattern =
            if self.variety == Variety::Extended { "extended pattern" } else { "pattern" };
        write!(f, "No digit fits twice in the {count} cells of this {pattern}")?;
        let twice = a.digits & b.digits;
        if !twice.is_empty() {
            write!(f, ", but for {} (once in each house)", words.all_digits(twice))?;
        }
        let used = [(a, b), (b, a)]
            .map(|(wing, other)| words.all_digits(wing.digits | (self.digits - other.digits)));
        write!(
            f,
            ", so it takes them all to fill it. That uses up {} in {}, and {} in {}. {}",
            used[0],
            a.house,
            used[1],
            b.house,
            words.conclusion(),
        )
    }
}
