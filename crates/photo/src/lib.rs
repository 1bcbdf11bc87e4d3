//! Which puzzle does a picture show?
//!
//! 1. `grid` finds where the lines cross, and straightens the picture by those points.
//! 2. `cells` turns it upright, and has the `model` look at each cell.
//! 3. `ink` tells print from a player's writing. That makes a [`Scan`], which has only likelihoods.
//! 4. `reading` chooses among those with a solver's help, and lists its doubts in a [`Reading`].
//!
//! `training/` has the script that makes the model's weights.

mod cells;
#[cfg(feature = "decode")]
mod decode;
mod grid;
mod ink;
mod model;
mod picture;
mod plane;
mod point;
mod reading;
mod refusal;
mod scan;
mod statistics;
mod view;

pub use picture::Picture;
pub use reading::{Reading, Solutions};
pub use refusal::Refusal;
pub use scan::Scan;
