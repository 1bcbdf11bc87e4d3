//! A player's game: what entries, marks, colours and hints do to it.

mod conflicts;
mod link;
mod record;
mod together;

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet, Grid, Shape};
use clewdoku_formats::{Notes, Record};
use clewdoku_logic::{Candidate, Step};

use crate::Mistake;
pub use conflicts::conflicts;
use together::Layer;

/// A puzzle and a player's work on it.
///
/// Only the player removes a handwritten note. An entry hides the notes that it rules out for as
/// long as it stands, and a strike lies over a note, so taking either back loses nothing.
///
/// ```
/// use clewdoku::{Candidate, Coordinates, Digit, Game, Move, ReadOptions};
///
/// let record = clewdoku::parse_record("1..4.4...1..4..1", &ReadOptions::default())?;
/// let mut game = Game::new(&record);
/// let digit = Digit::new(3).unwrap();
/// let three = |row, column| Candidate { cell: Coordinates { row, column }, digit };
///
/// game.play(Move::Note(three(0, 2)))?;
/// game.play(Move::Enter(three(0, 1)))?;
/// assert!(game.progress().notes[2].is_empty());
/// game.play(Move::Erase(three(0, 1).cell))?;
/// assert!(game.progress().notes[2].contains(digit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The puzzle, its symbols and its annotation, with no entries or notes.
    start: Record,
    progress: Progress,
}

/// All that a player has written on a puzzle. Each list has a set for every cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The player's digits, right or wrong.
    pub entries: Grid,
    /// The digits that the player has noted as possible.
    pub notes: Vec<DigitSet>,
    /// Notes that an entry in a peer has ruled out. They come back when it goes.
    pub hidden: Vec<DigitSet>,
    /// The digits that the player or a hint has ruled out, whether or not they were noted.
    pub struck: Vec<DigitSet>,
    /// The digits in the corners of each cell. They mean what the player likes, and rule out nothing.
    pub corners: Vec<DigitSet>,
    /// Corner marks that an entry in a peer has ruled out. They come back when it goes.
    pub hidden_corners: Vec<DigitSet>,
    /// The numbers of each cell's colours. There are as many colours as digits.
    pub colours: Vec<DigitSet>,
    /// Whether every candidate is shown. The handwritten notes are then kept, unseen and unused.
    pub is_filled_in: bool,
}

impl Progress {
    /// Nothing written.
    pub fn blank(shape: Shape) -> Progress {
        let none = || vec![DigitSet::EMPTY; shape.cell_count()];
        Progress {
            entries: Grid::blank(shape),
            notes: none(),
            hidden: none(),
            struck: none(),
            corners: none(),
            hidden_corners: none(),
            colours: none(),
            is_filled_in: false,
        }
    }

    /// Every list of sets, with the colours last.
    fn lists(&self) -> [&[DigitSet]; 6] {
        let Progress { notes, hidden, struck, corners, hidden_corners, colours, .. } = self;
        [notes, hidden, struck, corners, hidden_corners, colours]
    }

    fn lists_mut(&mut self) -> [&mut [DigitSet]; 6] {
        let Progress { notes, hidden, struck, corners, hidden_corners, colours, .. } = self;
        [notes, hidden, struck, corners, hidden_corners, colours]
    }

    fn has_marks(&self) -> bool {
        let [marks @ .., _colours] = self.lists();
        marks.into_iter().any(has_any)
    }
}

fn has_any(marks: &[DigitSet]) -> bool {
    marks.iter().any(|set| !set.is_empty())
}

fn toggle(set: &mut DigitSet, digit: Digit) {
    if set.contains(digit) {
        set.remove(digit);
    } else {
        set.insert(digit);
    }
}

/// A change to a [`Game`]. A given takes only colours, and a filled cell takes no marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Enters a digit, or erases it if it is there.
    Enter(Candidate),
    /// Writes a note, or erases it if it is there. While notes are filled in, this is a `Strike`.
    Note(Candidate),
    /// Strikes a digit out, or takes that back.
    Strike(Candidate),
    /// Writes a corner mark, or erases it if it is there.
    Corner(Candidate),
    /// Gives a cell the colour that has the digit's number, or takes that back.
    Colour(Candidate),
    /// Erases a cell's entry or, if it has none, the marks that the player can see, or else its colours.
    Erase(Coordinates),
    /// Erases a cell's colours alone.
    EraseColours(Coordinates),
    /// Shows every candidate, or the handwritten notes again.
    FillIn(bool),
    /// Enters a digit that a hint places.
    Place(Candidate),
    /// Strikes out a digit that a hint eliminates. On a board with no marks, the notes are filled
    /// in, to show what is left.
    Eliminate(Candidate),
    /// Takes back a mistake that a hint found.
    Correct(Mistake),
}

