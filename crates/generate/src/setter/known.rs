//! Some solutions of a draft. They answer most questions about an added clue with no search.
//!
//! Unlike the generator, this does depend on which solutions an engine shows. No seed rests on it.

use clewdoku_core::{GaveUp, Grid, Puzzle};
use clewdoku_search::Count;

use super::change::{Change, Trial};
use crate::givens::free_digits;
use crate::oracle::Oracle;
use crate::random::Random;

/// A sample has this many solutions. Each is steered away from the others by this many random clues.
const SAMPLE: usize = 3;
const STEERING: usize = 4;

pub(super) struct KnownSolutions {
    /// All of them, if the count is exact. None is there twice.
    grids: Vec<Grid>,
    count: Count,
    most_counted: u64,
}

impl KnownSolutions {
    pub(super) fn find(draft: &Puzzle, oracle: &mut Oracle) -> Result<KnownSolutions, GaveUp> {
        let (geometry, givens) = (draft.geometry(), draft.givens());
        let most_counted = match geometry.shape().size() {
            _ if geometry.is_classic() => 10_000,
            ..=9 => 100,
            _ => 10,
        };
        let count = oracle.count(givens, most_counted)?;
        let mut known = KnownSolutions { grids: Vec::new(), count, most_counted };
        if let Count::Exactly(count) = count {
            known.grids = oracle.solutions(givens, count)?;
            return Ok(known);
        }
        let random = &mut Random::new(0, 0);
        let mut blanks =
            Vec::from_iter(geometry.shape().cells().filter(|&cell| givens.get(cell).is_none()));
        for _ in 0..SAMPLE {
            let (mut steered, mut last) = (givens.clone(), None);
            random.shuffle(&mut blanks);
            for &cell in blanks.iter().take(STEERING) {
                let mut digits = Vec::from_iter(free_digits(geometry, &steered, cell));
                random.shuffle(&mut digits);
                steered.set(cell, digits.pop());
                match oracle.witness(&steered)? {
                    Some(found) => last = Some(found),
                    None => steered.set(cell, None),
                }
            }
            known.learn(last);
        }
        known.learn(oracle.solutions(givens, 2)?);
        Ok(known)
    }

    /// How many solutions the draft has.
    pub(super) fn count(&self) -> Count {
        self.count
    }

    /// How far it is worth counting on the draft's grid.
    pub(super) fn most_counted(&self) -> u64 {
        self.most_counted
    }

    /// A few that are not much alike.
    pub(super) fn sample(&self) -> Vec<Grid> {
        let stride = if self.has_all() { (self.grids.len() / SAMPLE).max(1) } else { 1 };
        self.grids.iter().step_by(stride).take(SAMPLE).cloned().collect()
    }

    /// Whether counting the solutions after a change takes no search.
    pub(super) fn settles(&self, trial: &Trial) -> bool {
        self.has_all() && matches!(trial.change, Change::Add(_))
    }

    /// Whether a change is known to take solutions away, and to bring none.
    pub(super) fn is_narrowed_by(&self, Trial { change, puzzle }: &Trial) -> bool {
        change.is_addition() && self.grids.iter().any(|grid| !puzzle.is_solved_by(grid))
    }

    /// The solutions after a change, up to `limit`.
    pub(super) fn count_after(
        &mut self,
        Trial { change, puzzle }: &Trial,
        limit: u64,
        oracle: &mut Oracle,
    ) -> Result<Count, GaveUp> {
        let (shape, clues) = (puzzle.geometry().shape(), change.clues().iter());
        let clues = clues.map(|it| (shape.cell(it.cell.row, it.cell.column), it.digit));
        let clues = Vec::from_iter(clues);
        if let (Change::Drop(_), Count::Exactly(1), 2) = (change, self.count, limit) {
            oracle.turn_to_draft(puzzle)?;
            let cells = Vec::from_iter(clues.iter().map(|&(cell, _)| cell));
            let is_valid = oracle.stays_valid(puzzle.givens(), &self.grids[0], &cells)?;
            return Ok(if is_valid { Count::Exactly(1) } else { Count::AtLeast(2) });
        } else if !matches!(change, Change::Add(_)) {
            oracle.turn_to_draft(puzzle)?;
            return oracle.count(puzzle.givens(), limit);
        }
        let fits = |grid: &&Grid| clues.iter().all(|&(cell, digit)| grid.get(cell) == Some(digit));
        let up_to_limit =
            |count| if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) };
        let kept = self.grids.iter().filter(fits).take(limit as usize).count() as u64;
        if self.has_all() || kept == limit {
            return Ok(up_to_limit(kept));
        }
        oracle.turn_to_draft(puzzle)?;
        if limit > 2 {
            return oracle.count(puzzle.givens(), limit);
        }
        let found = oracle.solutions(puzzle.givens(), limit)?;
        let count = up_to_limit(found.len() as u64);
        self.learn(found);
        Ok(count)
    }

    fn has_all(&self) -> bool {
        matches!(self.count, Count::Exactly(_))
    }

    fn learn(&mut self, solutions: impl IntoIterator<Item = Grid>) {
        for grid in solutions {
            if !self.grids.contains(&grid) {
                self.grids.push(grid);
            }
        }
    }
}
