//! What the table of techniques declares about each: its names, level, finder and lesson.

mod lesson;
mod set;
mod table;

use std::fmt;
use std::str::FromStr;

use clewdoku_core::{UnknownName, unknown_name};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use lesson::{LessonFile, VarietyExample};
pub(crate) use lesson::{embed_lesson, start_of_test_cases};
pub use set::Techniques;
pub(crate) use table::{evidence, finder, techniques};

use crate::find::Finder;
use crate::techniques::TABLE;
use crate::{Level, Technique};

/// A row of the table.
pub(crate) struct Declaration {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) level: Level,
    pub(crate) value: u32,
    pub(crate) premise: Premise,
    pub(crate) finder: Finder,
}

/// What a technique takes for granted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Premise {
    /// Only the rules.
    Rules,
    /// Also that the puzzle has one solution.
    OneSolution,
    /// A rule that asks more than that cells differ, such as a cage's total.
    Clues,
}

impl Technique {
    /// What it is called in files and on the command line: `x-wing`.
    pub fn id(self) -> &'static str {
        self.declaration().id
    }

    /// What it is called in a heading: `X-wing`.
    pub fn name(self) -> &'static str {
        self.declaration().name
    }

    /// Other ids that it parses from.
    pub fn aliases(self) -> &'static [&'static str] {
        self.declaration().aliases
    }

    /// The tier that it belongs to.
    pub fn level(self) -> Level {
        self.declaration().level
    }

    /// What one such step adds to a puzzle's score.
    pub fn value(self) -> u32 {
        self.declaration().value
    }

    /// Whether it holds only in a puzzle that has one solution.
    pub fn needs_uniqueness(self) -> bool {
        self.declaration().premise == Premise::OneSolution
    }

    /// Whether it is about cages, lines, dots and the like, and so has no step in other puzzles.
    pub fn needs_rules(self) -> bool {
        self.declaration().premise == Premise::Clues
    }

    /// Whether it is a full house, a hidden single or a naked single, which need no pencil marks.
    pub fn is_single(self) -> bool {
        Techniques::SINGLES.contains(self)
    }

    pub(crate) fn finder(self) -> &'static Finder {
        &self.declaration().finder
    }

    fn declaration(self) -> &'static Declaration {
        &TABLE[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Takes an id, a name or an alias, in any case, with or without its hyphens and spaces.
impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Technique, UnknownName> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let is_meant = |technique: &Technique| {
            let names = [technique.id(), technique.name()];
            names.iter().chain(technique.aliases()).any(|known| letters(known).eq(letters(name)))
        };
        let unknown = || unknown_name("technique", name);
        Technique::ALL.iter().copied().find(is_meant).ok_or_else(unknown)
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Technique, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_technique() {
        for &technique in Technique::ALL {
            for name in [technique.id(), technique.name()].iter().chain(technique.aliases()) {
                assert_eq!(name.to_uppercase().parse(), Ok(technique), "{name}");
            }
        }
        assert!("wing".parse::<Technique>().is_err());
    }

    #[test]
    fn the_table_rises_in_level_and_value() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.value()));
    }
}
