//! Selecting and ordering puzzles by their clues, ratings, techniques or depth.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Job, Listed, Remark, SE_IS_FOR_CLASSIC, Score, SeRatings, SolutionCount, Status, Task, range,
    wire,
};
use crate::se::{Options, Rating, Until};
use crate::{Budget, GaveUp, Grade, Level, Obstacle, Rater, Record, Technique};

const FIELDS: &[&str] = &[
    "candidates",
    "solution",
    "reason",
    "clues",
    "level",
    "score",
    "hardest",
    "techniques",
    "se",
    "grade",
    "minimal",
    "depth",
    "depth_exact",
];

/// What to measure even if nothing is decided by it.
#[derive(Clone, Copy, Debug, Default)]
pub struct AlsoMeasure {
    pub level: bool,
    pub grade: bool,
    pub score: bool,
    pub se: bool,
    pub minimal: bool,
    pub depth: bool,
}

/// The conditions that a puzzle must meet. A range includes both its ends.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Filter {
    /// So many clues.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub clues: Option<RangeInclusive<usize>>,
    /// One of these levels.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<Level>"))]
    pub level: Option<RangeInclusive<Level>>,
    /// One of these grades.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub grade: Option<RangeInclusive<Grade>>,
    /// An ER on the scale of Sudoku Explainer.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub se: Option<RangeInclusive<Rating>>,
    /// An EP on that scale: the hardest step up to the first digit.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub ep: Option<RangeInclusive<Rating>>,
    /// An ED on that scale: the first step.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub ed: Option<RangeInclusive<Rating>>,
    /// Whether every clue is needed.
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean"))]
    pub minimal: Option<bool>,
    /// How deeply trial and error with singles must nest.
    #[serde(deserialize_with = "range::deserialize")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "Range<number>"))]
    pub depth: Option<RangeInclusive<usize>>,
    /// Techniques that the path uses, each of them.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Technique[]"))]
    pub requires: Vec<Technique>,
    #[serde(skip)]
    pub also: AlsoMeasure,
}

clewdoku_core::named! {
    /// What puzzles are ordered by.
    pub enum SortKey as "key" {
        Clues = "clues",
        Level = "level",
        Grade = "grade",
        Score = "score",
        /// The ER of Sudoku Explainer.
        Se = "se",
        /// The hardest technique on the path, in the order of the catalogue.
        Hardest = "hardest",
    }
}

/// An order of puzzles, least first. Ties stay as they came, and what cannot be rated goes last.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sort {
    /// Each further key breaks ties. By default the level alone.
    #[serde(deserialize_with = "distinct_keys")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "SortKey[]"))]
    by: Vec<SortKey>,
    /// Put the greatest first.
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean"))]
    pub reverse: bool,
    #[serde(skip)]
    pub also: AlsoMeasure,
}

/// What was measured of a puzzle. Each measure is worked out only when it is asked for, and once.
#[derive(Default, Serialize)]
pub struct Measures {
    /// Why the puzzle could not be rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The same, if the scale is not for such a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    clues: usize,
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(flatten)]
    score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<SeRatings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth_exact: Option<bool>,
    /// The puzzle's place in the result, least first. `None` if it is left out.
    #[serde(skip)]
    pub rank: Option<u128>,
    #[serde(skip)]
    pub obstacle: Option<Obstacle>,
}

impl Measures {
    /// Whether anything was measured that only a valid puzzle has.
    fn is_rated(&self) -> bool {
        let Measures { level, grade, se, minimal, depth, .. } = self;
        level.is_some() || grade.is_some() || se.is_some() || minimal.is_some() || depth.is_some()
    }
}

struct Measurer<'a> {
    rater: Rater,
    record: &'a Record,
    known: Measures,
}

