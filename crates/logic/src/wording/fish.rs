//! Fish in words.

use std::fmt::{self, Formatter};

use clewdoku_core::HouseName;

use super::words::{all_of, houses, number, one_of, plural};
use super::{Say, Words};
use crate::evidence::fish::Fish;

impl Say for Fish {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let digit = words.digit(self.digit);
        let (base, cover) = (again(&self.base, "first"), again(&self.cover, "last"));
        let fins = [self.fins.as_slice(), &self.endo_fins].concat();
        let (the_fins, every_fin) =
            if fins.len() == 1 { ("the fin", "the fin") } else { ("the fins", "every fin") };

        write!(f, "In {}, {digit} fits only in {}", houses(&self.base), houses(&self.cover))?;
        if fins.is_empty() {
            write!(f, ". Each of {base} needs its own {digit}, so between them they use up ")?;
            write!(f, "the {digit}s of {cover}. ")?;
        } else {
            write!(f, ", if we leave aside {} ({the_fins}). ", all_of(&fins))?;
            if !self.endo_fins.is_empty() {
                let endo_fins = one_of(&self.endo_fins);
                write!(f, "We must leave aside {endo_fins}, where one {digit} would serve two ")?;
                write!(f, "of {base} (an endo fin). ")?;
            }
            if self.sashimi {
                write!(f, "That leaves one of {base} short of two places (sashimi), which does ")?;
                write!(f, "no harm. ")?;
            }
            write!(
                f,
                "Either {} is {digit}, or {base}, which each need their own {digit}, use up the \
                 {digit}s of {cover}. So no other cell there that sees {every_fin} can be {digit}. ",
                one_of(&fins),
            )?;
        }
        if !self.cannibals.is_empty() {
            let cannibals = one_of(&self.cannibals);
            write!(f, "Nor is there room for {digit} in {cannibals}, where it would use up two ")?;
            write!(f, "of {cover} at once (cannibalism). ")?;
        }
        write!(f, "{}", words.conclusion())
    }
}

/// `these two rows`, or `the first three` if they are of several kinds.
fn again(houses: &[HouseName], place: &str) -> String {
    let count = number(houses.len());
    match houses {
        [first, rest @ ..] if rest.iter().all(|house| house.kind == first.kind) => {
            format!("these {count} {}", plural(first.kind))
        }
        _ => format!("the {place} {count}"),
    }
}
