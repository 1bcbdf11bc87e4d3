//! What Clewdoku's own front ends share. None of it is a promise: any release may change it, so
//! they depend on one exact version of this crate.

pub use crate::reader::{read_bare_or_some, read_some};
pub use clewdoku_core::rules::glyph;
pub use clewdoku_formats::{
    csv_field, is_picture, kept_text, moved, on_line, printable, printable_json, raw_annotation,
    raw_fields, rules_text, write_kept_text, write_rules, write_value,
};
#[cfg(feature = "terminal")]
pub use clewdoku_render::Page;
pub use clewdoku_render::{Overlay, OverlayItem};
pub use clewdoku_search::{Batch, contradict, settled_count};

pub use crate::advice::advice;
pub use crate::explain::position_field;
pub use crate::game::conflicts;
pub use crate::label::file_name_ahead;
pub use crate::make::numbered;
pub use crate::obstacle::only_solution;
pub use crate::staged::{StagedFile, StagingError, staging_paths};

/// The pipeline for batch jobs.
#[cfg(feature = "threads")]
pub mod pipeline {
    pub use crate::pipeline::*;
}
