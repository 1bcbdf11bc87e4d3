//! The search for one puzzle that meets a wish.
//!
//! Fresh drafts meet a common wish soon, and with the least bias. For a rare one, the nearest miss
//! among them starts a walk through its neighbours, which never moves further off. A puzzle that is to
//! be difficult with many clues is found with few, and then padded.

use std::ops::RangeInclusive;

use clewdoku_core::{Cell, GaveUp, Grid};

use crate::givens::{clue_count, free_digits};
use crate::miss::Miss;
use crate::oracle::Oracle;
use crate::plan::Plan;
use crate::random::Random;

/// The drafts before each walk.
const DRAFTS: usize = 100;
/// A walk that comes no nearer in this many moves is abandoned. Each walk gets twice the last one's.
const FIRST_PATIENCE: u64 = 1 << 14;
/// A swap is cheap and mostly fails, so there are this many for each regrowth.
const SWAPS: usize = 63;

pub(crate) struct Quest<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) random: Random,
    pub(crate) oracle: Oracle,
}

impl Quest<'_> {
    /// Starts from the draft that was made with `random`, if any was. `None` if the rules allow no grid.
    pub(crate) fn pursue(mut self, mut drafted: Option<Grid>) -> Result<Option<Grid>, GaveUp> {
        let Some(clues) = &self.plan.padded else { return self.find(drafted) };
        while let Some(lean) = self.find(drafted.take())? {
            let padded = self.pad(lean, clues)?;
            if clues.contains(&clue_count(&padded)) {
                return Ok(Some(padded));
            }
        }
        Ok(None)
    }

    /// Gives orbits of the solution in random order, and keeps each with which the wish is still met.
    fn pad(&mut self, mut here: Grid, clues: &RangeInclusive<usize>) -> Result<Grid, GaveUp> {
        let Some(solution) = self.oracle.only_solution(&here)? else { return Ok(here) };
        let (aim, mut order) =
            (self.plan.aim(clues, &mut self.random), self.plan.orbits.blank(&here));
        self.random.shuffle(&mut order);
        while clue_count(&here) < aim
            && let Some(orbit) = order.pop()
        {
            let mut there = here.clone();
            self.plan.orbits.copy(&solution, &mut there, orbit);
            if clue_count(&there) <= *clues.end()
                && self.plan.miss(&there, Miss::None, &mut self.oracle)? == Miss::None
            {
                here = there;
            }
        }
        Ok(here)
    }

    fn find(&mut self, mut drafted: Option<Grid>) -> Result<Option<Grid>, GaveUp> {
        // Slow drafts of large grids are better spent on the walk.
        let drafts = if self.plan.wish.geometry.is_classic() { DRAFTS } else { DRAFTS / 10 };
        let mut patience = FIRST_PATIENCE;
        loop {
            let mut nearest: Option<(Miss, Grid)> = None;
            for _ in 0..drafts {
                self.oracle.charge(0)?;
                let draft = match drafted.take() {
                    None => self.plan.draft(&mut self.random, &mut self.oracle)?,
                    drafted => drafted,
                };
                let Some(draft) = draft else { return Ok(None) };
                let bar = nearest.as_ref().map_or(Miss::NoSolution, |&(miss, _)| miss);
                match self.plan.miss(&draft, bar, &mut self.oracle)? {
                    Miss::None => return Ok(Some(draft)),
                    miss if miss <= bar => nearest = Some((miss, draft)),
                    _ => {}
                }
            }
            if let Some((miss, draft)) = nearest
                && let Some(found) = self.walk(draft, miss, patience)?
            {
                return Ok(Some(found));
            }
            patience = patience.saturating_mul(2);
        }
    }

    fn walk(
        &mut self,
        mut here: Grid,
        mut miss: Miss,
        patience: u64,
    ) -> Result<Option<Grid>, GaveUp> {
        let mut moves_left = patience;
        while miss != Miss::None && moves_left > 0 {
            moves_left -= 1;
            self.oracle.charge(1)?;
            let Some(there) = self.neighbour(&here)?.filter(|there| *there != here) else {
                continue;
            };
            let next = self.plan.miss(&there, miss, &mut self.oracle)?;
            if next < miss {
                moves_left = patience;
            }
            if next <= miss {
                (here, miss) = (there, next);
            }
        }
        Ok((miss == Miss::None).then_some(here))
    }

    fn neighbour(&mut self, here: &Grid) -> Result<Option<Grid>, GaveUp> {
        if self.plan.wish.pattern.is_some() {
            return Ok(self.swap(here));
        }
        if self.plan.ceiling.is_some() || self.random.below(SWAPS + 1) == 0 {
            return self.regrow(here);
        }
        match self.swap(here).filter(|swapped| swapped != here) {
            Some(swapped) if self.oracle.is_valid(&swapped)? => {
                self.plan.thin_out(swapped, &[], &mut self.random, &mut self.oracle).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Takes away one or two orbits, and gives as many with any digits that do not clash. The
    /// solution, if there still is one, may be another.
    fn swap(&mut self, here: &Grid) -> Option<Grid> {
        let (orbits, mut there) = (&self.plan.orbits, here.clone());
        let count = 1 + usize::from(self.random.below(4) == 0);
        let mut moved = self.some(orbits.given(here), count);
        moved.iter().for_each(|&orbit| orbits.clear(&mut there, orbit));
        if self.plan.wish.pattern.is_none() {
            moved = self.some(orbits.blank(&there), count);
        }
        for &cell in moved.iter().flat_map(|&orbit| orbits.of(orbit)) {
            self.give_any_digit(&mut there, cell)?;
        }
        Some(there)
    }

    /// Gives a few more orbits of the solution, and digs the others again.
    fn regrow(&mut self, here: &Grid) -> Result<Option<Grid>, GaveUp> {
        let Some(solution) = self.oracle.only_solution(here)? else { return Ok(None) };
        let count = 1 + self.random.below(3);
        let (added, mut there) = (self.some(self.plan.orbits.blank(here), count), here.clone());
        added.iter().for_each(|&orbit| self.plan.orbits.copy(&solution, &mut there, orbit));
        self.plan.thin_out(there, &added, &mut self.random, &mut self.oracle).map(Some)
    }

    fn some(&mut self, mut orbits: Vec<Cell>, count: usize) -> Vec<Cell> {
        let count = count.min(orbits.len());
        for chosen in 0..count {
            let other = chosen + self.random.below(orbits.len() - chosen);
            orbits.swap(chosen, other);
        }
        orbits.truncate(count);
        orbits
    }

    fn give_any_digit(&mut self, grid: &mut Grid, cell: Cell) -> Option<()> {
        let digits = free_digits(&self.plan.wish.geometry, grid, cell);
        let digit = digits.iter().nth(self.random.below(digits.len()))?;
        grid.set(cell, Some(digit));
        Some(())
    }
}
