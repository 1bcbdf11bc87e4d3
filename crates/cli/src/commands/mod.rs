//! One module for each command: its options, and how it words its answers.

pub(crate) mod analyze;
pub(crate) mod book;
pub(crate) mod check;
pub(crate) mod collect;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod convert;
pub(crate) mod count;
mod drawing;
pub(crate) mod explain;
pub(crate) mod hint;
pub(crate) mod make;
pub(crate) mod rate;
mod reasoning;
pub(crate) mod render;
pub(crate) mod solve;
pub(crate) mod steps;
mod story;
pub(crate) mod techniques;
mod verdict;
pub(crate) mod verify;
mod walkthrough;
pub(crate) mod web;
