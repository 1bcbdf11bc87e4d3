//! The solutions of one puzzle.

use std::sync::{Mutex, PoisonError};

use clewdoku::internal::only_solution;
use clewdoku::job::{
    Check, Compare, CountSolutions, Envelope, FindCandidates, Job, Obstructed, Search, Solve,
};
use clewdoku::{Budget, Cancel, Engine, Grid, Obstacle};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::failure::{gave_up, obstructed};
use crate::names::parsed;
use crate::record::Record;
use crate::request::{json, request, run};
use crate::watch::{Limits, watch, watch_under};

/// The default engine finds a classic puzzle's next solution in microseconds: less than it would take
/// to let go of the GIL and watch for signals.
fn is_quick(record: &Record, search: Search) -> bool {
    record.0.puzzle().geometry().is_classic() && search.engine == Engine::Auto
}

/// These calls are too short to parse a request from JSON.
fn search(engine: Option<&str>) -> PyResult<Search> {
    Ok(Search { engine: engine.map(parsed).transpose()?.unwrap_or_default(), vector: None })
}

#[pyfunction]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    record: &Record,
    unique: bool,
    engine: Option<&str>,
    limits: Limits,
) -> PyResult<Bound<'py, PyBytes>> {
    let job = Solve { any: !unique, stats: false, search: search(engine)? };
    let work = |budget: Budget| -> Result<Grid, Obstacle> {
        let reply = job.run(&record.0, &budget);
        match (reply.solution, reply.gave_up) {
            (Some(solution), _) if reply.unique != Some(false) => Ok(solution.grid),
            (_, Some(why)) => Err(why.into()),
            _ => only_solution(job.search.solver(&budget).check(record.0.puzzle())?),
        }
    };
    let is_quick = is_quick(record, job.search);
    let solved = if is_quick { work(limits.budget()) } else { watch(py, limits, work)? };
    let solution = solved.map_err(|obstacle| obstructed(Obstructed::new(obstacle, &record.0)))?;
    Ok(PyBytes::new(py, solution.values()))
}

#[pyfunction]
pub(crate) fn count(
    py: Python<'_>,
    record: &Record,
    limit: u64,
    engine: Option<&str>,
    limits: Limits,
) -> PyResult<u64> {
    const FEW: u64 = 1000;
    let job = CountSolutions { limit, search: search(engine)? };
    let counted = match is_quick(record, job.search) && limit <= FEW {
        true => job.run(&record.0, &limits.budget()),
        false => run(py, &job, record, limits)?,
    };
    Ok(counted.into_result().map_err(gave_up)?.count)
}

/// The object of `clew check --json`, and the digits of the solutions that it has.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<(String, Vec<Vec<u8>>)> {
    let reply =
        run(py, &request::<Check>(job)?, record, limits)?.into_result().map_err(obstructed)?;
    let grids = reply.solution.iter().chain(reply.solutions.iter().flat_map(|two| two.iter()));
    let digits = grids.map(|text| text.grid.values().to_vec()).collect();
    Ok((json(&Envelope::new(&record.0, &reply)), digits))
}

/// For each cell, the digits that it has in some solution, as bits.
#[pyfunction]
pub(crate) fn true_candidates(
    py: Python<'_>,
    record: &Record,
    engine: Option<&str>,
    limits: Limits,
) -> PyResult<Vec<u32>> {
    let job = FindCandidates { search: search(engine)? };
    let found = run(py, &job, record, limits)?.into_result().map_err(obstructed)?;
    Ok(found.sets.sets().iter().map(|set| set.bits()).collect())
}

/// The object of `clew compare --json`.
#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<String> {
    let reply = run(py, &request::<Compare>(job)?, record, limits)?;
    Ok(json(&Envelope::new(&record.0, &reply)))
}

#[pyfunction]
pub(crate) fn solutions(
    record: &Record,
    engine: Option<&str>,
    limits: Limits,
) -> PyResult<Solutions> {
    let (cancel, search) = (Cancel::default(), search(engine)?);
    let solver = search.solver(&limits.budget().with_cancel(cancel.clone()));
    let rest = Mutex::new(solver.solutions(record.0.puzzle()));
    Ok(Solutions { rest, cancel, is_quick: is_quick(record, search) })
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
