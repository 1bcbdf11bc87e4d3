//! Checks conjugate pairs.

use clewdoku_core::Digit;

use super::sheet::distinct;
use super::{Fault, Sheet, require};
use crate::evidence::conjugate::ConjugatePair;

impl ConjugatePair {
    pub(super) fn confirm(&self, digit: Digit, sheet: &Sheet) -> Result<(), Fault> {
        let &ConjugatePair { house, cells: [a, b] } = self;
        let is_pair = sheet.places(house, digit)? == distinct(&self.cells)?;
        require!(is_pair, "{a} and {b} are not the two places for {digit} in {house}");
        Ok(())
    }
}
