//! Reasoning on a draft that has several solutions.

use clewdoku_core::Meter;
use clewdoku_logic::Uniqueness;

use super::solution::{remainder, require_a_solution};
use crate::{Candidates, Explainer, Obstacle, Position, Step};

impl Explainer {
    /// The steps of [`Explainer::explain`], for a puzzle that may have several solutions. Each then
    /// holds in all that the position allows, and none assumes uniqueness. With every technique, they
    /// leave each cell just the digits that it has in some solution.
    pub fn explain_draft(&self, position: &Position) -> Result<Vec<Step>, Obstacle> {
        match self.explain(position) {
            Err(Obstacle::Multiple(_)) => self.steps_in_all_solutions(position),
            path => Ok(path?.steps),
        }
    }

    pub(crate) fn steps_in_all_solutions(&self, start: &Position) -> Result<Vec<Step>, Obstacle> {
        let mut meter = Meter::start(&self.budget);
        let possible = self.true_candidates(start)?;
        let reasoner = self.reasoner(start, Uniqueness::Unknown);
        let (mut position, mut steps) = (start.clone(), Vec::new());
        // Search says only when to stop. In an open grid, logic would take long to find that out.
        while leaves_a_conclusion(&position, &possible)
            && let Some(step) = reasoner.easiest_step(&position, &mut meter)?
        {
            position.apply(&step);
            steps.push(step);
        }
        Ok(steps)
    }

    /// The digits that each cell has in some solution that a draft's position allows.
    pub(super) fn true_candidates(&self, position: &Position) -> Result<Candidates, Obstacle> {
        require_a_solution(position, &self.solver())?;
        Ok(self.solver().true_candidates(&remainder(position))?)
    }
}

/// Whether some blank has a candidate that is in no solution, or one that is in all.
fn leaves_a_conclusion(position: &Position, possible: &Candidates) -> bool {
    let cells = position.puzzle().geometry().shape().cells();
    let mut blanks = cells.filter(|&cell| position.placed().get(cell).is_none());
    blanks.any(|cell| position.candidates(cell) != possible[cell] || possible[cell].len() == 1)
}
