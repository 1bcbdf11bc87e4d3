//! One module for each format, with its reader and its writer.

mod fields;
pub(crate) mod line;
pub(crate) mod miscount;
pub(crate) mod sukaku;
