//! What rules mean: plain tests of the digits in some cells.

use crate::{Cell, Constraint, Grid, House, HouseKind, HouseName, Shape};

/// Some cells, and what one rule asks of their digits.
pub struct Condition {
    rule: usize,
    cells: Vec<Cell>,
    /// `None` if the digits need only differ.
    test: Option<Test>,
}

type Test = Box<dyn Fn(&[i32]) -> bool + Send + Sync>;

/// Filled cells that break a rule, other than by holding the same digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The rule that is broken.
    pub rule: Constraint,
    /// The cells whose digits break it.
    pub cells: Vec<Cell>,
}

impl Condition {
    /// The rule that sets it, as an index into [`Model::rules`](super::Model::rules).
    pub fn rule(&self) -> usize {
        self.rule
    }

    /// The cells that it tests. A line that crosses itself has a cell twice.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether it asks only that the digits differ, which makes its cells peers.
    pub fn is_distinct(&self) -> bool {
        self.test.is_none()
    }

    /// Whether it holds if the cells have these values, in their order.
    pub fn allows(&self, values: &[i32]) -> bool {
        self.test.as_ref().map_or_else(|| are_distinct(values), |test| test(values))
    }

    /// Whether a grid fills all its cells, and fails it.
    pub fn is_broken_by(&self, grid: &Grid) -> bool {
        let value = |&cell| grid.get(cell).map(|digit| i32::from(digit.get()));
        let values: Option<Vec<i32>> = self.cells.iter().map(value).collect();
        values.is_some_and(|values| !self.allows(&values))
    }
}

pub(super) fn are_distinct(values: &[i32]) -> bool {
    values.iter().enumerate().all(|(index, value)| !values[..index].contains(value))
}

/// Collects what the rules' definitions state.
#[derive(Default)]
pub(super) struct Conditions {
    /// The rule that is being defined.
    pub(super) rule: usize,
    pub(super) houses: Vec<House>,
    pub(super) list: Vec<Condition>,
}

impl Conditions {
    /// These cells hold every digit. A house that two rules state is kept once.
    pub(super) fn house(&mut self, name: HouseName, cells: Vec<Cell>) {
        if self.houses.iter().all(|house| house.name() != name) {
            self.houses.push(House::new(name, cells));
        }
    }

    /// Houses of one kind, from a function that numbers the house of each cell that is in one.
    pub(super) fn houses(
        &mut self,
        kind: HouseKind,
        shape: Shape,
        house_of: impl Fn(Cell) -> Option<usize>,
    ) {
        let mut all = vec![Vec::new(); shape.size()];
        for cell in shape.cells() {
            house_of(cell).into_iter().for_each(|index| all[index].push(cell));
        }
        let houses = all.into_iter().enumerate().filter(|(_, cells)| !cells.is_empty());
        self.houses
            .extend(houses.map(|(index, cells)| House::new(HouseName { kind, index }, cells)));
    }

    /// These cells all differ.
    pub(super) fn distinct(&mut self, cells: &[Cell]) {
        self.list.push(Condition { rule: self.rule, cells: cells.to_vec(), test: None });
    }

    /// The values of these cells pass a test.
    pub(super) fn require(
        &mut self,
        cells: &[Cell],
        test: impl Fn(&[i32]) -> bool + Send + Sync + 'static,
    ) {
        self.list.push(Condition {
            rule: self.rule,
            cells: cells.to_vec(),
            test: Some(Box::new(test)),
        });
    }

    /// The values of two cells pass a test.
    pub(super) fn pair(
        &mut self,
        cells: [Cell; 2],
        test: impl Fn(i32, i32) -> bool + Send + Sync + 'static,
    ) {
        self.require(&cells, move |values| test(values[0], values[1]));
    }

    /// Each value along a line, and the next, pass a test.
    pub(super) fn steps(
        &mut self,
        line: &[Cell],
        test: impl Fn(i32, i32) -> bool + Copy + Send + Sync + 'static,
    ) {
        line.array_windows().for_each(|&step| self.pair(step, test));
    }
}
