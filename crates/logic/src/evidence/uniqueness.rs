//! Patterns that would give a puzzle two solutions.
//!
//! The corners of a rectangle are listed in typewriter order. None is a given, and every house has
//! either none of them or the two ends of one side.

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use super::conjugate::ConjugatePair;
use crate::{Candidate, Highlights, Role};

/// Four blank `cells` that must not all end up with the two `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rectangle {
    pub(crate) cells: [Coordinates; 4],
    pub(crate) digits: DigitSet,
    /// The corners that have other candidates too.
    pub(crate) roof: Vec<Coordinates>,
    /// Those of the two digits that the roof has lost already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) missing: Vec<Candidate>,
    #[serde(flatten)]
    pub(crate) variety: Variety,
}

/// What follows from one cell of the roof having another digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety")]
pub(crate) enum Variety {
    /// The roof is one cell.
    #[serde(rename = "type-1")]
    Type1,
    /// The roof is one side, and has only one `extra` digit.
    #[serde(rename = "type-2")]
    Type2 { extra: Digit },
    /// The roof is one side. Its `extras` and the candidates of `partners` make a naked set of
    /// `set_digits` in `house`.
    #[serde(rename = "type-3")]
    Type3 { extras: DigitSet, house: HouseName, partners: Vec<Coordinates>, set_digits: DigitSet },
    /// The roof is one side, and a conjugate pair of `digit`.
    #[serde(rename = "type-4")]
    Type4 { digit: Digit, pair: ConjugatePair },
    /// The roof has opposite corners, and only one `extra` digit.
    #[serde(rename = "type-5")]
    Type5 { extra: Digit },
    /// The roof is two opposite corners, and two parallel sides are conjugate pairs of `digit`.
    #[serde(rename = "type-6")]
    Type6 { digit: Digit, pairs: [ConjugatePair; 2] },
    /// The two sides from a corner are conjugate pairs of `digit`. The opposite corner is not roof.
    #[serde(rename = "hidden")]
    Hidden { digit: Digit, pairs: [ConjugatePair; 2] },
}

/// Corners that have been `entered`, and blank ones that must not all take the digits `avoided`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AvoidableRectangle {
    pub(crate) entered: Vec<Candidate>,
    pub(crate) avoided: Vec<Candidate>,
    #[serde(flatten)]
    pub(crate) variety: Avoidance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety")]
pub(crate) enum Avoidance {
    /// One corner is blank.
    #[serde(rename = "type-1")]
    Type1,
    /// One side is blank, and has only one `extra` digit.
    #[serde(rename = "type-2")]
    Type2 { extra: Digit },
}

/// But for `digit` in `cell`, every blank would have two candidates, and every digit two places in
/// each house that lacks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grave {
    pub(crate) cell: Coordinates,
    pub(crate) digit: Digit,
    /// The other blanks.
    pub(crate) others: Vec<Coordinates>,
}

impl Pattern for Rectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&self.cells, self.digits, Role::Main);
        match &self.variety {
            Variety::Type1 => {}
            &Variety::Type2 { extra } | &Variety::Type5 { extra } => {
                highlights.digit(&self.roof, extra, Role::Special);
            }
            Variety::Type3 { extras, house, partners, set_digits } => {
                highlights.house(*house, Role::Counter);
                highlights.digits(&self.roof, *extras, Role::Special);
                highlights.digits(partners, *set_digits, Role::Counter);
            }
            Variety::Type4 { digit, pair } => pair.highlight_link(*digit, highlights),
            Variety::Type6 { digit, pairs } | Variety::Hidden { digit, pairs } => {
                pairs.iter().for_each(|pair| pair.highlight_link(*digit, highlights));
            }
        }
    }
}

impl Pattern for AvoidableRectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        for &Candidate { cell, digit } in self.entered.iter().chain(&self.avoided) {
            highlights.digit(&[cell], digit, Role::Main);
        }
        if let Avoidance::Type2 { extra } = self.variety {
            self.avoided.iter().for_each(|one| highlights.digit(&[one.cell], extra, Role::Special));
        }
    }
}

impl Pattern for Grave {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&[self.cell], self.digit, Role::Special);
        highlights.digits(&self.others, DigitSet::EMPTY, Role::Main);
    }
}
