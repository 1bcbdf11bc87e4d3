//! A palindrome line, which reads the same from both ends.

use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;

pub(super) const PALINDROME: Definition = Definition {
    name: "palindrome",
    noun: "palindrome line",
    title: "Palindrome lines",
    sentence: |_| "A line marked P reads the same from both ends.".into(),
    glyphs: |rule, out| out.line(&rule.cells, Stroke::Narrow, Hue::Grey, "P"),
    example: "palindrome:r5c2-r4c3-r3c4-r2c5-r2c6",
    layout: Layout::Line(2),
    define: |Instance { cells, .. }, out| {
        let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
        pairs.for_each(|(&a, &b)| out.pair([a, b], |a, b| a == b));
    },
    keeps_relabelling: |_| true,
    ..Definition::BASE
};
