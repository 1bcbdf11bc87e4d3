//! Checks pointing and claiming.

use clewdoku_core::HouseKind::{Column, Diagonal, Row};

use super::sheet::distinct;
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::Technique;
use crate::evidence::contingency::Contingency;

impl Check for Contingency {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let &Contingency { digit, house, .. } = self;
        let in_line = matches!(house.kind, Row | Column | Diagonal);
        require_technique(
            technique,
            if in_line { Technique::Claiming } else { Technique::Pointing },
        )?;
        let cells = distinct(&self.cells)?;
        require!(sheet.places(house, digit)? == cells, "{digit} has other places in {house}");
        let mut doomed = sheet.seeing_all(&cells, digit);
        if let Some(crossing) = self.crossing {
            let around = sheet.house(crossing)?;
            require!(cells.is_subset(&around), "those places are not all in {crossing}");
            doomed.retain(|candidate| around.contains(&candidate.cell));
        }
        Ok(Proven::removing(doomed))
    }
}
