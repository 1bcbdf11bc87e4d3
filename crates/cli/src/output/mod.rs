//! From answers to text, and from text to where it goes.

mod destination;
mod diagram;
mod draw;
mod files;
mod frame;
mod interrupt;
mod look;
mod messages;
mod names;
mod obstacle;
mod progress;
mod reply;
mod sink;
mod status;
mod template;

pub(crate) use destination::{Destination, is_staged};
pub(crate) use diagram::Diagram;
pub(crate) use draw::Page;
pub(crate) use files::Files;
pub(crate) use interrupt::watch as watch_signals;
pub(crate) use look::Look;
pub(crate) use messages::{report_failure, report_note, report_warning};
pub(crate) use names::{ending, promises_format, require_text, target_named};
pub(crate) use progress::Progress;
pub(crate) use reply::{
    Answer, Fields, Reply, grid_text, puzzle_text, record_fields, write_json, write_puzzle,
};
pub(crate) use sink::{Piece, Sink};
pub(crate) use status::{Exit, Status};
