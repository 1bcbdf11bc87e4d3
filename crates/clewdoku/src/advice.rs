//! Doubts about the reading of a record that only solving can raise.

use crate::{Geometry, Goal, Outcome, Puzzle, Record, Shape, Solver};

/// Why a record that has no solution, or several, may have been meant otherwise than it was read.
#[inline]
pub fn advice(record: &Record, outcome: &Outcome, solver: &Solver) -> Option<String> {
    match outcome {
        Outcome::NoSolution => for_unsolvable(record, solver),
        Outcome::Multiple(_) => record.remark_if_ambiguous().map(str::to_owned),
        Outcome::Unique(_) | Outcome::Solved(_) | Outcome::GaveUp(_) => None,
    }
}

#[cold]
fn for_unsolvable(record: &Record, solver: &Solver) -> Option<String> {
    match solvable_with_tall_boxes(record, solver) {
        Some(tall) => {
            Some(format!("it has no solution with wide boxes, but has with tall ones ({tall})"))
        }
        None => record.remark_if_unsolvable().map(str::to_owned),
    }
}

fn solvable_with_tall_boxes(record: &Record, solver: &Solver) -> Option<Shape> {
    let wide = record.box_was_assumed().then(|| record.puzzle())?;
    let mut rules = wide.geometry().rules().clone();
    rules.shape = Shape::with_box(rules.shape.box_width(), rules.shape.box_height()).ok()?;
    let mut tall = Puzzle::new(Geometry::new(rules).ok()?, wide.givens().clone()).ok()?;
    if let Some(candidates) = wide.candidates() {
        tall = tall.with_candidates(candidates.clone()).ok()?;
    }
    solver.solve(&tall, Goal::Any).solution().map(|_| tall.geometry().shape())
}
