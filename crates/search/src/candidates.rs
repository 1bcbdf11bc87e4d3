//! The digits that each cell has in some solution, which setters call the true candidates.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, GaveUp, Grid, Puzzle};

use crate::start::starting_candidates;
use crate::{Monitor, Solver};

/// If a puzzle has no more solutions than this, one search settles every candidate.
const SOLUTIONS_LISTED: usize = 100;
/// The nodes for a trial of several candidates at once, which need not come to an end.
const NODES_FOR_SEVERAL: u64 = 2000;

impl Solver {
    /// The digits that each cell has in some solution. If there is no solution, no cell has any.
    pub fn true_candidates(&self, puzzle: &Puzzle) -> Result<Candidates, GaveUp> {
        let (shape, mut monitor) = (puzzle.geometry().shape(), Monitor::new(&self.budget));
        let mut known =
            Known { possible: starting_candidates(puzzle), seen: Candidates::all(shape), puzzle };
        shape.cells().for_each(|cell| known.seen[cell] = DigitSet::EMPTY);

        let mut listing = crate::start_search(self.engine, puzzle, self.vector, &monitor);
        for _ in 0..SOLUTIONS_LISTED {
            match listing.next_solution(&mut monitor)? {
                Some(solution) => known.see(&solution),
                None => return Ok(known.seen),
            }
        }

        // The solutions of one search are much alike. So each trial forces candidates that none had:
        // more of them while that goes well, and one alone to learn whether it is false.
        let mut count = 1;
        loop {
            let forced = known.doubtful(count);
            let Some(&(cell, digit)) = forced.first() else { return Ok(known.seen) };
            let mut trial =
                crate::start_search(self.engine, &known.trial(&forced), self.vector, &monitor);
            let mut nodes = if forced.len() == 1 { u64::MAX } else { NODES_FOR_SEVERAL };
            match monitor.within_turn(&mut nodes, |monitor| trial.next_solution(monitor))?.flatten()
            {
                Some(solution) => {
                    known.see(&solution);
                    count = forced.len() + 1;
                }
                None if forced.len() == 1 => known.possible[cell].remove(digit),
                None => count = forced.len() / 2,
            }
        }
    }
}

struct Known<'a> {
    puzzle: &'a Puzzle,
    /// The candidates that have not proved false.
    possible: Candidates,
    /// Those of the solutions so far.
    seen: Candidates,
}

impl Known<'_> {
    fn see(&mut self, solution: &Grid) {
        solution.filled().for_each(|(cell, digit)| self.seen[cell].insert(digit));
    }

    /// Up to `count` candidates that are still in doubt, of which no two share a cell or clash.
    fn doubtful(&self, count: usize) -> Vec<(Cell, Digit)> {
        let (geometry, mut left) = (self.puzzle.geometry(), self.possible.clone());
        let pick = |cell| {
            let digit = (left[cell] - self.seen[cell]).first()?;
            geometry.peers(cell).iter().for_each(|&peer| left[peer].remove(digit));
            Some((cell, digit))
        };
        geometry.shape().cells().filter_map(pick).take(count).collect()
    }

    fn trial(&self, forced: &[(Cell, Digit)]) -> Puzzle {
        let mut candidates = self.possible.clone();
        forced.iter().for_each(|&(cell, digit)| candidates[cell] = digit.into());
        self.puzzle.clone().with_candidates(candidates).expect("they are the puzzle's own")
    }
}
