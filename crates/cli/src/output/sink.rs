//! The end of the pipeline: results, messages and progress go out, and the exit status is kept.

use std::ops::Range;
use std::path::Path;
use std::{io, mem, process};

use clewdoku::internal::StagedFile;

use super::destination::Destination;
use super::interrupt::Watched;
use super::messages::{self, Level, compose};
use super::progress::{self, Progress};
use super::{Exit, require_text};
use crate::resume::Journal;

/// A file system takes writes of this size for a sixth less than those of a single piece.
const LARGE_WRITE: usize = 512 << 10;

/// The output for some consecutive records.
#[derive(Default)]
pub(crate) struct Piece {
    /// Whole lines of results.
    pub(crate) text: Vec<u8>,
    /// The answers in the text that have a key, in order.
    pub(super) keyed: Vec<(u128, Range<usize>)>,
    /// For standard error.
    pub(super) messages: String,
    pub(super) records: u64,
    /// How far into the inputs these records reach. With no inputs, how many there have been.
    pub(crate) bytes_done: u64,
    /// Some results are missing, as when an input could not be read to its end.
    pub(super) incomplete: bool,
    pub(crate) exit: Exit,
    /// Another piece is sure to follow within moments.
    pub(crate) is_followed: bool,
    /// For a run that can be resumed, what its [`Journal`] notes of each line.
    pub(crate) stamps: Vec<u8>,
}

impl Piece {
    pub(crate) fn of(text: impl AsRef<[u8]>) -> Piece {
        Piece { text: text.as_ref().into(), ..Piece::default() }
    }

    /// The last piece of a run that gives up before it has all its results.
    pub(crate) fn cut_short(why: &str) -> Piece {
        let mut piece = Piece { incomplete: true, exit: Exit::Unwanted, ..Piece::default() };
        compose(Level::Error, &why, &mut piece.messages);
        piece
    }

    #[inline]
    pub(crate) fn worsen(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// Adds the answers to `count` records, each a line that `write` writes without its end.
    #[inline(always)]
    pub(crate) fn add_lines(&mut self, count: usize, mut write: impl FnMut(&mut Vec<u8>) -> Exit) {
        const USUAL_LINE: usize = 82;
        self.text.reserve(count * USUAL_LINE);
        for _ in 0..count {
            let exit = write(&mut self.text);
            self.text.push(b'\n');
            self.worsen(exit);
        }
        self.records += count as u64;
    }

    /// Shows `keeps` the key and the text of each answer that has a key, and drops those it refuses.
    pub(crate) fn retain(&mut self, mut keeps: impl FnMut(u128, &[u8]) -> bool) {
        // The text from `unmoved` on is yet to close up to `length`.
        let (mut length, mut unmoved) = (0, 0);
        for (key, span) in self.keyed.drain(..) {
            if !keeps(key, &self.text[span.clone()]) {
                self.text.copy_within(unmoved..span.start, length);
                (length, unmoved) = (length + span.start - unmoved, span.end);
            }
        }
        self.text.drain(length..unmoved);
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        compose(Level::Warning, &warning, &mut self.messages);
    }
}

pub(crate) struct Sink {
    destination: Destination,
    /// The texts that wait for the pieces that follow them, and empty ones to give in exchange.
    unwritten: Vec<Vec<u8>>,
    spare: Vec<Vec<u8>>,
    progress: Progress,
    incomplete: bool,
    exit: Exit,
    journal: Option<Journal>,
}

impl Sink {
    pub(crate) fn open(path: Option<&Path>, progress: Progress) -> anyhow::Result<Sink> {
        path.map_or(Ok(()), require_text)?;
        Ok(Sink::new(Destination::open(path)?, progress))
    }

    fn new(destination: Destination, progress: Progress) -> Sink {
        let (unwritten, spare, exit) = (Vec::new(), Vec::new(), Exit::Success);
        Sink { destination, unwritten, spare, progress, incomplete: false, exit, journal: None }
    }

    /// A sink for a run that can be resumed. `exit` is that of the lines that the file has already.
    pub(crate) fn journalled(
        file: StagedFile,
        journal: Journal,
        exit: Exit,
        progress: Progress,
    ) -> Sink {
        let destination = Destination::Staged(Watched::new(file));
        Sink { exit, journal: Some(journal), ..Sink::new(destination, progress) }
    }

    /// Writes a piece and empties it. If the results cannot be written, the process ends here: the
    /// other threads may be deep in puzzles whose answers nobody will see.
    pub(crate) fn write(&mut self, piece: &mut Piece) -> io::Result<()> {
        if let Some(Err(error)) = self.journal.as_mut().map(|journal| journal.record(piece)) {
            progress::erase();
            messages::report_failure(&error);
            process::exit(Exit::Trouble as i32);
        }
        if !piece.messages.is_empty() {
            messages::print(&piece.messages);
        }
        let written = self.write_text(piece);
        self.progress.advance(mem::take(&mut piece.records), piece.bytes_done);
        self.incomplete |= mem::take(&mut piece.incomplete);
        self.exit = self.exit.max(mem::take(&mut piece.exit));
        piece.text.clear();
        piece.messages.clear();
        piece.stamps.clear();

        if let Err(error) = written {
            progress::erase();
            if error.kind() != io::ErrorKind::BrokenPipe {
                messages::report(
                    Level::Error,
                    &format_args!("cannot write {}: {error}", self.destination.name()),
                );
                self.exit = Exit::Trouble;
            }
            process::exit(self.exit as i32);
        }
        Ok(())
    }

    fn write_text(&mut self, piece: &mut Piece) -> io::Result<()> {
        let may_wait = mem::take(&mut piece.is_followed) && self.destination.is_file();
        if !may_wait && self.unwritten.is_empty() {
            return self.destination.write_lines(&piece.text);
        }
        self.unwritten.push(mem::replace(&mut piece.text, self.spare.pop().unwrap_or_default()));
        if may_wait && self.unwritten.iter().map(Vec::len).sum::<usize>() < LARGE_WRITE {
            return Ok(());
        }
        let written = self.destination.write_together(&self.unwritten);
        self.unwritten.iter_mut().for_each(Vec::clear);
        self.spare.append(&mut self.unwritten);
        written
    }

    pub(crate) fn close(self) -> anyhow::Result<Exit> {
        drop(self.progress);
        if self.incomplete {
            self.destination.abandon();
        } else {
            self.destination.complete()?;
        }
        Ok(self.exit)
    }
}
