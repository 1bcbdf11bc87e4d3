//! A region-sum line: the same sum in each box that it passes through.

use super::shared::sum;
use crate::Cell;
use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;

pub(super) const REGION_SUM: Definition = Definition {
    name: "region-sum",
    noun: "region-sum line",
    title: "Region-sum lines",
    sentence: |_| {
        "The heavy lines cut a line marked RS into parts that all have the same sum.".into()
    },
    glyphs: |rule, out| out.line(&rule.cells, Stroke::Hollow, Hue::Blue, "RS"),
    example: "region-sum:r2c2-r3c3-r3c4-r3c5-r4c5-r5c5",
    layout: Layout::Line(2),
    define: |rule, out| {
        for [one, next] in parts(rule).array_windows() {
            let length = one.len();
            out.require(&[*one, *next].concat(), move |values| {
                sum(&values[..length]) == sum(&values[length..])
            });
        }
    },
    lower: Some(|rule, out| {
        // The shortest part has the fewest sums, so each of the others is tied to it too.
        let parts = parts(rule);
        parts.array_windows().for_each(|[one, next]| out.balance(one, next));
        let shortest = (0..parts.len()).min_by_key(|&index| parts[index].len()).unwrap_or(0);
        let distant = (0..parts.len()).filter(|index| index.abs_diff(shortest) > 1);
        distant.for_each(|index| out.balance(parts[shortest], parts[index]));
    }),
    ..Definition::BASE
};

fn parts<'a>(rule: &'a Instance<'_>) -> Vec<&'a [Cell]> {
    rule.cells.chunk_by(|&a, &b| rule.rules.region_of(a) == rule.rules.region_of(b)).collect()
}
