//! The choice of a writer.

use clewdoku_core::{Candidates, DigitSet, Grid, Puzzle, Rules};

use crate::formats::grid::pencil;
use crate::formats::{
    fpuzzles, grid, hodoku, iss, json, line, link, opensudoku, sdk, solution, ss, sukaku, table,
};
use crate::text::{has_raw_bytes, printable};
use crate::{Alphabet, Dropped, Record, tag};

clewdoku_core::named! {
    /// A format that can be written.
    ///
    /// A file is the [`prologue`](Target::prologue), the records with a
    /// [`separator`](Target::separator) between them, and the [`epilogue`](Target::epilogue).
    #[non_exhaustive]
    pub enum Target as "target" {
        /// One line with every placed digit, and dots for blanks. A puzzle with constraints and
        /// eliminations of its own is written as a Sukaku.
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
        /// A string for the Interactive Sudoku Solver.
        Iss = "iss",
        /// A link to f-puzzles. SudokuPad opens what follows its `?load=` after `/fpuzzles`.
        FPuzzles = "fpuzzles",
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
        let has_constraints = || !record.puzzle().geometry().rules().constraints.is_empty();
        if self == Target::Line && has_binding_candidates(record.puzzle()) && has_constraints() {
            // Setters give candidates for rules, such as low digits in some cells.
            return Target::Sukaku.write(record, out);
        } else if self == Target::Pencil && size > 9 {
            return Err(Unwritable::TooLarge { target: self, size, most: 9 });
        } else if size != 9 && self.is_for_9x9_only() {
            return Err(Unwritable::Size { target: self, size });
        }
        if matches!(self, Target::OpenSudoku | Target::Url)
            && !record.puzzle().geometry().is_classic()
        {
            return Err(Unwritable::Rules { target: self });
        }
        match self {
            Target::Line => line::write(record, out),
            Target::Sukaku => line::write_sukaku(record, &self.candidates(record)?, out),
            Target::Grid => grid::write(record, self.alphabet(record), out),
            Target::Pencil => pencil::write(record, &self.candidates(record)?, out),
            Target::Sdk => sdk::write(record, out),
            Target::Ss => ss::write(record, &self.candidates(record)?, out),
            Target::Csv => table::Layout::default().write(record, out),
            Target::Json => json::write(record, out),
            Target::Hodoku => hodoku::write(record, &self.candidates(record)?, out),
            Target::OpenSudoku => opensudoku::write(record, out),
            Target::Url => link::write(record, out),
            Target::Iss | Target::FPuzzles => self.write_for_setters(record, out)?,
        }
        // A tag above a grid holds until the next, and the grid after this one may have none.
        if !self.separator().is_empty() && tag::describe(record, self.alphabet(record)).is_some() {
            out.extend([tag::PREFIX, "\n"].concat().bytes());
        }
        Ok(Dropped::by(self, record))
    }

    fn write_for_setters(self, record: &Record, out: &mut Vec<u8>) -> Result<(), Unwritable> {
        let (puzzle, size) = (record.puzzle(), record.puzzle().givens().size());
        if size > Rules::MAX_CONSTRAINED_SIZE {
            return Err(Unwritable::TooLarge {
                target: self,
                size,
                most: Rules::MAX_CONSTRAINED_SIZE,
            });
        } else if self == Target::FPuzzles
            && puzzle.candidates().is_some_and(|own| own.sets().contains(&DigitSet::EMPTY))
        {
            return Err(Unwritable::NoCandidate { target: self });
        }
        let text = if self == Target::Iss { iss::write(record) } else { fpuzzles::write(record) };
        let text = text.map_err(|rule| Unwritable::Rule { target: self, rule })?;
        out.extend(text.bytes().chain([b'\n']));
        Ok(())
    }

    fn is_for_9x9_only(self) -> bool {
        matches!(self, Target::Sdk | Target::Ss | Target::Hodoku | Target::OpenSudoku | Target::Url)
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
    #[error("{target} cannot state the rule {rule:.60}; line and json keep every rule")]
    Rule { target: Target, rule: String },
    #[error("a {size}x{size} grid cannot be written as {target}, which goes up to {most}x{most}")]
    TooLarge { target: Target, size: usize, most: usize },
}

impl Dropped {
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
            Target::FPuzzles => {
                let parts = metadata.parts(owner);
                Dropped::ANNOTATION.when(!parts.note.is_empty())
                    | Dropped::FIELDS.when(!parts.fields.iter().all(fpuzzles::is_kept))
            }
            _ => Dropped::with_annotation_of(record),
        }
    }

    /// What `target` cannot keep of the entries, the notes and a candidate grid's eliminations.
    fn of_position(target: Target, record: &Record) -> Dropped {
        let puzzle = record.puzzle();
        let allowed_by = |grid: &Grid| Candidates::allowed_by(puzzle.geometry(), grid);
        let binds = has_binding_candidates(puzzle);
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
            Target::Iss => {
                let singles = puzzle.candidates().into_iter().flat_map(Candidates::sets);
                let singles = singles.filter(|set| set.len() == 1).count();
                let has_more = singles > puzzle.givens().filled().count();
                (has_notes || binds && has_entries, has_entries || has_more)
            }
            // A grid that entries have filled reads back as the solution.
            Target::FPuzzles => (has_notes, has_entries && solution::is_full(&record.placed())),
            Target::Json => (false, false),
        };
        Dropped::CANDIDATES.when(loses_candidates) | Dropped::DISTINCTION.when(loses_distinction)
    }
}

/// Whether its candidates rule out a digit that its givens allow.
fn has_binding_candidates(puzzle: &Puzzle) -> bool {
    let allowed = || Candidates::allowed_by(puzzle.geometry(), puzzle.givens());
    puzzle.candidates().is_some_and(|own| !is_within(&allowed(), own))
}

fn is_within(inner: &Candidates, outer: &Candidates) -> bool {
    inner.sets().iter().zip(outer.sets()).all(|(&inner, &outer)| (inner - outer).is_empty())
}
