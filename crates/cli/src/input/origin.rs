//! What an argument stands for.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clewdoku::{ReadOptions, Reader};
use same_file::Handle;

use crate::disk;

pub(super) enum Origin {
    Stdin,
    File(PathBuf),
    /// A puzzle or a link, typed as the argument.
    Typed(String),
}

impl Origin {
    /// A file if there is one by that name, or if the argument is nothing like a puzzle.
    pub(super) fn of(argument: &Path, options: &ReadOptions) -> Origin {
        // Windows drops the dots and spaces at the end of a name, so it finds an empty grid to be
        // the current directory.
        let is_name = |text: &str| !text.trim_matches(['.', ' ']).is_empty() && argument.exists();
        match argument.to_str() {
            Some("-") => Origin::Stdin,
            Some(text) if !is_name(text) && is_puzzle(text, options) => {
                Origin::Typed(text.to_owned())
            }
            _ => Origin::File(argument.to_owned()),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Origin::Stdin => "<stdin>".to_owned(),
            Origin::File(path) => path.display().to_string(),
            Origin::Typed(_) => "<argument>".to_owned(),
        }
    }

    /// The bytes in it; `None` for a pipe or a terminal.
    pub(super) fn size(&self) -> Option<u64> {
        match self {
            Origin::Stdin => disk::length(Handle::stdin().ok()?.as_file()),
            Origin::File(path) => match path.metadata() {
                Ok(metadata) => metadata.is_file().then_some(metadata.len()),
                Err(_) => Some(0),
            },
            Origin::Typed(text) => Some(text.len() as u64),
        }
    }

    /// An empty pipe is an ordinary end to a pipeline. An empty file is a mistake.
    pub(super) fn may_be_empty(&self) -> bool {
        matches!(self, Origin::Stdin) || self.size().is_none()
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Origin::Stdin) && io::stdin().is_terminal()
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Origin::Stdin => Box::new(io::stdin()),
            Origin::File(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Origin::File(path) => Box::new(File::open(path)?),
            Origin::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }
}

/// Whether text reads as a puzzle, or is so like one that a reader's error helps more than "no such file".
fn is_puzzle(text: &str, options: &ReadOptions) -> bool {
    let cells = text.bytes().filter(|b| b.is_ascii_digit() || b"._*-".contains(b)).count();
    let has_extension = Path::new(text).extension().is_some_and(|end| {
        (1..=10).contains(&end.len()) && end.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    });
    let has_rules = ["~R", "Shape~", "N4Ig", ":k:", "<^"].iter().any(|mark| text.contains(mark));
    text.contains("://")
        || (has_rules && !has_extension)
        || (cells >= 12 && 2 * cells > text.len() && !text.contains('/') && !has_extension)
        || Reader::new("", Cursor::new(text.to_owned()), options).any(|record| record.is_ok())
}
