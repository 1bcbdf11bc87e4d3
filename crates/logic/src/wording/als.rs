//! Almost locked sets in words. The sets are called A, B, C and so on.

use std::fmt::{self, Display, Formatter, Write, from_fn};

use clewdoku_core::DigitSet;

use super::words::{all_of, one_of};
use super::{Say, Words, eureka};
use crate::evidence::als::{AlmostLockedSet, DeathBlossom, Petal, SetChain, Variety};

impl Say for SetChain {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        introduce(words, self.sets.iter(), f)?;
        match self.variety {
            Variety::Open => self.say_open(words, f),
            Variety::Loop => self.say_loop(words, f),
        }?;
        write!(f, " {}", words.conclusion())
    }

    fn eureka(&self, words: &Words) -> Option<String> {
        let digit = |at: usize| self.links.get(at).map_or(self.digits, |link| link.digit.into());
        let links = self.sets.iter().enumerate().map(|(index, set)| {
            let entry = (index + self.sets.len() - 1) % self.sets.len();
            eureka::within(words, digit(entry), digit(index), &set.cells)
        });
        Some(eureka::chain(words, links, self.variety == Variety::Loop))
    }
}

impl SetChain {
    fn say_open(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let any = one_of(self.digits.iter().map(|digit| words.digit(digit)));
        write!(f, "If A lacks {any}, then ")?;
        for (index, link) in self.links.iter().enumerate() {
            let (digit, next) = (words.digit(link.digit), letter(index + 1));
            let (from, to) = (one_of(&link.from), all_of(&link.to));
            write!(
                f,
                "it has {digit}, in {from}. That takes {digit} from {to}, so {next} lacks it, and "
            )?;
        }
        let last = letter(self.links.len());
        write!(f, "has {}. ", words.all_digits(self.digits))?;
        say_trapped(words, self.digits, format_args!("A or {last}"), f)
    }

    fn say_loop(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, link) in self.links.iter().enumerate() {
            let (one, other) = (letter(index), letter((index + 1) % self.links.len()));
            let digit = words.digit(link.digit);
            write!(
                f,
                "Every {digit} in {one} sees every {digit} in {other}, so one of them lacks it. "
            )?;
        }
        let shape = if self.sets.len() == 2 { "are doubly linked" } else { "form a loop" };
        write!(
            f,
            "The sets {shape}, and can lack no more than that: each of those digits is in one of \
             its two sets, and each set has all its other digits."
        )
    }
}

impl Say for DeathBlossom {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (stem, digits) = (self.stem, words.all_digits(self.digits));
        // One set can be the petal of several candidates.
        let mut sets = Vec::new();
        let mut cases = String::new();
        for Petal { link, set } in &self.petals {
            let index = sets.iter().position(|&known| known == set).unwrap_or_else(|| {
                sets.push(set);
                sets.len() - 1
            });
            let (link, set) = (words.digit(*link), letter(index));
            write!(cases, "If it is {link}, then {set}, whose every {link} it sees, lacks ")?;
            write!(cases, "{link} and has {digits}. ")?;
        }
        introduce(words, sets.iter().copied(), f)?;
        let any = one_of(self.candidates.iter().map(|digit| words.digit(digit)));
        write!(f, "The cell {stem} is {any}. {cases}")?;
        let mut homes = Vec::from_iter((0..sets.len()).map(|at| letter(at).to_string()));
        if self.candidates.len() > self.petals.len() {
            write!(f, "Otherwise it is {digits} itself. ")?;
            homes.push(stem.to_string());
        }
        say_trapped(words, self.digits, one_of(&homes), f)?;
        write!(f, " {}", words.conclusion())
    }
}

fn introduce<'a>(
    words: &Words,
    sets: impl Iterator<Item = &'a AlmostLockedSet>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    f.write_str("Each of these sets of cells has one digit too many, so it will lack just one")?;
    for (index, set) in sets.enumerate() {
        let (lead, cells) = (if index == 0 { ":" } else { ";" }, all_of(&set.cells));
        write!(f, "{lead} {} is {cells}, with {}", letter(index), words.all_digits(set.digits))?;
    }
    f.write_str(". ")
}

fn say_trapped(
    words: &Words,
    digits: DigitSet,
    homes: impl Display,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let each = if digits.single().is_some() { "" } else { "each of " };
    let it = digits.single().map_or("that digit", |digit| words.digit(digit));
    let digits = words.all_digits(digits);
    write!(
        f,
        "So {each}{digits} is in {homes}, and a cell that sees all its places there is not {it}."
    )
}

/// `A` to `Z`, then `A2` and so on.
fn letter(index: usize) -> impl Display {
    from_fn(move |f| {
        char::from(b'A' + (index % 26) as u8).fmt(f)?;
        if index < 26 { Ok(()) } else { (index / 26 + 1).fmt(f) }
    })
}
