//! Drafting a killer. It keeps all its cages, and comes to its level by their sizes.

use clewdoku_core::{GaveUp, Geometry, Grid};
use clewdoku_logic::{Level, Need, Technique};

use super::cages::Cages;
use super::{Attempt, Flaw, VariantSearch, extended};
use crate::distance::Distance;
use crate::givens::puzzle_of;

/// An easy killer may have givens once this many drafts have failed without.
const DRAFTS_WITHOUT_GIVENS: usize = 12;
/// The merges that are tried on a killer that is too easy.
const MERGES: usize = 12;

impl VariantSearch<'_> {
    /// `failures` counts the drafts before this one.
    pub(super) fn killer(
        &mut self,
        fixed: &Geometry,
        solution: &Grid,
        failures: usize,
    ) -> Result<Attempt, GaveUp> {
        let plan = self.plan;
        let (wish, shape) = (&plan.wish, fixed.shape());
        // Small cages make an easier puzzle, so each failure makes them smaller, for a while.
        let (usual, merges) = match wish.requires {
            // A technique is needed only in a narrow band of difficulty, which small steps do not skip.
            Some(_) => (40, 2 * MERGES),
            None => (40 + 8 * wish.level.unwrap_or(Level::Hard) as usize, MERGES),
        };
        let growth = usual - failures % 16 * 2;
        self.oracle.charge(shape.cell_count().pow(2) as u64 / 8)?;
        let drawn = Cages::draw(fixed.rules(), solution, wish.symmetry, growth, &mut self.random);
        let Some(mut cages) = drawn else { return Ok(Err(Flaw::NoRoom)) };
        let mut geometry = extended(fixed, cages.rules());

        let may_have_givens = *plan.clues.start() > 0
            || shape.size() > 9
            || wish.level == Some(Level::Easy) && failures >= DRAFTS_WITHOUT_GIVENS;
        if may_have_givens {
            let givens = self.dig_givens(&geometry, solution.clone())?;
            return Ok(givens.map(|givens| puzzle_of(&geometry, givens)).ok_or(Flaw::Ambiguous));
        }
        let mut distance = match self.distance(&geometry)? {
            Ok(distance) => distance,
            Err(flaw) => return Ok(Err(flaw)),
        };
        for _ in 0..merges {
            let merged = (distance != Distance::Zero).then(|| cages.merged(&mut self.random));
            let Some(merged) = merged.flatten() else { break };
            let trial = extended(fixed, merged.rules());
            if let Ok(reached) = self.distance(&trial)? {
                (cages, geometry, distance) = (merged, trial, reached);
            }
        }
        Ok(match distance {
            Distance::Zero => Ok(puzzle_of(&geometry, Grid::blank(shape))),
            _ => Err(Flaw::OtherDifficulty),
        })
    }

    /// How far some cages are from the wish with no givens, unless larger ones could not meet it.
    fn distance(&mut self, geometry: &Geometry) -> Result<Result<Distance, Flaw>, GaveUp> {
        let (wish, oracle, blank) =
            (&self.plan.wish, &mut self.oracle, Grid::blank(geometry.shape()));
        oracle.turn_to(geometry)?;
        if !oracle.is_valid(&blank)? {
            return Ok(Err(Flaw::Ambiguous));
        }
        let Some(ceiling) = wish.level.or(wish.requires.map(Technique::level)) else {
            return Ok(Ok(Distance::Zero));
        };
        Ok(match (oracle.level(&blank, ceiling)?, wish.requires) {
            (None, _) => Err(Flaw::OtherDifficulty),
            (Some(level), _) if level < ceiling => Ok(Distance::Level(1)),
            (Some(_), Some(technique)) if oracle.need(&blank, technique)? != Need::Needed => {
                Ok(Distance::Technique(1))
            }
            _ => Ok(Distance::Zero),
        })
    }
}
