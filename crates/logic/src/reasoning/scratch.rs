//! A board lent to other crates, for searches whose only reasoning is singles.

use clewdoku_core::{Cell, Digit, DigitSet};

use crate::Position;
use crate::reasoning::board::{Board, Cells, on_board};

/// A position that is cheap to copy and to try things on.
pub trait ScratchBoard: Clone {
    /// The blanks, in typewriter order.
    fn blanks(&self) -> impl Iterator<Item = Cell> + use<Self>;
    /// The digits that a blank may still take.
    fn marks(&self, cell: Cell) -> DigitSet;
    /// The cells that hold a digit.
    fn holders(&self, digit: Digit) -> impl Iterator<Item = Cell>;
    /// Enters a digit, and clears it from its peers.
    fn enter(&mut self, cell: Cell, digit: Digit);
    /// Strikes a candidate out.
    fn strike(&mut self, cell: Cell, digit: Digit);
    /// Places singles until there are none, with cages and the like narrowing their own cells.
    /// False if that meets a contradiction.
    fn propagate_singles(&mut self) -> bool;
}

/// Work that can be done on a [`ScratchBoard`] of any size.
pub trait ScratchTask {
    /// The result.
    type Output;

    /// Does the work.
    fn run(self, scratch: impl ScratchBoard) -> Self::Output;

    /// Does the work on a copy of a position.
    fn run_on(self, position: &Position) -> Self::Output
    where
        Self: Sized,
    {
        on_board!(position, |board| self.run(board))
    }
}

impl<'a, C: Cells> ScratchBoard for Board<'a, C> {
    fn blanks(&self) -> impl Iterator<Item = Cell> + use<'a, C> {
        self.open().iter()
    }

    fn marks(&self, cell: Cell) -> DigitSet {
        self.candidates(cell)
    }

    fn holders(&self, digit: Digit) -> impl Iterator<Item = Cell> {
        self.filled(digit).iter()
    }

    fn enter(&mut self, cell: Cell, digit: Digit) {
        self.place(cell, digit);
    }

    fn strike(&mut self, cell: Cell, digit: Digit) {
        self.remove(C::of(cell), digit);
    }

    fn propagate_singles(&mut self) -> bool {
        match self.clues().is_empty() {
            true => self.fill_singles().is_ok(),
            false => self.fill_singles_under_rules().is_ok(),
        }
    }
}
