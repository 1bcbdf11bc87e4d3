//! How far a draft is from a wish.

use clewdoku_core::{GaveUp, Grid};
use clewdoku_logic::{Need, Technique};
use clewdoku_search::Count;

use crate::givens::{candidate_count, clue_count};
use crate::oracle::Oracle;
use crate::plan::Plan;

/// The first part of the wish that a draft fails, from the bottom up, and by how much. Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    None,
    Level(usize),
    /// In tenths.
    Rating(u8),
    /// The places in the table between the technique and one that makes it needless.
    Technique(usize),
    Clues(usize),
    Solutions(u64),
    /// Too many solutions to count, and this many candidates.
    Candidates(usize),
    NoSolution,
}

impl Plan {
    /// Judges a draft. If it is further off than `bar`, the answer may be any miss that is too.
    pub(crate) fn miss(
        &self,
        draft: &Grid,
        bar: Miss,
        oracle: &mut Oracle,
    ) -> Result<Miss, GaveUp> {
        let wish = &self.wish;
        if wish.pattern.is_some()
            && let Some(miss) = self.ambiguity(draft, bar, oracle)?
        {
            return Ok(miss);
        }
        let clues = clue_count(draft);
        if !self.clues.contains(&clues) {
            let nearest = clues.clamp(*self.clues.start(), *self.clues.end());
            return Ok(Miss::Clues(clues.abs_diff(nearest)));
        }
        if let Some(technique) = wish.requires {
            match oracle.need(draft, technique)? {
                Need::Needed => {}
                Need::BypassedBy(easier) => {
                    return Ok(Miss::Technique(technique as usize - easier as usize));
                }
                Need::Absent => return Ok(Miss::Technique(Technique::ALL.len())),
                Need::Solved => return Ok(Miss::Technique(Technique::ALL.len() + 1)),
            }
        }
        if let Some(ratings) = &wish.se {
            // How far a puzzle overshoots is costly to find out.
            const TOO_HARD: u8 = 5;
            let er = oracle.se(draft, *ratings.end())?;
            let gap =
                er.map_or(TOO_HARD, |er| ratings.start().tenths().saturating_sub(er.tenths()));
            if gap > 0 {
                return Ok(Miss::Rating(gap));
            }
        }
        if let Some(wanted) = wish.level {
            let gap =
                oracle.level(draft, wanted)?.map_or(1, |level| wanted as usize - level as usize);
            if gap > 0 {
                return Ok(Miss::Level(gap));
            }
        }
        Ok(Miss::None)
    }

    fn ambiguity(
        &self,
        draft: &Grid,
        bar: Miss,
        oracle: &mut Oracle,
    ) -> Result<Option<Miss>, GaveUp> {
        let geometry = &self.wish.geometry;
        let limit = match bar {
            Miss::Solutions(count) => count + 1,
            Miss::Candidates(_) | Miss::NoSolution if geometry.is_classic() => 10_000,
            Miss::Candidates(_) | Miss::NoSolution => 200,
            _ => 2,
        };
        Ok(match oracle.count(draft, limit)? {
            Count::Exactly(0) => Some(Miss::NoSolution),
            Count::Exactly(1) => None,
            Count::Exactly(count) => Some(Miss::Solutions(count)),
            Count::AtLeast(_) => Some(Miss::Candidates(candidate_count(geometry, draft))),
        })
    }
}
