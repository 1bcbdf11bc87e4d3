//! What is asked of the puzzles.

use std::fmt;
use std::ops::RangeInclusive;

use clewdoku_core::{Geometry, Symmetry};
use clewdoku_logic::{Level, Technique};
use clewdoku_se::Rating;

use crate::Pattern;

/// The puzzles that are wanted. The default is any minimal classic one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wish {
    /// The size and the rules.
    pub geometry: Geometry,
    /// Exactly this level.
    pub level: Option<Level>,
    /// An ER in this range, on the scale of Sudoku Explainer.
    pub se: Option<RangeInclusive<Rating>>,
    /// The techniques before this one get stuck, and the default path uses it.
    pub requires: Option<Technique>,
    /// This many clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// Clues in a pattern with at least this symmetry.
    pub symmetry: Symmetry,
    /// Clues in just these cells.
    pub pattern: Option<Pattern>,
    /// What a seed means.
    pub version: GeneratorVersion,
}

impl Default for Wish {
    fn default() -> Wish {
        Wish {
            geometry: Geometry::CLASSIC,
            level: None,
            se: None,
            requires: None,
            clues: None,
            symmetry: Symmetry::None,
            pattern: None,
            version: GeneratorVersion::default(),
        }
    }
}

/// A version of the generator, and of the tiers that it goes by. With the same version, a seed and a
/// wish give the same puzzles in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeneratorVersion {
    /// Version 1. It stays the default, so that a seed alone keeps its meaning.
    #[default]
    V1,
}

impl GeneratorVersion {
    /// Every version, oldest first.
    pub const ALL: &[GeneratorVersion] = &[GeneratorVersion::V1];

    /// The number that it has in files and on the command line.
    pub const fn number(self) -> u32 {
        match self {
            GeneratorVersion::V1 => 1,
        }
    }
}

impl fmt::Display for GeneratorVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

clewdoku_core::parse_by_name!(GeneratorVersion, "generator");
