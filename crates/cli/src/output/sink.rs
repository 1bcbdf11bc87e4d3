//! The end of the pipeline: results, messages and progress go out, and the exit status is kept.

use std::ops::Range;
use std::path::Path;
use std::{io, process};

use anyhow::bail;

use super::destination::Destination;
use super::messages::{self, Level, compose};
use super::progress::{self, Progress};
use super::{Exit, Status, ending, interrupt};
use crate::input::{Decoder, Inputs};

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
    exit: Exit,
}

impl Piece {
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

/// The whole lines that an earlier run left, of which there is at least one.
#[derive(Default)]
pub(crate) struct Kept {
    pub(crate) lines: u64,
    /// In bytes.
    pub(crate) length: u64,
    pub(crate) last_line: Vec<u8>,
    pub(crate) exit: Exit,
}

pub(crate) struct Sink {
    destination: Destination,
    progress: Progress,
    incomplete: bool,
    exit: Exit,
    /// The last line of a resumed file, which must come out once more and is then dropped.
    overlap: Option<Vec<u8>>,
}

impl Sink {
    pub(crate) fn open(path: Option<&Path>, inputs: &Inputs<impl Decoder>) -> anyhow::Result<Sink> {
        Ok(Sink::new(for_text(path, inputs)?, Progress::through(inputs)))
    }

    /// A sink whose progress is counted in results, up to `total`.
    pub(crate) fn counting(
        path: Option<&Path>,
        spared: &Inputs,
        total: u64,
    ) -> anyhow::Result<Sink> {
        Ok(Sink::new(for_text(path, spared)?, Progress::up_to(Some(total))))
    }

    /// A sink that adds to what an earlier run has written.
    pub(crate) fn reopen(path: &Path, kept: Kept, inputs: &Inputs) -> anyhow::Result<Sink> {
        let mut sink =
            Sink::new(Destination::reopen(path, kept.length, inputs)?, Progress::through(inputs));
        sink.progress.advance(kept.lines - 1, 0);
        Ok(Sink { exit: kept.exit, overlap: Some(kept.last_line), ..sink })
    }

    fn new(destination: Destination, progress: Progress) -> Sink {
        interrupt::watch();
        Sink { destination, progress, incomplete: false, exit: Exit::Success, overlap: None }
    }

    /// Writes a piece and empties it. If the results cannot be written, the process ends here: the
    /// other threads may be deep in puzzles whose answers nobody will see.
    pub(crate) fn write(&mut self, piece: &mut Piece) -> io::Result<()> {
        if let Some(overlap) = self.overlap.take_if(|_| !piece.text.is_empty()) {
            self.splice(&overlap, &mut piece.text);
        }
        if !piece.messages.is_empty() {
            messages::print(&piece.messages);
        }
        let written = self.destination.write_lines(&piece.text);
        self.progress.advance(std::mem::take(&mut piece.records), piece.bytes_done);
        self.incomplete |= std::mem::take(&mut piece.incomplete);
        self.exit = self.exit.max(std::mem::take(&mut piece.exit));
        piece.text.clear();
        piece.messages.clear();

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

    /// Drops the line that the earlier run wrote too. If it is not the same, nor are the options.
    fn splice(&mut self, overlap: &[u8], text: &mut Vec<u8>) {
        let again = text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        // The clock may end one run where it did not end the other.
        let gave_up = |line: &[u8]| String::from_utf8_lossy(line).contains(Status::GaveUp.name());
        if again != overlap && !gave_up(again) && !gave_up(overlap) {
            progress::erase();
            let name = self.destination.name();
            messages::report(
                Level::Error,
                &format_args!("cannot resume: {name} was written with other options"),
            );
            process::exit(Exit::Trouble as i32);
        }
        text.drain(..again.len());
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

/// Refuses a name that promises something other than text.
fn for_text(path: Option<&Path>, inputs: &Inputs<impl Decoder>) -> anyhow::Result<Destination> {
    match path.map(ending).as_deref() {
        Some(kind @ ("pdf" | "png" | "svg")) => bail!(
            "this writes text, not {}; `clew render` draws a puzzle, `clew render --step N` a step, \
             and `clew book` many puzzles",
            kind.to_uppercase()
        ),
        Some("gz" | "zst") => bail!("the output is not compressed; pipe it into gzip or zstd"),
        _ => Destination::open(path, inputs),
    }
}
