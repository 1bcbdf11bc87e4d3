//! Bringing a draft to a grade.
//!
//! Digging leaves the longest puzzle that its techniques can solve. Clues are then given back until
//! the effort has come down to that of the grade.

use std::ops::Range;

use clewdoku_core::{GaveUp, Grid};
use clewdoku_logic::Level;
use clewdoku_rating::{Grade, efforts_of, least_grade};

use crate::Wish;
use crate::givens::clue_count;
use crate::oracle::Oracle;
use crate::plan::Plan;
use crate::random::Random;

/// The relative efforts of typical puzzles of the grades 1 to 6. A solver can tell these apart, as
/// they could not two puzzles on either side of a border. Higher grades take longer by themselves.
const TYPICAL_EFFORTS: [Range<u32>; 6] =
    [560..740, 900..1100, 1210..1650, 1850..2450, 2700..3600, 3600..u32::MAX];
/// What a wrong set of techniques counts as, in relative effort.
const WRONG_TECHNIQUES: u32 = 100_000;

/// The puzzles of a grade that a wish is met by.
#[derive(Clone, Debug)]
pub(crate) struct GradeTarget {
    grade: Grade,
    /// The least grade that its techniques alone must give.
    floor: Grade,
    /// `None` if any effort will do that leaves it in the grade.
    typical_efforts: Option<Range<u32>>,
    may_gain_clues: bool,
}

/// How a valid draft compares with a [`GradeTarget`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Right,
    /// By so much relative effort.
    TooShort(u32),
    TooLong(u32),
    WrongTechniques,
}

impl GradeTarget {
    /// A wish that leaves the generator free gets typical puzzles: of the middle of the grade, and
    /// from 4 up with a step beyond singles. Any other gets any puzzle of the grade.
    pub(crate) fn new(wish: &Wish) -> Option<GradeTarget> {
        let grade = wish.grade?;
        let Wish { level, se, requires, clues, pattern, .. } = wish;
        // Buyers expect a killer with no givens, unless it is a gentle one.
        let is_small = wish.geometry.shape().size() <= 9;
        let has_no_givens =
            wish.is_for_killers() && grade.number() > 2 && is_small && clues.is_none();
        let is_free = level.is_none() && se.is_none() && requires.is_none();
        let is_free = is_free && clues.is_none() && pattern.is_none();
        let typical_efforts = TYPICAL_EFFORTS.get(usize::from(grade.number() - 1)).cloned();
        // Under cages and the like, the steps of grade 6 add little to an effort that is long anyway.
        let is_free = is_free && (wish.with.is_empty() || efforts_of(grade).is_some());
        Some(GradeTarget {
            grade,
            floor: match efforts_of(grade) {
                None => grade,
                Some(_) if is_free => least_grade(grade.level().min(Level::Medium)),
                Some(_) => Grade::MIN,
            },
            typical_efforts: typical_efforts.filter(|_| is_free),
            may_gain_clues: pattern.is_none() && !has_no_givens && efforts_of(grade).is_some(),
        })
    }

    /// How far a valid draft is from the target, in relative effort.
    pub(crate) fn gap(&self, valid: &Grid, oracle: &mut Oracle) -> Result<u32, GaveUp> {
        Ok(match self.fit(valid, oracle)? {
            Fit::Right => 0,
            // Typical puzzles are common, and a walk finds one sooner if it may roam.
            _ if self.typical_efforts.is_some() => 1,
            Fit::TooShort(gap) | Fit::TooLong(gap) => gap,
            Fit::WrongTechniques => WRONG_TECHNIQUES,
        })
    }

    fn fit(&self, valid: &Grid, oracle: &mut Oracle) -> Result<Fit, GaveUp> {
        let by_techniques = oracle.technique_grade(valid, self.grade)?;
        let Some(by_techniques) = by_techniques.filter(|&grade| grade >= self.floor) else {
            return Ok(Fit::WrongTechniques);
        };
        let efforts = match (&self.typical_efforts, efforts_of(self.grade)) {
            (Some(typical), _) => typical.clone(),
            (None, Some(all)) if by_techniques == self.grade => 0..all.end,
            (None, Some(all)) => all,
            (None, None) => return Ok(Fit::Right),
        };
        Ok(match oracle.relative_effort(valid)? {
            effort if effort < efforts.start => Fit::TooShort(efforts.start - effort),
            effort if effort >= efforts.end => Fit::TooLong(effort - efforts.end + 1),
            _ => Fit::Right,
        })
    }
}

impl Plan {
    /// If a valid draft takes too long for the grade, gives orbits of its solution in random order,
    /// and keeps each that does not make it too easy.
    pub(crate) fn shorten(
        &self,
        mut here: Grid,
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Grid, GaveUp> {
        let target = self.grade.as_ref().filter(|target| target.may_gain_clues);
        let Some(target) = target.filter(|_| clue_count(&here) < *self.clues.end()) else {
            return Ok(here);
        };
        let Fit::TooLong(_) = target.fit(&here, oracle)? else { return Ok(here) };
        let Some(solution) = oracle.only_solution(&here)? else { return Ok(here) };
        let mut order = self.orbits.blank(&here);
        random.shuffle(&mut order);
        for orbit in order {
            let mut there = here.clone();
            self.orbits.copy(&solution, &mut there, orbit);
            if clue_count(&there) > *self.clues.end() {
                continue;
            }
            match target.fit(&there, oracle)? {
                Fit::Right => return Ok(there),
                Fit::TooLong(_) => here = there,
                Fit::TooShort(_) | Fit::WrongTechniques => {}
            }
        }
        Ok(here)
    }
}
