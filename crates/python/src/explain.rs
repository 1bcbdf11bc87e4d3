//! Paths, hints and their verification. A step crosses as its JSON.

use clewdoku::internal::position_field;
use clewdoku::job::{Explain, GiveHint, GridText, ListSteps, Reply, Status, Verified};
use clewdoku::{Step, Transcript};
use pyo3::prelude::*;

use crate::failure::{GaveUpError, ParseError, RejectedError, invalid, obstructed};
use crate::record::Record;
use crate::request::{json, request, run};
use crate::watch::{Limits, watch};

pub(crate) fn decode(step: &str) -> PyResult<Step> {
    serde_json::from_str(step).map_err(invalid)
}

/// The steps, and a JSON list of a pencil method's two tallies if it keeps any.
#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<(Vec<String>, String)> {
    let reply =
        run(py, &request::<Explain>(job)?, record, limits)?.into_result().map_err(obstructed)?;
    let tallies = Vec::from_iter(reply.tally.into_iter().chain(reply.tally_if_all_marked));
    Ok((reply.path.each_as_json(), json(&tallies)))
}

#[pyfunction]
pub(crate) fn steps(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<Vec<String>> {
    let reply = run(py, &request::<ListSteps>(job)?, record, limits)?;
    reply.obstructed.map_or(Ok(reply.list.each_as_json()), |why| Err(obstructed(why)))
}

/// The mistakes as JSON, the game with those taken back, where to look, and the steps. If they come
/// to no digit, there is only the first.
#[pyfunction]
pub(crate) fn hint(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<(String, Record, Option<String>, Vec<String>)> {
    let reply =
        run(py, &request::<GiveHint>(job)?, record, limits)?.into_result().map_err(obstructed)?;
    let steps = reply.told().map(|steps| steps.each_as_json()).unwrap_or_default();
    Ok((json(&reply.mistakes), record.at(&reply.position)?, reply.place.flatten(), steps))
}

/// The game after each of some steps.
#[pyfunction]
pub(crate) fn after(record: &Record, steps: Vec<String>) -> PyResult<Vec<Record>> {
    let mut position = clewdoku::position(&record.0);
    let take = |step: &String| {
        position.apply(&decode(step)?);
        record.at(&position)
    };
    steps.iter().map(take).collect()
}

/// The fields of a transcript that say where it starts, as JSON.
#[pyfunction]
pub(crate) fn heading(record: &Record) -> String {
    let record = &record.0;
    #[derive(serde::Serialize)]
    struct Heading {
        puzzle: GridText,
        version: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<serde_json::Value>,
    }
    let puzzle = GridText::new(record.puzzle().givens(), record);
    json(&Heading { puzzle, version: Transcript::VERSION, position: position_field(record) })
}

#[pyfunction]
pub(crate) fn verify(py: Python<'_>, transcript: &str, limits: Limits) -> PyResult<()> {
    let transcript = Transcript::parse(transcript).map_err(|e| ParseError::new_err(e.cause))?;
    let reply = watch(py, limits, |budget| Verified::of(&transcript, &budget))?;
    match reply.status() {
        Status::Valid => Ok(()),
        Status::GaveUp => Err(GaveUpError::new_err(reply.reason)),
        _ => Err(RejectedError::new_err((reply.reason, reply.rejected_step))),
    }
}
