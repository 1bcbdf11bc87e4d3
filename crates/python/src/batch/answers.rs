//! The answers of a batch, in columns.

use clewdoku::{GaveUp, Obstacle, Outcome, Puzzle, Record, Shortfall};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::record::write_puzzle;

/// How a row turned out. `_status.py` has the same list.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Fine,
    Multiple,
    NoSolution,
    GaveUp,
    /// Giving up that more time would mend.
    OutOfTime,
    Error,
}

/// Why a row has no answer, with the words for it unless the status says it all.
pub(super) struct Setback(pub(super) Status, pub(super) Option<String>);

impl From<String> for Setback {
    fn from(fault: String) -> Setback {
        Setback(Status::Error, Some(fault))
    }
}

impl From<GaveUp> for Setback {
    fn from(why: GaveUp) -> Setback {
        let status = if why == GaveUp::OutOfTime { Status::OutOfTime } else { Status::GaveUp };
        Setback(status, Some(why.to_string()))
    }
}

impl From<Obstacle> for Setback {
    fn from(obstacle: Obstacle) -> Setback {
        match obstacle {
            Obstacle::NoSolution(_) => Setback(Status::NoSolution, None),
            Obstacle::Multiple(_) => Setback(Status::Multiple, None),
            Obstacle::Mistakes(_) => Setback(Status::NoSolution, Some(obstacle.to_string())),
            Obstacle::GaveUp(why) => why.into(),
            _ => obstacle.to_string().into(),
        }
    }
}

impl Status {
    /// An outcome's status and solution.
    #[inline]
    pub(super) fn of(outcome: &Outcome) -> Result<(Status, &clewdoku::Grid), Setback> {
        match outcome {
            Outcome::Unique(grid) | Outcome::Solved(grid) => Ok((Status::Fine, grid)),
            Outcome::Multiple(grid) => Ok((Status::Multiple, grid)),
            Outcome::NoSolution => Err(Setback(Status::NoSolution, None)),
            Outcome::GaveUp(why) => Err((*why).into()),
        }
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
    pub(super) fn end_row(&mut self, status: Status, message: Option<String>) {
        if let Some(message) = message {
            self.messages.push((self.statuses.len(), message));
        }
        self.statuses.push(status as u8);
    }

    /// Adds a line for a puzzle that was generated.
    pub(crate) fn add_made(&mut self, made: Result<Puzzle, Shortfall>) {
        let Setback(status, message) = match made {
            Ok(puzzle) => {
                write_puzzle(&Record::new(puzzle), &mut self.bytes);
                Setback(Status::Fine, None)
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
