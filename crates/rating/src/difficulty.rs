//! A puzzle's rating on our own scales.

use std::collections::BTreeMap;

use clewdoku_core::{GaveUp, Meter};
use clewdoku_logic::{Level, Position, Reasoner, Technique};

use crate::grade::effort_grade;
use crate::{Grade, Values, effort_along, technique_grade};

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The easiest tier of techniques that solves it. Isomorphic puzzles have the same.
    pub level: Level,
    /// Its grade, from the effort and the hardest technique that it needs.
    pub grade: Grade,
    /// The sum of the values of the steps on its path.
    pub score: u64,
    /// A typical solver's time, as a multiple of their time on a typical easy puzzle.
    pub effort: f64,
    /// How often its path uses each technique.
    pub techniques: BTreeMap<Technique, usize>,
}

/// Rates a puzzle from its starting position.
pub fn difficulty(
    start: &Position,
    reasoner: &Reasoner,
    values: &Values,
    meter: &mut Meter,
) -> Result<Difficulty, GaveUp> {
    let path = reasoner.path(start, meter)?;
    let mut techniques = BTreeMap::new();
    path.steps.iter().for_each(|step| *techniques.entry(step.technique()).or_default() += 1);
    let level = reasoner.level(start, Level::Extreme, meter)?.unwrap_or(Level::Extreme);
    let effort = effort_along(start, &path, meter)?;
    let by_effort = effort_grade(effort, start.puzzle().geometry());
    Ok(Difficulty {
        level,
        grade: technique_grade(start, level, meter)?.max(by_effort),
        score: path.steps.iter().map(|step| u64::from(values.of(step.technique()))).sum(),
        effort,
        techniques,
    })
}

impl Difficulty {
    /// The hardest technique on its path. A full grid has none.
    pub fn hardest(&self) -> Option<Technique> {
        self.techniques.keys().next_back().copied()
    }
}
