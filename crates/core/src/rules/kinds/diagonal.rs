//! Both long diagonals as houses, or one alone.

use crate::rules::condition::Conditions;
use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::Glyph;
use crate::rules::layout::Layout;
use crate::{Cell, HouseKind, HouseName, Shape};

pub(super) const DIAGONAL: Definition = Definition {
    name: "diagonal",
    noun: "diagonal rule",
    title: "Diagonal",
    sentence: |_| "Nothing is repeated along either of the two long diagonals.".into(),
    glyphs: |rule, out| {
        [FALLING, RISING]
            .into_iter()
            .for_each(|index| out.push(Glyph::Diagonal(cells(index, rule.shape))))
    },
    example: "diagonal",
    define: |rule, out| [FALLING, RISING].into_iter().for_each(|index| add(index, rule.shape, out)),
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

pub(super) const ONE_DIAGONAL: Definition = Definition {
    name: "one-diagonal",
    noun: "diagonal",
    title: "One diagonal",
    sentence: |_| "Nothing is repeated along a line from corner to corner.".into(),
    glyphs: |rule, out| out.push(Glyph::Diagonal(cells(index_of(rule), rule.shape))),
    example: "one-diagonal:r9c1-r1c9",
    layout: Layout::Diagonal,
    check: |rule| {
        rule.ensure(rule.cells.len() == rule.shape.size(), "must run from corner to corner")
    },
    define: |rule, out| add(index_of(rule), rule.shape, out),
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

const FALLING: usize = 0;
const RISING: usize = 1;

fn index_of(rule: &Instance<'_>) -> usize {
    if rule.cells.contains(&rule.shape.cell(0, 0)) { FALLING } else { RISING }
}

fn cells(index: usize, shape: Shape) -> Vec<Cell> {
    let column = |row| if index == FALLING { row } else { shape.size() - 1 - row };
    (0..shape.size()).map(|row| shape.cell(row, column(row))).collect()
}

fn add(index: usize, shape: Shape, out: &mut Conditions) {
    out.house(HouseName { kind: HouseKind::Diagonal, index }, cells(index, shape));
}
