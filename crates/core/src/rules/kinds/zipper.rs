//! A zipper line: digits equally far from its middle have the same sum.

use super::shared::sum;
use crate::Cell;
use crate::rules::definition::Definition;
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;

pub(super) const ZIPPER: Definition = Definition {
    name: "zipper",
    noun: "zipper line",
    title: "Zipper lines",
    sentence: |_| {
        "On a line marked Z, each two digits that are equally far from the middle have the same \
         sum. If a cell is in the middle, it holds that sum."
            .into()
    },
    glyphs: |rule, out| out.line(&rule.cells, Stroke::Hollow, Hue::Violet, "Z"),
    example: "zipper:r5c2-r4c3-r3c4-r3c5-r4c6",
    layout: Layout::Line(2),
    define: |rule, out| {
        let (innermost, pairs) = parts(&rule.cells);
        for pair in pairs {
            out.require(&[&pair, innermost].concat(), |values| {
                sum(&values[..2]) == sum(&values[2..])
            });
        }
    },
    lower: Some(|rule, out| {
        let (innermost, pairs) = parts(&rule.cells);
        pairs.for_each(|pair| out.balance(&pair, innermost));
    }),
    ..Definition::BASE
};

/// The one or two cells in the middle, and the pairs around them.
fn parts(line: &[Cell]) -> (&[Cell], impl Iterator<Item = [Cell; 2]>) {
    let pairs = (line.len() - 1) / 2;
    (&line[pairs..line.len() - pairs], (0..pairs).map(|i| [line[i], line[line.len() - 1 - i]]))
}
