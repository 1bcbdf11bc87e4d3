//! Checks naked and hidden sets.

use clewdoku_core::{Coordinates, DigitSet};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::set::{HiddenSet, NakedSet};
use crate::{Candidate, Technique};

impl Check for NakedSet {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let by_size = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
        let cells = matched(&self.cells, self.digits, technique, by_size)?;
        for &cell in &cells {
            require!((sheet.candidates(cell)? - self.digits).is_empty(), "{cell} has other digits");
        }
        let mut others = Names::new();
        for &house in &self.houses {
            let around = sheet.house(house)?;
            require!(cells.is_subset(&around), "the cells are not all in {house}");
            others.extend(around.difference(&cells));
        }
        Ok(clearing(&others, self.digits))
    }
}

impl Check for HiddenSet {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let by_size = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
        let (cells, house) = (matched(&self.cells, self.digits, technique, by_size)?, self.house);
        for digit in self.digits {
            let places = sheet.places(house, digit)?;
            require!(places.is_subset(&cells), "{digit} has other places in {house}");
        }
        Ok(clearing(&cells, sheet.digits() - self.digits))
    }
}

/// The cells of a set, which must be as many as its digits and as its technique says.
fn matched(
    cells: &[Coordinates],
    digits: DigitSet,
    technique: Technique,
    [pair, triple, quad]: [Technique; 3],
) -> Result<Names, Fault> {
    let (cells, size) = (distinct(cells)?, digits.len());
    require!(cells.len() == size && size >= 2, "{} cells do not match {size} digits", cells.len());
    require_technique(technique, [pair, triple].get(size - 2).copied().unwrap_or(quad))?;
    Ok(cells)
}

pub(super) fn clearing(cells: &Names, digits: DigitSet) -> Proven {
    let in_cell = |&cell| digits.iter().map(move |digit| Candidate { cell, digit });
    Proven::removing(cells.iter().flat_map(in_cell))
}
