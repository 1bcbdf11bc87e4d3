//! From answers to text, and from text to where it goes.

mod destination;
mod diagram;
mod draw;
mod files;
mod frame;
mod interrupt;
mod look;
mod messages;
mod obstacle;
mod progress;
mod reply;
mod sink;
mod status;
mod template;

pub(crate) use destination::staging;
pub(crate) use diagram::Diagram;
pub(crate) use draw::Page;
pub(crate) use files::{Files, ending};
pub(crate) use look::Look;
pub(crate) use messages::{report_failure, report_note, report_warning};
pub(crate) use obstacle::cells_at_fault;
pub(crate) use progress::Progress;
pub(crate) use reply::{Answer, Fields, Reply, grid_text, record_fields, write_json};
pub(crate) use sink::{Kept, Piece, Sink};
pub(crate) use status::{Exit, Status};
