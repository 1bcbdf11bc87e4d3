//! How hard is it? A level and a score from the techniques that a puzzle needs, an estimate of the
//! time that people take, a grade from both, and measures of its structure.
//!
//! Every puzzle that comes here is known to have exactly one solution.

mod analysis;
mod difficulty;
mod effort;
mod grade;
mod values;

pub use analysis::{backdoor, trial_depth};
pub use difficulty::{Difficulty, difficulty};
pub use effort::{Model, SolvingTrace, effort_along};
pub use grade::{
    Grade, GradeError, efforts_of, grade, least_grade, relative_effort, technique_grade,
};
pub use values::{Values, ValuesError};
