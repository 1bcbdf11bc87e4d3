//! Naked and hidden sets.

use clewdoku_core::{Coordinates, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// `cells` lie in each of `houses`, and have no candidates but as many `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NakedSet {
    pub(crate) houses: Vec<HouseName>,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

/// In `house`, `digits` have no places but as many `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HiddenSet {
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

impl Pattern for NakedSet {
    fn highlight(&self, highlights: &mut Highlights) {
        self.houses.iter().for_each(|&house| highlights.house(house, Role::Main));
        highlights.digits(&self.cells, self.digits, Role::Main);
    }
}

impl Pattern for HiddenSet {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digits(&self.cells, self.digits, Role::Main);
    }
}
