//! Making puzzles: to order, or by hand.

mod generator;
mod setter;
mod sieve;
#[cfg(feature = "threads")]
mod stream;

pub use generator::{Generator, numbered};
pub use setter::Setter;

use crate::Budget;

/// A search for a puzzle need not end, so a budget with no bound gets this one: a few minutes' work.
fn bounded(budget: Budget) -> Budget {
    const DEFAULT_WORK: u64 = 200_000_000;
    if budget.work.is_none() && budget.time.is_none() {
        budget.with_work(DEFAULT_WORK)
    } else {
        budget
    }
}
