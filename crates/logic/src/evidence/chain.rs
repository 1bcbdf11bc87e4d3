//! Alternating inference chains, and remote pairs.

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use super::als::AlmostLockedSet;
use crate::{Highlights, Role};

/// Strong links. The `to` of each and the `from` of the next cannot both be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chain {
    pub(crate) variety: Variety,
    pub(crate) links: Vec<StrongLink>,
}

/// How a chain's two ends stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variety {
    SameDigit,
    DifferentDigits,
    /// They are one node, which is therefore true.
    Contradiction,
    /// They cannot both be true.
    Loop,
}

/// If `from` is false, then `to` is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StrongLink {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) within: Within,
}

/// The claim that `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(crate) digit: Digit,
    pub(crate) cells: Vec<Coordinates>,
}

/// What leaves no third way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Within {
    Cell,
    House(HouseName),
    Set(AlmostLockedSet),
    SetAndCell(SetAndCell),
}

/// One end of the link is a digit of `set`, and the other is one of the `candidates` of `cell`. The
/// rest of those are other digits of the set, and the cell sees all their places there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetAndCell {
    pub(crate) set: AlmostLockedSet,
    pub(crate) cell: Coordinates,
    pub(crate) candidates: DigitSet,
}

/// Each of `cells` has just the two `digits`, and sees the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RemotePair {
    pub(crate) digits: DigitSet,
    pub(crate) cells: Vec<Coordinates>,
}

impl Chain {
    /// The two nodes of each weak link, with the one that closes a loop last.
    pub(crate) fn weak_links(&self) -> impl Iterator<Item = (&Node, &Node)> {
        let closing = self.links.first().filter(|_| self.variety == Variety::Loop);
        let following = self.links.iter().skip(1).chain(closing);
        self.links.iter().zip(following).map(|(link, next)| (&link.to, &next.from))
    }
}

impl StrongLink {
    /// The link's set, if it has one, and the digits that the set must have in a loop.
    pub(crate) fn locked(&self) -> Option<(&AlmostLockedSet, DigitSet)> {
        let (set, unsure) = match &self.within {
            Within::Cell | Within::House(_) => return None,
            Within::Set(set) => (set, DigitSet::EMPTY),
            Within::SetAndCell(SetAndCell { set, candidates, .. }) => (set, *candidates),
        };
        Some((set, set.digits - unsure - self.from.digit.into() - self.to.digit.into()))
    }
}

impl Pattern for Chain {
    fn highlight(&self, highlights: &mut Highlights) {
        let mut weak_links = self.weak_links();
        for link @ StrongLink { from, to, .. } in &self.links {
            highlights.digit(&from.cells, from.digit, Role::Counter);
            highlights.digit(&to.cells, to.digit, Role::Main);
            if let Some((set, _)) = link.locked() {
                let others = set.digits - from.digit.into() - to.digit.into();
                highlights.digits(&set.cells, others, Role::Special);
            }
            highlights.join((&from.cells, from.digit), (&to.cells, to.digit), true);
            if let Some((from, to)) = weak_links.next() {
                highlights.join((&from.cells, from.digit), (&to.cells, to.digit), false);
            }
        }
    }
}

impl Pattern for RemotePair {
    fn highlight(&self, highlights: &mut Highlights) {
        let roles = [Role::Main, Role::Counter].into_iter().cycle();
        for (&cell, role) in self.cells.iter().zip(roles) {
            highlights.digits(&[cell], self.digits, role);
        }
        for (pair, digit) in self.cells.windows(2).zip(self.digits.iter().cycle()) {
            highlights.join((&pair[..1], digit), (&pair[1..], digit), false);
        }
    }
}