/// Why progress or a move does not fit a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum GameError {
    #[error("there are entries for {found} cells, need {need}")]
    Entries { found: usize, need: usize },
    #[error("there are marks for {found} cells, need {need}")]
    Marks { found: usize, need: usize },
    #[error("a digit is above {size}")]
    Digit { size: usize },
    #[error("a cell is outside the {size}x{size} grid")]
    Cell { size: usize },
    #[error("the link's {key} marks cannot be read; was all of it copied?")]
    Link { key: &'static str },
}

impl Game {
    /// What the player has written.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether the grid is full, and keeps every rule.
    pub fn is_solved(&self) -> bool {
        let (puzzle, mut grid) = (self.start.puzzle(), self.progress.entries.clone());
        puzzle.givens().filled().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        puzzle.is_solved_by(&grid)
    }

    /// The same puzzle with other progress. An entry in the cell of a given is dropped.
    pub fn with_progress(self, mut progress: Progress) -> Result<Game, GameError> {
        let shape = self.shape();
        let (found, need) = (progress.entries.values().len(), shape.cell_count());
        if found != need {
            return Err(GameError::Entries { found, need });
        }
        for marks in progress.lists() {
            if marks.len() != need {
                return Err(GameError::Marks { found: marks.len(), need });
            }
            if marks.iter().any(|&set| !(set - shape.digits()).is_empty()) {
                return Err(GameError::Digit { size: shape.size() });
            }
        }
        for (cell, _) in self.start.puzzle().givens().filled() {
            progress.entries.set(cell, None);
        }
        Ok(Game { progress, ..self })
    }

