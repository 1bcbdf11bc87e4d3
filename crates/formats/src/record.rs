//! One puzzle of an input, and what came with it.

use std::borrow::Cow;

use clewdoku_core::{Candidates, Cell, Grid, Puzzle, PuzzleError};

use crate::Alphabet;
use crate::marks::{Marks, Notes};
use crate::metadata::{self, Metadata, Owner, Parts};
use crate::text;

/// A puzzle as it was read. What a player has done to it is kept apart from the puzzle itself, so
/// that a wrong entry never changes the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) puzzle: Puzzle,
    pub(crate) line: u64,
    pub(crate) alphabet: Alphabet,
    pub(crate) box_was_assumed: bool,
    /// `None` when all are empty, so that a plain line needs no allocation.
    pub(crate) extras: Option<Box<Extras>>,
}

/// Kept small, since every annotated line allocates one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    pub(crate) metadata: Metadata,
    pub(crate) entries: Option<Box<Grid>>,
    pub(crate) notes: Option<Candidates>,
    pub(crate) notes_are: Notes,
    /// The cells that partial notes left empty.
    pub(crate) unmarked: Box<[Cell]>,
    pub(crate) warnings: Box<[String]>,
    pub(crate) looks_rounded: bool,
    pub(crate) doubts: Option<Box<[Cell]>>,
}

impl Extras {
    pub(crate) fn boxed(self) -> Option<Box<Extras>> {
        (!self.metadata.is_empty() || self != Extras::default()).then(|| Box::new(self))
    }
}

impl Record {
    /// A puzzle on its own, as if on line 1.
    #[inline]
    pub fn new(puzzle: Puzzle) -> Record {
        Record { puzzle, line: 1, alphabet: Alphabet::Digits, box_was_assumed: false, extras: None }
    }

    /// The givens and the rules, and for a candidate grid the eliminations that bind a solution.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle alone.
    #[inline]
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The line on which it starts, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Another puzzle with this record's line, symbols, annotation and fields, and none of a
    /// player's work. The record's solution stays only if it solves that puzzle too.
    #[must_use]
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Record {
        let holds =
            puzzle == self.puzzle || self.solution().is_some_and(|s| puzzle.is_solved_by(s));
        let metadata = self.metadata().map(|metadata| match holds {
            true => metadata.clone(),
            false => metadata.with_solution(None, self.owner()),
        });
        self.with(puzzle, metadata)
    }

    fn with(&self, puzzle: Puzzle, metadata: Option<Metadata>) -> Record {
        let fits = puzzle.givens().size() == self.puzzle.givens().size();
        Record {
            line: self.line,
            alphabet: if fits { self.alphabet } else { Alphabet::Digits },
            extras: metadata.and_then(|metadata| Extras { metadata, ..Extras::default() }.boxed()),
            ..Record::new(puzzle)
        }
    }

    /// The other text on its line or in its row, such as a name or a rating, but not a `#rules=`
    /// tag. It has no line breaks, but may have other control characters.
    #[inline]
    pub fn annotation(&self) -> &str {
        self.metadata().map_or("", Metadata::annotation)
    }

    /// The solution that came with it, right or wrong: a full grid on its line, or a field.
    pub fn solution(&self) -> Option<&Grid> {
        self.parts()?.solution.as_ref()
    }

    /// The other keys of its object, or the other columns of its row, as a JSON object.
    pub fn fields(&self) -> Option<String> {
        raw_fields(self).map(|object| text::repaired(&object).into_owned())
    }

    /// This record with no annotation, solution or fields.
    #[must_use]
    pub fn without_annotation(self) -> Record {
        self.with_metadata(Metadata::default())
    }

    /// This record with no solution, in its annotation or elsewhere.
    #[must_use]
    pub fn without_solution(self) -> Record {
        let metadata = self.metadata().map(|metadata| metadata.with_solution(None, self.owner()));
        self.with_metadata(metadata.unwrap_or_default())
    }

