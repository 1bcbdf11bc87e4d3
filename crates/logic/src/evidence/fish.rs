//! Fish of every kind.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// The places for `digit` in the `base` houses are `cells`, which lie in as many `cover` houses,
/// and the fins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) base: Vec<HouseName>,
    pub(crate) cover: Vec<HouseName>,
    pub(crate) cells: Vec<Coordinates>,
    /// The places in one base house and no cover house.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fins: Vec<Coordinates>,
    /// The places in two base houses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) endo_fins: Vec<Coordinates>,
    /// Those of `cells` that are in two cover houses and see every fin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cannibals: Vec<Coordinates>,
    /// Whether it is a finned fish of lines, in which some base line has only one of `cells`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) sashimi: bool,
}

impl Pattern for Fish {
    fn highlight(&self, highlights: &mut Highlights) {
        self.base.iter().for_each(|&house| highlights.house(house, Role::Main));
        self.cover.iter().for_each(|&house| highlights.house(house, Role::Counter));
        highlights.digit(&self.cells, self.digit, Role::Main);
        highlights.digit(&self.fins, self.digit, Role::Special);
        highlights.digit(&self.endo_fins, self.digit, Role::Special);
    }
}
