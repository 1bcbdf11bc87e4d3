//! Dancing Links: a solver for any exact cover problem, and Sudoku stated as one.

mod algorithm_x;
mod exact_cover;
mod links;
mod sudoku;

pub use exact_cover::{Covers, ExactCover, ExactCoverError};
pub(crate) use sudoku::Dlx;
