//! Sue de Coq.

use clewdoku_core::{Coordinates, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// `cells` lie in the houses of both wings, and have just `digits`, none of which is in both wings.
/// The three parts have as many cells as digits, if one that both wings have counts twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SueDeCoq {
    pub(crate) variety: Variety,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
    pub(crate) wings: [Wing; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variety {
    /// Each wing is one cell, and brings no digit of its own.
    Basic,
    Extended,
}

/// More `cells` of one house, which have just `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wing {
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

impl Pattern for SueDeCoq {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&self.cells, self.digits, Role::Special);
        for (wing, role) in self.wings.iter().zip([Role::Main, Role::Counter]) {
            highlights.house(wing.house, role);
            highlights.digits(&wing.cells, wing.digits, role);
        }
    }
}
