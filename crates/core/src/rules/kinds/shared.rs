//! What several kinds of rule have in common.

use crate::rules::condition::Conditions;
use crate::rules::definition::Instance;
use crate::rules::layout::repeated;
use crate::{RuleKind, RulesError};

pub(super) fn sum(values: &[i32]) -> i32 {
    values.iter().sum()
}

/// For a line whose digits all differ.
pub(super) fn has_no_cell_twice(rule: &Instance<'_>) -> Result<(), RulesError> {
    match repeated(rule.stated.cells()) {
        Some(cell) => Err(RulesError::bad_rule(rule.stated, format!("has {cell} twice"))),
        None => Ok(()),
    }
}

/// No neighbours pass `test`, unless one of the `marks` is between them.
pub(super) fn forbid_unmarked(
    rule: &Instance<'_>,
    out: &mut Conditions,
    marks: &[RuleKind],
    test: impl Fn(i32, i32) -> bool + Copy + Send + Sync + 'static,
) {
    let marked = Vec::from_iter(rule.others(marks).map(|mark| mark.cells));
    for [a, b] in rule.shape.neighbours() {
        if !marked.iter().any(|cells| cells.contains(&a) && cells.contains(&b)) {
            out.pair([a, b], move |a, b| !test(a, b));
        }
    }
}
