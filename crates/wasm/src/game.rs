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
    /// The digits in the corners of each cell. They rule out nothing.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    corners: Option<Vec<DigitSet>>,
    /// Corner marks that an entry in a peer has ruled out. They come back when it goes.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    hidden_corners: Option<Vec<DigitSet>>,
    /// The numbers of each cell's colours. There are as many colours as digits.
    #[cfg_attr(feature = "typescript", ts(optional, type = "Marks"))]
    colours: Option<Vec<DigitSet>>,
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
        let progress = game.progress().clone();
        Ok(GameJson {
            puzzle: text::puzzle(&game.start().clone().without_annotation())?,
            entries: Some(progress.entries.values().to_vec()),
            notes: Some(progress.notes),
            hidden: Some(progress.hidden),
            struck: Some(progress.struck),
            corners: Some(progress.corners),
            hidden_corners: Some(progress.hidden_corners),
            colours: Some(progress.colours),
            is_filled_in: Some(progress.is_filled_in),
            notes_are_complete: progress.is_filled_in,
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
        progress.corners = self.corners.clone().unwrap_or(progress.corners);
        progress.hidden_corners = self.hidden_corners.clone().unwrap_or(progress.hidden_corners);
        progress.colours = self.colours.clone().unwrap_or(progress.colours);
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
        let marks = [&self.notes, &self.struck, &self.corners, &self.colours];
        self.entries.is_some() || marks.iter().any(|marks| marks.is_some())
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
    /// In place of `cell`, for moves that are made together.
    cells: Option<Vec<usize>>,
    digit: Option<Digit>,
    is_on: Option<bool>,
}

impl MoveJson {
    fn in_cell(&self, cell: Option<usize>, size: usize) -> Result<Move> {
        let cell = cell.map(|cell| Coordinates { row: cell / size, column: cell % size });
        let candidate = cell.zip(self.digit).map(|(cell, digit)| Candidate { cell, digit });
        let next = match self.kind.as_str() {
            "enter" => candidate.map(Move::Enter),
            "note" => candidate.map(Move::Note),
            "strike" => candidate.map(Move::Strike),
            "corner" => candidate.map(Move::Corner),
            "colour" => candidate.map(Move::Colour),
            "erase" => cell.map(Move::Erase),
            "erase-colours" => cell.map(Move::EraseColours),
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
        match &next.cells {
            Some(cells) => {
                let each = cells.iter().map(|&cell| next.in_cell(Some(cell), size));
                game.play_together(&each.collect::<Result<Vec<_>>>()?)?;
            }
            None => game.play(next.in_cell(next.cell, size)?)?,
        }
    }
    Ok(GameJson { notes_are_complete: before.notes_are_complete, ..GameJson::of(&game)? })
}
