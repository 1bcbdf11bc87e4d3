//! Chains of almost locked sets, and the death blossom.

use clewdoku_core::{Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// `cells` all see each other, and have just `digits` between them: one more than the cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AlmostLockedSet {
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

/// Sets, each linked to the next. Each of `digits`, of which a loop has none, is in the first set
/// or the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetChain {
    pub(crate) variety: Variety,
    pub(crate) sets: Vec<AlmostLockedSet>,
    pub(crate) links: Vec<SetLink>,
    pub(crate) digits: DigitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variety {
    Open,
    /// One more link leads from the last set to the first. Two such sets are doubly linked.
    Loop,
}

/// The places of `digit` in one set all see its places in the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetLink {
    pub(crate) digit: Digit,
    pub(crate) from: Vec<Coordinates>,
    pub(crate) to: Vec<Coordinates>,
}

/// Whichever of its `candidates` the stem takes, each of `digits` is in a petal or in the stem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeathBlossom {
    pub(crate) stem: Coordinates,
    pub(crate) candidates: DigitSet,
    pub(crate) petals: Vec<Petal>,
    pub(crate) digits: DigitSet,
}

/// A set whose places for `link` all see the stem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Petal {
    pub(crate) link: Digit,
    pub(crate) set: AlmostLockedSet,
}

impl Pattern for SetChain {
    fn highlight(&self, highlights: &mut Highlights) {
        let roles = [Role::Main, Role::Counter].into_iter().cycle();
        for (index, (set, role)) in self.sets.iter().zip(roles).enumerate() {
            let entry = (index + self.sets.len() - 1) % self.sets.len();
            let links = [entry, index].into_iter().filter_map(|at| self.links.get(at));
            let linking = links.map(|link| link.digit).collect();
            highlights.digits(&set.cells, set.digits - linking, role);
            highlights.digits(&set.cells, linking, Role::Special);
        }
        for SetLink { digit, from, to } in &self.links {
            highlights.join((from, *digit), (to, *digit), false);
        }
    }
}

impl Pattern for DeathBlossom {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&[self.stem], self.candidates, Role::Special);
        for Petal { link, set } in &self.petals {
            highlights.digits(&set.cells, set.digits - (*link).into(), Role::Main);
            highlights.digit(&set.cells, *link, Role::Counter);
        }
    }
}
