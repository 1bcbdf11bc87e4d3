//! Windoku: extra boxes, one cell in from the edge and one cell apart.

use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::{Glyph, Hue};
use crate::{Cell, HouseKind, RulesError, Shape};

pub(super) const WINDOKU: Definition = Definition {
    name: "windoku",
    noun: "windoku rule",
    title: "Windoku",
    sentence: |_| "Nothing is repeated in any of the shaded squares.".into(),
    glyphs: |&Instance { shape, .. }, out| {
        let cells = shape.cells().filter(|&cell| window_of(cell, shape).is_some());
        out.push(Glyph::Shade(cells.collect(), Hue::Grey));
    },
    example: "windoku",
    check: |&Instance { shape, .. }| {
        if shape.box_height() == shape.box_width() {
            Ok(())
        } else {
            Err(RulesError::Windows(shape))
        }
    },
    define: |rule, out| {
        out.houses(HouseKind::Window, rule.shape, |cell| window_of(cell, rule.shape))
    },
    keeps_relabelling: |_| true,
    uses_boxes: true,
    ..Definition::BASE
};

/// Along each axis, one line outside the windows alternates with a box's width of lines inside one.
fn window_of(cell: Cell, shape: Shape) -> Option<usize> {
    let (at, side) = (shape.coordinates(cell), shape.box_width());
    let along = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
    Some(along(at.row)? * (side - 1) + along(at.column)?)
}
