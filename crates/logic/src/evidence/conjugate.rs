//! Conjugate pairs, of which several families are built.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Highlights, Link, Role};

/// `cells` are the only two places for some digit in `house`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ConjugatePair {
    pub(crate) house: HouseName,
    pub(crate) cells: [Coordinates; 2],
}

impl ConjugatePair {
    /// Shows the house, and the link between its two cells.
    pub(super) fn highlight_link(&self, digit: Digit, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        let [from, to] = self.cells.map(|cell| vec![Candidate { cell, digit }]);
        highlights.links.push(Link { from, to, strong: true });
    }
}
