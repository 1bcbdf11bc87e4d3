//! Notes for a record that may have been misread, which shows only when it does not solve.

use clewdoku_formats::doubts;

use crate::{Geometry, Goal, Outcome, Puzzle, Record, Shape, Solver};

/// Why a record that has no solution, or several, may have been meant otherwise than it was read.
#[inline]
pub fn advice(record: &Record, outcome: &Outcome, solver: &Solver) -> Option<String> {
    match outcome {
        Outcome::NoSolution => for_unsolvable(record, solver),
        Outcome::Multiple(_) => rounding(record),
        Outcome::Unique(_) | Outcome::Solved(_) | Outcome::GaveUp(_) => None,
    }
}

#[cold]
fn for_unsolvable(record: &Record, solver: &Solver) -> Option<String> {
    match solvable_with_tall_boxes(record, solver) {
        Some(tall) => {
            Some(format!("it has no solution with wide boxes, but has with tall ones ({tall})"))
        }
        // Rounding up changes the last digit that it keeps, which may then clash.
        None => rounding(record),
    }
}

fn rounding(record: &Record) -> Option<String> {
    let remark = "it ends in a long run of zeros; a spreadsheet may have rounded it";
    doubts(record).looks_rounded.then(|| remark.to_owned())
}

fn solvable_with_tall_boxes(record: &Record, solver: &Solver) -> Option<Shape> {
    let wide = doubts(record).box_was_assumed.then(|| record.puzzle())?;
    let mut rules = wide.geometry().rules().clone();
    rules.shape = Shape::with_box(rules.shape.box_width(), rules.shape.box_height()).ok()?;
    let mut tall = Puzzle::new(Geometry::new(rules).ok()?, wide.givens().clone()).ok()?;
    if let Some(candidates) = wide.candidates() {
        tall = tall.with_candidates(candidates.clone()).ok()?;
    }
    solver.solve(&tall, Goal::Any).solution().map(|_| tall.geometry().shape())
}
