//! A wish that may be possible, and how to draft a puzzle for it.

use std::ops::RangeInclusive;

use clewdoku_core::{Cell, GaveUp, Grid, Symmetry};
use clewdoku_logic::{Level, Technique};

use crate::dig::Dig;
use crate::fill::any_grid;
use crate::givens::clue_count;
use crate::oracle::Oracle;
use crate::orbits::Orbits;
use crate::random::Random;
use crate::refusal::examine;
use crate::{Wish, WishError};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) wish: Wish,
    pub(crate) orbits: Orbits,
    pub(crate) clues: RangeInclusive<usize>,
    /// Above 9x9 a proof by search can take hours, so digging keeps the puzzle within this level.
    pub(crate) ceiling: Option<Level>,
}

impl Plan {
    pub(crate) fn new(wish: &Wish) -> Result<Plan, WishError> {
        let shape = wish.geometry.shape();
        let clues = examine(wish, &Orbits::new(wish.symmetry, shape))?;
        let symmetry = if wish.pattern.is_some() { Symmetry::None } else { wish.symmetry };
        let is_sparing = *clues.end() < shape.cell_count();
        let asked = wish.level.or(wish.requires.map(Technique::level));
        let ceiling = asked.unwrap_or(if is_sparing { Level::Hard } else { Level::Easy });
        Ok(Plan {
            wish: wish.clone(),
            orbits: Orbits::new(symmetry, shape),
            clues,
            ceiling: (shape.size() > 9).then_some(ceiling),
        })
    }

    /// A puzzle from a new full grid. It is valid, unless it has to fit a pattern. `None` if the rules
    /// allow no grid.
    pub(crate) fn draft(
        &self,
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Option<Grid>, GaveUp> {
        let Some(mut grid) = any_grid(&self.wish.geometry, random, oracle)? else {
            return Ok(None);
        };
        let Some(pattern) = self.wish.pattern else {
            return self.thin_out(grid, &[], random, oracle).map(Some);
        };
        let blanks = self.wish.geometry.shape().cells().filter(|&c| !pattern.cells().contains(c));
        blanks.for_each(|cell| grid.set(cell, None));
        Ok(Some(grid))
    }

    /// Digs a valid puzzle, trying the orbits in `kept` last.
    pub(crate) fn thin_out(
        &self,
        valid: Grid,
        kept: &[Cell],
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Grid, GaveUp> {
        let dig = self.dig(valid, kept, random);
        let Some(ceiling) = self.ceiling else { return dig.finish(|trial| oracle.is_valid(trial)) };
        let thin = dig.finish(|trial| oracle.is_within(trial, ceiling))?;
        if ceiling == Level::Extreme { self.beyond_logic(thin, random, oracle) } else { Ok(thin) }
    }

    /// A dig in random order. If the range of clues is closed above, it aims at any count in it.
    pub(crate) fn dig(&self, valid: Grid, kept: &[Cell], random: &mut Random) -> Dig<'_> {
        let mut order = self.orbits.given(&valid);
        random.shuffle(&mut order);
        if !kept.is_empty() {
            order.sort_by_key(|orbit| !kept.contains(orbit));
        }
        let (low, high) = self.clues.clone().into_inner();
        let is_closed = high < valid.values().len();
        let floor = if is_closed { low + random.below(high - low + 1) } else { low };
        Dig::new(&self.wish.geometry, &self.orbits, valid, order, floor)
    }

    /// Takes one more orbit from a puzzle that can lose none and yield to logic.
    fn beyond_logic(
        &self,
        thin: Grid,
        random: &mut Random,
        oracle: &mut Oracle,
    ) -> Result<Grid, GaveUp> {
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
