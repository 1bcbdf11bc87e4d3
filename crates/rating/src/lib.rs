//! How hard is it? A level and a score from the techniques that a puzzle needs, an estimate of the
//! time that people take, and measures of its structure.
//!
//! Every puzzle that comes here is known to have exactly one solution.

mod analysis;
mod difficulty;
mod effort;
mod values;

pub use analysis::{backdoor, trial_depth};
pub use difficulty::{Difficulty, difficulty};
pub use effort::{Model, SolvingTrace};
pub use values::{Values, ValuesError};