impl Measurer<'_> {
    fn new<'a>(record: &'a Record, budget: &Budget) -> Measurer<'a> {
        let known =
            Measures { clues: record.puzzle().givens().filled().count(), ..Measures::default() };
        Measurer { rater: Rater::default().with_budget(budget.clone()), record, known }
    }

    fn level(&mut self) -> Result<Level, Obstacle> {
        let rate = || self.rater.level(self.record.puzzle());
        Ok(*self.known.level.insert(self.known.level.map_or_else(rate, Ok)?))
    }

    fn grade(&mut self) -> Result<Grade, Obstacle> {
        let rate = || self.rater.grade(self.record.puzzle());
        Ok(*self.known.grade.insert(self.known.grade.map_or_else(rate, Ok)?))
    }

    fn score(&mut self) -> Result<&Score, Obstacle> {
        Ok(match &mut self.known.score {
            Some(score) => score,
            unknown => {
                let difficulty = self.rater.rate(self.record.puzzle())?;
                self.known.level = Some(difficulty.level);
                unknown.insert(Score { effort: None, ..difficulty.into() })
            }
        })
    }

    /// ER, EP or ED. If that is above `ceiling`, the work stops early, with some other rating that is.
    fn se(&mut self, figure: Until, ceiling: Rating) -> Result<Rating, Obstacle> {
        let of = |se: SeRatings| match figure {
            Until::Ed => se.ed,
            Until::Ep => se.ep,
            Until::Er => se.er,
        };
        if let Some(known) = self.known.se.and_then(of) {
            return Ok(known);
        }
        let options = Options::default().with_until(figure).with_ceiling(ceiling);
        let se = SeRatings::from(self.rater.rate_se(self.record.puzzle(), &options)?);
        self.known.se = of(se).map(|_| se);
        Ok(of(se).unwrap_or(se.at_least))
    }

    fn is_minimal(&mut self) -> Result<bool, Obstacle> {
        let test = || self.rater.is_minimal(self.record.puzzle());
        Ok(*self.known.minimal.insert(self.known.minimal.map_or_else(test, Ok)?))
    }

    fn depth(&mut self) -> Result<SolutionCount, Obstacle> {
        let depth = match self.known.depth.zip(self.known.depth_exact) {
            Some((count, exact)) => SolutionCount { count, exact },
            None => self.rater.depth(self.record.puzzle())?.into(),
        };
        (self.known.depth, self.known.depth_exact) = (Some(depth.count), Some(depth.exact));
        Ok(depth)
    }

    /// If the search stopped at its limit, its lower bound may not settle the question.
    fn has_depth(&mut self, range: &RangeInclusive<usize>) -> Result<bool, Obstacle> {
        let SolutionCount { count, exact } = self.depth()?;
        let depth = count as usize;
        let is_settled =
            depth > *range.end() || (range.contains(&depth) && *range.end() == usize::MAX);
        if exact || is_settled { Ok(range.contains(&depth)) } else { Err(GaveUp::OutOfWork.into()) }
    }

    fn complete(&mut self, also: AlsoMeasure) -> Result<(), Obstacle> {
        also.score.then(|| self.score().map(drop)).transpose()?;
        also.level.then(|| self.level()).transpose()?;
        also.grade.then(|| self.grade()).transpose()?;
        also.minimal.then(|| self.is_minimal()).transpose()?;
        also.depth.then(|| self.depth()).transpose()?;
        also.se.then(|| self.se(Until::Er, Rating::UNSOLVED)).transpose().map(drop)
    }

    /// The reply for a puzzle that has this rank, or else the obstacle and its `fallback`.
    fn reply(
        mut self,
        rank: Result<Option<u128>, Obstacle>,
        fallback: Option<u128>,
        also: AlsoMeasure,
    ) -> Listed<Measures> {
        let fate = match (&rank, fallback) {
            (Ok(_), _) => "not rated",
            (Err(_), Some(_)) => "put last",
            (Err(_), None) => "left out",
        };
        self.known.rank = *rank.as_ref().unwrap_or(&fallback);
        let measured = rank.and_then(|rank| rank.map_or(Ok(()), |_| self.complete(also)));
        let mut listed = Listed::new(self.record, self.known);
        let known = &mut listed.details;
        if let Err(obstacle) = measured {
            listed.status = Status::from(&obstacle);
            let (cause, field) = match obstacle {
                Obstacle::NotClassic => (SE_IS_FOR_CLASSIC.to_owned(), &mut known.error),
                Obstacle::GaveUp(why) => (format!("{} ({why})", Status::GaveUp), &mut known.reason),
                _ => (obstacle.to_string(), &mut known.reason),
            };
            *field = Some(obstacle.reason(self.record));
            listed.warning = Some(Remark::Warning(format!("{fate}: {cause}")));
            known.obstacle = Some(obstacle);
        } else if known.is_rated() {
            listed.status = Status::Valid;
        }
        listed
    }
}

