//! Nishio, forcing chains and nets, and what-if: suppose something, and follow it.
//!
//! All four give a proof as a flat list of moves. A supposition goes one deeper, and stays in force
//! until a dead end rules it out or the next case begins.

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Candidate, Highlights, Link, Role};

/// One case that reaches a dead end, or several whose last moves agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Forcing {
    pub(crate) variety: Variety,
    /// The house whose places are the cases, in that variety.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) house: Option<HouseName>,
    pub(crate) moves: Vec<Move>,
}

/// What the cases are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variety {
    /// There is only one, and it is impossible.
    Contradiction,
    /// Each candidate of a cell.
    Cell,
    /// Each place of a digit in a house.
    House,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Move {
    /// How many suppositions are in force.
    pub(crate) depth: u16,
    #[serde(flatten)]
    pub(crate) claim: Claim,
    /// The earlier moves that it rests on, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) from: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "kebab-case")]
pub(crate) enum Claim {
    Suppose(Candidate),
    SupposeNot(Candidate),
    /// The cell's other candidates are gone.
    OnlyDigit(Candidate),
    /// The digit's other places in `house`, which were `rivals`, are gone.
    OnlyPlace {
        house: HouseName,
        cell: Coordinates,
        digit: Digit,
        rivals: Vec<Coordinates>,
    },
    /// A dead end: all the cell's candidates are gone.
    NoDigit {
        cell: Coordinates,
    },
    /// A dead end: all the digit's places in `house` are gone.
    NoPlace {
        house: HouseName,
        digit: Digit,
    },
    /// The dead end just before shows that the innermost supposition is false.
    RuleOut(Candidate),
}

impl Claim {
    /// The candidate that it is about, and whether it makes that true. A dead end has none.
    pub(crate) fn verdict(&self) -> Option<(Candidate, bool)> {
        match *self {
            Claim::Suppose(candidate) | Claim::OnlyDigit(candidate) => Some((candidate, true)),
            Claim::OnlyPlace { cell, digit, .. } => Some((Candidate { cell, digit }, true)),
            Claim::SupposeNot(candidate) | Claim::RuleOut(candidate) => Some((candidate, false)),
            Claim::NoDigit { .. } | Claim::NoPlace { .. } => None,
        }
    }

    pub(crate) fn is_supposition(&self) -> bool {
        matches!(self, Claim::Suppose(_) | Claim::SupposeNot(_))
    }

    pub(crate) fn is_dead_end(&self) -> bool {
        self.verdict().is_none()
    }
}

impl Move {
    pub(crate) fn opens_case(&self) -> bool {
        self.depth == 1 && self.claim.is_supposition()
    }
}

impl Forcing {
    pub(crate) fn cases(&self) -> impl Iterator<Item = &[Move]> + Clone {
        self.moves.chunk_by(|_, next| !next.opens_case())
    }
}

/// Nested trials put different digits in the same cells, so a picture shows the outermost alone.
impl Pattern for Forcing {
    fn highlight(&self, highlights: &mut Highlights) {
        self.house.into_iter().for_each(|house| highlights.house(house, Role::Special));
        for step in self.moves.iter().filter(|step| step.depth == 1) {
            match (&step.claim, step.claim.verdict()) {
                (&Claim::NoDigit { cell }, _) => highlights.cells.push((cell, Role::Counter)),
                (&Claim::NoPlace { house, .. }, _) => highlights.house(house, Role::Counter),
                (_, None) => {}
                (claim, Some((candidate, holds))) => {
                    let role = match holds {
                        _ if claim.is_supposition() => Role::Special,
                        true => Role::Main,
                        false => Role::Counter,
                    };
                    highlights.digit(&[candidate.cell], candidate.digit, role);
                    highlights.links.extend(self.links_to(step, candidate));
                }
            }
        }
    }
}

impl Forcing {
    fn links_to(&self, step: &Move, to: Candidate) -> impl Iterator<Item = Link> {
        let premises = step.from.iter().filter_map(|&index| self.moves.get(index));
        let drawn = premises.filter(|premise| premise.depth == 1);
        let sources = drawn.filter_map(|premise| premise.claim.verdict());
        sources.map(move |(from, _)| Link { from: vec![from], to: vec![to], strong: true })
    }
}
