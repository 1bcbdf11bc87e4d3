//! The one question that reading has for a solver, which this crate lacks and its caller lends.

use crate::Record;

/// Passes a record if a search of so many nodes shows that its rules settle it.
pub type Judge = fn(&Record, u64) -> Result<(), Unsettled>;

/// Why the rules that were read do not settle a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum Unsettled {
    #[error("the other rules leave several solutions")]
    Several,
    #[error("the other rules leave no solution")]
    NoSolution,
    #[error("the other rules give another solution than the file")]
    OtherSolution,
    #[error("the other rules take too long to settle the puzzle")]
    TooHard,
    #[error("no solver is at hand to tell whether that matters")]
    NoSolver,
}
