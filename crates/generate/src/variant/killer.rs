//! Drafting a killer. It keeps all its cages, and comes to its level by their sizes.

use clewdoku_core::{GaveUp, Geometry, Grid, Puzzle};
use clewdoku_logic::Level;

use super::cages::Cages;
use super::{VariantSearch, extended};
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
    ) -> Result<Option<Puzzle>, GaveUp> {
        let plan = self.plan;
        let (wish, shape) = (&plan.wish, fixed.shape());
        // Small cages make an easier puzzle, so each failure makes them smaller, for a while.
        let usual = 40 + 8 * wish.level.unwrap_or(Level::Hard) as usize;
        let growth = usual - failures % 16 * 2;
        self.oracle.charge(shape.cell_count().pow(2) as u64 / 8)?;
        let drawn = Cages::draw(fixed.rules(), solution, wish.symmetry, growth, &mut self.random);
        let Some(mut cages) = drawn else { return Ok(None) };
        let mut geometry = extended(fixed, cages.rules());

        let may_have_givens = *plan.clues.start() > 0
            || shape.size() > 9
            || wish.level == Some(Level::Easy) && failures >= DRAFTS_WITHOUT_GIVENS;
        if may_have_givens {
            let givens = self.dig_givens(&geometry, solution.clone())?;
            return Ok(givens.map(|givens| puzzle_of(&geometry, givens)));
        }
        let blank = Grid::blank(shape);
        let Some(wanted) = wish.level else {
            return Ok(self.is_good(&geometry, &blank)?.then(|| puzzle_of(&geometry, blank)));
        };
        let mut level = self.level(&geometry, &blank, wanted)?;
        for _ in 0..MERGES {
            let is_too_easy = level.is_some_and(|level| level < wanted);
            let Some(merged) = is_too_easy.then(|| cages.merged(&mut self.random)).flatten() else {
                break;
            };
            let trial = extended(fixed, merged.rules());
            if let Some(reached) = self.level(&trial, &blank, wanted)? {
                (cages, geometry, level) = (merged, trial, Some(reached));
            }
        }
        Ok((level == Some(wanted)).then(|| puzzle_of(&geometry, blank)))
    }

    /// The level of a puzzle, if it is valid and within `ceiling`.
    fn level(
        &mut self,
        geometry: &Geometry,
        givens: &Grid,
        ceiling: Level,
    ) -> Result<Option<Level>, GaveUp> {
        self.oracle.turn_to(geometry)?;
        if self.oracle.is_valid(givens)? { self.oracle.level(givens, ceiling) } else { Ok(None) }
    }
}
