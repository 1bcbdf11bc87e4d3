//! Whether the checker is right to accept a step, judged by the plain solver.
//!
//! In a puzzle with one solution, a true conclusion stays true under any nonsense of a reason. So the
//! position is first loosened as far as the checker will bear: digits are taken out and candidates
//! put back, until only what it relies on is left. If that is no proof, some solution of the loose
//! position now goes against the step.

use clewdoku_core::{Cell, DigitSet, Grid, Puzzle};
use clewdoku_logic::{Candidate, Checker, Position, Step, Uniqueness};
use fastrand::Rng;

use crate::oracle;

/// A loose position has so many solutions that a search soon finds one, if there is any.
const NODES: u64 = 500;
const SEARCHES: usize = 3;

/// A grid that has all that the checker asks of the step's evidence, and not its conclusion.
pub(crate) fn counterexample(position: &Position, step: &Step) -> Option<Grid> {
    let (loose, mut rng) = (loosened(position, step), Rng::with_seed(0));
    let placed = step.placements().iter().map(|&candidate| (candidate, true));
    let removed = step.eliminations().iter().map(|&candidate| (candidate, false));
    placed.chain(removed).find_map(|(candidate, holds)| {
        let mut contrary = loose.clone();
        match holds {
            true => contrary.remove(candidate),
            false => _ = contrary.place(candidate),
        }
        let found = (0..SEARCHES).map(|_| oracle::quick_solution(&contrary, NODES, &mut rng));
        found.flatten().find(|solution| {
            !(step.technique().needs_uniqueness() && has_twin(solution, loose.puzzle(), step))
        })
    })
}

/// Whether the puzzle has a second solution that differs only in the step's pattern.
fn has_twin(solution: &Grid, puzzle: &Puzzle, step: &Step) -> bool {
    let (mut rest, shape) = (solution.clone(), puzzle.geometry().shape());
    for (at, _) in step.highlights().cells {
        let cell = shape.cell(at.row, at.column);
        rest.set(cell, puzzle.givens().get(cell));
    }
    let rest = Puzzle::new(puzzle.geometry().clone(), rest).unwrap();
    oracle::solutions(&Position::new(&rest), 2).len() == 2
}

fn loosened(position: &Position, step: &Step) -> Position {
    let shape = position.puzzle().geometry().shape();
    let mut loose = position.clone();
    let mut allow = |cell, more: DigitSet| {
        let next = with_candidates(&loose, cell, more);
        let is_accepted = Checker::new(&next, Uniqueness::Proven).check(step).is_ok();
        if is_accepted {
            loose = next;
        }
        is_accepted
    };
    for (cell, digit) in position.placed().filled() {
        allow(cell, digit.into());
    }
    for cell in shape.cells() {
        if !allow(cell, shape.digits()) {
            let lacking = shape.digits() - position.candidates(cell);
            lacking.iter().for_each(|digit| _ = allow(cell, digit.into()));
        }
    }
    loose
}

/// The position with a cell blank, and `more` among its candidates.
fn with_candidates(position: &Position, blank: Cell, more: DigitSet) -> Position {
    let (geometry, mut givens) = (position.puzzle().geometry(), position.puzzle().givens().clone());
    givens.set(blank, None);
    let mut result = Position::new(&Puzzle::new(geometry.clone(), givens).unwrap());
    for cell in geometry.shape().cells() {
        let candidate = |digit| Candidate { cell: geometry.shape().coordinates(cell), digit };
        let mut kept = position.candidates(cell);
        match position.placed().get(cell) {
            _ if cell == blank => kept |= more,
            Some(digit) => _ = result.place(candidate(digit)),
            None => {}
        }
        (result.candidates(cell) - kept).iter().for_each(|digit| result.remove(candidate(digit)));
    }
    result
}
