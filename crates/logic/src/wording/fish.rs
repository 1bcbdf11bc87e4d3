//! Fish in words.

use std::fmt::{self, Formatter};

use clewdoku_core::HouseName;

use super::words::{all_of, houses, number, one_of, plural};
use super::{Say, Words};
use crate::evidence::fish::Fish;

impl Say for Fish {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (digit, size) = (words.digit(self.digit), number(self.base.len()));
        let [(base_in_full, base), (cover_in_full, cover)] = self.sides();
        let mut fins = [self.fins.as_slice(), &self.endo_fins].concat();
        fins.sort();

        write!(f, "In {base_in_full}, {digit} fits only in {cover_in_full}")?;
        if fins.is_empty() {
            write!(f, ". So the {size} {digit}s of {base} leave none for the rest of {cover}. ")?;
        } else {
            let (the_fins, every_fin) =
                if fins.len() == 1 { ("the fin", "the fin") } else { ("the fins", "every fin") };
            write!(f, ", apart from {} ({the_fins}). ", all_of(&fins))?;
            if !self.endo_fins.is_empty() {
                let endo_fins = one_of(&self.endo_fins);
                write!(f, "One {digit} in {endo_fins} would serve {base} twice, which is why it ")?;
                write!(f, "counts as a fin (an endo fin). ")?;
            }
            if self.sashimi {
                write!(f, "Without {the_fins}, one of {base} has a single place (sashimi). ")?;
            }
            write!(
                f,
                "Either {} is {digit}, or the {size} {digit}s of {base} leave none for the rest of \
                 {cover}. Either way, no cell there that sees {every_fin} can be {digit}. ",
                one_of(&fins),
            )?;
        }
        if !self.cannibals.is_empty() {
            let cannibals = one_of(&self.cannibals);
            write!(f, "Nor is there room for {digit} in {cannibals}, where it would use up two ")?;
            write!(f, "parts of {cover} at once (cannibalism). ")?;
        }
        write!(f, "{}", words.conclusion())
    }
}

impl Fish {
    /// How to introduce the base and the cover, and what to call each afterwards.
    fn sides(&self) -> [(String, String); 2] {
        let kind_of = |side: &[HouseName]| {
            let kind = side.first()?.kind;
            side.iter().all(|house| house.kind == kind).then_some(kind)
        };
        let is_plain = kind_of(&self.base).zip(kind_of(&self.cover)).is_some_and(|(a, b)| a != b);
        [(&self.base, "the base"), (&self.cover, "the cover")].map(|(side, name)| {
            match kind_of(side).filter(|_| is_plain) {
                Some(kind) => (houses(side).to_string(), format!("those {}", plural(kind))),
                None => (format!("{} ({name})", houses(side)), name.to_owned()),
            }
        })
    }
}
