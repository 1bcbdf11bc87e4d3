//! Cells with a total, whose digits may repeat.

use super::shared::sum;
use crate::rules::definition::{Definition, Numbers};
use crate::rules::layout::Layout;

pub(super) const SUM: Definition = Definition {
    name: "sum",
    noun: "sum",
    title: "Sums",
    sentence: |_| {
        "The digits in an area marked Σ add up to its total. They may repeat where the other rules allow.".into()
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
