//! The short patterns on one digit in words.

use std::fmt::{self, Formatter};

use super::{Say, Words};
use crate::evidence::turbot::{EmptyRectangle, Turbot};

impl Say for Turbot {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let ([first, second], digit) = (&self.pairs, words.digit(self.digit));
        let ([a, a_far], [b, b_far]) = (first.cells, second.cells);
        write!(
            f,
            "In {}. In {}. Since {a} and {b} see each other, they are not both {digit}. So {a_far} \
             or {b_far} is {digit}, and no cell that sees both can be. ",
            first.choice(digit),
            second.choice(digit),
        )?;
        if let Some([first, second]) = &self.dual {
            write!(
                f,
                "The same two cells serve again (a dual): by {} and {}, {} or {} is {digit}. ",
                first.house, second.house, first.cells[1], second.cells[1],
            )?;
        }
        write!(f, "{}", words.conclusion())
    }
}

impl Say for EmptyRectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let EmptyRectangle { house, lines: [first, second], pair, .. } = self;
        let ([near, far], digit) = (pair.cells, words.digit(self.digit));
        let count = if self.two_candidate { " (it has just two candidates there)" } else { "" };
        write!(
            f,
            "In {house}, {digit} fits only in {first} or {second}{count}. In {}. If {near} is \
             {digit}, then {house} has its {digit} in {second}; if not, {far} is {digit}. Either \
             way, no cell further along {second} that sees {far} can be {digit}. ",
            pair.choice(digit),
        )?;
        if let Some(dual) = &self.dual {
            write!(f, "It also works the other way round (a dual): in {}. ", dual.choice(digit))?;
        }
        write!(f, "{}", words.conclusion())
    }
}
