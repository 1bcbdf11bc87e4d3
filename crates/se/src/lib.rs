//! How hard is it, on the scale of Sudoku Explainer 1.2.1?
//!
//! That program solves a puzzle one step at a time, each time with the first of thirty rules that
//! has a step, and reports the ratings of the steps it took. A rating thus belongs to one
//! particular path, and every order in this crate, however arbitrary, is part of the definition.
//! That is why it shares no technique with the rest of Clewdoku.
//!
//! ```
//! use clewdoku_core::{Budget, Grid, Meter};
//! use clewdoku_se::{Options, rate};
//!
//! let line = "..3......4.6..912..9.....6.............32.4...8...4.37..1.....857..6....86...53..";
//! let values: Vec<u8> = line.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
//! let puzzle = Grid::from_values(&values).unwrap();
//!
//! let ratings = rate(&puzzle, &Options::default(), &mut Meter::start(&Budget::default()))?;
//! assert_eq!(ratings.er.unwrap().to_string(), "7.3");
//! # Ok::<(), clewdoku_se::Error>(())
//! ```

mod bits;
mod board;
mod chains;
mod changes;
mod layout;
mod order;
mod patterns;
mod rate;
mod rating;
mod rule;
mod step;
mod unique;

pub use rate::{Error, Options, Ratings, Spread, Until, rate, trace};
pub use rating::{Rating, RatingError};
pub use rule::Rule;
pub use step::Step;
