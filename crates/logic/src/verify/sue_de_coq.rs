//! Checks Sue de Coq.

use clewdoku_core::{Coordinates, DigitSet};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::sue_de_coq::{SueDeCoq, Variety};
use crate::{Candidate, Technique};

impl Check for SueDeCoq {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::SueDeCoq)?;
        let [a, b] = &self.wings;
        let count = distinct(&[&self.cells[..], &a.cells, &b.cells].concat())?.len();
        let core = holding(&self.cells, self.digits, sheet)?;
        require!(a.house != b.house, "both wings are in {}", a.house);
        let is_wide = core.len() >= 2 && self.digits.len() >= core.len() + 2;
        require!(is_wide, "the crossing needs two cells, and two more digits than cells");
        let twice = a.digits & b.digits;
        require!((twice & self.digits).is_empty(), "both wings have a digit of the crossing");
        let all = self.digits | a.digits | b.digits;
        require!(all.len() + twice.len() == count, "the digits do not match the {count} cells");
        let is_basic = a.cells.len() == 1 && b.cells.len() == 1 && all == self.digits;
        require!(is_basic == (self.variety == Variety::Basic), "it is the other variety");

        let mut doomed = Vec::new();
        for (wing, other) in [(a, b), (b, a)] {
            let inside = &core | &holding(&wing.cells, wing.digits, sheet)?;
            let house = sheet.house(wing.house)?;
            require!(inside.is_subset(&house), "the cells are not all in {}", wing.house);
            let used = wing.digits | (self.digits - other.digits);
            for &cell in house.difference(&inside) {
                doomed.extend(used.iter().map(|digit| Candidate { cell, digit }));
            }
        }
        Ok(Proven::removing(doomed))
    }
}

/// Cells, at least one, that must have just `digits` between them.
fn holding(cells: &[Coordinates], digits: DigitSet, sheet: &Sheet) -> Result<Names, Fault> {
    let mut found = DigitSet::EMPTY;
    for &cell in cells {
        found |= sheet.candidates(cell)?;
    }
    require!(!cells.is_empty() && found == digits, "a part's digits are not its candidates");
    distinct(cells)
}
