//! One rule as a person states it, and its text.

use std::fmt;
use std::str::FromStr;

use super::definition::{Instance, Numbers};
use super::layout::Layout;
use crate::{Coordinates, RuleKind, Rules, RulesError, Shape, Turn};

/// One cage, line, dot or other rule: its kind, its numbers and its cells.
///
/// It prints and parses as those three, parted by colons:
///
/// ```
/// use clewdoku_core::{Constraint, Coordinates, RuleKind};
///
/// let cells = [0, 1].map(|column| Coordinates { row: 0, column });
/// let cage = Constraint::new(RuleKind::Cage, [10], cells)?;
/// assert_eq!(cage.to_string(), "cage:10:r1c1-r1c2");
/// assert_eq!("cage:10:r1c1-r1c2".parse(), Ok(cage));
/// # Ok::<(), clewdoku_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    kind: RuleKind,
    cells: Vec<Coordinates>,
    numbers: Vec<u32>,
}

impl Constraint {
    /// The most cells that one constraint may name.
    pub const MAX_CELLS: usize = 128;
    /// The largest number that it may have.
    pub const MAX_NUMBER: u32 = 9999;

    /// Checks all that does not depend on the grid. [`Geometry::new`](crate::Geometry::new) checks
    /// the rest.
    pub fn new(
        kind: RuleKind,
        numbers: impl Into<Vec<u32>>,
        cells: impl Into<Vec<Coordinates>>,
    ) -> Result<Constraint, RulesError> {
        let rule = Constraint { kind, numbers: numbers.into(), cells: cells.into() };
        let definition = kind.definition();
        let fault = if kind == RuleKind::Jigsaw {
            Some("is stated by its map, as regions:111222…".to_owned())
        } else if rule.cells.len() > Constraint::MAX_CELLS {
            Some(format!("has more than {} cells", Constraint::MAX_CELLS))
        } else if rule.numbers.iter().any(|&number| number > Constraint::MAX_NUMBER) {
            Some(format!("has a number above {}", Constraint::MAX_NUMBER))
        } else {
            let of_numbers = definition.numbers.fault(rule.numbers.len());
            of_numbers.or_else(|| definition.layout.fault(&rule.cells))
        };
        match fault {
            Some(fault) => Err(RulesError::bad_rule(rule, fault)),
            None => Ok(rule),
        }
    }

    /// A rule that has neither numbers nor cells.
    pub(super) fn flag(kind: RuleKind) -> Constraint {
        Constraint { kind, numbers: Vec::new(), cells: Vec::new() }
    }

    /// Its kind.
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its numbers as they were stated, such as a cage's total.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// Its cells as they were stated. A clue outside the grid names the two ends of its line.
    pub fn cells(&self) -> &[Coordinates] {
        &self.cells
    }

    /// Its numbers on a grid, with the default if none was stated.
    pub fn numbers_on(&self, shape: Shape) -> Vec<u32> {
        match self.kind.definition().numbers {
            Numbers::Default(_, of) if self.numbers.is_empty() => vec![of(shape.size() as u32)],
            _ => self.numbers.clone(),
        }
    }

    /// How a player would point to it: `the 17 cage at r1c1`, `the anti-knight rule`.
    pub fn phrase(&self) -> String {
        let definition = self.kind.definition();
        let total = match (definition.numbers, self.numbers.first()) {
            (Numbers::One("total") | Numbers::Optional("total"), Some(total)) => {
                format!("{total} ")
            }
            _ => String::new(),
        };
        let place = match (definition.layout, &self.cells[..]) {
            (_, []) => String::new(),
            (Layout::Neighbours | Layout::DirectedNeighbours, [a, b]) => {
                format!(" between {a} and {b}")
            }
            (Layout::RowOrColumn | Layout::Diagonal, [from, to]) => format!(" from {from} to {to}"),
            (Layout::Set | Layout::Square, [first, rest @ ..]) => {
                format!(" at {}", rest.iter().fold(first, Ord::min))
            }
            (_, [first, ..]) => format!(" at {first}"),
        };
        format!("the {total}{}{place}", definition.noun)
    }

