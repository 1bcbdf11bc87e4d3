//! Nets with patterns: one supposition deep, like a forcing net, but with more than singles to go on.
//!
//! A move may be a contingency, a set, a fish, a turbot fish or an XY-wing, or may cite a standing fact: a tridagon's
//! "one of these guardians", or an exocet's "the targets equal the base". A step carries the facts that
//! it cites, and they are checked on its grid. So it stands alone, in a hint as in a path, and can cite
//! a pattern that removes nothing by itself.
//!
//! A what-if may be such a net too, with lemmas: each shows that a second supposition cannot go with
//! the first.
//!
//! Every move only rules candidates out. To put a digit in a cell is to rule out its rivals.

mod check;
pub(super) mod find;
pub(super) mod nested;
mod trial;
mod wording;

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::exocet::Exocet;
use super::tridagon::Tridagon;
use crate::step::Pattern;
use crate::{Candidate, Highlights, Link, Role};

/// One case that reaches a dead end. Or a case for each digit of a cell, each place in a house, or each
/// pair of digits for an exocet's base: then what holds in all those with no dead end is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PatternNet {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    facts: Vec<StandingFact>,
    /// In a what-if: each starts with two suppositions, and ends in a dead end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lemmas: Vec<Vec<Move>>,
    /// The house whose places are the cases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    house: Option<HouseName>,
    /// Each starts with its supposition.
    cases: Vec<Vec<Move>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "pattern", rename_all = "kebab-case")]
enum StandingFact {
    Tridagon(Tridagon),
    Exocet(Exocet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Move {
    #[serde(flatten)]
    claim: Claim,
    /// The earlier moves of its case that it rests on, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    from: Vec<usize>,
}

/// A `fact` is an index into the facts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "kebab-case")]
enum Claim {
    Suppose(Candidate),
    /// An exocet's base has just these two `digits`.
    SupposePair {
        fact: usize,
        digits: DigitSet,
    },
    OnlyDigit(Candidate),
    OnlyPlace {
        house: HouseName,
        cell: Coordinates,
        digit: Digit,
    },
    /// The places of `digit` in `house` are all in `crossing`.
    Contingency {
        house: HouseName,
        digit: Digit,
        crossing: HouseName,
    },
    NakedSet {
        house: HouseName,
        cells: Vec<Coordinates>,
        digits: DigitSet,
    },
    HiddenSet {
        house: HouseName,
        cells: Vec<Coordinates>,
        digits: DigitSet,
    },
    Fish {
        digit: Digit,
        base: Vec<HouseName>,
        cover: Vec<HouseName>,
    },
    /// Each of `houses` has `digit` in two cells at most. The `ends` are one of each, and the other two
    /// see each other.
    Turbot {
        digit: Digit,
        houses: [HouseName; 2],
        ends: [Coordinates; 2],
    },
    /// Each digit of `pivot` leaves only `digit` in one of the `ends`.
    Wing {
        digit: Digit,
        pivot: Coordinates,
        ends: [Coordinates; 2],
    },
    /// A tridagon has only these guardians `left`. With none, it is a dead end.
    Guardians {
        fact: usize,
        left: Vec<Candidate>,
    },
    /// An exocet's base lacks `digit`, or its targets do, so both do.
    ExocetLacks {
        fact: usize,
        digit: Digit,
    },
    /// An exocet's base has `digit`, or its targets do, so both do, and its cover houses are used up.
    ExocetHas {
        fact: usize,
        digit: Digit,
    },
    /// An exocet has `digit`, and it cannot be in the partner of `cell`.
    ExocetPlaces {
        fact: usize,
        cell: Coordinates,
        digit: Digit,
    },
    /// One target is `digit`, so the other, `cell`, is not.
    TargetsDiffer {
        fact: usize,
        cell: Coordinates,
        digit: Digit,
    },
    /// The first supposition of an earlier `lemma` holds, so its second, `digit` in `cell`, does not.
    Lemma {
        lemma: usize,
        cell: Coordinates,
        digit: Digit,
    },
    NoDigit {
        cell: Coordinates,
    },
    NoPlace {
        house: HouseName,
        digit: Digit,
    },
}

impl Claim {
    /// The digit that it puts in a cell.
    fn entry(&self) -> Option<Candidate> {
        match *self {
            Claim::Suppose(entry) | Claim::OnlyDigit(entry) => Some(entry),
            Claim::OnlyPlace { cell, digit, .. } | Claim::ExocetPlaces { cell, digit, .. } => {
                Some(Candidate { cell, digit })
            }
            Claim::Guardians { ref left, .. } if left.len() == 1 => Some(left[0]),
            _ => None,
        }
    }

    fn is_supposition(&self) -> bool {
        matches!(self, Claim::Suppose(_) | Claim::SupposePair { .. })
    }

    fn is_dead_end(&self) -> bool {
        match self {
            Claim::Guardians { left, .. } => left.is_empty(),
            claim => matches!(claim, Claim::NoDigit { .. } | Claim::NoPlace { .. }),
        }
    }
}

/// Each two of `digits`, in order.
fn pairs(digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    let later =
        move |a| digits.iter().filter(move |&b| a < b).map(move |b| DigitSet::from_iter([a, b]));
    digits.iter().flat_map(later)
}

impl Pattern for PatternNet {
    fn highlight(&self, highlights: &mut Highlights) {
        self.house.into_iter().for_each(|house| highlights.house(house, Role::Special));
        for case in &self.cases {
            for Move { claim, from } in case {
                match (claim, claim.entry()) {
                    (Claim::Suppose(_), Some(Candidate { cell, digit })) => {
                        highlights.digit(&[cell], digit, Role::Special);
                    }
                    (_, Some(to)) => {
                        highlights.digit(&[to.cell], to.digit, Role::Main);
                        let causes =
                            from.iter().filter_map(|&index| case.get(index)?.claim.entry());
                        let link = |from| Link { from: vec![from], to: vec![to], strong: true };
                        highlights.links.extend(causes.map(link));
                    }
                    (
                        Claim::NakedSet { cells, digits, .. }
                        | Claim::HiddenSet { cells, digits, .. },
                        _,
                    ) => {
                        highlights.digits(cells, *digits, Role::Counter);
                    }
                    (Claim::Turbot { digit, ends, .. } | Claim::Wing { digit, ends, .. }, _) => {
                        highlights.digit(ends, *digit, Role::Counter);
                    }
                    (&Claim::Lemma { cell, digit, .. }, _) => {
                        highlights.digit(&[cell], digit, Role::Counter);
                    }
                    (&Claim::NoDigit { cell }, _) => highlights.cells.push((cell, Role::Counter)),
                    (&Claim::NoPlace { house, .. }, _) => highlights.house(house, Role::Counter),
                    _ => {}
                }
            }
        }
        for fact in &self.facts {
            let cells = match fact {
                StandingFact::Tridagon(it) => it.triples.concat(),
                StandingFact::Exocet(it) => [it.base, it.targets].concat(),
            };
            highlights.digits(&cells, DigitSet::EMPTY, Role::Special);
        }
    }
}
