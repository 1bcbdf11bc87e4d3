//! What a writer must leave out.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use clewdoku_core::{Candidates, DigitSet, Grid};

use crate::formats::{line, sukaku};
use crate::{Record, Target, printable};

/// The parts of a record that a target could not keep. Sets are joined with `|`, and print as a
/// list such as "the candidates and the annotation".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dropped(u8);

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
    /// Variants, regions or unusual boxes.
    pub const RULES: Dropped = Dropped(8);
    /// The symbols that it was written in.
    pub const ALPHABET: Dropped = Dropped(16);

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
        use Target::{Csv, Json, Line, OpenSudoku, Sukaku, Url};
        let annotation = record.annotation();
        let loses_annotation = match target {
            Json => false,
            Sukaku
                if !annotation.is_empty()
                    && line::yields_to_annotation(&sukaku::with_singles_given(record)) =>
            {
                true
            }
            Line | Url if line::yields_to_annotation(record) => true,
            Line | Sukaku | Csv | Url => printable(annotation) != annotation,
            _ => !annotation.is_empty(),
        };
        let has_rules = !record.puzzle().geometry().is_classic();
        Dropped::of_position(target, record)
            | Dropped::ANNOTATION.when(loses_annotation)
            | Dropped::RULES.when(has_rules && matches!(target, OpenSudoku | Url))
            | Dropped::ALPHABET.when(target.alphabet(record) != record.alphabet())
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
