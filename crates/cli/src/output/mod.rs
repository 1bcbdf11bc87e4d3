//! From answers to text, and from text to where it goes.

mod destination;
mod draw;
mod look;
mod messages;
mod progress;
mod reply;
mod sink;
mod status;
mod template;

pub(crate) use draw::Page;
pub(crate) use look::Look;
pub(crate) use messages::{report_failure, report_note};
pub(crate) use reply::{Answer, Fields, Reply, grid_text};
pub(crate) use sink::{Piece, Sink};
pub(crate) use status::{Exit, Status};
