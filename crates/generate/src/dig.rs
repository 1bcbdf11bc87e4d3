//! Digging: taking each orbit of clues away in turn, and putting it back if it is needed.

use std::collections::VecDeque;

use clewdoku_core::{Cell, GaveUp, Geometry, Grid};
use clewdoku_search::{Batch, Goal, Outcome, Solver};

use crate::clue_masks::ClueMasks;
use crate::givens::{clue_count, puzzle_of};
use crate::orbits::{Orbit, Orbits};

/// A dig that can wait for each verdict, so that many can share a batch.
pub(crate) struct Dig<'a> {
    orbits: &'a Orbits,
    start: Grid,
    givens: Grid,
    /// How many more clues may go.
    spare: usize,
    /// The orbits by their first cells. The last is tried first.
    untried: Vec<Cell>,
    /// The orbit that is out of `givens` while its verdict is awaited.
    on_trial: Orbit<'a>,
    masks: Option<ClueMasks>,
}

impl<'a> Dig<'a> {
    /// Starts on a valid puzzle, which is to keep at least `floor` clues.
    pub(crate) fn new(
        geometry: &Geometry,
        orbits: &'a Orbits,
        start: Grid,
        untried: Vec<Cell>,
        floor: usize,
    ) -> Dig<'a> {
        let masks = geometry.is_classic().then(|| ClueMasks::new(&start));
        let spare = clue_count(&start).saturating_sub(floor);
        Dig { orbits, givens: start.clone(), start, spare, untried, on_trial: &[], masks }
    }

    /// Digs to the end, keeping the puzzle `good`. It does not ask about a puzzle whose removed
    /// clues are singles.
    pub(crate) fn finish(
        mut self,
        mut good: impl FnMut(&Grid) -> Result<bool, GaveUp>,
    ) -> Result<Grid, GaveUp> {
        while let Some(trial) = self.next_trial() {
            let is_good = good(trial)?;
            self.conclude(is_good);
        }
        Ok(self.givens)
    }

    /// Goes on to the next puzzle that needs a verdict.
    #[inline]
    fn next_trial(&mut self) -> Option<&Grid> {
        loop {
            let orbit = self.orbits.of(self.untried.pop()?);
            if orbit.len() > self.spare {
                continue;
            }
            let mut is_plainly_good = self.masks.is_some();
            for &cell in orbit {
                if let (Some(masks), Some(digit)) = (&mut self.masks, self.start.get(cell)) {
                    masks.toggle(cell, digit.index());
                    is_plainly_good &= masks.is_single(cell, digit.index());
                }
                self.givens.set(cell, None);
            }
            (self.spare, self.on_trial) = (self.spare - orbit.len(), orbit);
            if is_plainly_good {
                continue;
            }
            if !self.is_plainly_ambiguous() {
                return Some(&self.givens);
            }
            self.conclude(false);
        }
    }

    #[inline(always)]
    fn is_plainly_ambiguous(&self) -> bool {
        self.on_trial.iter().any(|&cell| {
            let known = self.masks.as_ref().zip(self.start.get(cell));
            known.is_some_and(|(masks, digit)| masks.is_swappable(cell, digit.index()))
        })
    }

    #[inline]
    fn conclude(&mut self, is_good: bool) {
        if is_good {
            return;
        }
        self.spare += self.on_trial.len();
        for &cell in self.on_trial {
            self.givens.set(cell, self.start.get(cell));
            if let (Some(masks), Some(digit)) = (&mut self.masks, self.start.get(cell)) {
                masks.toggle(cell, digit.index());
            }
        }
    }
}

/// Digs classic grids side by side in lanes, keeping each valid, and gives the puzzles in their order.
pub(crate) fn dig_all<'a>(digs: impl Iterator<Item = Dig<'a>>) -> Vec<Grid> {
    /// Enough to keep the lanes full while the oldest trial holds up the verdicts behind it.
    const SIDE_BY_SIDE: usize = 2048;

    let mut batch = Batch::new(&Solver::default(), Goal::Unique);
    let mut fresh = digs.enumerate().map(|(index, dig)| Box::new((index, dig))).fuse();
    let (mut waiting, mut done) = (VecDeque::<Box<(usize, Dig)>>::new(), Vec::new());
    loop {
        let wants_more = waiting.len() < SIDE_BY_SIDE && batch.ready() == 0;
        let mut turn = match wants_more.then(|| fresh.next()).flatten() {
            Some(turn) => turn,
            None => {
                let Some(mut turn) = waiting.pop_front() else { break };
                turn.1.conclude(matches!(batch.pop(), Some(Outcome::Unique(_))));
                turn
            }
        };
        match turn.1.next_trial() {
            Some(trial) => {
                batch.push(&puzzle_of(&Geometry::CLASSIC, trial.clone()));
                waiting.push_back(turn);
            }
            None => done.push((turn.0, turn.1.givens)),
        }
    }
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, givens)| givens).collect()
}
