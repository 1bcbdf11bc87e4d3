//! Singles: a cell with one digit left, or a digit with one cell left in a house.

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Sink};
use crate::reasoning::board::{Board, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, require, require_technique};
use crate::wording::{Say, Words};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// `cell` is the last blank of `house`, and `digit` is what it lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastCell {
    pub(crate) house: HouseName,
    pub(crate) cell: Coordinates,
    pub(crate) digit: Digit,
}

/// `cell` is the only place for `digit` in `house`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OnlyPlace {
    pub(crate) house: HouseName,
    pub(crate) cell: Coordinates,
    pub(crate) digit: Digit,
}

/// `digit` is the only candidate of `cell`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OnlyDigit {
    pub(crate) cell: Coordinates,
    pub(crate) digit: Digit,
}

// Finder

pub(crate) fn full_house<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    board.boxes_first().try_for_each(|house| {
        let Some(cell) = (board.open() & house.cells).single() else { return Ok(()) };
        let Some(digit) = board.candidates(cell).single() else { return Ok(()) };
        let evidence = || LastCell { house: house.name, cell: board.name(cell), digit };
        sink.report(Effect::placing(cell, digit), evidence)
    })
}

pub(crate) fn hidden<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    for house in board.boxes_first().filter(|house| house.cells.meets(board.open())) {
        let (once, twice) = board.tally(house);
        for digit in once - twice {
            if let Some(cell) = (board.places(digit) & house.cells).single() {
                let evidence = || OnlyPlace { house: house.name, cell: board.name(cell), digit };
                sink.report(Effect::placing(cell, digit), evidence)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn naked<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    for cell in board.cells_with::<1>().iter() {
        for digit in board.candidates(cell) {
            let evidence = || OnlyDigit { cell: board.name(cell), digit };
            sink.report(Effect::placing(cell, digit), evidence)?;
        }
    }
    Ok(())
}

// Picture and wording

impl Pattern for LastCell {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Houses(Role::Main, "house with one blank")]
    }
}

impl Pattern for OnlyPlace {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Houses(Role::Main, "house with one place for the digit")]
    }
}

impl Pattern for OnlyDigit {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Cells(Role::Main, "cell with one digit left")]
    }
}

impl Say for LastCell {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (LastCell { house, cell, .. }, digit) = (self, words.digit(self.digit));
        write!(f, "Only {digit} is missing from {house}, so it goes in {cell}.")
    }
}

impl Say for OnlyPlace {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (OnlyPlace { house, cell, .. }, digit) = (self, words.digit(self.digit));
        write!(f, "In {house}, {digit} fits only in {cell}.")
    }
}

impl Say for OnlyDigit {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "The only digit left for {} is {}.", self.cell, words.digit(self.digit))
    }
}

// Check

impl Check for LastCell {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::FullHouse)?;
        let &LastCell { house, cell, digit } = self;
        let blanks = grid.house(house)?.into_iter().filter(|&other| grid.digit(other).is_none());
        require!(blanks.eq([cell]), "{cell} is not the last blank of {house}");
        require!(grid.places(house, digit)?.contains(&cell), "{digit} does not fit in {cell}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}

impl Check for OnlyPlace {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::HiddenSingle)?;
        let &OnlyPlace { house, cell, digit } = self;
        let is_only = grid.places(house, digit)? == [cell].into();
        require!(is_only, "{cell} is not the only place for {digit} in {house}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}

impl Check for OnlyDigit {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::NakedSingle)?;
        let &OnlyDigit { cell, digit } = self;
        let is_only = grid.candidates(cell)? == digit.into();
        require!(is_only, "{digit} is not the only candidate of {cell}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}
