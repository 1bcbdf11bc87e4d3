//! The solutions of one puzzle.

use std::sync::{Mutex, PoisonError};

use clewdoku::internal::only_solution;
use clewdoku::{Budget, Cancel, Count, Goal, Grid, Obstacle, Outcome, Solver};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::failure::{gave_up, obstructed};
use crate::record::Record;
use crate::watch::{Limits, watch, watch_under};

/// A classic puzzle's next solution takes microseconds: less than it would to let go of the GIL
/// and watch for signals.
fn is_quick(record: &Record) -> bool {
    record.0.puzzle().geometry().is_classic()
}

pub(crate) fn goal(unique: bool) -> Goal {
    if unique { Goal::Unique } else { Goal::Any }
}

#[pyfunction]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    record: &Record,
    unique: bool,
    limits: Limits,
) -> PyResult<Bound<'py, PyBytes>> {
    let work = |budget: Budget| -> Result<Grid, Obstacle> {
        let (solver, puzzle) = (Solver::default().with_budget(budget), record.0.puzzle());
        match solver.solve(puzzle, goal(unique)) {
            Outcome::Unique(solution) | Outcome::Solved(solution) => Ok(solution),
            Outcome::GaveUp(why) => Err(why.into()),
            Outcome::Multiple(_) | Outcome::NoSolution => only_solution(solver.check(puzzle)?),
        }
    };
    let solved = if is_quick(record) { work(limits.budget()) } else { watch(py, limits, work)? };
    let solution = solved.map_err(|obstacle| obstructed(&obstacle, &record.0))?;
    Ok(PyBytes::new(py, solution.values()))
}

#[pyfunction]
pub(crate) fn count(py: Python<'_>, record: &Record, limit: u64, limits: Limits) -> PyResult<u64> {
    const FEW: u64 = 1000;
    let work = |budget| Solver::default().with_budget(budget).count(record.0.puzzle(), limit);
    let is_quick = is_quick(record) && limit <= FEW;
    let counted = if is_quick { work(limits.budget()) } else { watch(py, limits, work)? };
    let (Count::Exactly(count) | Count::AtLeast(count)) = counted.map_err(gave_up)?;
    Ok(count)
}

#[pyfunction]
pub(crate) fn solutions(record: &Record, limits: Limits) -> Solutions {
    let cancel = Cancel::default();
    let solver = Solver::default().with_budget(limits.budget().with_cancel(cancel.clone()));
    let rest = Mutex::new(solver.solutions(record.0.puzzle()));
    Solutions { rest, cancel, is_quick: is_quick(record) }
}

#[pyclass(module = "clewdoku._engine")]
pub(crate) struct Solutions {
    rest: Mutex<clewdoku::Solutions<'static>>,
    cancel: Cancel,
    is_quick: bool,
}

#[pymethods]
impl Solutions {
    /// The next solution, if there is one.
    fn find<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let rest = self.rest.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut work = || rest.next().transpose();
        let next = if self.is_quick { work() } else { watch_under(py, &self.cancel, work)? };
        Ok(next.map_err(gave_up)?.map(|solution| PyBytes::new(py, solution.values())))
    }
}
