//! The commands whose results are pictures and pages.

pub(crate) mod book;
mod failure;
mod fonts;
pub(crate) mod render;
mod series;
pub(super) mod walkthrough;
