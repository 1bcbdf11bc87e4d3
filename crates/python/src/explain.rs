//! Paths, hints and their verification. A step crosses as its JSON.

use clewdoku::internal::position_field;
use clewdoku::job::{
    Explain, Explained, GiveHint, GridText, Judge, ListSteps, Obstructed, Reply, Status, Verified,
};
use clewdoku::{Step, Technique, Transcript};
use pyo3::prelude::*;

use crate::failure::{ParseError, invalid, obstructed};
use crate::record::Record;
use crate::request::{json, request, run, with_status};
use crate::watch::{Limits, watch};

pub(crate) fn decode(step: &str) -> PyResult<Step> {
    serde_json::from_str(step).map_err(invalid)
}

/// The fields of a transcript that say why it does not fill the grid, as JSON.
pub(crate) fn ending(reply: &Explained) -> String {
    #[derive(serde::Serialize)]
    struct Ending<'a> {
        status: Status,
        #[serde(flatten)]
        obstructed: &'a Option<Obstructed>,
        #[serde(skip_serializing_if = "Option::is_none")]
        techniques: &'a Option<Vec<Technique>>,
    }
    let Explained { obstructed, techniques, .. } = reply;
    json(&Ending { status: reply.status(), obstructed, techniques })
}

/// The steps, a JSON list of a pencil method's two tallies if it keeps any, and the [`ending`].
#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<(Vec<String>, String, String)> {
    let reply =
        run(py, &request::<Explain>(job)?, record, limits)?.into_result().map_err(obstructed)?;
    let tallies = Vec::from_iter(reply.tally.into_iter().chain(reply.tally_if_all_marked));
    Ok((reply.path.each_as_json(), json(&tallies), ending(&reply)))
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

/// The fields of the command's JSON, whatever the verdict.
#[pyfunction]
pub(crate) fn verify(py: Python<'_>, transcript: &str, limits: Limits) -> PyResult<String> {
    let transcript = Transcript::parse(transcript).map_err(|e| ParseError::new_err(e.cause))?;
    watch(py, limits, |budget| with_status(&Verified::of(&transcript, &budget)))
}

#[pyfunction]
pub(crate) fn judge(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<String> {
    let reply = run(py, &request::<Judge>(job)?, record, limits)?;
    reply.into_result().map(|judged| with_status(&judged)).map_err(obstructed)
}
