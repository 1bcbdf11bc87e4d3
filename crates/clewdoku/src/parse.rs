//! One puzzle from text.

use std::io::Cursor;

use clewdoku_formats::plain_record;

use crate::{Puzzle, ReadError, ReadOptions, Reader, Record};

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

/// Reads the one puzzle in `text`, whatever its format. Of a saved game that is the givens.
///
/// ```
/// let error = clewdoku::parse(&".".repeat(80)).unwrap_err();
/// assert!(error.to_string().contains("80"));
/// ```
pub fn parse(text: &str) -> Result<Puzzle, ParseError> {
    parse_record(text, &ReadOptions::default()).map(Record::into_puzzle)
}

/// Like [`parse`], with options, and with the player's entries and the annotation.
///
/// ```
/// let record = clewdoku::parse_record(&format!("{} empty", ".".repeat(81)), &Default::default())?;
/// assert_eq!(record.annotation(), "empty");
/// # Ok::<(), clewdoku::ParseError>(())
/// ```
pub fn parse_record(text: &str, options: &ReadOptions) -> Result<Record, ParseError> {
    if let Some(record) = plain_record(text, options) {
        return Ok(record);
    }
    let mut records = Reader::new("<text>", Cursor::new(text.to_owned()), options);
    let first = records.next().ok_or(ParseError::Empty)??;
    match records.next().transpose()? {
        Some(_) => Err(ParseError::Several),
        None => Ok(first),
    }
}
