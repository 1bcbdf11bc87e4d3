//! Pointing and claiming in words.

use std::fmt::{self, Formatter};

use super::words::one_of;
use super::{Say, Words};
use crate::evidence::contingency::Contingency;

impl Say for Contingency {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let digit = words.digit(self.digit);
        write!(f, "In {}, {digit} must be in {}, ", self.house, one_of(&self.cells))?;
        match self.crossing {
            Some(crossing) => write!(f, "so it is nowhere else in {crossing}.")?,
            None => write!(f, "so it is in no cell that sees all of those.")?,
        }
        write!(f, " {}", words.conclusion())
    }
}
