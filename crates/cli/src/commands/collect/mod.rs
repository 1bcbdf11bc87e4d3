//! The commands whose output is a collection again: puzzles, each with its rules and annotation.

pub(crate) mod canon;
pub(crate) mod dedupe;
pub(crate) mod filter;
mod listing;
mod measures;
pub(crate) mod shuffle;
pub(crate) mod sort;
