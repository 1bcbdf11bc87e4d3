//! A game to and from a [`Record`], which has one kind of marks where a game has several.

use clewdoku_core::{Budget, Candidates, DigitSet, Grid, Puzzle};
use clewdoku_formats::{Dropped, Notes, Record, Target, Unwritable};
use clewdoku_search::{Goal, Outcome, Solver};

use super::{Game, Progress, has_any};
use crate::position;

impl Game {
    /// A record's puzzle, with nothing written on it.
    pub fn new(record: &Record) -> Game {
        let progress = Progress::blank(record.puzzle().geometry().shape());
        Game { start: written_on(record, &progress.entries, None), progress }
    }

    /// A record's puzzle with its entries and marks. Partial marks become notes. Complete ones
    /// become filled-in notes, with what they lack struck out; so do a candidate grid's, if its
    /// givens alone have one solution.
    pub fn resume(record: &Record) -> Game {
        let puzzle = record.puzzle();
        let Game { start, mut progress } =
            if puzzle.candidates().is_some() && givens_suffice(puzzle) {
                Game::new(&record.clone().with_notes_as(Notes::Partial))
            } else {
                Game::new(record)
            };
        progress.entries = record.entries().cloned().unwrap_or(progress.entries);
        let marked = position(record);
        let unmarked = position(&written_on(&start, &progress.entries, None));
        let partial = record.notes().filter(|_| record.notes_are() == Notes::Partial);
        for cell in puzzle.geometry().shape().cells() {
            progress.struck[cell.index()] = unmarked.candidates(cell) - marked.candidates(cell);
            let is_noted = marked.placed().get(cell).is_none() && !record.is_unmarked(cell);
            if let Some(notes) = partial.filter(|_| is_noted) {
                progress.notes[cell.index()] = notes[cell];
            }
        }
        progress.is_filled_in =
            partial.is_none() && record.notes().or(puzzle.candidates()).is_some();
        Game { start, progress }
    }

    /// The puzzle, with nothing written on it.
    pub fn start(&self) -> &Record {
        &self.start
    }

    /// The game as it stands, for a hint or a file. Struck digits are ruled out. If the player says
    /// that the notes are [complete](Notes::Complete), so is a digit that a cell's notes lack.
    pub fn record(&self, notes_are: Notes) -> Record {
        let Progress { entries, notes, struck, .. } = &self.progress;
        let entered = written_on(&self.start, entries, None);
        let has_notes = self.shows_notes() && self.record_has_room_for_notes(notes_are);
        if !has_notes && !has_any(struck) {
            return entered;
        }
        let is_partial = has_notes && notes_are == Notes::Partial;
        let (unmarked, mut marks) = (position(&entered), Candidates::all(self.shape()));
        for cell in self.shape().cells() {
            let noted = if has_notes { notes[cell.index()] } else { DigitSet::EMPTY };
            let is_unmarked = noted.is_empty() && !is_partial;
            let possible = if is_unmarked { unmarked.candidates(cell) } else { noted };
            marks[cell] = possible - struck[cell.index()];
        }
        let record = written_on(&self.start, entries, Some(marks));
        if is_partial { record.with_notes_as(Notes::Partial) } else { record }
    }

    /// What a file in some format would not keep of the game. [A link](Game::link) keeps all.
    pub fn dropped_by(&self, target: Target, notes_are: Notes) -> Result<Dropped, Unwritable> {
        let dropped = target.write(&self.record(notes_are), &mut Vec::new())?;
        let loses_notes = self.shows_notes() && !self.record_has_room_for_notes(notes_are);
        let Progress { corners, colours, .. } = &self.progress;
        let loses_marks = loses_notes || has_any(corners) || has_any(colours);
        Ok(if loses_marks { dropped | Dropped::CANDIDATES } else { dropped })
    }

    fn shows_notes(&self) -> bool {
        !self.progress.is_filled_in && has_any(&self.progress.notes)
    }

    /// A record cannot have both partial notes and eliminations. Those matter more to a hint.
    fn record_has_room_for_notes(&self, notes_are: Notes) -> bool {
        let has_eliminations =
            has_any(&self.progress.struck) || self.start.puzzle().candidates().is_some();
        notes_are == Notes::Complete || !has_eliminations
    }
}

fn written_on(record: &Record, entries: &Grid, marks: Option<Candidates>) -> Record {
    record.clone().with_progress(entries, marks).expect("a game's progress fits its puzzle")
}

/// Whether a quick search shows that the givens alone have one solution.
fn givens_suffice(puzzle: &Puzzle) -> bool {
    const QUICK: u64 = 10_000;
    let solver = Solver::default().with_budget(Budget::default().with_work(QUICK));
    matches!(solver.solve(&puzzle.clone().without_candidates(), Goal::Unique), Outcome::Unique(_))
}
