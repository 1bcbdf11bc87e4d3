//! A [`Game`] and its moves, in JSON.

use clewdoku::{
    Candidate, Coordinates, Digit, DigitSet, Game, Grid, Mistake, Move, Notes, Progress, Record,
};
use serde::{Deserialize, Serialize};

use crate::{Result, text};

/// A puzzle, and a player's work on it.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Game"))]
pub(crate) struct GameJson {
    /// The puzzle in any format. Progress in the fields below replaces any that it has.
    puzzle: String,
    #[cfg_attr(feature = "typescript", ts(optional, type = "Grid"))]
    entries: Option<Vec<u8>>,
    /// The digits that the player has noted as possible.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    notes: Option<Vec<DigitSet>>,
    /// Notes that an entry in a peer has ruled out. They come back when it goes.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    hidden: Option<Vec<DigitSet>>,
    /// The digits that the player has ruled out, whether or not they were noted.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    struck: Option<Vec<DigitSet>>,
    /// Whether every candidate is shown. The notes are then kept, unseen and unused.
    #[cfg_attr(feature = "typescript", ts(optional))]
    is_filled_in: Option<bool>,
    /// Whether a cell that has notes can take no other digit. Otherwise notes rule out nothing.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional, type = "boolean"))]
    notes_are_complete: bool,
}

impl GameJson {
    pub(crate) fn of(game: &Game) -> Result<GameJson> {
        let Progress { entries, notes, hidden, struck, is_filled_in, .. } = game.progress().clone();
        Ok(GameJson {
            puzzle: text::puzzle(&game.start().clone().without_annotation())?,
            entries: Some(entries.values().to_vec()),
            notes: Some(notes),
            hidden: Some(hidden),
            struck: Some(struck),
            is_filled_in: Some(is_filled_in),
            notes_are_complete: is_filled_in,
        })
    }

    /// The game in the puzzle's text, with this progress in place of any that the text has.
    pub(crate) fn game(&self) -> Result<Game> {
        let record = text::read_one(&self.puzzle)?;
        if !self.has_progress() {
            return Ok(Game::resume(&record).with_marks_of_link(&self.puzzle)?);
        }
        let mut progress = Progress::blank(record.puzzle().geometry().shape());
        if let Some(values) = &self.entries {
            progress.entries = Grid::from_values(values).ok_or("the entries make no grid")?;
        }
        progress.notes = self.notes.clone().unwrap_or(progress.notes);
        progress.hidden = self.hidden.clone().unwrap_or(progress.hidden);
        progress.struck = self.struck.clone().unwrap_or(progress.struck);
        progress.is_filled_in = self.is_filled_in.unwrap_or_default();
        Ok(Game::new(&record).with_progress(progress)?)
    }

    /// The game as a record. Text that comes with no progress is taken just as it reads.
    pub(crate) fn record(&self) -> Result<Record> {
        if self.has_progress() {
            Ok(self.game()?.record(self.notes_are()))
        } else {
            text::read_one(&self.puzzle)
        }
    }

    pub(crate) fn link(&self, address: &str) -> Result<String> {
        if self.has_progress() {
            Ok(self.game()?.link(address, self.notes_are()))
        } else {
            Ok(clewdoku::page_link(&self.record()?, address))
        }
    }

    pub(crate) fn notes_are(&self) -> Notes {
        if self.notes_are_complete { Notes::Complete } else { Notes::Partial }
    }

    fn has_progress(&self) -> bool {
        self.entries.is_some() || self.notes.is_some() || self.struck.is_some()
    }
}

/// A [`Move`], with its cell as an index. A hint's mistake is the move that corrects it.
///
/// This is no tagged enum, since serde's code for one would make the page's download larger.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveJson {
    kind: String,
    cell: Option<usize>,
    digit: Option<Digit>,
    is_on: Option<bool>,
}

impl MoveJson {
    fn on_grid_of(&self, size: usize) -> Result<Move> {
        let cell = self.cell.map(|cell| Coordinates { row: cell / size, column: cell % size });
        let candidate = cell.zip(self.digit).map(|(cell, digit)| Candidate { cell, digit });
        let next = match self.kind.as_str() {
            "enter" => candidate.map(Move::Enter),
            "note" => candidate.map(Move::Note),
            "strike" => candidate.map(Move::Strike),
            "erase" => cell.map(Move::Erase),
            "fill-in" => self.is_on.map(Move::FillIn),
            "place" => candidate.map(Move::Place),
            "eliminate" => candidate.map(Move::Eliminate),
            "wrong-entry" => candidate.map(Mistake::WrongEntry).map(Move::Correct),
            "wrongly-struck" => candidate.map(Mistake::WronglyStruck).map(Move::Correct),
            other => return Err(format!("unknown kind of move {other:?}").into()),
        };
        Ok(next.ok_or_else(|| format!("a move of the kind {:?} lacks a field", self.kind))?)
    }
}

pub(crate) fn play(before: &GameJson, moves: &[MoveJson]) -> Result<GameJson> {
    let mut game = before.game()?;
    let size = game.progress().entries.size();
    for next in moves {
        game.play(next.on_grid_of(size)?)?;
    }
    Ok(GameJson { notes_are_complete: before.notes_are_complete, ..GameJson::of(&game)? })
}
