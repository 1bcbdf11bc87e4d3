//! What are a puzzle's solutions? Several engines behind one interface, [`Search`].

mod auto;
mod batch;
mod candidates;
mod check;
mod cnf;
mod cp;
mod dlx;
mod engine;
mod general;
mod lanes;
mod learner;
mod monitor;
mod outcome;
#[cfg(feature = "sat")]
mod sat;
mod search;
mod simple;
mod small;
mod solver;
mod start;
mod tickets;
mod tiles;
mod vector;

pub use batch::{Batch, rounds_of};
pub use check::{Flaw, Verdict};
pub use clewdoku_core::Count;
pub use cnf::Cnf;
pub use dlx::{Covers, ExactCover, ExactCoverError};
pub use engine::{Engine, start_search};
pub use monitor::{Event, Monitor, Work};
pub use outcome::{Goal, Outcome, contradict, settled_count};
pub use search::Search;
pub use simple::Simple;
pub use small::SmallSolver;
pub use solver::{Solutions, Solver, solutions_near};
pub use vector::{VectorPath, VectorPathError};
