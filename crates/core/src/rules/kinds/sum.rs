//! Cells with a total, whose digits may repeat.

use super::shared::sum;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::Glyph;
use crate::rules::layout::Layout;

pub(super) const SUM: Definition = Definition {
    name: "sum",
    noun: "sum",
    title: "Sums",
    sentence: |_| {
        "The digits in a cage marked Σ add up to its total. They may repeat where the other rules \
         allow."
            .into()
    },
    glyphs: |Instance { cells, numbers, .. }, out| {
        out.cage(cells, &format!("Σ{}", numbers[0]));
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        for same in sorted.chunk_by(PartialEq::eq).filter(|same| same.len() > 1) {
            out.push(Glyph::Note(same[0], format!("×{}", same.len())));
            out.remark("A cell with a × and a number counts that many times.");
        }
    },
    example: "sum:12:r3c3-r3c4-r4c3-r4c4",
    numbers: Numbers::One("total"),
    layout: Layout::Multiset,
    define: |rule, out| {
        let total = rule.number();
        out.require(&rule.cells, move |values| sum(values) == total);
    },
    lower: Some(|rule, out| out.total(&rule.cells, rule.number())),
    ..Definition::BASE
};
