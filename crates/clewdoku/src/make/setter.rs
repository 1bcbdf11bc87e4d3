//! Puzzles by hand.

use std::ops::ControlFlow;

use clewdoku_generate::{layout_symmetry, minimize, near, suggest};

use super::bounded;
use crate::obstacle::only_solution;
use crate::{
    Budget, Candidates, CellSet, GaveUp, Level, Neighbourhood, Obstacle, Pattern, Puzzle, Solver,
    Suggestion, Symmetry,
};

/// A setter's tools. They change a draft's clues, and its cages, lines and other rules that lie on
/// cells. A candidate grid keeps its
/// [eliminations](Puzzle::with_givens).
///
/// ```
/// use clewdoku::{Prospect, Setter};
///
/// let draft = clewdoku::parse(
///     ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..9..",
/// )?;
/// let best = &Setter::default().suggest(&draft, None, 5)?[0];
/// assert!(matches!(best.prospect, Prospect::Valid(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Setter {
    symmetry: Option<Symmetry>,
    budget: Budget,
}

impl Default for Setter {
    fn default() -> Setter {
        Setter { symmetry: None, budget: bounded(Budget::default()) }
    }
}

impl Setter {
    /// These tools, giving and taking clues together with their images under a symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Setter {
        Setter { symmetry: Some(symmetry), ..self }
    }

    /// These tools with a budget, which each call gets afresh. With no bound on work or time, a call
    /// gives up after a few minutes.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Setter {
        Setter { budget: bounded(budget), ..self }
    }

    /// The best `limit` single changes to a draft. First come those that make it valid, nearest to
    /// `level` if one is wanted, and then those that leave it the fewest solutions.
    ///
    /// Each makes progress, so following them comes to an end, where the list is empty. A valid draft
    /// stays valid. It gets nearer to `level`, or keeps its own and gains a clue if it must get easier
    /// and otherwise loses one.
    ///
    /// Unless a symmetry was named, they keep that of the clues, or with no clues that of the rules.
    pub fn suggest(
        &self,
        draft: &Puzzle,
        level: Option<Level>,
        limit: usize,
    ) -> Result<Vec<Suggestion>, GaveUp> {
        let draft = &draft.simplified();
        let (clues, shape) = (Pattern::of(draft.givens()).cells(), draft.geometry().shape());
        // An empty grid and a full one have every symmetry, but not by design.
        let is_designed = (1..shape.cell_count()).contains(&clues.len());
        let own = is_designed.then(|| Symmetry::of(clues, shape));
        let symmetry = self.symmetry.or(own).or_else(|| layout_symmetry(draft.geometry()));
        suggest(draft, symmetry.unwrap_or_default(), level, limit, &self.budget)
    }

    /// The cells in which a draft's solutions differ: none unless it has several.
    pub fn ambiguous_cells(&self, draft: &Puzzle) -> Result<CellSet, GaveUp> {
        let (solver, shape) =
            (Solver::default().with_budget(self.budget.clone()), draft.geometry().shape());
        let solution = |puzzle: &Puzzle| solver.solutions(puzzle).next().transpose();
        let (draft, mut cells) = (draft.simplified(), CellSet::EMPTY);
        let Some(first) = solution(&draft)? else { return Ok(cells) };
        for (cell, digit) in first.filled() {
            if !cells.contains(cell) && draft.givens().get(cell).is_none() {
                let mut others =
                    draft.candidates().cloned().unwrap_or_else(|| Candidates::all(shape));
                others[cell].remove(digit);
                let trial = draft.clone().with_candidates(others).expect("they have its size");
                cells = solution(&trial)?.map_or(cells, |other| cells | first.differences(&other));
            }
        }
        Ok(cells)
    }

    /// A valid puzzle less each clue that it can do without, taken in typewriter order, or in an
    /// order that `seed` picks, and then less each such rule. If a symmetry was named, a clue or a
    /// rule goes only with all its images.
    pub fn minimize(&self, puzzle: &Puzzle, seed: Option<u64>) -> Result<Puzzle, Obstacle> {
        let puzzle = puzzle.simplified();
        only_solution(Solver::default().with_budget(self.budget.clone()).check(&puzzle)?)?;
        Ok(minimize(&puzzle, self.symmetry.unwrap_or_default(), seed, &self.budget)?)
    }

    /// Shows `visit` each valid puzzle that lacks just `remove` of the draft's clues and has `add`
    /// others, until it breaks. Another digit in a clue's cell is one of each. If a symmetry was named,
    /// only the puzzles that have it are shown.
    pub fn near(
        &self,
        draft: &Puzzle,
        remove: usize,
        add: usize,
        visit: impl FnMut(Puzzle) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        self.neighbours(draft, Neighbourhood::Exchange { remove, add }, visit)
    }

    /// Like [`Setter::near`], for any neighbourhood, such as one that keeps the pattern of the clues.
    pub fn neighbours(
        &self,
        draft: &Puzzle,
        neighbourhood: Neighbourhood,
        mut visit: impl FnMut(Puzzle) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        let fits =
            |puzzle: &Puzzle| self.symmetry.is_none_or(|s| Pattern::of(puzzle.givens()).has(s));
        near(&draft.simplified(), neighbourhood, &self.budget, &mut |puzzle| {
            if fits(&puzzle) { visit(puzzle) } else { ControlFlow::Continue(()) }
        })
    }
}
