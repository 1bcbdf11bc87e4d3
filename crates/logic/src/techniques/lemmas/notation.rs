//! A move as a short string, such as `r1c2=3,5 by clue 4 from 0,2`. The hardest proofs have a
//! million moves, which as JSON objects would be too large to read back.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use clewdoku_core::{Digit, DigitSet, HouseName};
use serde::de::value::{Error as ParseError, StrDeserializer};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::network::{Values, each};
use super::{Claim, Ground, Move};

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let values = |digits: DigitSet| digits.iter().map(|digit| usize::from(digit.get()));
        match self.claim {
            Claim::Is { cell, digits } => list(f, format_args!("{cell}="), values(digits))?,
            Claim::IsNot { cell, digits } => list(f, format_args!("{cell}<>"), values(digits))?,
            Claim::Holds { group, sets } => list(f, format_args!("group {group}="), each(sets))?,
            Claim::DeadEnd => f.write_str("dead end")?,
        }
        match self.by {
            Ground::Supposition => {}
            Ground::Cell(cell) => write!(f, " by {cell}")?,
            Ground::Group(group) => write!(f, " by group {group}")?,
            Ground::Place { house, digit } => write!(f, " by {} in {house}", digit.get())?,
            Ground::Clue(clue) => write!(f, " by clue {clue}")?,
            Ground::Lemma(lemma) => write!(f, " by lemma {lemma}")?,
        }
        let lead = if self.from.is_empty() { "" } else { " from " };
        list(f, lead, self.from.iter().map(|&index| index.into()))
    }
}

fn list(
    f: &mut Formatter<'_>,
    lead: impl Display,
    numbers: impl Iterator<Item = usize>,
) -> fmt::Result {
    lead.fmt(f)?;
    let mut numbers = numbers.enumerate();
    numbers
        .try_for_each(|(index, number)| write!(f, "{}{number}", if index == 0 { "" } else { "," }))
}

fn parse_move(text: &str) -> Option<Move> {
    let (text, from) = text.split_once(" from ").unwrap_or((text, ""));
    let (claim, by) = match text.split_once(" by ") {
        Some((claim, ground)) => (claim, parse_ground(ground)?),
        None => (text, Ground::Supposition),
    };
    Some(Move { claim: parse_claim(claim)?, by, from: numbers(from).collect::<Option<_>>()? })
}

fn parse_claim(text: &str) -> Option<Claim> {
    let digits = |text| numbers(text).map(|it| Digit::new(it?)).collect::<Option<DigitSet>>();
    if let Some((cell, rest)) = text.split_once("<>") {
        return Some(Claim::IsNot { cell: named(cell)?, digits: digits(rest)? });
    }
    let Some((subject, rest)) = text.split_once('=') else {
        return (text == "dead end").then_some(Claim::DeadEnd);
    };
    let Some(group) = subject.strip_prefix("group ") else {
        return Some(Claim::Is { cell: named(subject)?, digits: digits(rest)? });
    };
    let sets = numbers(rest).try_fold(0, |all, set| Some(all | Values::checked_shl(1, set?)?))?;
    Some(Claim::Holds { group: group.parse().ok()?, sets })
}

fn parse_ground(text: &str) -> Option<Ground> {
    Some(match text.split_once(' ') {
        None => Ground::Cell(named(text)?),
        Some(("group", group)) => Ground::Group(group.parse().ok()?),
        Some(("clue", clue)) => Ground::Clue(clue.parse().ok()?),
        Some(("lemma", lemma)) => Ground::Lemma(lemma.parse().ok()?),
        Some((digit, rest)) => {
            let house: HouseName = named(rest.strip_prefix("in ")?)?;
            Ground::Place { house, digit: Digit::new(digit.parse().ok()?)? }
        }
    })
}

fn numbers<T: FromStr>(text: &str) -> impl Iterator<Item = Option<T>> {
    text.split_terminator(',').map(|number| number.parse().ok())
}

/// A cell or a house, by the name that it has elsewhere in JSON.
fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<ParseError>::new(name)).ok()
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let text = String::deserialize(deserializer)?;
        parse_move(&text).ok_or_else(|| D::Error::custom(format_args!("{text:?} is not a move")))
    }
}
