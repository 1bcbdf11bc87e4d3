//! Proofs by lemmas: what-if, and forcing nets under cages, lines and the like.
//!
//! A lemma supposes a few things at once and follows them to a dead end, so they cannot all hold.
//! Later lemmas cite it. No lemma nests, and each can be read alone. If none supposes more than one
//! thing, the proof is a forcing net.
//!
//! | File | Job |
//! |---|---|
//! | `network`, `filter` | The unknowns of a board, and what each clue leaves them |
//! | `trail`, `reasons` | Following suppositions, and saying afterwards why each move was made |
//! | `learn` | Making a lemma of a dead end, as a SAT solver learns a clause |
//! | `short`, `long`, `find` | What to suppose, and which proof to keep |
//! | `write_up` | From the lemmas that a conclusion needs to evidence |
//! | `notation`, `wording`, `check` | The evidence in JSON and in words, and its check |

mod check;
mod filter;
pub(crate) mod find;
mod learn;
mod long;
mod network;
mod notation;
mod places;
mod reasons;
mod short;
mod trail;
mod wording;
mod write_up;

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use self::network::Values;
use crate::step::Pattern;
use crate::techniques::rules::clue::Clue;
use crate::{Candidate, Highlights, Link, Role};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lemmas {
    /// The cages, lines, sums and the like that moves refer to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Clue>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Group>,
    /// Each has its suppositions first and a dead end last. If it has just one supposition, that is
    /// false from then on. One with no supposition is a list of facts, which hold from then on.
    lemmas: Vec<Vec<Move>>,
}

/// The blanks of a clue, which all differ, and every set of digits that can fill them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Group {
    clue: usize,
    cells: Vec<Coordinates>,
    sets: Vec<DigitSet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Move {
    claim: Claim,
    by: Ground,
    /// The earlier moves of its lemma that it rests on, counted from 0.
    from: Premises,
}

type Premises = SmallVec<[u16; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    /// The cell has one of `digits`. If there is just one, the cell's peers do not.
    Is {
        cell: Coordinates,
        digits: DigitSet,
    },
    IsNot {
        cell: Coordinates,
        digits: DigitSet,
    },
    /// A group has one of `sets`, which has a bit for each in its list.
    Holds {
        group: u32,
        sets: Values,
    },
    /// The ground of the move cannot hold.
    DeadEnd,
}

/// What would fail if a claim were false. Clues, groups and lemmas are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Supposition,
    /// A cell needs a digit.
    Cell(Coordinates),
    /// A group needs one of its sets.
    Group(u32),
    /// A house needs a place for a digit.
    Place {
        house: HouseName,
        digit: Digit,
    },
    Clue(u32),
    Lemma(u32),
}

impl Claim {
    /// The digit that it puts in a cell.
    fn entry(&self) -> Option<Candidate> {
        match *self {
            Claim::Is { cell, digits } => digits.single().map(|digit| Candidate { cell, digit }),
            _ => None,
        }
    }
}

/// The moves that open a lemma.
fn suppositions(lemma: &[Move]) -> &[Move] {
    &lemma[..lemma.iter().take_while(|it| it.by == Ground::Supposition).count()]
}

/// Lemmas put different digits in the same cells, so a picture shows the last that supposes alone.
impl Pattern for Lemmas {
    fn highlight(&self, highlights: &mut Highlights) {
        let shown = self.lemmas.iter().rfind(|lemma| !suppositions(lemma).is_empty());
        let lemma = shown.or(self.lemmas.last()).map_or(&[][..], Vec::as_slice);
        for Move { claim, by, from } in lemma {
            let role = |role| if *by == Ground::Supposition { Role::Special } else { role };
            match (claim, *by) {
                (&Claim::Is { cell, digits }, _) => {
                    highlights.digits(&[cell], digits, role(Role::Main));
                }
                (&Claim::IsNot { cell, digits }, _) => {
                    highlights.digits(&[cell], digits, role(Role::Counter));
                }
                (&Claim::Holds { group, .. }, _) | (_, Ground::Group(group)) => {
                    let cells = self.groups.get(group as usize).map_or(&[][..], |it| &it.cells);
                    highlights.digits(cells, DigitSet::EMPTY, role(Role::Main));
                }
                (_, Ground::Cell(cell)) => highlights.cells.push((cell, Role::Counter)),
                (_, Ground::Place { house, .. }) => highlights.house(house, Role::Counter),
                (_, Ground::Clue(clue)) => {
                    let clue = self.clues.get(clue as usize);
                    clue.iter().for_each(|it| it.highlight(highlights, Role::Counter));
                }
                (_, Ground::Lemma(_) | Ground::Supposition) => {}
            }
            let causes = from.iter().filter_map(|&it| lemma.get(it as usize)?.claim.entry());
            let link =
                |from| Some(Link { from: vec![from], to: vec![claim.entry()?], strong: true });
            highlights.links.extend(causes.filter_map(link));
        }
    }
}
