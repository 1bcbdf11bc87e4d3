//! How many puzzles of each level or grade a book has.

use std::collections::BTreeMap;
use std::str::FromStr;

use clewdoku_logic::Level;
use clewdoku_rating::Grade;
use serde::Deserialize;

use super::Rank;
use crate::DesignError;

/// A number of puzzles for each level, or for each grade. It parses from text such as
/// `easy=40,hard=20` or `1=30,2=30`, and collects from pairs. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Mix(pub(super) BTreeMap<Rank, usize>);

impl Mix {
    /// The levels that have puzzles, easiest first, each with their number.
    pub fn iter(&self) -> impl Iterator<Item = (Level, usize)> {
        self.0.iter().filter_map(|(&rank, &count)| match rank {
            Rank::Level(level) => Some((level, count)),
            Rank::Grade(_) => None,
        })
    }

    /// The same for a mix of grades.
    pub fn grades(&self) -> impl Iterator<Item = (Grade, usize)> {
        self.0.iter().filter_map(|(&rank, &count)| match rank {
            Rank::Level(_) => None,
            Rank::Grade(grade) => Some((grade, count)),
        })
    }

    /// The number of all its puzzles.
    pub fn total(&self) -> usize {
        self.0.values().fold(0, |total, &count| total.saturating_add(count))
    }

    fn of(parts: impl IntoIterator<Item = (Rank, usize)>) -> Mix {
        let mut counts = BTreeMap::<Rank, usize>::new();
        for (rank, count) in parts.into_iter().filter(|&(_, count)| count > 0) {
            let total = counts.entry(rank).or_default();
            *total = total.saturating_add(count);
        }
        Mix(counts)
    }
}

impl FromIterator<(Level, usize)> for Mix {
    fn from_iter<I: IntoIterator<Item = (Level, usize)>>(parts: I) -> Mix {
        Mix::of(parts.into_iter().map(|(level, count)| (Rank::Level(level), count)))
    }
}

impl FromIterator<(Grade, usize)> for Mix {
    fn from_iter<I: IntoIterator<Item = (Grade, usize)>>(parts: I) -> Mix {
        Mix::of(parts.into_iter().map(|(grade, count)| (Rank::Grade(grade), count)))
    }
}

impl FromStr for Mix {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Mix, DesignError> {
        let part = |part: &str| {
            let (name, count) = part.split_once('=')?;
            let mut levels = Level::ALL.iter().copied();
            let level = levels.find(|level| level.name().eq_ignore_ascii_case(name.trim()));
            let rank = level.map(Rank::Level).or(name.trim().parse().ok().map(Rank::Grade))?;
            Some((rank, count.trim().parse().ok()?))
        };
        let parts: Option<Vec<_>> = text.split(',').map(part).collect();
        let is_on_one_scale = |mix: &Mix| (mix.iter().count() == 0) != (mix.grades().count() == 0);
        parts.map(Mix::of).filter(is_on_one_scale).ok_or_else(|| {
            let levels = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
            DesignError(format!(
                "a mix has grades from 1 to 9, as in 1=30,2=30, or else levels, as in \
                 easy=40,hard=20; the levels are {levels}"
            ))
        })
    }
}

impl TryFrom<String> for Mix {
    type Error = DesignError;

    fn try_from(text: String) -> Result<Mix, DesignError> {
        text.parse()
    }
}
