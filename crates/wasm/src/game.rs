//! A puzzle and a player's work on it, to and from a [`Record`].

use clewdoku::{
    Candidates, Cell, DigitSet, Goal, Grid, Notes, Outcome, Puzzle, Record, Shape, Solver,
};
use serde::{Deserialize, Serialize};

use crate::{Result, text};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Game {
    puzzle: String,
    entries: Option<Vec<u8>>,
    notes: Option<Vec<DigitSet>>,
    struck: Option<Vec<DigitSet>>,
    #[serde(default)]
    notes_are_complete: bool,
}

impl Game {
    /// The record of the puzzle's text, with this progress in place of any that the text has.
    pub(crate) fn record(&self) -> Result<Record> {
        let record = text::read_one(&self.puzzle)?;
        if self.entries.is_none() && self.notes.is_none() && self.struck.is_none() {
            return Ok(record);
        }
        let shape = record.puzzle().geometry().shape();
        let entries = match &self.entries {
            Some(values) => Grid::from_values(values).ok_or("the entries make no grid")?,
            None => Grid::blank(shape),
        };
        let record = record.with_progress(&entries, None)?;
        let notes = any_marks(self.notes.as_deref(), shape)?;
        let struck = any_marks(self.struck.as_deref(), shape)?;
        if notes.is_none() && struck.is_none() {
            return Ok(record);
        }
        // A record has one kind of notes, and what was struck out matters more than what was noted.
        let are_complete =
            self.notes_are_complete || struck.is_some() || record.puzzle().candidates().is_some();
        let notes = notes.filter(|_| self.notes_are_complete || !are_complete);
        let (position, mut marks) = (clewdoku::position(&record), Candidates::all(shape));
        let of = |marks: Option<&[DigitSet]>, cell: Cell| marks.map(|sets| sets[cell.index()]);
        for cell in shape.cells() {
            let noted = of(notes, cell).unwrap_or_default();
            let open =
                if are_complete && noted.is_empty() { position.candidates(cell) } else { noted };
            marks[cell] = open - of(struck, cell).unwrap_or_default();
        }
        let record = record.with_progress(&entries, Some(marks))?;
        Ok(if are_complete { record } else { record.with_notes_as(Notes::Partial) })
    }

    pub(crate) fn of(record: &Record) -> Result<Game> {
        let shape = record.puzzle().geometry().shape();
        let (position, blank) = (clewdoku::position(record), Grid::blank(shape));
        let mut bare = record.clone().without_annotation();
        if record.puzzle().candidates().is_some() && givens_suffice(record.puzzle()) {
            bare = bare.with_notes_as(Notes::Partial);
        }
        let bare = bare.with_progress(&blank, None)?;
        let entries = record.entries().unwrap_or(&blank);
        let unmarked = clewdoku::position(&bare.clone().with_progress(entries, None)?);
        let partial = record.notes().filter(|_| record.notes_are() == Notes::Partial);
        let noted = |cell| {
            let is_blank = position.placed().get(cell).is_none();
            let notes = partial.filter(|_| is_blank && !record.is_unmarked(cell));
            notes.map(|notes| notes[cell]).unwrap_or_default()
        };
        let struck = |cell| unmarked.candidates(cell) - position.candidates(cell);
        let has_marks = record.notes().or(record.puzzle().candidates()).is_some();
        Ok(Game {
            puzzle: text::puzzle(&bare)?,
            entries: Some(entries.values().to_vec()),
            notes: Some(shape.cells().map(noted).collect()),
            struck: Some(shape.cells().map(struck).collect()),
            notes_are_complete: partial.is_none() && has_marks,
        })
    }
}

/// A set for each cell, unless all are empty.
fn any_marks(marks: Option<&[DigitSet]>, shape: Shape) -> Result<Option<&[DigitSet]>> {
    let Some(sets) = marks else { return Ok(None) };
    let (found, need) = (sets.len(), shape.cell_count());
    if found != need {
        return Err(format!("there are marks for {found} cells, need {need}").into());
    }
    if sets.iter().any(|&set| !(set - shape.digits()).is_empty()) {
        return Err(format!("a mark is above {}", shape.size()).into());
    }
    Ok(marks.filter(|sets| sets.iter().any(|set| !set.is_empty())))
}

/// If so, the eliminations of a candidate grid are a player's work, which can be taken back.
fn givens_suffice(puzzle: &Puzzle) -> bool {
    const QUICK: u64 = 10_000;
    let solver = Solver::default().with_budget(crate::budget(Some(QUICK)));
    matches!(solver.solve(&puzzle.clone().without_candidates(), Goal::Unique), Outcome::Unique(_))
}
