//! Clues as evidence: what a rule, or the sum of some houses, asks of a few cells.

use std::fmt::{Display, from_fn};

use clewdoku_core::{Constraint, Coordinates, HouseName, RuleKind};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::wording::{all_of, houses, number};
use crate::{Highlights, Role};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Clue {
    Part(Part),
    Leftover(Leftover),
}

/// All that `rule` asks of `cells` alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub(super) rule: StatedRule,
    pub(super) cells: Vec<Coordinates>,
}

/// The `houses` add up to `total`. Less the totals of the `rules`, that is the sum of the `innies`
/// less that of the `outies`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Leftover {
    pub(super) houses: Vec<HouseName>,
    pub(super) total: u32,
    pub(super) rules: Vec<StatedRule>,
    /// The cells of the houses that are in none of the rules.
    pub(super) innies: Vec<Coordinates>,
    /// The cells of the rules that are in none of the houses.
    pub(super) outies: Vec<Coordinates>,
}

/// A rule as its setter stated it. In JSON it is its entry in a `#rules=` tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StatedRule(pub(super) Constraint);

impl Serialize for StatedRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for StatedRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<StatedRule, D::Error> {
        String::deserialize(deserializer)?.parse().map(StatedRule).map_err(D::Error::custom)
    }
}

impl StatedRule {
    /// What its cells add up to, if it says so.
    pub(super) fn total(&self) -> Option<u32> {
        match self.0.kind() {
            RuleKind::Cage | RuleKind::Sum | RuleKind::LittleKiller => {
                self.0.numbers().first().copied()
            }
            RuleKind::X => Some(10),
            RuleKind::V => Some(5),
            _ => None,
        }
    }
}

impl Clue {
    pub(super) fn is_leftover(&self) -> bool {
        matches!(self, Clue::Leftover(_))
    }

    /// Whether it says what `blanks` add up to, when the `filled` cells are known.
    pub(super) fn fixes_sum_of(&self, blanks: &[Coordinates], filled: &[Coordinates]) -> bool {
        let has_all = |cells: &[Coordinates]| blanks.iter().all(|blank| cells.contains(blank));
        let is_known = |cells: &[Coordinates]| cells.iter().all(|cell| filled.contains(cell));
        match self {
            Clue::Part(Part { rule, cells }) => {
                let has_repeat =
                    rule.0.kind() == RuleKind::Sum && rule.0.cells().len() > cells.len();
                rule.total().is_some() && !has_repeat && has_all(cells)
            }
            Clue::Leftover(Leftover { innies, outies, .. }) => {
                has_all(innies) && is_known(outies) || has_all(outies) && is_known(innies)
            }
        }
    }

    /// `the 17 cage at r1c1`, or `the sum of row 1 (r1c6 and r1c9 make 12)`
    #[expect(dead_code)]
    pub(crate) fn phrase(&self) -> String {
        match self {
            Clue::Part(part) => part.rule.0.phrase(),
            Clue::Leftover(it) => format!("the sum of {} ({})", houses(&it.houses), it.outcome()),
        }
    }

    /// Shows its houses, and those of its cells that are not yet shown.
    pub(crate) fn highlight(&self, highlights: &mut Highlights, role: Role) {
        let none = Default::default();
        match self {
            Clue::Part(part) => highlights.digits(&part.cells, none, role),
            Clue::Leftover(Leftover { houses, innies, outies, .. }) => {
                houses.iter().for_each(|&house| highlights.house(house, role));
                highlights.digits(innies, none, role);
                highlights.digits(outies, none, role);
            }
        }
    }
}

impl Leftover {
    fn totals(&self) -> impl Iterator<Item = i64> {
        self.rules.iter().filter_map(StatedRule::total).map(i64::from)
    }

    /// The sum of the innies less that of the outies.
    fn difference(&self) -> i64 {
        i64::from(self.total) - self.totals().sum::<i64>()
    }

    /// `r1c6 and r1c9 make 12`, or `r1c6 is 3 more than r2c1`
    pub(super) fn outcome(&self) -> impl Display {
        let verb = |cells: &[Coordinates]| if cells.len() == 1 { "is" } else { "make" };
        from_fn(move |f| {
            let (innies, outies) = (&self.innies[..], &self.outies[..]);
            let (more, less) = match self.difference() {
                _ if outies.is_empty() => (innies, outies),
                difference if innies.is_empty() || difference < 0 => (outies, innies),
                _ => (innies, outies),
            };
            write!(f, "{} {} ", all_of(more), verb(more))?;
            match self.difference().abs() {
                amount if less.is_empty() => write!(f, "{amount}"),
                0 => write!(f, "the same as {}", all_of(less)),
                amount => write!(f, "{amount} more than {}", all_of(less)),
            }
        })
    }

    /// `The digits of row 1 add up to 45, and the two cages inside to 21 + 12 = 33. So …`
    pub(super) fn argument(&self) -> impl Display {
        from_fn(move |f| {
            write!(f, "The digits of {} add up to {}", houses(&self.houses), self.total)?;
            let are_cages = self.rules.iter().all(|rule| rule.0.kind() == RuleKind::Cage);
            let (noun, sum) =
                (if are_cages { "cages" } else { "clues" }, self.totals().sum::<i64>());
            let place = if self.outies.is_empty() { "inside" } else { "there" };
            match &self.rules[..] {
                [] => {}
                [only] => write!(f, ", and {} takes {sum}", only.0.phrase())?,
                rules => {
                    let terms = Vec::from_iter(self.totals().map(|total| total.to_string()));
                    let (count, terms) = (number(rules.len()), terms.join(" + "));
                    write!(f, ", and those of {count} {noun} {place} to {terms} = {sum}")?;
                }
            }
            let (innies, outies) = (all_of(&self.innies), all_of(&self.outies));
            let sticks = if self.outies.len() == 1 { "sticks" } else { "stick" };
            let is = if self.innies.len() == 1 { "is" } else { "are" };
            match (self.innies.is_empty(), self.outies.is_empty()) {
                (_, true) => {}
                (true, false) => write!(f, ". Only {outies} {sticks} out")?,
                (false, false) => {
                    write!(f, ". Only {innies} {is} left over, and {outies} {sticks} out")?
                }
            }
            write!(f, ". So {}.", self.outcome())
        })
    }
}
