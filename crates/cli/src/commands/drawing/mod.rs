//! The commands whose results are pictures and pages.

pub(crate) mod book;
pub(crate) mod daily;
mod failure;
mod fonts;
mod named_files;
pub(crate) mod render;
mod series;
mod style;
pub(super) mod walkthrough;
