//! XY-wings, XYZ-wings and W-wings.

use clewdoku_core::{Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::Pattern;
use super::conjugate::ConjugatePair;
use crate::{Highlights, Role};

/// `pivot` has `pivot_digits`. Each but `digit` would leave one of the `pincers` only `digit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wing {
    pub(crate) digit: Digit,
    pub(crate) pivot: Coordinates,
    pub(crate) pivot_digits: DigitSet,
    pub(crate) pincers: [Pincer; 2],
}

/// A cell that sees the pivot, and has only the wing's digit and `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pincer {
    pub(crate) cell: Coordinates,
    pub(crate) other: Digit,
}

/// Both `cells` have only `digit` and `other`. Each sees its own end of `pair`, a pair of `other`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WWing {
    pub(crate) digit: Digit,
    pub(crate) other: Digit,
    pub(crate) cells: [Coordinates; 2],
    pub(crate) pair: ConjugatePair,
}

impl Pattern for Wing {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&[self.pivot], self.pivot_digits, Role::Special);
        for Pincer { cell, other } in self.pincers {
            highlights.digit(&[cell], self.digit, Role::Main);
            highlights.digit(&[cell], other, Role::Counter);
        }
    }
}

impl Pattern for WWing {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.cells, self.digit, Role::Main);
        highlights.digit(&self.cells, self.other, Role::Counter);
        highlights.digit(&self.pair.cells, self.other, Role::Special);
        self.pair.highlight_link(self.other, highlights);
    }
}
