//! The tiers of techniques.

use std::fmt;

/// A tier of techniques, and the level of the puzzles that need it and nothing harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Singles: scanning alone.
    Easy,
    /// Pointing, claiming and pairs.
    Medium,
    /// Triples, quads, basic fish, short single-digit patterns and wings.
    Hard,
    /// Uniqueness, finned fish, colouring and plain chains.
    Expert,
    /// Grouped chains, almost locked sets and complex fish.
    Master,
    /// Templates, Nishio, forcing chains and nets, and what-if.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Level] =
        &[Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master, Level::Extreme];

    /// The name that it has in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Master => "master",
            Level::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

clewdoku_core::parse_by_name!(Level, "level");
