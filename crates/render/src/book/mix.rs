//! How many puzzles of each level a book has.

use std::collections::BTreeMap;
use std::str::FromStr;

use clewdoku_logic::Level;
use serde::Deserialize;

use crate::DesignError;

/// A number of puzzles for each level. It parses from text such as `easy=40,hard=20`, and collects
/// from pairs. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Mix(BTreeMap<Level, usize>);

impl Mix {
    /// The levels that have puzzles, easiest first, each with their number.
    pub fn iter(&self) -> impl Iterator<Item = (Level, usize)> {
        self.0.iter().map(|(&level, &count)| (level, count))
    }

    /// The number of puzzles of all levels.
    pub fn total(&self) -> usize {
        self.0.values().fold(0, |total, &count| total.saturating_add(count))
    }
}

impl FromIterator<(Level, usize)> for Mix {
    fn from_iter<I: IntoIterator<Item = (Level, usize)>>(parts: I) -> Mix {
        let mut counts = BTreeMap::<Level, usize>::new();
        for (level, count) in parts.into_iter().filter(|&(_, count)| count > 0) {
            let total = counts.entry(level).or_default();
            *total = total.saturating_add(count);
        }
        Mix(counts)
    }
}

impl FromStr for Mix {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Mix, DesignError> {
        let part = |part: &str| {
            let (name, count) = part.split_once('=')?;
            let mut levels = Level::ALL.iter();
            let level = levels.find(|level| level.name().eq_ignore_ascii_case(name.trim()))?;
            Some((*level, count.trim().parse().ok()?))
        };
        let mix: Option<Mix> = text.split(',').map(part).collect();
        mix.filter(|mix| mix.total() > 0).ok_or_else(|| {
            let levels = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
            DesignError(format!("a mix is written like easy=40,hard=20; the levels are {levels}"))
        })
    }
}

impl TryFrom<String> for Mix {
    type Error = DesignError;

    fn try_from(text: String) -> Result<Mix, DesignError> {
        text.parse()
    }
}