impl Filter {
    /// Tries the quickest conditions first.
    fn holds(&self, measurer: &mut Measurer) -> Result<bool, Obstacle> {
        if self.clues.as_ref().is_some_and(|clues| !clues.contains(&measurer.known.clues)) {
            return Ok(false);
        }
        if let Some(minimal) = self.minimal
            && measurer.is_minimal()? != minimal
        {
            return Ok(false);
        }
        if let Some(levels) = &self.level
            && !levels.contains(&measurer.level()?)
        {
            return Ok(false);
        }
        if let Some(grades) = &self.grade
            && !grades.contains(&measurer.grade()?)
        {
            return Ok(false);
        }
        for technique in &self.requires {
            if !measurer.score()?.techniques.contains_key(technique) {
                return Ok(false);
            }
        }
        if let Some(depths) = &self.depth
            && !measurer.has_depth(depths)?
        {
            return Ok(false);
        }
        for (figure, range) in [(Until::Ed, &self.ed), (Until::Ep, &self.ep), (Until::Er, &self.se)]
        {
            if let Some(range) = range
                && !range.contains(&measurer.se(figure, *range.end())?)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Job for Filter {
    type Reply = Listed<Measures>;
    const FIELDS: &[&str] = FIELDS;
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, budget, .. }: Task) -> Listed<Measures> {
        let mut measurer = Measurer::new(record, budget);
        let rank = self.holds(&mut measurer).map(|holds| holds.then_some(0));
        measurer.reply(rank, None, self.also)
    }
}

impl Default for Sort {
    fn default() -> Sort {
        Sort { by: vec![SortKey::Level], reverse: false, also: AlsoMeasure::default() }
    }
}

fn distinct_keys<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<SortKey>, D::Error> {
    let sort = Sort::by(wire::parsed_list(from)?);
    sort.map(|sort| sort.by).ok_or_else(|| serde::de::Error::custom("`by` names a key twice"))
}

impl Sort {
    /// The rank of a puzzle that cannot be rated. It is above all others, and leaves room for one more.
    pub const UNRATED: u128 = u128::MAX - 1;
    /// The width of each key's part in a rank. All six fit, and leave a bit over.
    const KEY_BITS: u32 = 21;
    const MOST: u64 = (1 << Sort::KEY_BITS) - 1;

    /// `None` if a key comes twice.
    pub fn by(by: Vec<SortKey>) -> Option<Sort> {
        (0..by.len()).all(|at| !by[..at].contains(&by[at])).then(|| Sort { by, ..Sort::default() })
    }

    fn rank(&self, measurer: &mut Measurer) -> Result<u128, Obstacle> {
        self.by.iter().try_fold(0, |rank, key| {
            let value = match key {
                SortKey::Clues => measurer.known.clues as u64,
                SortKey::Level => measurer.level()? as u64,
                SortKey::Grade => measurer.grade()?.number().into(),
                SortKey::Score => measurer.score()?.score.min(Sort::MOST),
                SortKey::Se => measurer.se(Until::Er, Rating::UNSOLVED)?.tenths().into(),
                SortKey::Hardest => measurer.score()?.hardest.map_or(0, |it| 1 + it as u64),
            };
            Ok(rank << Sort::KEY_BITS
                | u128::from(if self.reverse { Sort::MOST - value } else { value }))
        })
    }
}

impl Job for Sort {
    type Reply = Listed<Measures>;
    const FIELDS: &[&str] = FIELDS;
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, budget, .. }: Task) -> Listed<Measures> {
        let mut measurer = Measurer::new(record, budget);
        let rank = self.rank(&mut measurer).map(Some);
        measurer.reply(rank, Some(Sort::UNRATED), self.also)
    }
}
