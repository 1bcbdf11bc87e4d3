//! One module for each command: its options, and how it words its answers.

pub(crate) mod analyze;
pub(crate) mod candidates;
pub(crate) mod check;
pub(crate) mod collect;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod convert;
pub(crate) mod count;
pub(crate) mod drawing;
pub(crate) mod explain;
pub(crate) mod hint;
pub(crate) mod judge;
pub(crate) mod make;
pub(crate) mod rate;
mod reasoning;
pub(crate) mod solve;
pub(crate) mod steps;
pub(crate) mod techniques;
pub(crate) mod verify;
pub(crate) mod web;
