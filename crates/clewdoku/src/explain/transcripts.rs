//! A file of paths.

use std::io::{self, BufRead, BufReader, Read};

use clewdoku_formats::unpack;

use super::{Transcript, TranscriptError};

/// The bytes in one object: some hundred times the longest path of a 9x9 puzzle.
const MOST_BYTES: usize = 64 << 20;
/// The empty lines that may come in a row.
const MOST_EMPTY_LINES: usize = 1_000_000;

/// Reads transcripts: an object a line, or objects that a pretty-printer has spread over lines. Like
/// a [`Reader`](crate::Reader) it takes compressed input and UTF-16.
pub struct Transcripts {
    state: State,
    lines: u64,
}

enum State {
    /// Detecting compression reads the first bytes and may block, so it waits for the first `next`.
    Unopened(Box<dyn Read + Send>),
    Open(BufReader<Box<dyn Read + Send>>),
    Ended,
}

impl Transcripts {
    /// Reads from `source` as it is asked to.
    pub fn new(source: impl Read + Send + 'static) -> Transcripts {
        Transcripts { state: State::Unopened(Box::new(source)), lines: 0 }
    }

    /// The text of the next object, and the line on which it starts. After an error there is no more.
    fn next_object(&mut self) -> io::Result<Option<(Vec<u8>, u64)>> {
        let mut source = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(source) => BufReader::new(unpack(source)?),
            State::Open(source) => source,
            State::Ended => return Ok(None),
        };
        let mut text = Vec::new();
        for _ in 0..MOST_EMPTY_LINES {
            text.clear();
            if self.read_line(&mut source, &mut text)? == 0 {
                return Ok(None);
            }
            text.drain(..if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 });
            if text.trim_ascii().is_empty() {
                continue;
            }
            let first_line = self.lines;
            if text.trim_ascii() == b"{" {
                let (mut depth, mut start) = (1, text.len());
                while depth > 0 && self.read_line(&mut source, &mut text)? > 0 {
                    depth += braces_opened(&text[start..]);
                    start = text.len();
                }
            }
            self.state = State::Open(source);
            return Ok(Some((text, first_line)));
        }
        Err(io::Error::other("a million empty lines in a row"))
    }

    fn read_line(&mut self, source: &mut impl BufRead, text: &mut Vec<u8>) -> io::Result<usize> {
        self.lines += 1;
        let room = MOST_BYTES + 1 - text.len();
        match source.take(room as u64).read_until(b'\n', text)? {
            read if read == room => Err(io::Error::other("an object is longer than 64 MiB")),
            read => Ok(read),
        }
    }
}

impl Iterator for Transcripts {
    type Item = Result<Transcript, TranscriptError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next_object() {
            Ok(object) => object.map(|(json, line)| Transcript::parse_at(&json, line)),
            Err(error) => Some(Err(TranscriptError {
                line: self.lines.max(1),
                cause: error.to_string(),
                is_fatal: true,
            })),
        }
    }
}

/// How many more braces a line of pretty-printed JSON opens than it closes. There, a brace that is
/// not within a string is the first or the last thing on its line.
fn braces_opened(line: &[u8]) -> isize {
    let line = line.trim_ascii();
    isize::from(line.ends_with(b"{")) - isize::from(line.starts_with(b"}"))
}
