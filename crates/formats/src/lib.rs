//! How is a puzzle written down? Readers, writers and the detector that chooses between them.
//!
//! ```
//! use clewdoku_formats::{ReadOptions, Reader, Target};
//!
//! let pasted = "1 . . 4 . . . .  . . . . 4 . . 1 #rules=diagonal";
//! let mut written = Vec::new();
//! for record in Reader::new("pasted", pasted.as_bytes(), &ReadOptions::default()) {
//!     Target::Line.write(&record?, &mut written)?;
//! }
//! assert_eq!(written, b"1..4........4..1 #rules=diagonal\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Bytes flow one way, and no import points back:
//!
//! 1. `input` unpacks them and cuts them into lines.
//! 2. `detect` shows each line to the reader of its format, in `formats`.
//! 3. That returns a `Draft` of what it sees, with all that it has no use for.
//! 4. `collector` has `unread` judge the latter, and joins the draft with its rules into a
//!    [`Record`].
//!
//! To read a new format of one line, write its `attempt` in `formats`, add that to the table in
//! `detect/lines.rs`, and take it out of `formats/foreign.rs`. Its rules go into the draft's `tag`.

mod alphabet;
mod collector;
mod context;
mod detect;
mod draft;
mod dropped;
mod error;
mod fields;
mod formats;
mod input;
mod judge;
mod labels;
mod limits;
mod map;
mod marks;
mod mention;
mod metadata;
mod options;
mod picture;
mod prose;
mod reader;
mod record;
mod scan;
mod symbols;
mod tag;
mod target;
mod text;
mod unread;
mod writer;

pub use alphabet::Alphabet;
pub use dropped::Dropped;
pub use error::ReadError;
pub use formats::share::page_link;
pub use input::{is_picture, unpack};
pub use judge::{Judge, Unsettled};
pub use marks::Notes;
pub use options::{Format, OptionsError, ReadOptions};
pub use picture::{Pictured, ReadPicture};
pub use reader::{Reader, plain_record, read_bare_or_some, read_some};
pub use record::{
    Doubts, Record, doubts, has_damaged_solution, kept_text, moved, on_line, raw_annotation,
    raw_fields, write_kept_text,
};
pub use tag::{rules_text, write_rules};
pub use target::{Target, Unwritable};
pub use text::{csv_field, printable, printable_json, write_value};
pub use writer::Writer;
