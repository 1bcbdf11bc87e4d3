//! No two neighbours anywhere hold consecutive digits.

use crate::rules::definition::Definition;

pub(super) const NON_CONSECUTIVE: Definition = Definition {
    name: "non-consecutive",
    noun: "non-consecutive rule",
    title: "Non-consecutive",
    sentence: |_| "Cells that share a side never hold consecutive digits.".into(),
    example: "non-consecutive",
    define: |rule, out| {
        rule.shape.neighbours().for_each(|pair| out.pair(pair, |a, b| a.abs_diff(b) != 1))
    },
    ..Definition::BASE
};
