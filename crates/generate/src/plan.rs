//! A wish that has not been refused, and how to draft a puzzle for it.

use std::ops::RangeInclusive;

use clewdoku_core::{Cell, GaveUp, Geometry, Grid, Symmetry};
use clewdoku_logic::{Level, Technique};
use clewdoku_rating::Grade;
use clewdoku_se::Rating;

use crate::dig::Dig;
use crate::fill::any_grid;
use crate::givens::clue_count;
use crate::grading::GradeTarget;
use crate::oracle::Oracle;
use crate::orbits::Orbits;
use crate::random::Random;
use crate::refusal::{examine, examine_rules, typical};
use crate::{Wish, WishError};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) wish: Wish,
    pub(crate) orbits: Orbits,
    /// The numbers of clues to dig to.
    pub(crate) clues: RangeInclusive<usize>,
    /// The numbers to pad to after that, if the wish is for difficulty with many clues. Digging alone
    /// would almost always stop at an easy puzzle.
    pub(crate) padded: Option<RangeInclusive<usize>>,
    /// Digging keeps the puzzle within this level.
    pub(crate) ceiling: Option<Level>,
    pub(crate) grade: Option<GradeTarget>,
}

impl Plan {
    pub(crate) fn new(wish: &Wish) -> Result<Plan, WishError> {
        let shape = wish.geometry.shape();
        let typical = typical(wish)?;
        let clues = examine(&typical, &Orbits::new(wish.symmetry, shape))?;
        examine_rules(wish)?;
        let symmetry = if wish.pattern.is_some() { Symmetry::None } else { wish.symmetry };
        let ceiling = ceiling(&typical, *clues.end());
        let padded = needs_padding(wish, *clues.start()).then(|| clues.clone());
        // A killer's cages are drawn for a level, and a short walk climbs by levels.
        let needs_level = wish.is_for_killers() || takes_short_walks(wish);
        let level = wish.level.or(wish.grade.filter(|_| needs_level).map(Grade::level));
        Ok(Plan {
            wish: Wish { level, ..wish.clone() },
            orbits: Orbits::new(symmetry, shape),
            clues: if padded.is_some() { 0..=shape.cell_count() } else { clues },
            padded,
            ceiling,
            grade: GradeTarget::new(wish),
        })
    }

    /// This plan under the rules that were drawn for one puzzle.
    pub(crate) fn on(&self, geometry: &Geometry) -> Plan {
        let mut plan = self.clone();
        plan.wish.geometry = geometry.clone();
        plan
    }

    /// A puzzle from a new full grid. It is valid, unless it has to fit a pattern. `None` if the rules
    /// allow no grid.
    pub(crate) fn draft(
        &self,
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Option<Grid>, GaveUp> {
        let Some(grid) = any_grid(&self.wish.geometry, random, oracle)? else {
            return Ok(None);
        };
        match self.wish.pattern {
            Some(pattern) => Ok(Some(pattern.applied_to(grid))),
            None => self.thin_out(grid, &[], random, oracle).map(Some),
        }
    }

    /// Digs a valid puzzle, trying the orbits in `kept` last.
    pub(crate) fn thin_out(
        &self,
        valid: Grid,
        kept: &[Cell],
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Grid, GaveUp> {
        let thin = self.dig(valid, kept, random).finish(|trial| self.is_good(trial, oracle))?;
        self.dig_past_master(thin, random, oracle)
    }

    /// Whether a puzzle is valid, and within the level that digging keeps to.
    pub(crate) fn is_good(&self, givens: &Grid, oracle: &mut Oracle) -> Result<bool, GaveUp> {
        match (self.ceiling, self.wish.grade) {
            (Some(ceiling), Some(grade)) => oracle.is_within_both(givens, ceiling, grade),
            (Some(ceiling), None) => oracle.is_within(givens, ceiling),
            (None, _) => oracle.is_valid(givens),
        }
    }

    /// A dig in random order.
    pub(crate) fn dig(&self, valid: Grid, kept: &[Cell], random: &mut Random) -> Dig<'_> {
        let mut order = self.orbits.given(&valid);
        random.shuffle(&mut order);
        if !kept.is_empty() {
            order.sort_by_key(|orbit| !kept.contains(orbit));
        }
        Dig::new(&self.wish.geometry, &self.orbits, valid, order, self.aim(&self.clues, random))
    }

    /// Any count in a range of clues, or the least if the range is open above.
    pub(crate) fn aim(&self, clues: &RangeInclusive<usize>, random: &mut Random) -> usize {
        let (low, high) = (*clues.start(), *clues.end());
        let is_closed = high < self.wish.geometry.shape().cell_count();
        if is_closed { low + random.below(high - low + 1) } else { low }
    }

    /// If the ceiling is extreme, takes one more orbit from a puzzle that the tiers up to master would
    /// then no longer solve.
    pub(crate) fn dig_past_master(
        &self,
        thin: Grid,
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Grid, GaveUp> {
        if self.ceiling != Some(Level::Extreme) || self.wish.pattern.is_some() {
            return Ok(thin);
        }
        let mut order = self.orbits.given(&thin);
        random.shuffle(&mut order);
        for orbit in order {
            let mut trial = thin.clone();
            self.orbits.clear(&mut trial, orbit);
            if self.clues.contains(&clue_count(&trial)) && oracle.is_valid(&trial)? {
                return Ok(trial);
            }
        }
        Ok(thin)
    }
}

/// Whether the wish is for more than the plainest singles, with more clues than digging tends to leave.
fn needs_padding(wish: &Wish, fewest: usize) -> bool {
    const PLAIN_SINGLES: Rating = Rating::from_tenths(15);
    let shape = wish.geometry.shape();
    let is_demanding = wish.level.is_some_and(|level| level > Level::Easy)
        || wish.grade.is_some_and(|grade| grade.number() > 2)
        || wish.requires.is_some_and(|technique| technique > Technique::HiddenSingle)
        || wish.se.as_ref().is_some_and(|ratings| *ratings.start() > PLAIN_SINGLES);
    let usual = if shape.size() > 9 { shape.cell_count() / 2 } else { shape.cell_count() * 2 / 5 };
    let may_pad = wish.pattern.is_none() && wish.with.is_empty() && !wish.minimal;
    is_demanding && may_pad && fewest > usual
}

fn ceiling(wish: &Wish, most_clues: usize) -> Option<Level> {
    let rules = wish.geometry.rules();
    let asked = wish.level.or(wish.grade.map(Grade::level)).or(wish.requires.map(Technique::level));
    if rules.shape.size() > 9 {
        // A proof by search could take hours.
        let is_sparing = most_clues < rules.shape.cell_count();
        return Some(asked.unwrap_or(if is_sparing { Level::Hard } else { Level::Easy }));
    }
    // Under other rules, nearly every minimal puzzle is among the hardest.
    asked.filter(|&level| !rules.is_standard() && level < Level::Extreme)
}

/// Whether the wish is for the two highest grades of a plain 6x6. A walk there is soon trapped among a few
/// near misses, so many short ones do best. Stored seeds keep the long ones for a wish by level.
pub(crate) fn takes_short_walks(wish: &Wish) -> bool {
    let is_plain = wish.geometry.rules().is_standard() && !wish.draws_rules();
    let is_highest = wish.grade.is_some_and(|grade| grade.level() >= Level::Master);
    is_plain && is_highest && wish.geometry.shape().size() == 6 && wish.pattern.is_none()
}
