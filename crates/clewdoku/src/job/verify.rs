//! Checking a path from its evidence.

use std::io::Write;

use serde::Serialize;

use super::{Reply, Status};
use crate::internal::printable;
use crate::{Audit, Budget, Explainer, Record, Rejection, Transcript};

/// The reply to a [`Transcript`], which is its own request.
#[derive(Serialize)]
pub struct Verified {
    pub reason: String,
    /// The number of the step that does not hold, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected_step: Option<usize>,
    pub steps_held: usize,
    /// The digits that those place.
    pub placed: usize,
    /// The blanks that they leave.
    pub blanks: usize,
    #[serde(skip)]
    status: Status,
}

impl Verified {
    pub const FIELDS: &[&str] = &["reason", "rejected_step", "steps_held", "placed", "blanks"];

    pub fn of(transcript: &Transcript, budget: &Budget) -> Verified {
        let Audit { rejection, steps_held, placed, blanks } =
            Explainer::default().with_budget(budget.clone()).audit(transcript);
        let (status, rejected_step) = match rejection {
            None => (Status::Valid, None),
            Some(Rejection::Step { number, .. }) => (Status::Rejected, Some(number)),
            Some(Rejection::Ending(_) | Rejection::NotStuck { .. }) => (Status::Rejected, None),
            Some(Rejection::GaveUp(_)) => (Status::GaveUp, None),
        };
        let mut reason = rejection.map_or_else(|| why_it_holds(transcript), |why| why.to_string());
        if blanks > 0 && matches!(transcript.status, Status::Solved | Status::Stuck) {
            reason += &format!("; it fills {placed} of {} blanks", placed + blanks);
        }
        Verified { reason, rejected_step, steps_held, placed, blanks, status }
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
            _ if transcript.techniques.is_some() => "its techniques go no further",
            _ => "version 1 does not say which techniques it had to try",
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
