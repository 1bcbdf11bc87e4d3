//! A greater-than sign between neighbours. The greater cell is named first.

use crate::rules::definition::Definition;
use crate::rules::glyph::{EdgeMark, Glyph};
use crate::rules::layout::Layout;

pub(super) const GREATER_THAN: Definition = Definition {
    name: "greater-than",
    noun: "sign",
    title: "Greater than",
    sentence: |_| "A > sign between two cells points at the smaller digit.".into(),
    glyphs: |rule, out| out.push(Glyph::Edge(rule.ends(), EdgeMark::Angle)),
    example: "greater-than:r3c3-r3c4",
    layout: Layout::DirectedNeighbours,
    define: |rule, out| out.steps(&rule.cells, |a, b| a > b),
    ..Definition::BASE
};
