//! The answers of a batch, in columns.

use clewdoku::job::{Obstructed, Status};
use clewdoku::{GaveUp, Obstacle, Puzzle, Record, Shortfall};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::record::write_puzzle;

/// How a row turned out. Pickled results hold these numbers, so they never change.
#[derive(Clone, Copy)]
pub(super) enum Code {
    Fine,
    Multiple,
    NoSolution,
    GaveUp,
    /// Giving up that more time would mend.
    OutOfTime,
    Error,
}

/// The status of each code after the first.
#[pyfunction]
pub(crate) fn failure_statuses() -> [&'static str; 5] {
    [Status::Multiple, Status::NoSolution, Status::GaveUp, Status::GaveUp, Status::Error]
        .map(Status::name)
}

impl From<Status> for Code {
    #[inline]
    fn from(status: Status) -> Code {
        match status {
            Status::Solved | Status::Valid | Status::Converted | Status::Stuck => Code::Fine,
            Status::Multiple => Code::Multiple,
            Status::NoSolution => Code::NoSolution,
            Status::GaveUp => Code::GaveUp,
            Status::Rejected | Status::Error => Code::Error,
        }
    }
}

/// Why a row has no answer, with the words for it unless the code says it all.
pub(super) struct RowFailure(pub(super) Code, pub(super) Option<String>);

impl From<String> for RowFailure {
    fn from(fault: String) -> RowFailure {
        RowFailure(Code::Error, Some(fault))
    }
}

impl From<GaveUp> for RowFailure {
    fn from(why: GaveUp) -> RowFailure {
        let code = if why == GaveUp::OutOfTime { Code::OutOfTime } else { Code::GaveUp };
        RowFailure(code, Some(why.to_string()))
    }
}

impl From<Obstacle> for RowFailure {
    fn from(obstacle: Obstacle) -> RowFailure {
        let code = Status::from(&obstacle).into();
        match obstacle {
            Obstacle::NoSolution(_) | Obstacle::Multiple(_) => RowFailure(code, None),
            Obstacle::GaveUp(why) => why.into(),
            _ => RowFailure(code, Some(obstacle.to_string())),
        }
    }
}

impl From<Obstructed> for RowFailure {
    fn from(why: Obstructed) -> RowFailure {
        why.obstacle.into()
    }
}

/// Each row has a status, as many numbers as the next, and either a line or as many bytes as the next.
#[derive(Default)]
pub(crate) struct Answers {
    statuses: Vec<u8>,
    pub(super) numbers: Vec<f64>,
    pub(super) bytes: Vec<u8>,
    messages: Vec<(usize, String)>,
}

/// [`Answers`] for Python. The arrays are not copies.
pub(crate) type Columns<'py> = (
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<u8>>,
    Vec<(usize, String)>,
);

impl Answers {
    /// Ends a row whose numbers and bytes have been written.
    #[inline]
    pub(super) fn end_row(&mut self, status: Code, message: Option<String>) {
        if let Some(message) = message {
            self.messages.push((self.statuses.len(), message));
        }
        self.statuses.push(status as u8);
    }

    /// Adds a line for a puzzle that was generated.
    pub(crate) fn add_made(&mut self, made: Result<Puzzle, Shortfall>) {
        let RowFailure(status, message) = match made {
            Ok(puzzle) => {
                write_puzzle(&Record::new(puzzle), &mut self.bytes);
                RowFailure(Code::Fine, None)
            }
            Err(Shortfall::GaveUp(why)) => why.into(),
            Err(shortfall) => shortfall.to_string().into(),
        };
        self.bytes.push(b'\n');
        self.end_row(status, message);
    }

    /// Takes over the rows of `more`, which come next.
    pub(super) fn append(&mut self, more: &mut Answers, rows_in_all: usize) {
        let before = self.statuses.len();
        if before == 0 {
            // Growing by copying would need the memory twice. A wrong guess does no harm.
            let bytes_in_a_row = more.bytes.len() / more.statuses.len().max(1);
            let _ = self.bytes.try_reserve_exact(bytes_in_a_row.saturating_mul(rows_in_all));
        }
        self.messages.extend(more.messages.drain(..).map(|(row, message)| (before + row, message)));
        self.statuses.append(&mut more.statuses);
        self.numbers.append(&mut more.numbers);
        self.bytes.append(&mut more.bytes);
    }

    pub(crate) fn into_columns(self, py: Python<'_>) -> Columns<'_> {
        let Answers { statuses, numbers, bytes, messages } = self;
        let [statuses, bytes] = [statuses, bytes].map(|column| PyArray1::from_vec(py, column));
        (statuses, PyArray1::from_vec(py, numbers), bytes, messages)
    }
}