    /// Makes a move, right or wrong. One that is outside the grid changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), GameError> {
        match next {
            Move::Enter(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                let is_there = self.progress.entries.get(cell) == Some(digit);
                self.set_entry(cell, (!is_there).then_some(digit));
            }
            Move::Note(candidate) if !self.progress.is_filled_in => self.toggle_note(candidate)?,
            Move::Note(candidate) | Move::Strike(candidate) => self.toggle_strike(candidate)?,
            Move::Corner(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                if self.is_blank(cell) {
                    toggle(&mut self.progress.corners[cell.index()], digit);
                    self.progress.hidden_corners[cell.index()].remove(digit);
                }
            }
            Move::Colour(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                toggle(&mut self.progress.colours[cell.index()], digit);
            }
            Move::Erase(at) => {
                let cell = self.cell(at)?;
                self.erase(cell, self.top_layer(cell));
            }
            Move::EraseColours(at) => self.erase(self.cell(at)?, Layer::Colours),
            Move::FillIn(is_on) => self.progress.is_filled_in = is_on,
            Move::Place(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                self.set_entry(cell, Some(digit));
            }
            Move::Eliminate(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                if self.is_blank(cell) {
                    self.progress.is_filled_in |= !self.progress.has_marks();
                    self.progress.struck[cell.index()].insert(digit);
                }
            }
            Move::Correct(mistake) => self.correct(mistake)?,
        }
        Ok(())
    }

    /// Applies a hint's step, on trust.
    pub fn apply(&mut self, step: &Step) -> Result<(), GameError> {
        let eliminations = step.eliminations().iter().copied().map(Move::Eliminate);
        let placements = step.placements().iter().copied().map(Move::Place);
        eliminations.chain(placements).try_for_each(|next| self.play(next))
    }

    fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) {
        let puzzle = self.start.puzzle();
        if puzzle.givens().get(cell).is_some() {
            return;
        }
        let Progress { entries, notes, hidden, corners, hidden_corners, .. } = &mut self.progress;
        entries.set(cell, entry);
        let entered = DigitSet::from_iter(entry);
        for &peer in puzzle.geometry().peers(cell) {
            let around = puzzle.geometry().peers(peer).iter();
            let ruled_out: DigitSet = around.filter_map(|&other| entries.get(other)).collect();
            let hide = |shown: &mut DigitSet, hidden: &mut DigitSet| {
                let written = *shown | *hidden;
                *hidden = (*hidden & ruled_out) | (written & entered);
                *shown = written - *hidden;
            };
            hide(&mut notes[peer.index()], &mut hidden[peer.index()]);
            hide(&mut corners[peer.index()], &mut hidden_corners[peer.index()]);
        }
    }

    fn toggle_note(&mut self, candidate: Candidate) -> Result<(), GameError> {
        let (cell, digit) = self.locate(candidate)?;
        if !self.is_blank(cell) {
            return Ok(());
        }
        let (Progress { notes, hidden, struck, .. }, at) = (&mut self.progress, cell.index());
        if (notes[at] - struck[at]).contains(digit) {
            notes[at].remove(digit);
        } else {
            notes[at].insert(digit);
            hidden[at].remove(digit);
            struck[at].remove(digit);
        }
        Ok(())
    }

    fn toggle_strike(&mut self, candidate: Candidate) -> Result<(), GameError> {
        let (cell, digit) = self.locate(candidate)?;
        if !self.is_blank(cell) {
            return Ok(());
        }
        // Among filled-in notes, a strike on a digit that is no candidate would not be seen.
        let would_show = !self.progress.is_filled_in
            || crate::position(&self.record(Notes::Partial)).candidates(cell).contains(digit);
        let struck = &mut self.progress.struck[cell.index()];
        if struck.contains(digit) {
            struck.remove(digit);
        } else if would_show {
            struck.insert(digit);
        }
        Ok(())
    }

    fn top_layer(&self, cell: Cell) -> Layer {
        let Progress { entries, notes, struck, corners, is_filled_in, .. } = &self.progress;
        let at = cell.index();
        let noted = if *is_filled_in { DigitSet::EMPTY } else { notes[at] };
        let shows_marks = !(noted | struck[at] | corners[at]).is_empty();
        if entries.get(cell).is_some() {
            Layer::Entry
        } else if self.is_blank(cell) && shows_marks {
            Layer::Marks
        } else {
            Layer::Colours
        }
    }

    fn erase(&mut self, cell: Cell, layer: Layer) {
        let Progress {
            notes, hidden, struck, corners, hidden_corners, colours, is_filled_in, ..
        } = &mut self.progress;
        let lists = match layer {
            Layer::Entry => return self.set_entry(cell, None),
            Layer::Marks if *is_filled_in => vec![struck, corners, hidden_corners],
            Layer::Marks => vec![notes, hidden, struck, corners, hidden_corners],
            Layer::Colours => vec![colours],
        };
        lists.into_iter().for_each(|list| list[cell.index()] = DigitSet::EMPTY);
    }

    fn correct(&mut self, mistake: Mistake) -> Result<(), GameError> {
        let (cell, digit) = self.locate(mistake.candidate())?;
        match mistake {
            Mistake::WrongEntry(_) => self.set_entry(cell, None),
            Mistake::WronglyStruck(_) => {
                let Progress { notes, struck, is_filled_in, .. } = &mut self.progress;
                struck[cell.index()].remove(digit);
                // Complete notes that lack the digit would still rule it out.
                if !*is_filled_in && !notes[cell.index()].is_empty() {
                    notes[cell.index()].insert(digit);
                }
            }
        }
        Ok(())
    }

    fn shape(&self) -> Shape {
        self.start.puzzle().geometry().shape()
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.start.puzzle().givens().get(cell).or(self.progress.entries.get(cell)).is_none()
    }

    fn cell(&self, Coordinates { row, column }: Coordinates) -> Result<Cell, GameError> {
        let size = self.shape().size();
        let cell = (row.max(column) < size).then(|| self.shape().cell(row, column));
        cell.ok_or(GameError::Cell { size })
    }

    fn locate(&self, Candidate { cell, digit }: Candidate) -> Result<(Cell, Digit), GameError> {
        let size = self.shape().size();
        if digit.index() >= size {
            return Err(GameError::Digit { size });
        }
        Ok((self.cell(cell)?, digit))
    }
}
