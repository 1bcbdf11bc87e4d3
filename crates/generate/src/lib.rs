//! How is one made? The generator, and the setter's tools.
//!
//! A puzzle comes about in this order:
//!
//! | Module | Job |
//! |---|---|
//! | `refusal` | Turns away a wish that is known to be impossible |
//! | `fill` | Draws a full grid |
//! | `dig` | Takes clues away while the puzzle stays valid. That makes a *draft* |
//! | `grading` | Gives clues back to a draft that takes too long for its grade |
//! | `distance` | Measures how far a draft is from the wish |
//! | `search` | Tries more drafts, walks from the nearest, and pads what it finds |
//! | `variant` | Takes the place of `search` if each puzzle gets rules of its own, and lays those out |
//! | `series` | Does all that for each number of a seed |
//!
//! Every random choice and every constant in those modules is part of [`GeneratorVersion::V1`]. The
//! tests pin its puzzles. To change any, add a version and keep this one.

mod clue_masks;
mod dig;
mod distance;
mod fill;
mod givens;
mod grading;
mod oracle;
mod orbits;
mod pattern;
mod plan;
mod random;
mod refusal;
mod search;
mod series;
mod setter;
mod shuffle;
mod swaps;
mod variant;
mod wish;

pub use pattern::{Pattern, PatternError};
pub use refusal::WishError;
pub use series::{Series, Shortfall};
pub use setter::{
    Change, Neighbourhood, Prospect, Suggestion, layout_symmetry, minimize, near, suggest,
};
pub use shuffle::{shuffle, shuffle_transform};
pub use variant::RuleFamily;
pub use wish::{GeneratorVersion, Wish};
