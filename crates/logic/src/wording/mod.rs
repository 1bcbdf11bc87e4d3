//! Steps in words that a newspaper solver can follow.
//!
//! A step's text gives the reason first and ends with the conclusion. It uses no term that it does
//! not explain but "sees": two cells see each other when they must differ. It does not name the
//! technique, which is shown beside it. Evidence may have been read from anywhere, so wording
//! never panics, whatever it is given.

pub(crate) mod eureka;
mod outline;
mod pencil;
mod words;

use std::fmt::{self, Display, Formatter, Write};

use serde::ser::{Error, Serialize, SerializeMap, Serializer};

pub use outline::ProofLine;
pub use words::{Symbols, all_of};
pub(crate) use words::{Words, houses, number, one_of, plural};

use crate::{Nudge, Position, Step};

/// A pattern that can be put into words.
pub(crate) trait Say {
    /// Writes the step's text: whole sentences.
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result;

    /// A name that this case of its technique is better known by.
    fn also_called(&self) -> Option<&'static str> {
        None
    }

    /// The pattern in Eureka notation, if it is a chain.
    fn eureka(&self, _words: &Words) -> Option<String> {
        None
    }

    /// The reasoning line by line, if the text only sums it up.
    fn proof(&self, _words: &Words) -> Vec<String> {
        Vec::new()
    }
}

/// A step with symbols for its digits. It prints and serialises like a [`Step`].
pub struct Spelled<'a>(Words<'a>);

impl<'a> Spelled<'a> {
    pub(crate) fn new(step: &'a Step, symbols: &'a Symbols) -> Spelled<'a> {
        Spelled(Words { step, symbols })
    }

    /// Where to look for the step, in the position in which it is made.
    pub fn nudge(&self, position: &Position) -> Nudge {
        Nudge::new(self.0.step, position, self.0.symbols)
    }

    /// The step in Eureka notation, if it is a chain.
    pub fn eureka(&self) -> Option<String> {
        self.0.step.evidence.pattern().eureka(&self.0)
    }

    /// A proof that the text only sums up, as numbered lines that are indented for each inner
    /// supposition, after any sums that it uses. There are none if the text says it all.
    pub fn proof(&self) -> Vec<String> {
        self.0.step.evidence.pattern().proof(&self.0)
    }
}

impl Display for Spelled<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.step.pencil().map_or(Ok(()), |work| pencil::introduce(work, f))?;
        let pattern = self.0.step.evidence.pattern();
        pattern.also_called().map_or(Ok(()), |name| write!(f, "Also called a {name}. "))?;
        pattern.say(&self.0, f)
    }
}

impl Serialize for Spelled<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (step, mut map) = (self.0.step, serializer.serialize_map(None)?);
        map.serialize_entry("technique", &step.technique)?;
        map.serialize_entry("placements", &step.placements)?;
        map.serialize_entry("eliminations", &step.eliminations)?;
        // Escaping the text whole is much quicker than piece by piece.
        let mut text = String::with_capacity(128);
        write!(text, "{self}").map_err(S::Error::custom)?;
        map.serialize_entry("text", &text)?;
        if let Some(eureka) = self.eureka() {
            map.serialize_entry("eureka", &eureka)?;
        }
        map.serialize_entry("evidence", &step.evidence)?;
        if let Some(work) = step.pencil() {
            map.serialize_entry("pencil", work)?;
        }
        map.end()
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.spelled(&Symbols::USUAL).fmt(f)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spelled(&Symbols::USUAL).serialize(serializer)
    }
}
