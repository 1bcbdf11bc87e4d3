//! Singles in words.

use std::fmt::{self, Formatter};

use super::{Say, Words};
use crate::evidence::single::{LastCell, OnlyDigit, OnlyPlace};

impl Say for LastCell {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (LastCell { house, cell, .. }, digit) = (self, words.digit(self.digit));
        write!(f, "Only {digit} is missing from {house}, so it goes in {cell}.")
    }
}

impl Say for OnlyPlace {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (OnlyPlace { house, cell, .. }, digit) = (self, words.digit(self.digit));
        write!(f, "In {house}, {digit} fits only in {cell}.")
    }
}

impl Say for OnlyDigit {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "The only digit left for {} is {}.", self.cell, words.digit(self.digit))
    }
}
