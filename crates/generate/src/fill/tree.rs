//! A search that guesses at random in the first cell with the fewest candidates, and places the singles
//! that follow.

use clewdoku_core::{Digit, GaveUp, Grid};
use clewdoku_logic::{ScratchBoard, ScratchTask};

use crate::oracle::Oracle;
use crate::random::Random;

pub(super) struct TreeFill<'a> {
    /// Blank, until it is filled at the very end.
    pub(super) grid: Grid,
    /// How many more dead ends the run may meet.
    pub(super) dead_ends: u64,
    pub(super) random: &'a mut Random,
    pub(super) oracle: &'a mut Oracle,
}

pub(super) enum Run {
    Filled(Grid),
    Impossible,
    CutOff,
}

impl ScratchTask for TreeFill<'_> {
    type Output = Result<Run, GaveUp>;

    fn run(mut self, blank: impl ScratchBoard) -> Self::Output {
        self.extend(&blank)
    }
}

impl TreeFill<'_> {
    fn extend(&mut self, scratch: &impl ScratchBoard) -> Result<Run, GaveUp> {
        let Some(cell) = scratch.blanks().min_by_key(|&cell| scratch.marks(cell).len()) else {
            for digit in (0..self.grid.size()).map(Digit::from_index) {
                scratch.holders(digit).for_each(|cell| self.grid.set(cell, Some(digit)));
            }
            return Ok(Run::Filled(self.grid.clone()));
        };
        let mut digits = Vec::from_iter(scratch.marks(cell));
        self.random.shuffle(&mut digits);
        for digit in digits {
            self.oracle.charge(self.grid.size() as u64)?;
            // On the heap, since the search goes hundreds deep.
            let mut next = Box::new(scratch.clone());
            next.enter(cell, digit);
            if next.propagate_singles() {
                match self.extend(&*next)? {
                    Run::Impossible => continue,
                    run => return Ok(run),
                }
            }
            self.dead_ends -= 1;
            if self.dead_ends == 0 {
                return Ok(Run::CutOff);
            }
        }
        Ok(Run::Impossible)
    }
}
