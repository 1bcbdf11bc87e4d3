//! Dropping the steps that a later digit does not need.

use clewdoku_core::{GaveUp, Meter};

use crate::{Checker, Position, Step, Uniqueness};

/// Drops each step that places no digit, if the checker still takes those after it. The latest go
/// first, since one that has gone may have been the only use for an earlier one.
pub(super) fn prune(
    start: &Position,
    mut steps: Vec<Step>,
    meter: &mut Meter,
) -> Result<Vec<Step>, GaveUp> {
    if steps.iter().any(Step::is_too_long_to_print) {
        // To check it again for each earlier step would take minutes.
        return Ok(steps);
    }
    let mut position = start.clone();
    let mut before = Vec::with_capacity(steps.len());
    for step in &steps {
        before.push(position.clone());
        position.apply(step);
    }
    for (index, position) in before.iter().enumerate().rev() {
        if steps[index].placements().is_empty() {
            meter.spend()?;
            // The reasoner has made no step that it may not.
            let mut checker = Checker::new(position, Uniqueness::Proven);
            if steps[index + 1..].iter().all(|later| checker.take(later).is_ok()) {
                steps.remove(index);
            }
        }
    }
    Ok(steps)
}
