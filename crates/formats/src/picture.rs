//! An input that is a picture. Another crate looks at it, and its puzzle joins the rules here.

use std::io::{self, Read};

use clewdoku_core::{Cell, Grid, Shape};

use crate::ReadOptions;
use crate::draft::Draft;
use crate::error::Fault;
use crate::input::Source;
use crate::limits::{MIB, PICTURE};

/// Reads the puzzle in a JPEG, PNG or WebP file, or says why there is none.
pub type ReadPicture = fn(&[u8], &ReadOptions) -> Result<Pictured, String>;

/// The puzzle in a picture.
#[derive(Debug)]
pub struct Pictured {
    /// The size and the boxes.
    pub shape: Shape,
    /// The print.
    pub givens: Grid,
    /// A player's digits.
    pub entries: Grid,
    /// The cells that could be read otherwise.
    pub doubts: Vec<Cell>,
    /// What its user should know before trusting it.
    pub warnings: Vec<String>,
}

pub(crate) fn unsupported(_: &[u8], _: &ReadOptions) -> Result<Pictured, String> {
    Err("a picture, and this build lacks the feature `photo`".into())
}

/// The one puzzle of a picture with its warnings, or the fault that takes its place.
pub(crate) fn read(
    file: Source,
    read_picture: ReadPicture,
    options: &ReadOptions,
) -> io::Result<(Result<Draft, Fault>, Vec<String>)> {
    let mut bytes = Vec::new();
    let pictured = match (file.take(PICTURE as u64 + 1).read_to_end(&mut bytes)?, options.format) {
        (_, Some(format)) => Err(format!("a picture, need the format {format}")),
        (..=PICTURE, None) => read_picture(&bytes, options),
        _ => Err(format!("the picture's file has over {} MiB; make it smaller", PICTURE / MIB)),
    };
    Ok(match pictured {
        Ok(Pictured { shape, givens, entries, doubts, warnings }) => {
            let (shape, entries, doubts) = (Some(shape), Some(entries), Some(doubts.into()));
            (Ok(Draft { shape, entries, doubts, is_exact: true, ..Draft::new(givens) }), warnings)
        }
        Err(cause) => (Err(Fault::new(cause)), Vec::new()),
    })
}
