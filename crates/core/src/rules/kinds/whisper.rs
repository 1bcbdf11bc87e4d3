//! A whisper line: a German one on a 9x9 grid by default, and a Dutch one with a gap of 4.

use crate::rules::definition::{Definition, Numbers};
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;

pub(super) const WHISPER: Definition = Definition {
    name: "whisper",
    noun: "whisper line",
    title: "Whisper lines",
    sentence: |gap| format!("Neighbours along a line marked W{0} differ by at least {0}.", gap[0]),
    glyphs: |rule, out| {
        out.line(&rule.cells, Stroke::Medium, Hue::Green, &format!("W{}", rule.number()))
    },
    example: "whisper:r5c2-r4c3-r3c4-r3c5-r4c6",
    numbers: Numbers::Default("gap", |size| size.div_ceil(2)),
    layout: Layout::Line(2),
    define: |rule, out| {
        let gap = rule.number();
        out.steps(&rule.cells, move |a, b| (a - b).abs() >= gap);
    },
    ..Definition::BASE
};
