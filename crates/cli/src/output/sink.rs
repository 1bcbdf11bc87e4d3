//! The end of the pipeline: results, messages and progress go out, and the exit status is kept.

use std::path::Path;
use std::{io, process};

use super::Exit;
use super::destination::Destination;
use super::messages::{self, Level, compose};
use super::progress::Progress;
use crate::input::Inputs;

/// The output for some consecutive records.
#[derive(Default)]
pub(crate) struct Piece {
    /// Whole lines of results.
    pub(crate) text: Vec<u8>,
    /// For standard error.
    pub(super) messages: String,
    pub(super) records: u64,
    /// How far into the inputs these records reach.
    pub(crate) bytes_done: u64,
    /// Some input could not be read to its end.
    pub(super) incomplete: bool,
    exit: Exit,
}

impl Piece {
    #[inline]
    pub(crate) fn worsen(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        compose(Level::Warning, &warning, &mut self.messages);
    }
}

pub(crate) struct Sink {
    destination: Destination,
    progress: Progress,
    incomplete: bool,
    exit: Exit,
}

impl Sink {
    pub(crate) fn open(path: Option<&Path>, inputs: &Inputs) -> anyhow::Result<Sink> {
        let destination = Destination::open(path, inputs)?;
        let progress = Progress::start(inputs);
        destination.end_cleanly_on_interrupt(progress.eraser());
        Ok(Sink { destination, progress, incomplete: false, exit: Exit::Success })
    }

    /// Writes a piece and empties it. If the results cannot be written, the process ends here: the
    /// other threads may be deep in puzzles whose answers nobody will see.
    pub(crate) fn write(&mut self, piece: &mut Piece) -> io::Result<()> {
        let on_terminal = !piece.messages.is_empty() || self.destination.is_terminal();
        let written = self.progress.aside(on_terminal, || {
            if !piece.messages.is_empty() {
                messages::print(&piece.messages);
            }
            self.destination.write(&piece.text)
        });
        self.progress.advance(std::mem::take(&mut piece.records), piece.bytes_done);
        self.incomplete |= std::mem::take(&mut piece.incomplete);
        self.exit = self.exit.max(std::mem::take(&mut piece.exit));
        piece.text.clear();
        piece.messages.clear();

        if let Err(error) = written {
            self.progress.eraser()();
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

    pub(crate) fn close(self) -> anyhow::Result<Exit> {
        self.progress.eraser()();
        if self.incomplete {
            self.destination.abandon();
        } else {
            self.destination.complete()?;
        }
        Ok(self.exit)
    }
}
