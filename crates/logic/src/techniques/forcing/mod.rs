//! The last resorts: suppose a candidate, and enter the singles that follow.
//!
//! Nishio follows one digit. A forcing chain follows singles that each come from one earlier move,
//! and a forcing net follows them all. A trial that reaches a dead end refutes its supposition.
//! Among the other trials, whatever all the cases of a choice agree on is true. None has a limit on
//! its length. The paper method's what-if supposes again within a trial, and has a file of its own.
//! Any other what-if, and a net under cages and the like, is a proof by [`lemmas`](super::lemmas).
//!
//! All four give a proof as a flat list of moves. A supposition goes one deeper, and stays in force
//! until a dead end rules it out or the next case begins.

mod check;
pub(super) mod find;
mod log;
pub(crate) mod thread;
mod trial;
mod wording;

use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Highlights, Link, Role};
pub(crate) use log::Fact;

use crate::reasoning::board::{CandidateSet, Cells, Effect};
use crate::step::Pattern;

/// One case that reaches a dead end, or several whose last moves agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Forcing {
    variety: Variety,
    /// The house whose places are the cases, in that variety.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    house: Option<HouseName>,
    moves: Vec<Move>,
}

/// What the cases are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Variety {
    /// There is only one, and it is impossible.
    Contradiction,
    /// Each candidate of a cell.
    Cell,
    /// Each place of a digit in a house.
    House,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Move {
    /// How many suppositions are in force.
    depth: u16,
    #[serde(flatten)]
    claim: Claim,
    /// The earlier moves that it rests on, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    from: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "kebab-case")]
enum Claim {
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
    fn verdict(&self) -> Option<(Candidate, bool)> {
        match *self {
            Claim::Suppose(candidate) | Claim::OnlyDigit(candidate) => Some((candidate, true)),
            Claim::OnlyPlace { cell, digit, .. } => Some((Candidate { cell, digit }, true)),
            Claim::SupposeNot(candidate) | Claim::RuleOut(candidate) => Some((candidate, false)),
            Claim::NoDigit { .. } | Claim::NoPlace { .. } => None,
        }
    }

    fn is_supposition(&self) -> bool {
        matches!(self, Claim::Suppose(_) | Claim::SupposeNot(_))
    }

    fn is_dead_end(&self) -> bool {
        self.verdict().is_none()
    }
}

impl Move {
    fn opens_case(&self) -> bool {
        self.depth == 1 && self.claim.is_supposition()
    }
}

impl Forcing {
    fn cases(&self) -> impl Iterator<Item = &[Move]> + Clone {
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

/// The step that makes `fact` so.
pub(crate) fn establishing<C: Cells>(Fact { cell, digit, holds }: Fact) -> Effect<C> {
    match holds {
        true => Effect::placing(cell, digit),
        false => Effect::removing(CandidateSet::of(C::of(cell), digit)),
    }
}
