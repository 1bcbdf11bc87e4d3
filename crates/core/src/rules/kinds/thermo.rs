//! Thermometers, along which digits rise from the bulb.

use super::shared::has_no_cell_twice;
use crate::rules::definition::Definition;
use crate::rules::glyph::{Badge, Hue, Stroke};
use crate::rules::layout::Layout;

pub(super) const THERMO: Definition = Definition {
    name: "thermo",
    noun: "thermometer",
    title: "Thermometers",
    sentence: |_| "The digits along a thermometer rise from its bulb.".into(),
    glyphs: |rule, out| {
        out.line(&rule.cells, Stroke::Broad, Hue::Grey, "");
        out.badges(&rule.cells[..1], Badge::Bulb);
    },
    example: "thermo:r5c2-r4c3-r3c4-r3c5-r4c6",
    layout: Layout::DirectedLine(2),
    check: has_no_cell_twice,
    define: |rule, out| {
        out.distinct(&rule.cells);
        out.steps(&rule.cells, |a, b| a < b);
    },
    ..Definition::BASE
};

pub(super) const SLOW_THERMO: Definition = Definition {
    name: "slow-thermo",
    noun: "slow thermometer",
    title: "Slow thermometers",
    sentence: |_| {
        "The digits along a hollow thermometer, marked S, rise or stay the same from its bulb."
            .into()
    },
    glyphs: |rule, out| {
        out.line(&rule.cells, Stroke::Hollow, Hue::Grey, "S");
        out.badges(&rule.cells[..1], Badge::Bulb);
    },
    example: "slow-thermo:r5c2-r4c3-r3c4-r2c5-r3c6",
    layout: Layout::DirectedLine(2),
    define: |rule, out| out.steps(&rule.cells, |a, b| a <= b),
    ..Definition::BASE
};
