//! Colouring in words.

use std::fmt::{self, Formatter};

use super::words::{all_of, houses};
use super::{Say, Words};
use crate::evidence::coloring::{Cluster, Coloring, Variety};

impl Say for Coloring {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let digit = words.digit(self.digit);
        self.cluster.say(digit, ["red", "blue"], f)?;
        write!(f, "Either every red cell is {digit}, or every blue one is. ")?;
        if let Variety::MultiTrap { other, .. } | Variety::MultiWrap { other, .. } = &self.variety {
            other.say(digit, ["yellow", "green"], f)?;
            write!(f, "The same goes for those two colours. ")?;
        }
        match &self.variety {
            Variety::Trap => write!(f, "So no cell that sees both colours is {digit} (a trap). "),
            Variety::Wrap { clash: [a, b] } => {
                write!(f, "But red {a} sees red {b}, so no red cell is {digit} (a wrap). ")
            }
            Variety::MultiTrap { clash: [a, b], .. } => write!(
                f,
                "Red {a} sees yellow {b}, so the blue cells or the green cells are {digit}, and no \
                 cell that sees both blue and green can be (a multi-colour trap). ",
            ),
            Variety::MultiWrap { clashes: [[a, b], [c, d]], .. } => write!(
                f,
                "But red {a} sees yellow {b}, and red {c} sees green {d}, so no red cell is \
                 {digit} (a multi-colour wrap). ",
            ),
        }?;
        write!(f, "{}", words.conclusion())
    }
}

impl Cluster {
    fn say(&self, digit: &str, [one, other]: [&str; 2], f: &mut Formatter<'_>) -> fmt::Result {
        let mut names: Vec<_> = self.pairs.iter().map(|pair| pair.house).collect();
        names.sort();
        write!(
            f,
            "There are just two places for {digit} in {}{}. Colour {} {one} and {} {other}, so \
             that {} one of each. ",
            if names.len() > 1 { "each of " } else { "" },
            houses(&names),
            all_of(&self.colors[0]),
            all_of(&self.colors[1]),
            if names.len() > 1 { "every such pair has" } else { "the pair has" },
        )
    }
}
