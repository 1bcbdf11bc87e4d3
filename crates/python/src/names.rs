//! The library's enums, which Python knows by their names.

use std::fmt::Display;
use std::str::FromStr;

use clewdoku::{Level, Technique, Techniques};
use pyo3::prelude::*;

use crate::failure::invalid;

pub(crate) fn parsed<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(invalid)
}

/// The techniques named, or else all. A level stands for all up to it.
pub(crate) fn allowed(names: Option<Vec<String>>) -> PyResult<Techniques> {
    let Some(names) = names else { return Ok(Techniques::ALL) };
    names.iter().try_fold(Techniques::from_iter([]), |all, name| {
        let technique = |_| parsed::<Technique>(name).map(Techniques::from);
        Ok(all | parsed::<Level>(name).map(Techniques::up_to).or_else(technique)?)
    })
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
