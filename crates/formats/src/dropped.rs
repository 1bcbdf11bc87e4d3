//! What a writer must leave out.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use crate::record::Record;

/// The parts of a record that a target could not keep. Sets are joined with `|`, and print as a
/// list such as "the candidates and the annotation".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dropped(u16);

impl Dropped {
    /// The record reads back as it is.
    pub const NOTHING: Dropped = Dropped(0);
    /// A player's digits.
    pub const ENTRIES: Dropped = Dropped(32);
    /// Eliminations, or a player's pencil marks.
    pub const CANDIDATES: Dropped = Dropped(1);
    /// The difference between what was given and what was worked out.
    pub const DISTINCTION: Dropped = Dropped(2);
    /// The other text of its line, or the control characters in that.
    pub const ANNOTATION: Dropped = Dropped(4);
    /// Variants, regions or unusual boxes. A target that lacks them refuses the record.
    pub const RULES: Dropped = Dropped(8);
    /// The symbols that it was written in.
    pub const ALPHABET: Dropped = Dropped(16);

    /// The solution that came with it.
    pub const SOLUTION: Dropped = Dropped(64);
    /// The other keys of its object, or the other columns of its row.
    pub const FIELDS: Dropped = Dropped(128);
    /// The names of its columns, though not their values.
    pub const COLUMN_NAMES: Dropped = Dropped(256);
    /// The bytes of its text that are not UTF-8.
    pub const BYTES: Dropped = Dropped(512);

    /// What [`Record::without_annotation`] takes from a record.
    pub fn with_annotation_of(record: &Record) -> Dropped {
        record.parts().map_or(Dropped::NOTHING, |parts| {
            Dropped::ANNOTATION.when(!parts.note.is_empty())
                | Dropped::SOLUTION.when(parts.solution.is_some())
                | Dropped::FIELDS.when(!parts.fields.is_empty())
        })
    }

    /// Whether all was kept.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has every part that `other` has.
    pub const fn contains(self, other: Dropped) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) fn when(self, condition: bool) -> Dropped {
        if condition { self } else { Dropped::NOTHING }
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
            (Dropped::DISTINCTION, "the difference between givens and later work"),
            (Dropped::ANNOTATION, "the annotation"),
            (Dropped::SOLUTION, "the solution"),
            (Dropped::FIELDS, "the other fields"),
            (Dropped::COLUMN_NAMES, "the names of the columns"),
            (Dropped::BYTES, "bytes that are not UTF-8"),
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
