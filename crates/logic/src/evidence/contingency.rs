//! Pointing and claiming.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// In `house`, `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contingency {
    pub(crate) digit: Digit,
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    /// Another house that holds those cells and all that lose the digit, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) crossing: Option<HouseName>,
}

impl Pattern for Contingency {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        self.crossing.into_iter().for_each(|house| highlights.house(house, Role::Counter));
        highlights.digit(&self.cells, self.digit, Role::Main);
    }
}
