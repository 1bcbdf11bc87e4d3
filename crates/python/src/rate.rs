//! How hard one puzzle is. Each function gives the fields of the command's JSON.

use clewdoku::job::{Analyze, Rate};
use clewdoku::{Technique, Values};
use pyo3::prelude::*;

use crate::failure::obstructed;
use crate::names::parsed;
use crate::record::Record;
use crate::request::{json, request, run};
use crate::watch::Limits;

#[pyfunction]
pub(crate) fn rate(py: Python<'_>, record: &Record, job: &str, limits: Limits) -> PyResult<String> {
    run(py, &request::<Rate>(job)?, record, limits)?
        .into_result()
        .map(|it| json(&it))
        .map_err(obstructed)
}

#[pyfunction]
pub(crate) fn analyze(py: Python<'_>, record: &Record, limits: Limits) -> PyResult<String> {
    run(py, &Analyze, record, limits)?.into_result().map(|it| json(&it)).map_err(obstructed)
}

/// The value of each technique by the text of a file for `clew rate --values`.
#[pyfunction]
pub(crate) fn values(text: &str) -> PyResult<Vec<(&'static str, u32)>> {
    let values: Values = parsed(text)?;
    Ok(Technique::ALL.iter().map(|&technique| (technique.id(), values.of(technique))).collect())
}
