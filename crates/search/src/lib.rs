//! What are a puzzle's solutions? Several engines behind one interface, [`Search`].

mod batch;
mod check;
mod engine;
mod lanes;
mod monitor;
mod outcome;
mod search;
mod simple;
mod solver;
mod tiles;
mod vector;

pub use batch::Batch;
pub use check::{Flaw, Verdict};
pub use engine::{Engine, UnknownEngine};
pub use monitor::{Event, Monitor, Work};
pub use outcome::{Count, Goal, Outcome};
pub use search::Search;
pub use simple::Simple;
pub use solver::{Solutions, Solver};
pub use vector::{VectorPath, VectorPathError};
