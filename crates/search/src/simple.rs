//! The Simple Solving Algorithm: plain backtracking, and the oracle of the other engines' tests.
//!
//! Visit the blanks in typewriter order. Give each the next digit, from 1 up, that none of its
//! peers holds and that fails no test of a rule; when there is none, clear the cell and step back to
//! the blank before. Nothing is inferred or reordered, so the solutions come in lexicographic order.
//!
//! It reads the rules' definitions, never what they lower to. So a rule is tested only when the last
//! of its cells is filled, which on a 9x9 killer can take very long.

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, DigitSet, GaveUp, Grid, Puzzle};

use crate::{Event, Monitor, Search};

/// Plain backtracking. It finds the solutions in lexicographic order.
#[derive(Clone, Debug)]
pub struct Simple {
    puzzle: Puzzle,
    grid: Grid,
    blanks: Vec<Cell>,
    /// For each cell, the conditions whose last blank it is, by their places in the model.
    completes: Vec<Vec<usize>>,
    /// The blank to change next, or their number when the grid is full. `None` after stepping back
    /// from the first, which ends the search.
    cursor: Option<usize>,
}

impl Simple {
    /// Starts before the first blank.
    pub fn new(puzzle: &Puzzle) -> Simple {
        let (cells, givens) = (puzzle.geometry().shape().cells(), puzzle.givens());
        // The search never looks at a given again, so it would not notice these faults.
        let sound = puzzle.clashes().next().is_none()
            && puzzle.breaches().next().is_none()
            && cells.clone().all(|cell| !puzzle.allowed(cell).is_empty());
        let mut completes = vec![Vec::new(); cells.len()];
        for (index, condition) in Model::of(puzzle.geometry()).conditions().iter().enumerate() {
            let last = condition.cells().iter().filter(|&&cell| givens.get(cell).is_none()).max();
            if let Some(last) = last.filter(|_| !condition.is_distinct()) {
                completes[last.index()].push(index);
            }
        }
        Simple {
            completes,
            puzzle: puzzle.clone(),
            grid: givens.clone(),
            blanks: cells.filter(|&cell| givens.get(cell).is_none()).collect(),
            cursor: sound.then_some(0),
        }
    }

    /// Moves a blank on to its next digit, or clears it and says that there is none.
    fn try_next_digit(&mut self, cell: Cell, monitor: &mut Monitor<'_>) -> bool {
        let tried = self.grid.get(cell);
        let mut untried = self.fitting(cell);
        if let Some(tried) = tried {
            untried -= DigitSet::up_to(tried.get().into());
            monitor.trace(Event::Backtrack(cell, tried));
        }
        self.grid.set(cell, untried.first());
        let Some(digit) = untried.first() else { return false };
        if untried.len() > 1 {
            monitor.guessed();
            monitor.trace(Event::Guess(cell, digit));
        } else {
            monitor.trace(Event::Place(cell, digit));
        }
        true
    }

    /// The digits that the puzzle allows in a cell, none of its peers holds, and no rule forbids.
    /// It leaves any digit in the cell.
    fn fitting(&mut self, cell: Cell) -> DigitSet {
        let geometry = self.puzzle.geometry();
        let taken = geometry.peers(cell).iter().filter_map(|&peer| self.grid.get(peer));
        let mut digits = self.puzzle.allowed(cell) - taken.collect();
        for &index in &self.completes[cell.index()] {
            for digit in digits {
                self.grid.set(cell, Some(digit));
                if Model::of(geometry).conditions()[index].is_broken_by(&self.grid) {
                    digits.remove(digit);
                }
            }
        }
        digits
    }
}

impl Search for Simple {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        while let Some(cursor) = self.cursor {
            monitor.node()?;
            let Some(&cell) = self.blanks.get(cursor) else {
                self.cursor = cursor.checked_sub(1);
                return Ok(true);
            };
            let placed = self.try_next_digit(cell, monitor);
            self.cursor = if placed { Some(cursor + 1) } else { cursor.checked_sub(1) };
        }
        Ok(false)
    }

    fn solution(&self) -> Grid {
        self.grid.clone()
    }
}
