//! The commands that make puzzles: to order, or from a setter's draft.

pub(crate) mod climb;
mod exclusion;
pub(crate) mod generate;
pub(crate) mod setter;
mod wish;

pub(super) use wish::WishArgs;
