//! How would a person solve it? Techniques, steps with their evidence, and a checker for them.
//!
//! This crate cannot reach a search engine, so it never peeks at the solution.
//!
//! | Module | Job |
//! |---|---|
//! | `techniques` | A file for each technique or family, and the one table of them |
//! | `catalogue` | What that table declares: names, levels, lessons |
//! | `find`, `wording`, `verify` | What the techniques' finders, sentences and checks have in common |
//! | `reasoning` | Makes boards, and runs the finders on them for steps, paths, levels and hints |

// `techniques` turns this lint back on.
#![allow(clippy::disallowed_types)]

mod catalogue;
mod claim;
mod find;
mod highlights;
mod legend;
mod level;
mod notation;
mod position;
mod reasoning;
mod step;
mod techniques;
mod verify;
mod wording;

pub use catalogue::{LessonFile, Techniques, VarietyExample};
pub use claim::Claim;
pub use highlights::{Highlights, Link, Role};
pub use legend::Part;
pub use level::Level;
pub use notation::Notation;
pub use position::Position;
pub use reasoning::attribution::Attribution;
pub use reasoning::hint::Nudge;
pub use reasoning::method::{
    Contradiction, Ending, Method, PencilWork, Tally, Way, Worksheet, follow,
};
pub use reasoning::need::Need;
pub use reasoning::reasoner::{Path, Reasoner, Uniqueness};
pub use reasoning::scratch::{ScratchBoard, ScratchTask};
pub use step::{Candidate, Step, single_number};
pub use techniques::Technique;
pub use verify::{Checker, Fault};
pub use wording::{ProofLine, Spelled, Symbols, all_of};
