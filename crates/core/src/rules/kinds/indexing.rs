//! Indexing cells, which say where a digit is. With columns 1, 5 and 9 that is a 159 Sudoku.

use crate::RuleKind;
use crate::rules::condition::Conditions;
use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::Hue;
use crate::rules::layout::Layout;

pub(super) const COLUMN_INDEX: Definition = Definition {
    name: "column-index",
    noun: "column index",
    title: "Column indexing",
    sentence: |_| {
        "A cell marked “col” in column N says in which column of its row the digit N is.".into()
    },
    glyphs: |rule, out| out.noted(&rule.cells, Hue::Red, "col"),
    example: "column-index:r2c1-r3c5",
    layout: Layout::Set,
    define: |rule, out| define(rule, out, Axis::Row),
    turned: |_, turn| match (turn.transposes, turn.flips, turn.mirrors) {
        (false, _, false) => Some(RuleKind::ColumnIndex),
        (true, false, _) => Some(RuleKind::RowIndex),
        _ => None,
    },
    ..Definition::BASE
};

pub(super) const ROW_INDEX: Definition = Definition {
    name: "row-index",
    noun: "row index",
    title: "Row indexing",
    sentence: |_| {
        "A cell marked “row” in row N says in which row of its column the digit N is.".into()
    },
    glyphs: |rule, out| out.noted(&rule.cells, Hue::Green, "row"),
    example: "row-index:r1c2-r5c3",
    layout: Layout::Set,
    define: |rule, out| define(rule, out, Axis::Column),
    turned: |_, turn| match (turn.transposes, turn.flips, turn.mirrors) {
        (false, false, _) => Some(RuleKind::RowIndex),
        (true, _, false) => Some(RuleKind::ColumnIndex),
        _ => None,
    },
    ..Definition::BASE
};

/// The line in which an index points.
#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

/// The index holds a place's number just if that place holds the index's own number.
fn define(Instance { cells, shape, .. }: &Instance<'_>, out: &mut Conditions, axis: Axis) {
    for &index in cells {
        let at = shape.coordinates(index);
        for place in 0..shape.size() {
            let (own, target) = match axis {
                Axis::Row => (at.column, shape.cell(at.row, place)),
                Axis::Column => (at.row, shape.cell(place, at.column)),
            };
            if place != own {
                out.pair([index, target], move |a, b| {
                    (a == place as i32 + 1) == (b == own as i32 + 1)
                });
            }
        }
    }
}