    /// What it asks of a player.
    pub fn sentence(&self, shape: Shape) -> String {
        (self.kind.definition().sentence)(&self.numbers_on(shape))
    }

    /// The rule on a grid that has its cells.
    pub(super) fn on<'a>(&'a self, rules: &'a Rules) -> Instance<'a> {
        let shape = rules.shape;
        let cells = self.kind.definition().layout.cells(&self.cells, shape);
        Instance { stated: self, rules, shape, numbers: self.numbers_on(shape), cells }
    }

    pub(super) fn check_against(&self, rules: &Rules) -> Result<(), RulesError> {
        let definition = self.kind.definition();
        match definition.layout.fault_on(&self.cells, rules.shape) {
            Some(fault) => Err(RulesError::bad_rule(self, fault)),
            None => (definition.check)(&self.on(rules)),
        }
    }

    /// How many cells it counts as towards [`Rules::MAX_NAMED_CELLS`].
    pub(super) fn extent(&self, shape: Shape) -> usize {
        match self.kind.definition().layout {
            Layout::WholeGrid => shape.cell_count(),
            Layout::RowOrColumn | Layout::Diagonal => shape.size(),
            _ => self.cells.len(),
        }
    }

    pub(super) fn keeps_relabelling(&self) -> bool {
        (self.kind.definition().keeps_relabelling)(&self.numbers)
    }

    pub(super) fn turned(&self, turn: Turn, shape: Shape) -> Option<Constraint> {
        let cells = self.cells.iter().map(|&cell| turn.image(cell, shape)).collect();
        let moved = Constraint { kind: self.kind, numbers: self.numbers.clone(), cells };
        Some(Constraint { kind: (self.kind.definition().turned)(&moved, turn)?, ..moved })
    }

    /// The least of the ways to state this rule.
    pub(super) fn restated(&self, shape: Shape) -> Constraint {
        let mut numbers = self.numbers_on(shape);
        numbers.sort_unstable();
        if numbers == Constraint::flag(self.kind).numbers_on(shape) {
            numbers.clear();
        }
        let cells = self.kind.definition().layout.least(&self.cells);
        Constraint { kind: self.kind, numbers, cells }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.numbers.iter().try_for_each(|number| write!(f, ":{number}"))?;
        let is_halved = self.kind.definition().layout == Layout::TwoGroups;
        self.cells.iter().enumerate().try_for_each(|(index, cell)| {
            let starts_group = index == 0 || is_halved && 2 * index == self.cells.len();
            write!(f, "{}{cell}", if starts_group { ':' } else { '-' })
        })
    }
}

impl FromStr for Constraint {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Constraint, RulesError> {
        let mut fields = text.split(':').peekable();
        let name = fields.next().unwrap_or_default();
        let kind = RuleKind::ALL.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        let &kind = kind.ok_or_else(|| RulesError::unknown_rule(name))?;
        let bad = |fault: String| RulesError::bad_rule(text, fault);

        let mut numbers = Vec::new();
        let is_number = |field: &&str| field.starts_with(|c: char| c.is_ascii_digit());
        while let Some(field) = fields.next_if(is_number) {
            numbers.push(field.parse().map_err(|_| bad("has a malformed number".to_owned()))?);
        }
        let cell = |name: &str| {
            let cell =
                Coordinates::parse(name).or_else(|| Coordinates::parse(&name.to_lowercase()));
            cell.ok_or_else(|| {
                bad(format!(
                    "has {:?} where a cell such as r1c2 belongs",
                    String::from_iter(name.chars().take(12))
                ))
            })
        };
        let groups = fields.map(|group| group.split('-').map(cell).collect());
        let groups: Vec<Vec<Coordinates>> = groups.collect::<Result<_, _>>()?;
        match (kind.definition().layout == Layout::TwoGroups, &groups[..]) {
            (false, [] | [_]) => Constraint::new(kind, numbers, groups.concat()),
            (true, [one, other]) if one.len() == other.len() => {
                Constraint::new(kind, numbers, groups.concat())
            }
            (false, _) => Err(bad("takes one list of cells, joined by hyphens".to_owned())),
            (true, _) => Err(bad("needs two groups with equally many cells".to_owned())),
        }
    }
}