    fn with_metadata(mut self, metadata: Metadata) -> Record {
        self.extras = self.extras.and_then(|extras| Extras { metadata, ..*extras }.boxed());
        self
    }

    #[inline]
    pub(crate) fn metadata(&self) -> Option<&Metadata> {
        Some(&self.extras.as_ref()?.metadata).filter(|metadata| !metadata.is_empty())
    }

    pub(crate) fn parts(&self) -> Option<&Parts> {
        Some(self.metadata()?.parts(self.owner()))
    }

    pub(crate) fn owner(&self) -> Owner<'_> {
        Owner { givens: self.puzzle.givens(), alphabet: self.alphabet }
    }

    /// Its annotation, solution and fields, as they follow the puzzle on a line.
    #[inline]
    pub(crate) fn text(&self) -> &str {
        self.metadata().map_or("", Metadata::text)
    }

    /// The digits that a player has put in blank cells, right or wrong. The givens are not in it.
    pub fn entries(&self) -> Option<&Grid> {
        self.extras.as_ref()?.entries.as_deref()
    }

    /// This record with other entries and notes, which must have the puzzle's size. An entry in the
    /// cell of a given is dropped, and the notes are complete.
    pub fn with_progress(
        mut self,
        entries: &Grid,
        notes: Option<Candidates>,
    ) -> Result<Record, PuzzleError> {
        let marks = notes.as_ref().map(|notes| Marks::Complete(notes.sets().to_vec()));
        // A puzzle is built only to check the sizes.
        let progress = Puzzle::new(self.puzzle.geometry().clone(), entries.clone())?;
        notes.map(|notes| progress.with_candidates(notes)).transpose()?;
        let mut entries = entries.clone();
        self.puzzle.givens().filled().for_each(|(cell, _)| entries.set(cell, None));
        let has_entries = entries.filled().next().is_some();
        self.extras.get_or_insert_default().entries = has_entries.then(|| Box::new(entries));
        self.set_notes(marks.as_ref());
        Ok(Record { extras: self.extras.and_then(|extras| extras.boxed()), ..self })
    }

    pub(crate) fn set_notes(&mut self, marks: Option<&Marks>) {
        let notes = marks.map(|marks| marks.resolve(self.puzzle.geometry(), &self.placed()));
        let extras = self.extras.get_or_insert_default();
        (extras.notes, extras.notes_are) = (notes, marks.map_or(Notes::Complete, Marks::meaning));
        let cells = self.puzzle.geometry().shape().cells();
        extras.unmarked = match marks {
            Some(Marks::Partial(sets)) => cells.filter(|c| sets[c.index()].is_empty()).collect(),
            _ => Box::default(),
        };
    }

    /// The givens and the player's entries together.
    pub fn placed(&self) -> Grid {
        let mut placed = self.puzzle.givens().clone();
        for (cell, digit) in self.entries().into_iter().flat_map(Grid::filled) {
            placed.set(cell, Some(digit));
        }
        placed
    }

    /// A saved game's pencil marks, right or wrong. A filled cell has its digit, and a cell that
    /// the player has not marked has every digit that the placed ones allow.
    pub fn notes(&self) -> Option<&Candidates> {
        self.extras.as_ref()?.notes.as_ref()
    }

    /// Whether the notes are partial, and the player has written none in this cell.
    pub fn is_unmarked(&self, cell: Cell) -> bool {
        self.notes_are() == Notes::Partial
            && self.extras.as_ref().is_some_and(|extras| extras.unmarked.contains(&cell))
    }

    /// How the notes are meant. Those of a game in which players write their own are partial.
    pub fn notes_are(&self) -> Notes {
        self.extras.as_ref().map_or(Notes::Complete, |extras| extras.notes_are)
    }

    /// This record with its notes meant otherwise. To call a candidate grid partial makes notes of
    /// its candidates, which then bind no solution. In notes that become partial, a cell that has
    /// none is unmarked.
    #[must_use]
    pub fn with_notes_as(mut self, meaning: Notes) -> Record {
        let loosened = self.puzzle.candidates().filter(|_| meaning == Notes::Partial).cloned();
        if loosened.is_some() {
            self.puzzle = self.puzzle.without_candidates();
        }
        let Some(notes) = self.notes().cloned().or(loosened) else { return self };
        match (self.notes_are(), meaning) {
            (Notes::Complete, Notes::Partial) => {
                self.set_notes(Some(&Marks::Partial(notes.sets().to_vec())));
            }
            _ => self.extras.get_or_insert_default().notes_are = meaning,
        }
        self
    }

    /// The candidates of the position as it stands: the player's notes, or else the puzzle's own,
    /// or else all that the placed digits allow.
    pub fn candidates(&self) -> Candidates {
        let allowed = || Candidates::allowed_by(self.puzzle.geometry(), &self.placed());
        let mut candidates =
            self.notes().or(self.puzzle.candidates()).cloned().unwrap_or_else(allowed);
        for (cell, digit) in self.entries().into_iter().flat_map(Grid::filled) {
            candidates[cell] = digit.into();
        }
        candidates
    }

    /// The symbols that it was written in, and that an answer should use.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// If it was read from a picture, the cells that could be read otherwise.
    pub fn doubts(&self) -> Option<&[Cell]> {
        self.extras.as_ref()?.doubts.as_deref()
    }

    /// This record as one that was not read from a picture.
    #[must_use]
    pub fn without_doubts(mut self) -> Record {
        self.extras = self.extras.and_then(|extras| Extras { doubts: None, ..*extras }.boxed());
        self
    }

    /// Choices that the reader had to make. Each is reported once for an input.
    #[inline]
    pub fn warnings(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.warnings)
    }
}

