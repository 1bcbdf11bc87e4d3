//! A renban line: consecutive digits in any order.

use super::shared::has_no_cell_twice;
use crate::DigitSet;
use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;
use crate::rules::primitive::Primitive;

pub(super) const RENBAN: Definition = Definition {
    name: "renban",
    noun: "renban line",
    title: "Renban lines",
    sentence: |_| {
        "A line marked R holds consecutive digits, in any order and with none repeated.".into()
    },
    glyphs: |rule, out| out.line(&rule.cells, Stroke::Broad, Hue::Pink, "R"),
    example: "renban:r5c2-r4c3-r3c4-r3c5",
    layout: Layout::Line(2),
    check: has_no_cell_twice,
    define: |rule, out| {
        out.distinct(&rule.cells);
        out.require(&rule.cells, |values| {
            let spread =
                values.iter().max().zip(values.iter().min()).map(|(most, least)| most - least);
            spread == Some(values.len() as i32 - 1)
        });
    },
    lower: Some(|Instance { cells, shape, .. }, out| {
        let run = |top| DigitSet::up_to(top) - DigitSet::up_to(top - cells.len());
        out.push(Primitive::Distinct(
            cells.clone(),
            Some((cells.len()..=shape.size()).map(run).collect()),
        ));
    }),
    ..Definition::BASE
};
