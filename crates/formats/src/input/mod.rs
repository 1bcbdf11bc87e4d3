//! From bytes to lines of text.

mod buffer;
#[cfg(feature = "compression")]
mod compression;
mod line;
mod unpack;

pub(crate) use buffer::{Buffer, Next};
pub(crate) use line::Line;
pub use unpack::{is_picture, unpack};

pub(crate) type Source = Box<dyn std::io::Read + Send>;
