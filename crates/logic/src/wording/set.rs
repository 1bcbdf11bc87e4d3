//! Naked and hidden sets in words.

use std::fmt::{self, Formatter};

use super::words::{all_of, houses, number};
use super::{Say, Words};
use crate::evidence::set::{HiddenSet, NakedSet};

impl Say for NakedSet {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The {} cells {} can hold only {}, so they use those digits up in {}. {}",
            number(self.cells.len()),
            all_of(&self.cells),
            words.all_digits(self.digits),
            houses(&self.houses),
            words.conclusion(),
        )
    }
}

impl Say for HiddenSet {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "In {}, the {} digits {} fit only in {}, which leaves no room there for others. {}",
            self.house,
            number(self.digits.len()),
            words.all_digits(self.digits),
            all_of(&self.cells),
            words.conclusion(),
        )
    }
}
