//! Singles.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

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

impl Pattern for LastCell {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }
}

impl Pattern for OnlyPlace {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }
}

impl Pattern for OnlyDigit {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&[self.cell], self.digit, Role::Main);
    }
}
