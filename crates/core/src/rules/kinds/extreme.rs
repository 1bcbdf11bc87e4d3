//! Minimum and maximum cells, also called a fortress.

use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::{Badge, Glyph, Hue};
use crate::rules::layout::Layout;
use crate::{Cell, CellSet};

pub(super) const MINIMUM: Definition = Definition {
    name: "minimum",
    noun: "minimum cell",
    title: "Minimum cells",
    sentence: |_| {
        "A shaded cell whose four arrowheads point inwards is smaller than each cell beside, \
         above or below it that has no such arrowheads."
            .into()
    },
    glyphs: |rule, out| {
        out.push(Glyph::Shade(rule.cells.clone(), Hue::Blue));
        out.badges(&rule.cells, Badge::Inward);
    },
    example: "minimum:r3c3-r3c4",
    layout: Layout::Set,
    define: |rule, out| {
        borders(rule).into_iter().for_each(|pair| out.pair(pair, |own, other| own < other))
    },
    ..Definition::BASE
};

pub(super) const MAXIMUM: Definition = Definition {
    name: "maximum",
    noun: "maximum cell",
    title: "Maximum cells",
    sentence: |_| {
        "A shaded cell whose four arrowheads point outwards is greater than each cell beside, \
         above or below it that has no such arrowheads."
            .into()
    },
    glyphs: |rule, out| {
        out.push(Glyph::Shade(rule.cells.clone(), Hue::Orange));
        out.badges(&rule.cells, Badge::Outward);
    },
    example: "maximum:r3c3-r3c4",
    layout: Layout::Set,
    define: |rule, out| {
        borders(rule).into_iter().for_each(|pair| out.pair(pair, |own, other| own > other))
    },
    ..Definition::BASE
};

/// Each of the rule's cells, with each neighbour that no rule of its kind names.
fn borders(rule: &Instance<'_>) -> Vec<[Cell; 2]> {
    let marked: CellSet =
        rule.others(&[rule.stated.kind()]).flat_map(|other| other.cells).collect();
    let pairs = rule.shape.neighbours().flat_map(|[a, b]| [[a, b], [b, a]]);
    pairs.filter(|[own, other]| rule.cells.contains(own) && !marked.contains(*other)).collect()
}
