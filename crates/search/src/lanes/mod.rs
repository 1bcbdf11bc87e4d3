//! The batch solver: one classic puzzle in each bit of a vector.
//!
//! A 256-bit register holds one fact about 256 puzzles, so solving is AND, OR and XOR with almost no
//! branch on the data. `docs/design/lanes.md` has the design. Read it here in this order:
//!
//! | Module  | Job |
//! |---------|-----|
//! | `span`  | where a digit can lie in a box |
//! | `board` | the state of all lanes |
//! | `sweep` | propagation |
//! | `history` | where conflicts were met |
//! | `guess` | choosing a cell |
//! | `stack` | the guesses to come back to |
//! | `round` | the search that joins these |
//! | `transpose` | grids into and out of the lanes |
//! | `pool`  | which puzzle runs in which lane, and when |

#![allow(clippy::needless_range_loop, reason = "one index walks several parallel arrays")]

mod board;
mod gates;
mod guess;
mod history;
mod pool;
mod round;
mod span;
mod stack;
mod sweep;
mod transpose;

pub(crate) use pool::{Lanes, lanes, solve_classic};
pub(crate) use transpose::Packed;
