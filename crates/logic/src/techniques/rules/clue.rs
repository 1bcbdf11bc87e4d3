//! Clues as evidence: what a rule, or the sum of some houses, asks of a few cells.

use std::collections::{BTreeMap, HashSet};
use std::fmt::{Display, from_fn};

use clewdoku_core::{Constraint, Coordinates, HouseName, RuleKind};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::value;
use crate::wording::{all_of, houses, number};
use crate::{Candidate, Highlights, Role};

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
    /// The digits that the innies and outies hold already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) placed: Vec<Candidate>,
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

    /// `the 17 cage at r1c1`, or `the sum of row 1`
    pub(crate) fn phrase(&self) -> String {
        match self {
            Clue::Part(part) => part.rule.0.phrase(),
            Clue::Leftover(it) if it.houses.is_empty() => {
                format!("the sum of {}", all_of(it.rules.iter().map(|rule| rule.0.phrase())))
            }
            Clue::Leftover(it) => format!("the sum of {}", houses(&it.houses)),
        }
    }

    /// Whether it is a whole rule, of just these cells.
    pub(crate) fn has_just(&self, cells: &[Coordinates]) -> bool {
        matches!(self, Clue::Part(part) if part.cells.len() == cells.len())
    }

    /// What must be worked out before some clues can be used: the argument of each sum, once.
    pub(crate) fn arguments<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> Vec<String> {
        let mut said = HashSet::new();
        let arguments = clues.into_iter().filter_map(|clue| match clue {
            Clue::Leftover(leftover) => Some(leftover.argument().to_string()),
            Clue::Part(_) => None,
        });
        arguments.filter(|argument| said.insert(argument.clone())).collect()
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

    /// The blanks among some of its cells, and the sum of the digits in the others.
    fn split(&self, cells: &[Coordinates]) -> (Vec<Coordinates>, i64) {
        let placed = BTreeMap::from_iter(self.placed.iter().map(|it| (it.cell, it.digit)));
        let blanks = cells.iter().copied().filter(|cell| !placed.contains_key(cell));
        let digits = cells.iter().filter_map(|cell| placed.get(cell));
        (blanks.collect(), digits.map(|&digit| i64::from(value(digit))).sum())
    }

    /// `The digits of row 1 add up to 45, and the two cages inside to 21 + 12 = 33. So …`
    pub(super) fn argument(&self) -> impl Display {
        from_fn(move |f| {
            if self.houses.is_empty() {
                let rules = all_of(self.rules.iter().map(|rule| rule.0.phrase()));
                return write!(f, "Together, {rules} add up to {}.", self.totals().sum::<i64>());
            }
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
            let ((innies, inside), (outies, outside)) =
                (self.split(&self.innies), self.split(&self.outies));
            if inside > 0 {
                write!(f, ". The digits placed in the other cells there make {inside}")?;
            }
            if outside > 0 {
                write!(f, ". The digits placed where the {noun} stick out make {outside}")?;
            }
            let sticks = if outies.len() == 1 { "sticks" } else { "stick" };
            let is = if innies.len() == 1 { "is" } else { "are" };
            let (left, out) = (all_of(&innies), all_of(&outies));
            match (innies.is_empty(), outies.is_empty()) {
                (_, true) => {}
                (true, false) => write!(f, ". Of the blanks, only {out} {sticks} out")?,
                (false, false) => {
                    write!(f, ". Of the blanks, {left} {is} left over and {out} {sticks} out")?
                }
            }
            let difference = i64::from(self.total) - sum - inside + outside;
            write!(f, ". So {}.", outcome(&innies, &outies, difference))
        })
    }
}

/// `r1c6 and r1c9 make 12`, or `r1c6 is 3 more than r2c1`
fn outcome(innies: &[Coordinates], outies: &[Coordinates], difference: i64) -> String {
    let is_reversed = innies.is_empty() || !outies.is_empty() && difference < 0;
    let (more, less) = if is_reversed { (outies, innies) } else { (innies, outies) };
    let (cells, verb) = (all_of(more), if more.len() == 1 { "is" } else { "make" });
    match if is_reversed { -difference } else { difference } {
        amount if less.is_empty() => format!("{cells} {verb} {amount}"),
        0 => format!("{cells} {verb} the same as {}", all_of(less)),
        amount => format!("{cells} {verb} {amount} more than {}", all_of(less)),
    }
}
