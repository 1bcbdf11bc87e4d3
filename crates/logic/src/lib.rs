//! How would a person solve it? Techniques, steps with their evidence, and a checker for them.
//!
//! This crate cannot reach a search engine, so it never peeks at the solution. A family of
//! techniques has a file of its name in each of four places:
//!
//! | Module | Job |
//! |---|---|
//! | `evidence` | The pattern as data, and what a picture of it shows |
//! | `find` | Finds the pattern on a `Board`, and changes nothing |
//! | `wording` | Says it in a sentence |
//! | `verify` | Re-derives the conclusions from the pattern, with no code from `find` or `board` |
//!
//! The table in `technique` declares each technique once.

mod board;
mod evidence;
mod find;
mod highlights;
mod hint;
mod level;
mod method;
mod need;
mod notation;
mod position;
mod reasoner;
mod scratch;
mod shortcut;
mod step;
mod technique;
mod verify;
mod wording;

pub use highlights::{Highlights, Link, Role};
pub use hint::Nudge;
pub use level::Level;
pub use method::{Contradiction, Ending, Method, PencilWork, Tally, Way, Worksheet, follow};
pub use need::Need;
pub use notation::Notation;
pub use position::Position;
pub use reasoner::{Path, Reasoner, Uniqueness};
pub use scratch::{Experiment, Scratch};
pub use step::{Candidate, Step, single_number};
pub use technique::{Technique, Techniques, lesson};
pub use verify::{Checker, Fault};
pub use wording::{Spelled, Symbols, all_of};
