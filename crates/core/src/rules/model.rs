//! The rules of one geometry, defined and lowered.

use std::sync::OnceLock;

use super::condition::Conditions;
use super::primitive::Primitives;
use super::{Breach, Condition, Primitive};
use crate::{Cell, Constraint, Geometry, Grid, House, HouseKind, RuleKind, Rules};

/// What a geometry's rules mean: houses, and the conditions of each further rule.
pub struct Model {
    rules: Vec<Constraint>,
    houses: Vec<House>,
    conditions: Vec<Condition>,
    primitives: OnceLock<Vec<(usize, Primitive)>>,
}

impl Model {
    /// The model of a geometry, which builds it once.
    pub fn of(geometry: &Geometry) -> &Model {
        geometry.model()
    }

    /// What a geometry's rules lower to, each with its index in [`Model::rules`]. The houses are
    /// not among them.
    pub fn primitives(geometry: &Geometry) -> &[(usize, Primitive)] {
        let model = geometry.model();
        model.primitives.get_or_init(|| model.lower(geometry.rules()))
    }

    /// All the cells of one of a geometry's rules, in its order.
    pub fn cells_of(geometry: &Geometry, rule: &Constraint) -> Vec<Cell> {
        rule.on(geometry.rules()).cells
    }

    pub(crate) fn new(rules: &Rules) -> Model {
        let (shape, mut out) = (rules.shape, Conditions::default());
        out.houses(HouseKind::Row, shape, |cell| Some(shape.coordinates(cell).row));
        out.houses(HouseKind::Column, shape, |cell| Some(shape.coordinates(cell).column));
        if rules.regions.is_none() {
            out.houses(HouseKind::Box, shape, |cell| Some(shape.box_of(cell)));
        }
        let stated = Vec::from_iter(rules.iter().map(|rule| rule.into_owned()));
        for (index, rule) in stated.iter().enumerate() {
            out.rule = index;
            (rule.kind().definition().define)(&rule.on(rules), &mut out);
        }
        Model {
            rules: stated,
            houses: out.houses,
            conditions: out.list,
            primitives: OnceLock::new(),
        }
    }

    fn lower(&self, rules: &Rules) -> Vec<(usize, Primitive)> {
        let mut out = Primitives { shape: rules.shape, rule: 0, list: Vec::new() };
        for conditions in self.conditions.chunk_by(|a, b| a.rule() == b.rule()) {
            out.rule = conditions[0].rule();
            let rule = &self.rules[out.rule];
            let lower = rule.kind().definition().lower;
            for condition in conditions {
                if condition.is_distinct() {
                    out.push(Primitive::Distinct(condition.cells().to_vec(), None));
                } else if lower.is_none() {
                    out.tabulate(condition);
                }
            }
            lower.into_iter().for_each(|lower| lower(&rule.on(rules), &mut out));
        }
        out.list
    }

    /// Every further rule: the jigsaw, the variants, then the constraints.
    pub fn rules(&self) -> &[Constraint] {
        &self.rules
    }

    /// The rows, the columns, the boxes or regions, then the houses of the further rules.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// All that the rules ask beyond the houses, in the order of the rules.
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// The conditions that ask more than that cells differ.
    pub fn tests(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| !condition.is_distinct())
    }

    /// The kind of the first rule that houses and peers do not express. Code that knows only
    /// houses and peers must refuse a geometry that has one.
    pub fn kind_beyond_peers(&self) -> Option<RuleKind> {
        self.tests().next().map(|test| self.rules[test.rule()].kind())
    }

    /// The first rule that makes two cells differ other than by a house.
    pub fn rule_parting(&self, a: Cell, b: Cell) -> Option<&Constraint> {
        let parts =
            |c: &&Condition| c.is_distinct() && c.cells().contains(&a) && c.cells().contains(&b);
        self.conditions.iter().find(parts).map(|condition| &self.rules[condition.rule()])
    }

    /// The houses, and the other groups of cells that all differ.
    pub fn distinct_groups(&self) -> impl Iterator<Item = &[Cell]> {
        let others = self.conditions.iter().filter(|condition| condition.is_distinct());
        self.houses.iter().map(House::cells).chain(others.map(Condition::cells))
    }

    /// The tests that the filled cells of a grid fail.
    pub fn breaches(&self, grid: &Grid) -> impl Iterator<Item = Breach> {
        let broken = self.tests().filter(|test| test.is_broken_by(grid));
        broken.map(|test| Breach {
            rule: self.rules[test.rule()].clone(),
            cells: test.cells().to_vec(),
        })
    }

    /// Whether the filled cells of a grid break no rule.
    pub fn is_kept_by(&self, grid: &Grid) -> bool {
        let has_no_repeat = |cells: &[Cell]| {
            let digits = cells.iter().filter_map(|&cell| grid.get(cell));
            digits.clone().count() == crate::DigitSet::from_iter(digits).len()
        };
        self.distinct_groups().all(has_no_repeat) && self.breaches(grid).next().is_none()
    }
}
