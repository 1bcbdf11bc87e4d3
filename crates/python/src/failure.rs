//! The library's errors as Python's exceptions, which are defined in `_errors.py`.

use std::fmt::Display;

use clewdoku::job::Obstructed;
use clewdoku::{GaveUp, Obstacle};
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, import_exception};

import_exception!(clewdoku._errors, GaveUpError);
import_exception!(clewdoku._errors, MistakesError);
import_exception!(clewdoku._errors, MultipleSolutionsError);
import_exception!(clewdoku._errors, NoSolutionError);
import_exception!(clewdoku._errors, ParseError);

pub(crate) fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn gave_up(why: GaveUp) -> PyErr {
    GaveUpError::new_err(why.to_string())
}

pub(crate) fn unreadable(error: impl Into<clewdoku::ParseError>) -> PyErr {
    match error.into() {
        clewdoku::ParseError::Unreadable(error) => {
            ParseError::new_err((error.to_string(), error.line()))
        }
        error => ParseError::new_err(cause(&error)),
    }
}

/// What is wrong with some text, in one line.
pub(crate) fn cause(error: &clewdoku::ParseError) -> String {
    match error {
        clewdoku::ParseError::Unreadable(error) => error.cause().to_owned(),
        clewdoku::ParseError::Several => "the text has several puzzles, need one".to_owned(),
        error => error.to_string(),
    }
}

pub(crate) fn obstructed(why: Obstructed) -> PyErr {
    match why.obstacle {
        Obstacle::NoSolution(_) => NoSolutionError::new_err(why.message()),
        Obstacle::Multiple(_) => MultipleSolutionsError::new_err(why.message()),
        Obstacle::Mistakes(_) => MistakesError::new_err(why.message()),
        Obstacle::GaveUp(cause) => gave_up(cause),
        _ => invalid(why.message()),
    }
}
