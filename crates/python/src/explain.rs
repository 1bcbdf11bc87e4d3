//! Paths, hints and their verification. A step crosses as its JSON.

use clewdoku::internal::position_field;
use clewdoku::{Explainer, Obstacle, Position, Step, Symbols, Transcript};
use pyo3::prelude::*;
use serde_json::json;

use crate::failure::{ParseError, invalid, obstructed, rejected};
use crate::names::{allowed, parsed};
use crate::record::{Record, text_of};
use crate::watch::{Limits, watch};

fn symbols(record: &clewdoku::Record) -> Symbols {
    Symbols::new(|digit| record.alphabet().symbol(digit))
}

pub(crate) fn encode(steps: &[Step], record: &clewdoku::Record) -> Vec<String> {
    let symbols = symbols(record);
    let encode = |step: &Step| serde_json::to_string(&step.spelled(&symbols));
    steps.iter().map(|step| encode(step).expect("every step has a JSON form")).collect()
}

pub(crate) fn decode(step: &str) -> PyResult<Step> {
    serde_json::from_str(step).map_err(invalid)
}

/// Reasons from a record's position.
fn reason<T: Send>(
    py: Python<'_>,
    record: &Record,
    techniques: Option<Vec<String>>,
    limits: Limits,
    work: impl FnOnce(&Explainer, &Position) -> Result<T, Obstacle> + Send,
) -> PyResult<T> {
    let explainer = Explainer::default().with_techniques(allowed(techniques)?);
    let work = |budget| work(&explainer.with_budget(budget), &clewdoku::position(&record.0));
    watch(py, limits, work)?.map_err(|obstacle| obstructed(&obstacle, &record.0))
}

#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    record: &Record,
    brief: bool,
    techniques: Option<Vec<String>>,
    limits: Limits,
) -> PyResult<Vec<String>> {
    let explain = if brief { Explainer::explain_briefly } else { Explainer::explain };
    Ok(encode(&reason(py, record, techniques, limits, explain)?.steps, &record.0))
}

/// The steps of a pencil method, and a JSON list of its two tallies if it keeps any.
#[pyfunction]
pub(crate) fn follow(
    py: Python<'_>,
    record: &Record,
    method: &str,
    marks: &str,
    limits: Limits,
) -> PyResult<(Vec<String>, String)> {
    let (method, notation) = (parsed(method)?, parsed(marks)?);
    let sheet = reason(py, record, None, limits, |explainer, start| {
        let sheet = explainer.follow(method, notation, start)?;
        sheet.obstacle.clone().map_or(Ok(sheet), Err)
    })?;
    let tallies = Vec::from_iter(sheet.tally.into_iter().chain(sheet.tally_if_all_marked));
    Ok((encode(&sheet.steps, &record.0), json!(tallies).to_string()))
}

#[pyfunction]
pub(crate) fn steps(
    py: Python<'_>,
    record: &Record,
    techniques: Option<Vec<String>>,
    limits: Limits,
) -> PyResult<Vec<String>> {
    Ok(encode(&reason(py, record, techniques, limits, Explainer::steps)?, &record.0))
}

/// The mistakes as JSON, the game with those taken back, where to look, and the step.
#[pyfunction]
pub(crate) fn hint(
    py: Python<'_>,
    record: &Record,
    techniques: Option<Vec<String>>,
    limits: Limits,
) -> PyResult<(String, Record, Option<String>, Option<String>)> {
    let hint = reason(py, record, techniques, limits, Explainer::hint)?;
    let nudge = |step: &Step| step.spelled(&symbols(&record.0)).nudge(&hint.position).to_string();
    Ok((
        json!(hint.mistakes).to_string(),
        record.at(&hint.position)?,
        hint.step.as_ref().map(nudge),
        encode(hint.step.as_slice(), &record.0).pop(),
    ))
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
    let givens = text_of(|out| record.0.alphabet().write(record.0.puzzle().givens(), out));
    let mut fields = json!({ "puzzle": givens, "version": Transcript::VERSION });
    if let Some(position) = position_field(&record.0) {
        fields["position"] = position;
    }
    fields.to_string()
}

#[pyfunction]
pub(crate) fn verify(py: Python<'_>, transcript: &str, limits: Limits) -> PyResult<()> {
    let transcript = Transcript::parse(transcript).map_err(|e| ParseError::new_err(e.cause))?;
    let work = |budget| Explainer::default().with_budget(budget).verify(&transcript);
    watch(py, limits, work)?.map_err(rejected)
}
