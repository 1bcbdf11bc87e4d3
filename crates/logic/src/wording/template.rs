//! Templates in words.

use std::fmt::{self, Formatter};

use super::words::all_of;
use super::{Say, Words};
use crate::evidence::template::Template;

impl Say for Template {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, taken) in self.taken.iter().enumerate() {
            let (digit, cells) = (words.digit(taken.digit), all_of(&taken.cells));
            match index {
                0 => write!(f, "Every way to place all the missing {digit}s uses {cells}. ")?,
                _ => write!(f, "Then every way to place the {digit}s uses {cells}. ")?,
            }
        }
        let digit = words.digit(self.digit);
        let heeding = if self.taken.is_empty() { "ignoring" } else { "avoiding those cells of" };
        write!(f, "Try every way to place all the missing {digit}s so that no two see each ")?;
        write!(f, "other, {heeding} the other digits. ")?;
        if !words.step.eliminations().is_empty() {
            write!(f, "Between them, those ways use only {}. ", all_of(&self.cells))?;
        }
        if !words.step.placements().is_empty() {
            let certain = words.step.placements().iter().map(|placed| placed.cell);
            write!(f, "Every one of them uses {}. ", all_of(certain))?;
        }
        write!(f, "{}", words.conclusion())
    }
}
