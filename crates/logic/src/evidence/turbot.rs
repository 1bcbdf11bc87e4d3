//! Short patterns on one digit: skyscrapers, kites, turbot fish and empty rectangles.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use super::conjugate::ConjugatePair;
use crate::{Highlights, Role};

/// The first cells of the two `pairs` see each other, so `digit` is in one of the second cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turbot {
    pub(crate) digit: Digit,
    pub(crate) pairs: [ConjugatePair; 2],
    /// A second kite from the same first cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) dual: Option<[ConjugatePair; 2]>,
}

/// In `house`, `digit` is in one of `cells`, which all lie on the two `lines`. The first cell of
/// `pair` is on the first line, so `digit` is in the pair's other cell, or in `house` on the other
/// line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EmptyRectangle {
    pub(crate) digit: Digit,
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) lines: [HouseName; 2],
    pub(crate) pair: ConjugatePair,
    /// A pair from the second line to the same far cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) dual: Option<ConjugatePair>,
    /// Whether `cells` are just two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) two_candidate: bool,
}

impl Pattern for Turbot {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.pairs.map(|pair| pair.cells[0]), self.digit, Role::Counter);
        for pair in self.pairs.iter().chain(self.dual.iter().flatten()) {
            pair.highlight_link(self.digit, highlights);
            highlights.digit(&pair.cells[1..], self.digit, Role::Main);
        }
    }
}

impl Pattern for EmptyRectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Special);
        highlights.digit(&self.cells, self.digit, Role::Special);
        highlights.digit(&self.pair.cells[1..], self.digit, Role::Main);
        for pair in std::iter::once(&self.pair).chain(&self.dual) {
            pair.highlight_link(self.digit, highlights);
            highlights.digit(&pair.cells[..1], self.digit, Role::Counter);
        }
    }
}
