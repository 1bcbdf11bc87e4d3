//! Alternating inference chains: strong and weak links in turn, with a strong one at each end. If
//! the first node is false then the last is true, so whatever clashes with both falls.
//!
//! When the ends are weakly linked the chain is a loop. It can then be cut at any weak link, so
//! each of those has a true node, and each almost locked set on it lacks one of its two linking
//! digits and has all its others.
//!
//! Chains may be of any length. A chain is simpler if it has fewer links, then if its groups and
//! sets have fewer cells.

mod build;
mod check;
pub(super) mod find;
pub(crate) mod graph;
pub(super) mod reach;
mod wording;

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::als::AlmostLockedSet;
use crate::step::Pattern;
use crate::{Candidate, Highlights, Part, Role};

/// Strong links. The `to` of each and the `from` of the next cannot both be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chain {
    variety: Variety,
    links: Vec<StrongLink>,
    /// Whether it joins single candidates of several digits, and its weak links are strong too. Two
    /// colours would then show it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    medusa: bool,
}

/// How a chain's two ends are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Variety {
    SameDigit,
    DifferentDigits,
    /// They are one node, which is therefore true.
    Contradiction,
    /// They cannot both be true.
    Loop,
}

/// If `from` is false, then `to` is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StrongLink {
    from: Node,
    to: Node,
    within: Within,
}

/// The claim that `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Node {
    digit: Digit,
    cells: Vec<Coordinates>,
}

/// Where a strong link lies, which is why one of its two ends must be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Within {
    Cell,
    House(HouseName),
    Set(AlmostLockedSet),
    SetAndCell(SetAndCell),
}

/// One end of the link is a digit of `set`, and the other is one of the `candidates` of `cell`. The
/// rest of those are other digits of the set, and the cell sees all their places there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SetAndCell {
    set: AlmostLockedSet,
    cell: Coordinates,
    candidates: DigitSet,
}

impl Chain {
    /// Whether it is a 3D Medusa, given a test for the only two options of a cell or a house.
    fn is_medusa(&self, are_conjugate: impl Fn([Candidate; 2]) -> bool) -> bool {
        let lone = |node: &Node| match node.cells[..] {
            [cell] => Some(Candidate { cell, digit: node.digit }),
            _ => None,
        };
        let mut pairs =
            self.links.iter().map(|link| (&link.from, &link.to)).chain(self.weak_links());
        self.links.iter().all(|link| link.locked().is_none())
            && pairs.clone().any(|(a, b)| a.digit != b.digit)
            && pairs
                .all(|(a, b)| lone(a).zip(lone(b)).is_some_and(|pair| are_conjugate(pair.into())))
    }

    /// The two nodes of each weak link, with the one that closes a loop last.
    fn weak_links(&self) -> impl Iterator<Item = (&Node, &Node)> + Clone {
        let closing = self.links.first().filter(|_| self.variety == Variety::Loop);
        let following = self.links.iter().skip(1).chain(closing);
        self.links.iter().zip(following).map(|(link, next)| (&link.to, &next.from))
    }
}

impl StrongLink {
    /// The link's set, if it has one, and the digits that the set must have in a loop.
    fn locked(&self) -> Option<(&AlmostLockedSet, DigitSet)> {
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

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Counter, "false along the chain"),
            Part::Candidates(Role::Main, "true along the chain"),
            Part::Candidates(Role::Special, "rest of an almost locked set"),
            Part::STRONG_LINKS,
            Part::WEAK_LINKS,
        ]
    }
}