/// A record's annotation, solution and fields as a line has them, with the bytes that were read.
pub fn kept_text(record: &Record) -> Cow<'_, [u8]> {
    text::encode(record.text())
}

/// Appends a space and [`kept_text`], if there is any, with escapes for its control characters.
#[inline]
pub fn write_kept_text(record: &Record, out: &mut Vec<u8>) {
    if !record.text().is_empty() {
        out.push(b' ');
        text::write(record.text(), out);
    }
}

/// [`Record::annotation`], still holding any bytes that are not UTF-8 for [`text::write_value`].
pub fn raw_annotation(record: &Record) -> &str {
    record.metadata().map_or("", Metadata::raw_annotation)
}

/// [`Record::fields`], still holding those bytes.
pub fn raw_fields(record: &Record) -> Option<String> {
    Some(metadata::object(&record.parts()?.fields)).filter(|object| !object.is_empty())
}

/// Whether a record has a field for its solution, but that holds no grid of its size.
pub fn has_damaged_solution(record: &Record) -> bool {
    record.parts().is_some_and(Parts::has_damaged_solution)
}

/// Like [`Record::with_puzzle`], with the solution that `moves` makes of the record's.
pub fn moved(record: &Record, puzzle: Puzzle, moves: impl FnOnce(&Grid) -> Grid) -> Record {
    let solution = record.solution().map(moves);
    record.with(puzzle, record.metadata().map(|own| own.with_solution(solution, record.owner())))
}

/// A record, as if it started on another line.
pub fn on_line(record: Record, line: u64) -> Record {
    Record { line, ..record }
}

/// The ways in which a record may have been misread. Only solving it can tell.
#[derive(Clone, Copy, Debug)]
pub struct Doubts {
    /// Its boxes were taken to be wide for want of any sign, and could as well be tall.
    pub box_was_assumed: bool,
    /// It ends in a run of zeros, as a number that a spreadsheet has rounded does.
    pub looks_rounded: bool,
}

/// What was doubtful in the reading of a record.
pub fn doubts(record: &Record) -> Doubts {
    let looks_rounded = record.extras.as_ref().is_some_and(|extras| extras.looks_rounded);
    Doubts { box_was_assumed: record.box_was_assumed, looks_rounded }
}
