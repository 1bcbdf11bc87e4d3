//! What is asked of the puzzles.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use clewdoku_core::{Geometry, Rules, RulesError, Shape, Symmetry};
use clewdoku_logic::{Level, Technique};
use clewdoku_rating::Grade;
use clewdoku_se::Rating;

use crate::variant::regions;
use crate::{Pattern, RuleFamily};

/// The puzzles that are wanted. The default is any minimal classic one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Wish {
    /// The size, and the rules that every puzzle has.
    pub geometry: Geometry,
    /// Each puzzle gets new rules of these families, and needs them.
    pub with: BTreeSet<RuleFamily>,
    /// Each puzzle gets a new jigsaw, in place of the geometry's boxes or regions.
    pub random_regions: bool,
    /// Exactly this level.
    pub level: Option<Level>,
    /// Exactly this grade. With no other wish for difficulty or clues, from the middle of it.
    pub grade: Option<Grade>,
    /// An ER in this range, on the scale of Sudoku Explainer.
    pub se: Option<RangeInclusive<Rating>>,
    /// The techniques before this one get stuck, and the default path uses it.
    pub requires: Option<Technique>,
    /// This many clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// Clues in a pattern with at least this symmetry. New rules and regions have it too.
    pub symmetry: Symmetry,
    /// Clues in just these cells.
    pub pattern: Option<Pattern>,
    /// Every clue is needed on its own, even in a pattern or under a symmetry.
    pub minimal: bool,
    /// What a seed means.
    pub version: GeneratorVersion,
}

impl Default for Wish {
    fn default() -> Wish {
        Wish {
            geometry: Geometry::CLASSIC,
            with: BTreeSet::new(),
            random_regions: false,
            level: None,
            grade: None,
            se: None,
            requires: None,
            clues: None,
            symmetry: Symmetry::None,
            pattern: None,
            minimal: false,
            version: GeneratorVersion::default(),
        }
    }
}

impl Wish {
    /// Any minimal jigsaws, each with new regions. The size may be one that has no boxes, such as 7.
    pub fn jigsaws(size: usize) -> Result<Wish, RulesError> {
        let shape = Shape::of_jigsaw(size)?;
        let geometry = Geometry::new(Rules::new(shape).with_regions(regions::rows(shape)))?;
        Ok(Wish { geometry, random_regions: true, ..Wish::default() })
    }

    /// Whether each puzzle gets rules of its own.
    pub fn draws_rules(&self) -> bool {
        self.random_regions || !self.with.is_empty()
    }

    pub(crate) fn is_for_killers(&self) -> bool {
        self.with.iter().eq(&[RuleFamily::Cage])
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
