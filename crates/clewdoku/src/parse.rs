//! One puzzle from text.

use std::io::Cursor;

use crate::{Puzzle, ReadError, ReadOptions, Reader};

/// Why some text is not one puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum ParseError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("the text has no puzzle")]
    Empty,
    #[error("the text has several puzzles; use a Reader for those")]
    Several,
}

/// Reads the one puzzle in `text`, whatever its format. Of a saved game that is the givens; a
/// [`Reader`] also yields the player's entries, and annotations.
///
/// ```
/// let error = clewdoku::parse(&".".repeat(80)).unwrap_err();
/// assert!(error.to_string().contains("80"));
/// ```
pub fn parse(text: &str) -> Result<Puzzle, ParseError> {
    let mut records = Reader::new("<text>", Cursor::new(text.to_owned()), &ReadOptions::default());
    let first = records.next().ok_or(ParseError::Empty)??;
    match records.next().transpose()? {
        Some(_) => Err(ParseError::Several),
        None => Ok(first.into_puzzle()),
    }
}
