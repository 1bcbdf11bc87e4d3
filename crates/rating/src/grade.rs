//! Grades, for people who buy puzzles.
//!
//! Levels part puzzles by technique alone, and most that newspapers print are `easy`. A grade also
//! goes by the effort. Stored seeds rest on grades, and so on every figure here and in `effort`.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use clewdoku_core::rules::{Condition, Model};
use clewdoku_core::{CellSet, GaveUp, Geometry, Meter};
use clewdoku_logic::{Level, Position, Reasoner, Technique, Techniques, Uniqueness};
use serde::{Deserialize, Serialize};

use crate::effort::effort_along;

/// The [`relative_effort`] at which each of the grades 1 to 5 starts.
const LEAST_EFFORTS: [u32; 5] = [0, 850, 1200, 1750, 2600];
/// A clue for a whole line, such as a sandwich's, is about as much work as a cage of so many cells.
const CELLS_OF_A_LINE_CLUE: usize = 3;

/// How hard a puzzle is for someone who buys it, from 1 to 9. Newspapers print 1 to 5.
///
/// | Grade | Needs at most |
/// |---|---|
/// | 1, 2, 3 | Singles |
/// | 4 | Pointing, claiming and pairs |
/// | 5 | Triples and the X-wing |
/// | 6 | The rest of [`Level::Hard`] |
/// | 7, 8, 9 | [`Level::Expert`], [`Level::Master`] and [`Level::Extreme`] |
///
/// Up to 5, a puzzle also rises with its effort, which is judged against its size and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Grade(u8);

/// Something that is no grade.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grade is a number from 1 to 9")]
#[non_exhaustive]
pub struct GradeError;

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Grade] =
        &[Grade(1), Grade(2), Grade(3), Grade(4), Grade(5), Grade(6), Grade(7), Grade(8), Grade(9)];
    /// Grade 1.
    pub const MIN: Grade = Grade(1);
    /// Grade 9.
    pub const MAX: Grade = Grade(9);

    /// `None` unless the number is from 1 to 9.
    pub const fn new(number: u8) -> Option<Grade> {
        if Grade::MIN.0 <= number && number <= Grade::MAX.0 { Some(Grade(number)) } else { None }
    }

    /// From 1 to 9.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The highest level that a puzzle of this grade may have.
    pub const fn level(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4 => Level::Medium,
            5 | 6 => Level::Hard,
            7 => Level::Expert,
            8 => Level::Master,
            _ => Level::Extreme,
        }
    }

    /// The techniques that solve every puzzle of this grade.
    pub fn techniques(self) -> Techniques {
        Techniques::ALL.iter().filter(|&technique| Grade::of_technique(technique) <= self).collect()
    }

    /// The lowest grade that may need a technique.
    pub fn of_technique(technique: Technique) -> Grade {
        let is_in_newspapers =
            technique <= Technique::HiddenTriple || technique == Technique::XWing;
        match least_grade(technique.level()) {
            Grade(5) if !is_in_newspapers => Grade(6),
            grade => grade,
        }
    }
}

/// The lowest grade that a puzzle of some level may have.
pub fn least_grade(level: Level) -> Grade {
    Grade(match level {
        Level::Easy => 1,
        Level::Medium => 4,
        Level::Hard => 5,
        Level::Expert => 7,
        Level::Master => 8,
        Level::Extreme => 9,
    })
}

/// The values of [`relative_effort`] that make a grade. Above 5, techniques alone do.
pub fn efforts_of(grade: Grade) -> Option<Range<u32>> {
    let index = usize::from(grade.0 - 1);
    Some(*LEAST_EFFORTS.get(index)?..LEAST_EFFORTS.get(index + 1).copied().unwrap_or(u32::MAX))
}

/// Grades a puzzle from its starting position. Above 5 that takes no path, and so little time.
pub fn grade(start: &Position, reasoner: &Reasoner, meter: &mut Meter) -> Result<Grade, GaveUp> {
    let level = reasoner.level(start, Level::Extreme, meter)?.unwrap_or(Level::Extreme);
    let least = technique_grade(start, level, meter)?;
    if efforts_of(least).is_none() {
        return Ok(least);
    }
    let effort = effort_along(start, &reasoner.path(start, meter)?, meter)?;
    Ok(least.max(effort_grade(effort, start.puzzle().geometry())))
}

/// The lowest grade whose techniques solve a puzzle that has this level.
pub fn technique_grade(start: &Position, level: Level, meter: &mut Meter) -> Result<Grade, GaveUp> {
    if level != Level::Hard {
        return Ok(least_grade(level));
    }
    let plainer =
        Reasoner::new(Grade(5).techniques(), start.puzzle().geometry(), Uniqueness::Unknown);
    Ok(Grade(if plainer.level(start, level, meter)?.is_some() { 5 } else { 6 }))
}

pub(crate) fn effort_grade(effort: f64, geometry: &Geometry) -> Grade {
    let relative = relative_effort(effort, geometry);
    Grade(LEAST_EFFORTS.partition_point(|&least| least <= relative) as u8)
}

/// An effort in thousandths of what is usual for a grid of its size and rules.
///
/// The usual effort is 1 for a classic puzzle, and grows with nearly the cube of the size. Cages and
/// the like raise it by the share of the cells that they cover: a killer of size n takes (n + 1) / 2
/// times as long. Whole numbers keep the result the same on every machine.
pub fn relative_effort(effort: f64, geometry: &Geometry) -> u32 {
    let plain = |size: u64| size * size * (size + 1);
    let (size, cells) = (geometry.shape().size() as u64, geometry.shape().cell_count() as u64);
    let usual = plain(size) * (2 * cells + (size - 1) * covered_cells(geometry) as u64);
    let thousandths = u64::from((effort * 1000.0).round() as u32);
    u32::try_from(thousandths * plain(9) * 2 * cells / usual).unwrap_or(u32::MAX - 1)
}

/// How many cells are under rules that ask more than that cells differ.
fn covered_cells(geometry: &Geometry) -> usize {
    let (shape, model) = (geometry.shape(), Model::of(geometry));
    let is_local = |test: &&Condition| test.cells().len() < shape.size();
    let local: CellSet =
        model.tests().filter(is_local).flat_map(Condition::cells).copied().collect();
    let line_clues = model.tests().filter(|test| !is_local(test)).count();
    shape.cell_count().min(local.len() + CELLS_OF_A_LINE_CLUE * line_clues)
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<i64> for Grade {
    type Error = GradeError;

    fn try_from(number: i64) -> Result<Grade, GradeError> {
        u8::try_from(number).ok().and_then(Grade::new).ok_or(GradeError)
    }
}

impl FromStr for Grade {
    type Err = GradeError;

    fn from_str(text: &str) -> Result<Grade, GradeError> {
        text.parse().ok().and_then(Grade::new).ok_or(GradeError)
    }
}
