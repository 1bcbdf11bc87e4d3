//! Making puzzles: to order, or by hand.

#[cfg(feature = "threads")]
mod climb;
mod daily;
mod generator;
mod repeats;
mod setter;
#[cfg(feature = "threads")]
mod stream;

#[cfg(feature = "threads")]
pub use climb::{Climbed, Climber, Height, Measure};
pub use daily::{Daily, DailyPuzzle, Issue, Week, WeekError};
pub use generator::{Generator, numbered};
pub use setter::Setter;

use crate::Budget;

/// Gives an unbounded budget a few minutes' work, since a search for a puzzle may never end.
fn bounded(budget: Budget) -> Budget {
    const DEFAULT_WORK: u64 = 200_000_000;
    if budget.work.is_none() && budget.time.is_none() {
        budget.with_work(DEFAULT_WORK)
    } else {
        budget
    }
}
