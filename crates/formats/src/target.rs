//! The writers, and what each must leave out.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use clewdoku_core::Candidates;

use crate::Record;
use crate::formats::{line, sukaku};
use crate::names::named;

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
    }
}

impl Target {
    /// What comes before the first record.
    pub const fn prologue(self) -> &'static str {
        ""
    }

    /// What comes between two records.
    pub const fn separator(self) -> &'static str {
        ""
    }

    /// What comes after the last record.
    pub const fn epilogue(self) -> &'static str {
        ""
    }

    /// Appends a record and its line end, and tells what would not read back. On an error it has
    /// appended nothing. To leave the annotation out, use [`Record::without_annotation`].
    pub fn write(self, record: &Record, out: &mut Vec<u8>) -> Result<Dropped, Unwritable> {
        let allowed = || Candidates::allowed_by(record.puzzle().geometry(), &record.placed());
        match self {
            Target::Line => line::write(record, out),
            Target::Sukaku => sukaku::write(
                record,
                &record.puzzle().candidates().cloned().unwrap_or_else(allowed),
                out,
            ),
        }
        Ok(Dropped::NOTHING)
    }
}

/// The parts of a record that a target could not keep. Sets are joined with `|`, and print as a
/// list such as "the candidates and the annotation".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dropped(u8);

impl Dropped {
    /// The record reads back as it is.
    pub const NOTHING: Dropped = Dropped(0);
    /// A player's digits.
    pub const ENTRIES: Dropped = Dropped(1);
    /// Eliminations, or a player's pencil marks.
    pub const CANDIDATES: Dropped = Dropped(2);
    /// The difference between what was given and what was worked out.
    pub const DISTINCTION: Dropped = Dropped(4);
    /// The other text of its line.
    pub const ANNOTATION: Dropped = Dropped(8);
    /// Variants, regions or unusual boxes.
    pub const RULES: Dropped = Dropped(16);
    /// The symbols that it was written in.
    pub const ALPHABET: Dropped = Dropped(32);

    /// Whether all was kept.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has every part that `other` has.
    pub const fn contains(self, other: Dropped) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Dropped {
    type Output = Dropped;

    fn bitor(self, other: Dropped) -> Dropped {
        Dropped(self.0 | other.0)
    }
}

impl BitOrAssign for Dropped {
    fn bitor_assign(&mut self, other: Dropped) {
        *self = *self | other;
    }
}

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            (Dropped::ENTRIES, "the player's entries"),
            (Dropped::CANDIDATES, "the candidates"),
            (Dropped::DISTINCTION, "what was given and what worked out"),
            (Dropped::ANNOTATION, "the annotation"),
            (Dropped::RULES, "the rules"),
            (Dropped::ALPHABET, "the alphabet"),
        ];
        let names: Vec<_> =
            parts.iter().filter(|(part, _)| self.contains(*part)).map(|p| p.1).collect();
        match names.split_last() {
            None => f.write_str("nothing"),
            Some((only, [])) => f.write_str(only),
            Some((last, others)) => write!(f, "{} and {last}", others.join(", ")),
        }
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
}
