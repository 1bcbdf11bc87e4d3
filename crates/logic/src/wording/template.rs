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
        let but = if self.taken.is_empty() { "" } else { ", except in those cells" };
        write!(f, "Try every way to place all the missing {digit}s so that no two see each ")?;
        write!(f, "other, paying no heed to the other digits{but}. ")?;
        if !words.step.placements().is_empty() {
            write!(f, "A cell that every way uses must be {digit}. ")?;
        }
        if !words.step.eliminations().is_empty() {
            write!(f, "A cell that no way uses cannot be {digit}. ")?;
        }
        write!(f, "{}", words.conclusion())
    }
}
