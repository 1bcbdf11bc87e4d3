//! What a writer must leave out.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use clewdoku_core::{Candidates, DigitSet, Grid};

use crate::formats::{line, sukaku};
use crate::text::{has_raw_bytes, printable};
use crate::{Record, Target};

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

    /// What `target` cannot keep of `record`.
    pub(crate) fn by(target: Target, record: &Record) -> Dropped {
        Dropped::of_position(target, record)
            | Dropped::of_metadata(target, record)
            | Dropped::ALPHABET.when(target.alphabet(record) != record.alphabet())
    }

    /// What `target` cannot keep of the annotation, the solution and the fields.
    fn of_metadata(target: Target, record: &Record) -> Dropped {
        let Some(metadata) = record.metadata() else { return Dropped::NOTHING };
        let (text, owner) = (metadata.text(), record.owner());
        let has_controls = |text: &str| printable(text) != text;
        let on_line = |is_misread: bool| {
            let is_respelled = target.alphabet(record) != record.alphabet();
            Dropped::ANNOTATION.when(is_misread || has_controls(text))
                | Dropped::COLUMN_NAMES.when(metadata.lacks_names(owner))
                | Dropped::SOLUTION.when(is_respelled && record.solution().is_some())
        };
        match target {
            Target::Json => Dropped::BYTES.when(has_raw_bytes(text)),
            Target::Csv => {
                let parts = metadata.parts(owner);
                Dropped::ANNOTATION.when(has_controls(&parts.note))
                    | Dropped::FIELDS.when(parts.fields.iter().any(|f| has_controls(&f.text())))
            }
            Target::Line | Target::Url => on_line(line::yields_to_annotation(record)),
            Target::Sukaku => {
                on_line(line::yields_to_annotation(&sukaku::with_singles_given(record)))
            }
            _ => Dropped::with_annotation_of(record),
        }
    }

    /// What `target` cannot keep of the entries, the notes and a candidate grid's eliminations.
    fn of_position(target: Target, record: &Record) -> Dropped {
        let puzzle = record.puzzle();
        let allowed_by = |grid: &Grid| Candidates::allowed_by(puzzle.geometry(), grid);
        let binds =
            puzzle.candidates().is_some_and(|own| !is_within(&allowed_by(puzzle.givens()), own));
        let notes = record.notes().filter(|&notes| *notes != allowed_by(&record.placed()));
        let (has_entries, has_notes) = (record.entries().is_some(), notes.is_some());
        // Formats that list removals cannot keep a note of a digit that a peer holds.
        let has_stale_notes =
            notes.is_some_and(|notes| !is_within(notes, &allowed_by(&record.placed())));
        let (loses_candidates, loses_distinction) = match target {
            Target::Line | Target::Grid | Target::Csv | Target::Url => {
                (binds || has_notes, has_entries)
            }
            Target::Sukaku | Target::Pencil => {
                let singles =
                    record.candidates().sets().iter().filter(|set| set.len() == 1).count();
                (binds && has_notes, has_notes || singles != puzzle.givens().filled().count())
            }
            Target::Sdk => (binds || has_notes, false),
            Target::Ss => (binds || has_stale_notes, false),
            Target::Hodoku => {
                (binds && (has_entries || has_notes) || has_stale_notes, has_notes && !has_entries)
            }
            Target::OpenSudoku => {
                (binds || notes.is_some_and(|notes| notes.sets().contains(&DigitSet::EMPTY)), false)
            }
            Target::Json => (false, false),
        };
        Dropped::CANDIDATES.when(loses_candidates) | Dropped::DISTINCTION.when(loses_distinction)
    }

    fn when(self, condition: bool) -> Dropped {
        if condition { self } else { Dropped::NOTHING }
    }
}

fn is_within(inner: &Candidates, outer: &Candidates) -> bool {
    inner.sets().iter().zip(outer.sets()).all(|(&inner, &outer)| (inner - outer).is_empty())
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
