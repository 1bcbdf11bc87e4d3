//! Making an isomorph.

use clewdoku_core::{Candidates, Cell, Digit, Geometry, Grid, Puzzle};

/// A move of the cells, and a relabelling of the digits.
#[derive(Clone, Debug)]
pub struct Transform {
    /// The rules once the cells have moved.
    pub geometry: Geometry,
    /// For each cell, the one that moves there.
    pub sources: Vec<Cell>,
    /// For each digit, what it becomes.
    pub labels: Vec<Digit>,
}

impl Transform {
    /// The isomorph. Candidates move with their cells.
    ///
    /// # Panics
    /// Unless the transform is a permutation of the puzzle's cells and one of its digits.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let moved = Puzzle::new(self.geometry.clone(), self.givens(puzzle));
        match self.candidates(puzzle) {
            None => moved,
            Some(candidates) => moved.and_then(|moved| moved.with_candidates(candidates)),
        }
        .expect("the size is unchanged")
    }

    pub(crate) fn givens(&self, puzzle: &Puzzle) -> Grid {
        self.grid(puzzle.givens())
    }

    /// What becomes of any grid of the right size, such as the puzzle's solution.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut moved = grid.clone();
        for (index, &source) in self.sources.iter().enumerate() {
            moved.set(Cell::from_index(index), grid.get(source).map(|digit| self.label(digit)));
        }
        moved
    }

    pub(crate) fn candidates(&self, puzzle: &Puzzle) -> Option<Candidates> {
        let mut candidates = puzzle.candidates()?.clone();
        for (cell, &source) in puzzle.geometry().shape().cells().zip(&self.sources) {
            candidates[cell] =
                puzzle.allowed(source).iter().map(|digit| self.label(digit)).collect();
        }
        Some(candidates)
    }

    fn label(&self, digit: Digit) -> Digit {
        self.labels[digit.index()]
    }
}
