//! The choice of a writer.

use clewdoku_core::Candidates;

use crate::formats::{grid, hodoku, json, line, link, opensudoku, pencil, sdk, ss, sukaku, table};
use crate::names::named;
use crate::{Alphabet, Dropped, Record};

named! {
    /// A format that can be written.
    ///
    /// A file is the [`prologue`](Target::prologue), the records with a
    /// [`separator`](Target::separator) between them, and the [`epilogue`](Target::epilogue).
    pub enum Target as "target" {
        /// One line with every placed digit, and dots for blanks.
        Line = "line",
        /// One line with a place for each candidate.
        Sukaku = "sukaku",
        /// Every placed digit, in a frame.
        Grid = "grid",
        /// A pencil-mark grid.
        Pencil = "pencil",
        /// A SadMan Sudoku file.
        Sdk = "sdk",
        /// A Simple Sudoku file.
        Ss = "ss",
        /// A table of puzzle, rules and annotation that survives a spreadsheet.
        Csv = "csv",
        /// JSON Lines, which keep all of a record.
        Json = "json",
        /// A HoDoKu library line.
        Hodoku = "hodoku",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
        /// A link to SudokuWiki's solver.
        Url = "url",
    }
}

impl Target {
    /// What comes before the first record.
    pub const fn prologue(self) -> &'static str {
        match self {
            Target::Csv => table::HEADER,
            Target::OpenSudoku => opensudoku::PROLOGUE,
            _ => "",
        }
    }

    /// What comes between two records.
    pub const fn separator(self) -> &'static str {
        match self {
            Target::Grid | Target::Pencil | Target::Sdk | Target::Ss => "\n",
            _ => "",
        }
    }

    /// What comes after the last record.
    pub const fn epilogue(self) -> &'static str {
        match self {
            Target::OpenSudoku => opensudoku::EPILOGUE,
            _ => "",
        }
    }

    /// Appends a record and its line end, and tells what would not read back. On an error it has
    /// appended nothing. To leave the annotation out, use [`Record::without_annotation`].
    pub fn write(self, record: &Record, out: &mut Vec<u8>) -> Result<Dropped, Unwritable> {
        let size = record.puzzle().givens().size();
        if size != 9 && !self.has_any_size() {
            return Err(Unwritable::Size { target: self, size });
        }
        if matches!(self, Target::OpenSudoku | Target::Url)
            && !record.puzzle().geometry().is_classic()
        {
            return Err(Unwritable::Rules { target: self });
        }
        match self {
            Target::Line => line::write(record, out),
            Target::Sukaku => sukaku::write(record, &self.candidates(record)?, out),
            Target::Grid => grid::write(record, self.alphabet(record), out),
            Target::Pencil => pencil::write(record, &self.candidates(record)?, out),
            Target::Sdk => sdk::write(record, out),
            Target::Ss => ss::write(record, &self.candidates(record)?, out),
            Target::Csv => table::Layout::default().write(record, out),
            Target::Json => json::write(record, out),
            Target::Hodoku => hodoku::write(record, &self.candidates(record)?, out),
            Target::OpenSudoku => opensudoku::write(record, out),
            Target::Url => link::write(record, out),
        }
        Ok(Dropped::by(self, record))
    }

    fn has_any_size(self) -> bool {
        matches!(self, Target::Line | Target::Sukaku | Target::Grid | Target::Csv | Target::Json)
    }

    /// The symbols in which it writes a record.
    pub(crate) fn alphabet(self, record: &Record) -> Alphabet {
        match (self, record.alphabet()) {
            (Target::Grid, Alphabet::Pairs) => Alphabet::Numbers,
            (Target::Line | Target::Grid | Target::Csv | Target::Json, alphabet) => alphabet,
            _ => Alphabet::Digits,
        }
    }

    /// The record's candidates, if they can be written.
    fn candidates(self, record: &Record) -> Result<Candidates, Unwritable> {
        let candidates = record.candidates();
        let is_legible = match self {
            Target::Pencil => candidates.sets().iter().all(|set| !set.is_empty()),
            Target::Sukaku => !sukaku::would_be_misread(&candidates),
            _ => true,
        };
        if is_legible { Ok(candidates) } else { Err(Unwritable::NoCandidate { target: self }) }
    }
}

/// Why a target cannot hold a record at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum Unwritable {
    #[error("a {size}x{size} grid cannot be written as {target}, which is for 9x9 only")]
    Size { target: Target, size: usize },
    #[error("a cell with no candidate cannot be written as {target}")]
    NoCandidate { target: Target },
    #[error(
        "{target} is for classic puzzles, and would lose this one's rules; line and json keep them"
    )]
    Rules { target: Target },
}
