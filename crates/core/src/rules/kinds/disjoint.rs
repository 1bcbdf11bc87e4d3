//! Disjoint groups: the cells that have the same place in their boxes form a house.

use crate::HouseKind;
use crate::rules::definition::{Definition, Instance};

pub(super) const DISJOINT: Definition = Definition {
    name: "disjoint",
    noun: "rule of disjoint groups",
    title: "Disjoint groups",
    sentence: |_| "Cells that have the same place in their boxes all differ.".into(),
    example: "disjoint",
    check: |rule| rule.ensure(rule.shape.has_boxes(), "needs a grid that has boxes"),
    define: |&Instance { shape, .. }, out| {
        out.houses(HouseKind::DisjointGroup, shape, |cell| {
            let (at, height, width) =
                (shape.coordinates(cell), shape.box_height(), shape.box_width());
            Some(at.row % height * width + at.column % width)
        });
    },
    keeps_relabelling: |_| true,
    uses_boxes: true,
    ..Definition::BASE
};
