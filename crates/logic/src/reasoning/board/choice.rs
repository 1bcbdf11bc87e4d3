//! Choices: the things of which a solution takes exactly one.

use clewdoku_core::{Cell, Digit, DigitSet};

use super::{Board, Cells};

/// The digit for a cell, or the place for a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Cell(Cell),
    /// The house is an index into [`Layout::houses`](super::Layout::houses).
    Place(u16, Digit),
}

impl<C: Cells> Board<'_, C> {
    /// The choices that are still to be made: those of cells, then those of houses.
    pub(crate) fn choices(&self) -> impl Iterator<Item = Choice> {
        let of_houses = self.houses().iter().zip(0..).flat_map(|(house, index)| {
            self.missing(house.cells).iter().map(move |digit| Choice::Place(index, digit))
        });
        self.open().iter().map(Choice::Cell).chain(of_houses)
    }

    /// The candidates among which a choice lies.
    #[inline]
    pub(crate) fn options(&self, choice: Choice) -> impl Iterator<Item = (Cell, Digit)> + use<C> {
        let (cells, digits) = match choice {
            Choice::Cell(cell) => (C::of(cell), self.candidates(cell)),
            Choice::Place(house, digit) => {
                (self.places(digit) & self.houses()[usize::from(house)].cells, digit.into())
            }
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)))
    }

    pub(crate) fn only_option(&self, choice: Choice) -> Option<(Cell, Digit)> {
        let mut options = self.options(choice);
        options.next().filter(|_| options.next().is_none())
    }

    /// The first choice that has no option left.
    pub(crate) fn dead_end(&self) -> Option<Choice> {
        self.choices().find(|&choice| self.options(choice).next().is_none())
    }

    /// The digits that are in none of `cells` yet.
    pub(crate) fn missing(&self, cells: C) -> DigitSet {
        self.digits().filter(|&digit| !self.filled[digit].meets(cells)).collect()
    }

    /// Visits each choice that has no option left. It looks only at the `touched` cells, and at
    /// their houses.
    #[inline]
    pub(crate) fn each_dead_end(&self, touched: C, mut visit: impl FnMut(Choice)) {
        let with_candidates = self.digits().fold(C::EMPTY, |all, digit| all | self.places(digit));
        ((self.open() & touched) - with_candidates)
            .iter()
            .for_each(|cell| visit(Choice::Cell(cell)));
        for house in self.houses().iter().filter(|house| house.cells.meets(touched)) {
            let (present, _) = self.tally(house);
            if present.len() < (self.open() & house.cells).len() {
                let lost = self.missing(house.cells) - present;
                lost.iter().for_each(|digit| visit(Choice::Place(house.index as u16, digit)));
            }
        }
    }

    /// Visits each choice that has one option left, or none, with that option. It looks only at the
    /// `touched` cells, and at their houses.
    #[inline]
    pub(crate) fn each_narrow_choice(
        &self,
        touched: C,
        mut visit: impl FnMut(Choice, Option<(Cell, Digit)>),
    ) {
        let mut visit = |choice| visit(choice, self.options(choice).next());
        for cell in (self.open() & touched).iter() {
            let digits = self.candidates(cell);
            if digits.is_empty() || digits.single().is_some() {
                visit(Choice::Cell(cell));
            }
        }
        for (house, index) in self.houses().iter().zip(0..) {
            if !house.cells.meets(touched) {
                continue;
            }
            let (once, twice) = self.tally(house);
            let blanks = (self.open() & house.cells).len();
            let missing = if once.len() < blanks { self.missing(house.cells) } else { once };
            (missing - twice).iter().for_each(|digit| visit(Choice::Place(index, digit)));
        }
    }
}
