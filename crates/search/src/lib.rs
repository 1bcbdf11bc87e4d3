//! What are a puzzle's solutions? Several engines behind one interface, [`Search`].

mod monitor;
mod search;
mod vector;

pub use monitor::{Event, Monitor, Work};
pub use search::Search;
pub use vector::{VectorPath, VectorPathError};
