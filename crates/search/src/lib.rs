//! What are a puzzle's solutions? Several engines behind one interface, [`Search`].

mod engine;
mod monitor;
mod search;
mod simple;
mod tiles;
mod vector;

pub use engine::{Engine, UnknownEngine};
pub use monitor::{Event, Monitor, Work};
pub use search::Search;
pub use simple::Simple;
pub use vector::{VectorPath, VectorPathError};
