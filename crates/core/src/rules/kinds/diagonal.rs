//! Both long diagonals as houses, or one alone.

use crate::rules::condition::Conditions;
use crate::rules::definition::Definition;
use crate::rules::layout::Layout;
use crate::{HouseKind, HouseName, Shape};

pub(super) const DIAGONAL: Definition = Definition {
    name: "diagonal",
    noun: "diagonal rule",
    title: "Diagonal",
    sentence: |_| "Nothing is repeated along either of the two long diagonals.".into(),
    example: "diagonal",
    define: |rule, out| [FALLING, RISING].into_iter().for_each(|index| add(index, rule.shape, out)),
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

pub(super) const ONE_DIAGONAL: Definition = Definition {
    name: "one-diagonal",
    noun: "diagonal",
    title: "One diagonal",
    sentence: |_| "Nothing is repeated along a marked diagonal.".into(),
    example: "one-diagonal:r9c1-r1c9",
    layout: Layout::Diagonal,
    check: |rule| {
        rule.ensure(rule.cells.len() == rule.shape.size(), "must run from corner to corner")
    },
    define: |rule, out| {
        let falls = rule.cells.contains(&rule.shape.cell(0, 0));
        add(if falls { FALLING } else { RISING }, rule.shape, out);
    },
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

const FALLING: usize = 0;
const RISING: usize = 1;

fn add(index: usize, shape: Shape, out: &mut Conditions) {
    let column = |row| if index == FALLING { row } else { shape.size() - 1 - row };
    let cells = (0..shape.size()).map(|row| shape.cell(row, column(row)));
    out.house(HouseName { kind: HouseKind::Diagonal, index }, cells.collect());
}
