//! Puzzles to order.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rules::random_regions_fault;
use super::{GridText, Job, Reply, StatedRules, Status, Task, range, wire, write_puzzle};
use crate::se::Rating;
use crate::{
    GeneratorVersion, Goal, Grade, Level, OptionsError, Pattern, Rater, Record, RuleFamily, Shape,
    Solver, Symmetry, Technique, Wish,
};

/// The puzzles that are wanted. The default is any minimal classic one.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(rename = "Wish"))]
pub struct Generate {
    #[cfg_attr(feature = "typescript", ts(optional, type = "Rules"))]
    pub rules: StatedRules,
    /// Each puzzle gets new rules of these kinds, such as `"cage"` or `"thermo"`.
    #[serde(deserialize_with = "wire::parsed_list")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string[]"))]
    pub with: Vec<RuleFamily>,
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Level"))]
    pub level: Option<Level>,
    /// From 1 to 9. Newspapers print 1 to 5.
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "number"))]
    pub grade: Option<Grade>,
    /// The least and the most ER, on the scale of Sudoku Explainer.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "[number, number]"))]
    pub se: Option<RangeInclusive<Rating>>,
    /// The techniques before this one get stuck, and the path uses it.
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Technique"))]
    pub requires: Option<Technique>,
    /// The least and the most clues.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "[number, number]"))]
    pub clues: Option<RangeInclusive<usize>>,
    /// That of the clues' pattern, such as `"rotate-180"`.
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub symmetry: Option<Symmetry>,
    /// Clues in just these cells: `x` for a clue and `.` for a blank.
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub pattern: Option<Pattern>,
    /// Every clue is needed on its own, even in a pattern or under a symmetry.
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean"))]
    pub minimal: bool,
    /// The version of the generator, which fixes what a seed means. By default 1.
    #[serde(deserialize_with = "wire::parsed_option")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "number"))]
    pub generator: Option<GeneratorVersion>,
}

impl Generate {
    pub fn wish(&self) -> Result<Wish, OptionsError> {
        let (mut wish, mut options) = (Wish::default(), self.rules.fixed_options()?);
        let rows = self.pattern.map(|pattern| pattern.size());
        if self.rules.has_random_regions() {
            if options.regions.is_some() {
                return Err(random_regions_fault("cannot go with a map"));
            }
            let size = options.size.or(options.shape.map(Shape::size)).or(rows);
            wish = Wish::jigsaws(size.unwrap_or(Shape::CLASSIC.size()))?;
            options.regions = wish.geometry.rules().regions.clone();
        }
        wish.geometry = options.geometry(rows)?;
        wish.with.extend(&self.with);
        (wish.level, wish.requires, wish.pattern) = (self.level, self.requires, self.pattern);
        (wish.grade, wish.se, wish.clues) = (self.grade, self.se.clone(), self.clues.clone());
        (wish.symmetry, wish.minimal) = (self.symmetry.unwrap_or_default(), self.minimal);
        wish.version = self.generator.unwrap_or_default();
        Ok(wish)
    }
}

/// Asks for what is said of each new puzzle. What costs time is optional.
#[derive(Clone, Copy, Debug)]
pub struct Describe {
    pub seed: u64,
    pub generator: GeneratorVersion,
    pub solution: bool,
    pub level: bool,
    pub grade: bool,
}

#[derive(Serialize)]
pub struct Generated {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<GridText>,
    clues: usize,
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    seed: u64,
    generator: u32,
    #[serde(skip)]
    record: Record,
}

impl Job for Describe {
    type Reply = Generated;
    const FIELDS: &[&str] = &["solution", "clues", "level", "seed", "generator", "grade"];

    fn reply(&self, Task { record, .. }: Task) -> Generated {
        let puzzle = record.puzzle();
        let outcome = self.solution.then(|| Solver::default().solve(puzzle, Goal::Any));
        Generated {
            solution: outcome.and_then(|outcome| Some(GridText::new(outcome.solution()?, record))),
            clues: puzzle.givens().values().iter().filter(|&&value| value != 0).count(),
            level: self.level.then(|| Rater::default().level(puzzle).ok()).flatten(),
            grade: self.grade.then(|| Rater::default().grade(puzzle).ok()).flatten(),
            seed: self.seed,
            generator: self.generator.number(),
            record: record.clone(),
        }
    }
}

impl Reply for Generated {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        write_puzzle(record, out);
    }

    fn listed(&self) -> Option<&Record> {
        Some(&self.record)
    }
}
