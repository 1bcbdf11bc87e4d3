//! The exocet: two target cells that must hold the same two digits as two base cells.
//!
//! Three cross-lines each need every digit. Take a digit that is in the base. It is in no cell that
//! sees both base cells, and two cover houses hold all its other places in the cross-lines but for the
//! targets. So one of its three is in a target. The base has two digits, and they fill both targets.
//!
//! That is the fact, and each [`Inference`] draws something from it. Both targets of a junior exocet
//! are in the base's band. A senior one has a target further along a cross-line.

mod check;
pub(super) mod find;

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use crate::step::Pattern;
use crate::wording::{Say, Words, all_of, houses, one_of};
use crate::{Highlights, Part, Role};

/// Why `targets` hold the same two digits as `base`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exocet {
    pub(super) base: [Coordinates; 2],
    pub(super) targets: [Coordinates; 2],
    cross_lines: [HouseName; 3],
    /// One for each digit that the base can hold.
    covers: Vec<Cover>,
}

/// At most two houses, which have every place of `digit` in the cross-lines that is no target and
/// does not see the base.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Cover {
    digit: Digit,
    houses: Vec<HouseName>,
}

/// An exocet, and what a step draws from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExocetStep {
    #[serde(flatten)]
    exocet: Exocet,
    inferences: Vec<Inference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
enum Inference {
    /// The targets lose the digits that the base lacks.
    Targets,
    /// The base loses `digits`, which both targets lack.
    Base { digits: DigitSet },
    /// With fewer than two cover houses, `digit` would need both targets. It is not in the base.
    ShortCover { digit: Digit },
    /// The digit of `target` is in the base, and not in the other target. That leaves it only `cells`
    /// in `house`. The target loses the digits that they lack, and if there is one such cell, that
    /// loses the digits that the target lacks.
    Mirror { target: Coordinates, house: HouseName, cells: Vec<Coordinates> },
    /// `digit` is in the base, which has only two digits, or has all its places in `house`. So it is
    /// in a target, and in a cross-line within each of its cover houses.
    Known {
        digit: Digit,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        house: Option<HouseName>,
    },
}

impl Exocet {
    pub(super) fn digits(&self) -> DigitSet {
        self.covers.iter().map(|cover| cover.digit).collect()
    }

    fn cover(&self, digit: Digit) -> &[HouseName] {
        self.covers.iter().find(|cover| cover.digit == digit).map_or(&[], |cover| &cover.houses)
    }

    /// Says why the targets have the base's digits.
    pub(super) fn say_fact(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (base, targets) = (all_of(&self.base), all_of(&self.targets));
        let digits = words.all_digits(self.digits());
        write!(
            f,
            "The base cells {base} hold two of {digits}. Either of those two must be in each of {}, \
             and in no cell that sees the base. Apart from the targets {targets}, that leaves it at \
             most two houses: ",
            houses(&self.cross_lines),
        )?;
        let mut said = DigitSet::EMPTY;
        for cover in &self.covers {
            let alike = self.covers.iter().filter(|other| other.houses == cover.houses);
            let digits = alike.map(|other| other.digit).collect::<DigitSet>() - said;
            if !digits.is_empty() {
                let lead = if said.is_empty() { "" } else { "; " };
                match cover.houses.as_slice() {
                    [] => write!(f, "{lead}none for {}", words.all_digits(digits))?,
                    some => write!(f, "{lead}{} for {}", houses(some), words.all_digits(digits))?,
                }
                said |= digits;
            }
        }
        f.write_str(
            ". So its third is in a target, and the targets hold the same two digits as the base.",
        )
    }
}

impl Say for ExocetStep {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        self.exocet.say_fact(words, f)?;
        for inference in &self.inferences {
            match inference {
                Inference::Targets => {}
                Inference::Base { digits } => {
                    let digits = one_of(digits.iter().map(|digit| words.digit(digit)));
                    write!(f, " Neither target can be {digits}, so the base cannot.")?;
                }
                Inference::ShortCover { digit } => write!(
                    f,
                    " With fewer than two houses, {} would need both targets, so it is in neither, \
                     nor in the base.",
                    words.digit(*digit)
                )?,
                Inference::Mirror { target, house, cells } => write!(
                    f,
                    " In {house}, the digit of {target} can then only be in its mirror, {}.",
                    one_of(cells)
                )?,
                Inference::Known { digit, house } => {
                    let (cover, digit) = (houses(self.exocet.cover(*digit)), words.digit(*digit));
                    match house {
                        Some(house) => write!(f, " The {digit} of {house} is in the base,")?,
                        None => write!(f, " The base must have {digit},")?,
                    }
                    write!(f, " so it is in a target, and only in those three lines in {cover}.")?;
                }
            }
        }
        write!(f, " {}", words.conclusion())
    }
}

impl Pattern for ExocetStep {
    fn highlight(&self, highlights: &mut Highlights) {
        let Exocet { base, targets, cross_lines, covers } = &self.exocet;
        let digits = self.exocet.digits();
        highlights.digits(base, digits, Role::Main);
        highlights.digits(targets, digits, Role::Special);
        for inference in &self.inferences {
            if let Inference::Mirror { cells, .. } = inference {
                highlights.digits(cells, digits, Role::Counter);
            }
        }
        cross_lines.iter().for_each(|&line| highlights.house(line, Role::Main));
        for Cover { digit, houses } in covers {
            for &house in houses.iter().take(2) {
                if !highlights.houses.iter().any(|&(shown, _)| shown == house) {
                    highlights.house(house, Role::Counter);
                }
                let places = cross_lines.iter().filter_map(|&line| crossing(line, house));
                let places =
                    places.map(|cell| (crate::Candidate { cell, digit: *digit }, Role::Counter));
                highlights.candidates.extend(places);
            }
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "base"),
            Part::Candidates(Role::Special, "target"),
            Part::Houses(Role::Main, "cross-lines"),
            Part::Houses(Role::Counter, "cover houses"),
            Part::Candidates(Role::Counter, "covered places and mirrors"),
        ]
    }
}

/// Where two houses cross, if they are a row and a column.
fn crossing(a: HouseName, b: HouseName) -> Option<Coordinates> {
    use clewdoku_core::HouseKind::{Column, Row};
    match (a.kind, b.kind) {
        (Row, Column) => Some(Coordinates { row: a.index, column: b.index }),
        (Column, Row) => Some(Coordinates { row: b.index, column: a.index }),
        _ => None,
    }
}
