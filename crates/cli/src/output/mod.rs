//! From answers to text, and from text to where it goes.

mod destination;
mod exit;
mod files;
mod interrupt;
mod look;
mod messages;
mod names;
mod pretty;
mod printer;
mod progress;
mod sink;

pub(crate) use clewdoku::internal::Page;
pub(crate) use destination::{Destination, is_staged};
pub(crate) use exit::Exit;
pub(crate) use files::Files;
pub(crate) use interrupt::watch as watch_signals;
pub(crate) use look::Look;
pub(crate) use messages::{report_failure, report_note, report_warning};
pub(crate) use names::{ending, promises_format, require_text, target_named};
pub(crate) use pretty::{Pretty, draw_obstacle};
pub(crate) use printer::{Printer, write_json};
pub(crate) use progress::Progress;
pub(crate) use sink::{Piece, Sink};
