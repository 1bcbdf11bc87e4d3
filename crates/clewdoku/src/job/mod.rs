//! What the command, Python and JavaScript can be asked to do. Each job is a request that can be
//! deserialised, and its reply serialises as the fields of `clew --json`. The front ends only translate.
//!
//! Like [`internal`](crate::internal), these types are no promise. Their JSON and their lines are.

mod analyze;
mod candidates;
mod check;
#[cfg(feature = "threads")]
mod climb;
mod compare;
mod envelope;
mod explain;
mod generate;
mod hint;
mod judge;
mod listing;
mod obstructed;
mod range;
mod rate;
mod rules;
mod select;
mod setter;
mod solve;
mod status;
mod step_list;
mod summary;
mod technique;
mod template;
mod text;
mod verify;
pub mod wire;

pub use analyze::*;
pub use candidates::*;
pub use check::*;
#[cfg(feature = "threads")]
pub use climb::*;
pub use compare::*;
pub use envelope::*;
pub use explain::*;
pub use generate::*;
pub use hint::*;
pub use judge::*;
pub use listing::*;
pub use obstructed::*;
pub use range::*;
pub use rate::*;
pub use rules::*;
pub use select::*;
pub use setter::*;
pub use solve::*;
pub use status::*;
pub use step_list::*;
pub use summary::*;
pub use technique::*;
pub use template::*;
pub use text::*;
pub use verify::*;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::internal::{Batch, write_kept_text};
use crate::{Budget, GaveUp, Outcome, Record, Unwritable};

/// A request that is answered for one record at a time.
pub trait Job: Sync {
    type Reply: Reply;

    /// The names of the fields that its replies may have, beyond those of an [`Envelope`].
    const FIELDS: &[&str];

    /// Whether its replies are puzzles, which can be written in any format.
    const LISTS_PUZZLES: bool = false;

    /// A batch that solves many puzzles ahead of [`Job::reply`], if their outcomes are of use.
    fn batch(&self, _budget: &Budget) -> Option<Batch> {
        None
    }

    fn reply(&self, task: Task) -> Self::Reply;

    /// The reply to a record that stands alone.
    fn run(&self, record: &Record, budget: &Budget) -> Self::Reply {
        self.reply(Task { record, budget, outcome: None, index: 0 })
    }
}

/// Reads a request from JSON. The error names no place, since the caller never saw that text.
pub fn parse_request<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json).map_err(|error| {
        let message = error.to_string();
        message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
    })
}

/// One record of a job.
pub struct Task<'a> {
    pub record: &'a Record,
    pub budget: &'a Budget,
    /// What the job's batch found, if the puzzle went through it.
    pub outcome: Option<Outcome>,
    /// The record's place among all of the job's, from 0.
    pub index: u64,
}

/// What a job found for one record.
pub trait Reply: Serialize {
    fn status(&self) -> Status;

    /// Whether the puzzle had the outcome that the job hopes for.
    fn is_wanted(&self) -> bool {
        self.status().is_wanted()
    }

    /// Appends the text that it has in a pipe, without the line's end.
    fn line(&self, record: &Record, out: &mut Vec<u8>);

    /// Appends the whole line, with the record's annotation if that is to be kept.
    #[inline(always)]
    fn write(&self, record: &Record, keep: bool, out: &mut Vec<u8>) -> Result<(), Unwritable> {
        self.line(record, out);
        if keep {
            write_kept_text(self.subject().unwrap_or(record), out);
        }
        out.push(b'\n');
        Ok(())
    }

    /// What to tell the user besides.
    fn remarks(&self) -> &[Remark] {
        &[]
    }

    /// Why its search ended without an answer, if it did.
    fn gave_up(&self) -> Option<GaveUp> {
        None
    }

    /// The record to name beside it, if the one that was asked about has a stale solution.
    fn subject(&self) -> Option<&Record> {
        None
    }

    /// The puzzle that it adds to a list.
    fn listed(&self) -> Option<&Record> {
        None
    }
}

/// A sentence about a record that is no part of the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Note(String),
    Warning(String),
}
