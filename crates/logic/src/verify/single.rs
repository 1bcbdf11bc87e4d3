//! Checks singles.

use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::single::{LastCell, OnlyDigit, OnlyPlace};
use crate::{Candidate, Technique};

impl Check for LastCell {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::FullHouse)?;
        let &LastCell { house, cell, digit } = self;
        let blanks = sheet.house(house)?.into_iter().filter(|&other| sheet.digit(other).is_none());
        require!(blanks.eq([cell]), "{cell} is not the last blank of {house}");
        require!(sheet.places(house, digit)?.contains(&cell), "{digit} does not fit in {cell}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}

impl Check for OnlyPlace {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::HiddenSingle)?;
        let &OnlyPlace { house, cell, digit } = self;
        let is_only = sheet.places(house, digit)? == [cell].into();
        require!(is_only, "{cell} is not the only place for {digit} in {house}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}

impl Check for OnlyDigit {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::NakedSingle)?;
        let &OnlyDigit { cell, digit } = self;
        let is_only = sheet.candidates(cell)? == digit.into();
        require!(is_only, "{digit} is not the only candidate of {cell}");
        Ok(Proven::placing(Candidate { cell, digit }))
    }
}
