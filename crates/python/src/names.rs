//! The library's enums, which Python knows by their names.

use std::fmt::Display;
use std::str::FromStr;

use clewdoku::{Engine, Level, Technique};
use pyo3::prelude::*;

use crate::failure::invalid;

pub(crate) fn parsed<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(invalid)
}

/// The names of the levels. A batch gives a level as its place here.
#[pyfunction]
pub(crate) fn levels() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.name()).collect()
}

/// The ids of the techniques. A batch gives a technique as its place here.
#[pyfunction]
pub(crate) fn techniques() -> Vec<&'static str> {
    Technique::ALL.iter().map(|technique| technique.id()).collect()
}

#[pyfunction]
pub(crate) fn engines() -> Vec<&'static str> {
    Engine::ALL.iter().map(|engine| engine.name()).collect()
}
