//! Checking a path from its evidence.

use std::io::Write;

use serde::Serialize;

use super::{Reply, Status};
use crate::internal::printable;
use crate::{Budget, Explainer, Record, Rejection, Transcript};

/// The reply to a [`Transcript`], which is its own request.
#[derive(Serialize)]
pub struct Verified {
    pub reason: String,
    /// The number of the step that does not hold, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected_step: Option<usize>,
    #[serde(skip)]
    status: Status,
}

impl Verified {
    pub const FIELDS: &[&str] = &["reason", "rejected_step"];

    pub fn of(transcript: &Transcript, budget: &Budget) -> Verified {
        let Err(rejection) = Explainer::default().with_budget(budget.clone()).verify(transcript)
        else {
            return Verified {
                reason: why_it_holds(transcript),
                rejected_step: None,
                status: Status::Valid,
            };
        };
        let (status, rejected_step) = match rejection {
            Rejection::Step { number, .. } => (Status::Rejected, Some(number)),
            Rejection::Ending(_) => (Status::Rejected, None),
            Rejection::GaveUp(_) => (Status::GaveUp, None),
        };
        Verified { reason: rejection.to_string(), rejected_step, status }
    }
}

fn why_it_holds(transcript: &Transcript) -> String {
    let steps = match transcript.steps.len() {
        0 => String::new(),
        1 => "1 step follows from its evidence, and ".to_owned(),
        steps => format!("{steps} steps follow from their evidence, and "),
    };
    steps
        + match transcript.status {
            Status::Solved => "the grid is filled",
            Status::NoSolution => "there is indeed no solution",
            Status::Multiple => "there are indeed several solutions",
            _ => "the grid is not yet full",
        }
}

impl Reply for Verified {
    fn status(&self) -> Status {
        self.status
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "{} ({})", self.status, printable(&self.reason));
    }
}
