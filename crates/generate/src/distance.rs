//! How far a draft is from a wish.

use clewdoku_core::{GaveUp, Grid};
use clewdoku_logic::{Need, Technique};
use clewdoku_search::Count;

use crate::givens::{candidate_count, clue_count};
use crate::oracle::Oracle;
use crate::plan::Plan;

/// The first part of the wish that a draft fails, and by how much. The parts are tested from the
/// last variant up, so a lesser value is nearer to the wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    Zero,
    /// In relative effort.
    Grade(u32),
    Level(usize),
    /// In tenths.
    Rating(u8),
    /// How many rows of the table lie between the technique and an easier one that makes it
    /// needless.
    Technique(usize),
    /// This many clues are not needed.
    Redundant(usize),
    Clues(usize),
    Solutions(u64),
    /// Too many solutions to count, and this many candidates.
    Candidates(usize),
    NoSolution,
}

impl Plan {
    /// Judges a draft. If its distance is above `bound`, the answer may be any distance above
    /// `bound`.
    pub(crate) fn distance(
        &self,
        draft: &Grid,
        bound: Distance,
        oracle: &mut Oracle,
    ) -> Result<Distance, GaveUp> {
        let wish = &self.wish;
        if wish.pattern.is_some()
            && let Some(distance) = self.ambiguity(draft, bound, oracle)?
        {
            return Ok(distance);
        }
        let clues = clue_count(draft);
        if !self.clues.contains(&clues) {
            let nearest = clues.clamp(*self.clues.start(), *self.clues.end());
            return Ok(Distance::Clues(clues.abs_diff(nearest)));
        }
        if wish.minimal
            && let count @ 1.. = redundant_clues(draft, bound, oracle)?
        {
            return Ok(Distance::Redundant(count));
        }
        if let Some(technique) = wish.requires {
            match oracle.need(draft, technique)? {
                Need::Needed => {}
                Need::BypassedBy(easier) => {
                    return Ok(Distance::Technique(technique as usize - easier as usize));
                }
                Need::Absent => return Ok(Distance::Technique(Technique::ALL.len())),
                Need::Solved => return Ok(Distance::Technique(Technique::ALL.len() + 1)),
            }
        }
        if let Some(ratings) = &wish.se {
            // How far a puzzle overshoots is costly to find out.
            const TOO_HARD: u8 = 5;
            let er = oracle.se(draft, *ratings.end())?;
            let gap =
                er.map_or(TOO_HARD, |er| ratings.start().tenths().saturating_sub(er.tenths()));
            if gap > 0 {
                return Ok(Distance::Rating(gap));
            }
        }
        if let Some(wanted) = wish.level {
            let gap =
                oracle.level(draft, wanted)?.map_or(1, |level| wanted as usize - level as usize);
            if gap > 0 {
                return Ok(Distance::Level(gap));
            }
        }
        let gap = self.grade.as_ref().map_or(Ok(0), |target| target.gap(draft, oracle))?;
        Ok(if gap > 0 { Distance::Grade(gap) } else { Distance::Zero })
    }

    fn ambiguity(
        &self,
        draft: &Grid,
        bound: Distance,
        oracle: &mut Oracle,
    ) -> Result<Option<Distance>, GaveUp> {
        let geometry = &self.wish.geometry;
        let limit = match bound {
            Distance::Solutions(count) => count + 1,
            Distance::Candidates(_) | Distance::NoSolution if geometry.is_classic() => 10_000,
            Distance::Candidates(_) | Distance::NoSolution => 200,
            _ => 2,
        };
        Ok(match oracle.count(draft, limit)? {
            Count::Exactly(0) => Some(Distance::NoSolution),
            Count::Exactly(1) => None,
            Count::Exactly(count) => Some(Distance::Solutions(count)),
            Count::AtLeast(_) => Some(Distance::Candidates(candidate_count(geometry, draft))),
        })
    }
}

/// Counts the clues that a valid puzzle does not need, until they put it beyond `bound`.
fn redundant_clues(valid: &Grid, bound: Distance, oracle: &mut Oracle) -> Result<usize, GaveUp> {
    let mut count = 0;
    for (cell, _) in valid.filled() {
        let mut without = valid.clone();
        without.set(cell, None);
        count += usize::from(oracle.is_valid(&without)?);
        if count > 0 && Distance::Redundant(count) > bound {
            break;
        }
    }
    Ok(count)
}
