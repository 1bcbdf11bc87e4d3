//! The search for one puzzle that meets a wish.
//!
//! Fresh drafts meet a common wish soon, and with the least bias. For a rare one, the nearest of
//! them starts a local search (a walk) through its neighbours, which never moves further from the
//! wish. A puzzle that is to be difficult with many clues is found with few, and then padded.

use std::ops::RangeInclusive;

use clewdoku_core::{Cell, GaveUp, Grid};

use crate::distance::Distance;
use crate::givens::{clue_count, free_digits};
use crate::oracle::Oracle;
use crate::plan::{Plan, takes_short_walks};
use crate::random::Random;

/// How many fresh drafts are tried before each walk.
const DRAFTS: usize = 100;
/// A walk that comes no nearer in this many moves is abandoned. The limit doubles with each walk.
const FIRST_MOVE_LIMIT: u64 = 1 << 14;
/// The limit where all walks are short.
const SHORT_MOVE_LIMIT: u64 = 1 << 11;
/// A swap is cheap and mostly fails, so there are this many for each `add_and_dig`.
const SWAPS: usize = 63;

pub(crate) struct PuzzleSearch<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) random: Random,
    pub(crate) oracle: Oracle,
}

impl PuzzleSearch<'_> {
    /// Starts from the draft that was made with `random`, if any was. `None` if the rules allow no grid.
    pub(crate) fn run(mut self, mut drafted: Option<Grid>) -> Result<Option<Grid>, GaveUp> {
        let Some(clues) = &self.plan.padded else { return self.find(drafted) };
        while let Some(sparse) = self.find(drafted.take())? {
            let padded = self.pad(sparse, clues)?;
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
                && self.plan.distance(&there, Distance::Zero, &mut self.oracle)? == Distance::Zero
            {
                here = there;
            }
        }
        Ok(here)
    }

    fn find(&mut self, mut drafted: Option<Grid>) -> Result<Option<Grid>, GaveUp> {
        // Drafts of other grids are slow, so the time is better spent on the walk.
        let drafts = if self.plan.wish.geometry.is_classic() { DRAFTS } else { DRAFTS / 10 };
        let is_short = takes_short_walks(&self.plan.wish);
        let (mut move_limit, growth) =
            if is_short { (SHORT_MOVE_LIMIT, 1) } else { (FIRST_MOVE_LIMIT, 2) };
        self.oracle.pays_true_cost = is_short;
        loop {
            let mut nearest: Option<(Distance, Grid)> = None;
            for _ in 0..drafts {
                self.oracle.charge(0)?;
                let draft = match drafted.take() {
                    None => self.plan.draft(&mut self.random, &mut self.oracle)?,
                    drafted => drafted,
                };
                let Some(draft) = draft else { return Ok(None) };
                let draft = self.plan.shorten(draft, &mut self.random, &mut self.oracle)?;
                let bound =
                    nearest.as_ref().map_or(Distance::NoSolution, |&(distance, _)| distance);
                match self.plan.distance(&draft, bound, &mut self.oracle)? {
                    Distance::Zero => return Ok(Some(draft)),
                    distance if distance <= bound => nearest = Some((distance, draft)),
                    _ => {}
                }
            }
            if let Some((distance, draft)) = nearest
                && let Some(found) = self.walk(draft, distance, move_limit)?
            {
                return Ok(Some(found));
            }
            move_limit = move_limit.saturating_mul(growth);
        }
    }

    fn walk(
        &mut self,
        mut here: Grid,
        mut distance: Distance,
        move_limit: u64,
    ) -> Result<Option<Grid>, GaveUp> {
        let mut moves_left = move_limit;
        while distance != Distance::Zero && moves_left > 0 {
            moves_left -= 1;
            self.oracle.charge(1)?;
            let Some(there) = self.neighbour(&here)?.filter(|there| *there != here) else {
                continue;
            };
            let there = self.plan.shorten(there, &mut self.random, &mut self.oracle)?;
            let next = self.plan.distance(&there, distance, &mut self.oracle)?;
            if next < distance {
                moves_left = move_limit;
            }
            if next <= distance {
                (here, distance) = (there, next);
            }
        }
        Ok((distance == Distance::Zero).then_some(here))
    }

    fn neighbour(&mut self, here: &Grid) -> Result<Option<Grid>, GaveUp> {
        if self.plan.wish.pattern.is_some() {
            return Ok(self.swap(here));
        }
        if self.plan.ceiling.is_some() || self.random.below(SWAPS + 1) == 0 {
            return self.add_and_dig(here);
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
        let mut moved = self.sample(orbits.given(here), count);
        moved.iter().for_each(|&orbit| orbits.clear(&mut there, orbit));
        if self.plan.wish.pattern.is_none() {
            moved = self.sample(orbits.blank(&there), count);
        }
        for &cell in moved.iter().flat_map(|&orbit| orbits.of(orbit)) {
            self.give_any_digit(&mut there, cell)?;
        }
        Some(there)
    }

    /// Gives a few more orbits of the solution, and digs the others again.
    fn add_and_dig(&mut self, here: &Grid) -> Result<Option<Grid>, GaveUp> {
        let Some(solution) = self.oracle.only_solution(here)? else { return Ok(None) };
        let count = 1 + self.random.below(3);
        let (added, mut there) = (self.sample(self.plan.orbits.blank(here), count), here.clone());
        added.iter().for_each(|&orbit| self.plan.orbits.copy(&solution, &mut there, orbit));
        self.plan.thin_out(there, &added, &mut self.random, &mut self.oracle).map(Some)
    }

    fn sample(&mut self, mut orbits: Vec<Cell>, count: usize) -> Vec<Cell> {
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
