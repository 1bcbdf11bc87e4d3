//! Where the puzzles of a book or a section come from.

use std::path::PathBuf;

use clewdoku_core::{Constraint, Regions, Shape, Symmetry, Variant};
use clewdoku_logic::{Level, Technique};
use clewdoku_rating::Grade;
use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::design::{each_parsed, parsed};
use super::{Mix, Rank};

/// Where puzzles come from: files, or a wish for new ones. The library opens no file: its caller
/// does.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Sources {
    /// Files of puzzles to print.
    pub files: Vec<PathBuf>,
    /// Files of puzzles that must not appear in the book, such as the lists of earlier volumes.
    pub exclude: Vec<PathBuf>,
    /// How many puzzles of each level or grade to generate.
    pub mix: Mix,
    /// How many to generate, in place of a mix.
    pub count: usize,
    /// The grade of that many.
    pub grade: Option<Grade>,
    /// Or their level.
    #[serde(deserialize_with = "parsed")]
    pub level: Option<Level>,
    /// A technique that they need.
    #[serde(deserialize_with = "parsed")]
    pub requires: Option<Technique>,
    /// Their number of clues, or a range such as `22..26`.
    #[serde(deserialize_with = "range")]
    pub clues: Option<String>,
    /// Their rating on the scale of Sudoku Explainer, or a range such as `7.0..8.0`.
    #[serde(deserialize_with = "range")]
    pub se: Option<String>,
    /// The cells of their clues: `x` for a clue and `.` for a blank.
    pub pattern: Option<String>,
    /// Their seed. A section without one has its own part of the book's.
    pub seed: Option<u64>,
    /// The version of the generator, which fixes what a seed means; by default 1.
    pub generator: Option<u32>,
    /// The symmetry of their clues; by default a half turn.
    #[serde(deserialize_with = "symmetry")]
    pub symmetry: Option<Symmetry>,
    /// Their number of rows; by default 9.
    pub size: Option<usize>,
    /// Their boxes, if those are not the usual ones of the size.
    #[serde(rename = "box", deserialize_with = "parsed")]
    pub shape: Option<Shape>,
    /// Their further rules.
    #[serde(deserialize_with = "each_parsed")]
    pub variants: Vec<Variant>,
    /// Their regions, if they are jigsaws.
    #[serde(deserialize_with = "parsed")]
    pub regions: Option<Regions>,
    /// Whether each generated puzzle gets a new jigsaw.
    pub random_regions: bool,
    /// The cages, lines and other rules that they all have.
    #[serde(rename = "rules", deserialize_with = "each_parsed")]
    pub constraints: Vec<Constraint>,
    /// The kinds of rule that each generated puzzle gets anew, by the names of `RuleFamily`.
    pub with: Vec<String>,
}

impl Sources {
    /// The number of puzzles to generate.
    pub fn total(&self) -> usize {
        self.mix.total().saturating_add(self.count)
    }

    /// The numbers to generate, each with the rank that is asked for.
    #[doc(hidden)]
    pub fn batches(&self) -> impl Iterator<Item = (Option<Rank>, usize)> {
        let rank = self.grade.map(Rank::Grade).or(self.level.map(Rank::Level));
        let mixed = self.mix.0.iter().map(|(&rank, &count)| (Some(rank), count));
        mixed.chain((self.count > 0).then_some((rank, self.count)))
    }

    /// A key that cannot go with the others, and why. In version 1, the book's own table could have
    /// some keys to no effect, and it still may.
    pub(super) fn fault(&self, is_of_section: bool) -> Option<(&'static str, &'static str)> {
        let first = |keys: &[(&'static str, bool)]| {
            keys.iter().find(|&&(_, is_stated)| is_stated).map(|&(key, _)| key)
        };
        let ranked = first(&[("grade", self.grade.is_some()), ("level", self.level.is_some())]);
        let wished = ranked.or(first(&[
            ("requires", self.requires.is_some()),
            ("clues", self.clues.is_some()),
            ("se", self.se.is_some()),
            ("pattern", self.pattern.is_some()),
            ("generator", self.generator.is_some()),
            ("seed", is_of_section && self.seed.is_some()),
            ("symmetry", is_of_section && self.symmetry.is_some()),
            ("with", is_of_section && !self.with.is_empty()),
            ("random-regions", is_of_section && self.random_regions),
        ]));
        if self.mix.total() > 0 {
            let key = ranked.or((self.count > 0).then_some("count"));
            key.map(|key| (key, "a `mix` already says how many and how hard; leave one out"))
        } else if self.count == 0 {
            wished.map(|key| (key, "this is for generated puzzles; say how many with `count`"))
        } else {
            let has_both = self.grade.is_some() && self.level.is_some();
            has_both.then_some(("level", "this cannot go with a `grade`; leave one out"))
        }
    }
}

fn range<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "this takes a number, or a range in quotes such as \"22..26\"")]
    enum Range {
        Number(f64),
        Text(String),
    }

    Ok(Some(match Range::deserialize(from)? {
        Range::Number(number) => number.to_string(),
        Range::Text(text) => text,
    }))
}

fn symmetry<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Symmetry>, D::Error> {
    let (name, mut all) = (String::deserialize(from)?, Symmetry::ALL.iter().copied());
    let known = Vec::from_iter(all.clone().map(Symmetry::name)).join(", ");
    let unknown = || Error::custom(format!("unknown symmetry {name:?}; there are {known}"));
    all.find(|symmetry| symmetry.name() == name).map(Some).ok_or_else(unknown)
}
