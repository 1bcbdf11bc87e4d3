//! Filling in singles as fast as can be, for searches that need no steps to show for them.

use clewdoku_core::Digit;

use super::{Board, Cells};

/// A cell has no digit left, or a digit no place in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction;

impl<C: Cells> Board<'_, C> {
    /// Places naked and hidden singles until there are none.
    pub(crate) fn fill_singles(&mut self) -> Result<(), Contradiction> {
        loop {
            while self.fill_naked_singles()? {}
            let open = self.open;
            while self.open == open {
                let Some(digit) = self.unscanned.first() else { return Ok(()) };
                self.unscanned.remove(digit);
                self.fill_hidden_singles(digit)?;
            }
        }
    }

    /// Says whether there were any.
    fn fill_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let (mut once, mut twice) = (C::EMPTY, C::EMPTY);
        for places in self.digits().map(|digit| self.places(digit)) {
            (once, twice) = (once | places, twice | (once & places));
        }
        let tight = self.open - twice;
        for cell in tight.iter() {
            self.place(cell, self.candidates(cell).first().ok_or(Contradiction)?);
        }
        Ok(!tight.is_empty())
    }

    fn fill_hidden_singles(&mut self, digit: Digit) -> Result<(), Contradiction> {
        for house in self.layout.houses() {
            let places = self.places(digit) & house.cells;
            if let Some(cell) = places.single() {
                self.place(cell, digit);
            } else if places.is_empty() && !self.filled[digit].meets(house.cells) {
                return Err(Contradiction);
            }
        }
        Ok(())
    }
}
