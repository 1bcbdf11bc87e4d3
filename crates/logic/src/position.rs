//! A puzzle part of the way through.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, Grid, Puzzle};

use crate::{Candidate, Step};

/// A puzzle with the digits placed so far, and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    placed: Grid,
    /// Empty in a filled cell.
    candidates: Candidates,
}

impl Position {
    /// A puzzle at its start. Each blank has the digits that the puzzle allows and no peer holds.
    pub fn new(puzzle: &Puzzle) -> Position {
        let shape = puzzle.geometry().shape();
        let candidates = puzzle.candidates().cloned().unwrap_or_else(|| Candidates::all(shape));
        let mut position =
            Position { puzzle: puzzle.clone(), placed: Grid::blank(shape), candidates };
        puzzle.givens().filled().for_each(|(cell, digit)| position.fill(cell, digit));
        position
    }

    /// The puzzle that it started from.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens, and the digits placed since.
    pub fn placed(&self) -> &Grid {
        &self.placed
    }

    /// The digits that a cell may still take: none if it is filled, or outside the grid.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.sets().get(cell.index()).copied().unwrap_or_default()
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        !self.placed.values().contains(&0)
    }

    /// Enters a digit, right or wrong, and clears it from its peers. Does nothing, and says false,
    /// unless the grid has that digit and that cell is blank.
    pub fn place(&mut self, candidate: Candidate) -> bool {
        let blank = self.locate(candidate).filter(|&cell| self.placed.get(cell).is_none());
        blank.inspect(|&cell| self.fill(cell, candidate.digit)).is_some()
    }

    /// Strikes a candidate out, if it is there.
    pub fn remove(&mut self, candidate: Candidate) {
        if let Some(cell) = self.locate(candidate) {
            self.candidates[cell].remove(candidate.digit);
        }
    }

    /// Takes a step, on trust.
    pub fn apply(&mut self, step: &Step) {
        step.eliminations().iter().for_each(|&candidate| self.remove(candidate));
        step.placements().iter().for_each(|&candidate| _ = self.place(candidate));
    }

    fn locate(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        let shape = self.puzzle.geometry().shape();
        let fits = cell.row.max(cell.column).max(digit.index()) < shape.size();
        fits.then(|| shape.cell(cell.row, cell.column))
    }

    fn fill(&mut self, cell: Cell, digit: Digit) {
        self.placed.set(cell, Some(digit));
        self.candidates[cell] = DigitSet::EMPTY;
        for &peer in self.puzzle.geometry().peers(cell) {
            self.candidates[peer].remove(digit);
        }
    }
}
