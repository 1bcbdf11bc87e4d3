//! The checker. It works out what follows from a step's evidence on a plain grid of its own, and
//! accepts the step only if that covers its conclusions. So a true conclusion with a false reason
//! fails, and so does a true reason under the name of another technique or variety.

mod grid;

use std::collections::BTreeSet;

use clewdoku_core::{DigitSet, GaveUp, Meter};

pub(crate) use grid::{CellNames, CheckerGrid, distinct};

use crate::{Candidate, Position, Step, Technique, Uniqueness};

/// Why a step was rejected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub(crate) fn new(reason: impl Into<String>) -> Fault {
        Fault(reason.into())
    }
}

/// Rejects the step, with a formatted reason, unless a condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::verify::Fault::new(format!($($reason)+)));
        }
    };
}
pub(crate) use require;

/// All that a pattern proves. It may name candidates that are already gone.
#[derive(Default)]
pub(crate) struct Proven {
    pub(crate) placed: BTreeSet<Candidate>,
    pub(crate) removed: BTreeSet<Candidate>,
}

impl Proven {
    pub(crate) fn placing(candidate: Candidate) -> Proven {
        Proven { placed: [candidate].into(), ..Proven::default() }
    }

    pub(crate) fn removing(candidates: impl IntoIterator<Item = Candidate>) -> Proven {
        Proven { removed: candidates.into_iter().collect(), ..Proven::default() }
    }
}

/// A pattern that can be checked.
pub(crate) trait Check {
    /// Confirms that the pattern is on the grid and is a case of `technique`.
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault>;
}

/// Rejects a step whose pattern is another technique's.
pub(crate) fn require_technique(claimed: Technique, shown: Technique) -> Result<(), Fault> {
    require!(claimed == shown, "the evidence shows {shown}, not {claimed}");
    Ok(())
}

/// Follows a path, checking each step from its evidence alone.
pub struct Checker {
    grid: CheckerGrid,
    uniqueness: Uniqueness,
}

impl Checker {
    /// Starts from a position, which is taken on trust.
    pub fn new(position: &Position, uniqueness: Uniqueness) -> Checker {
        Checker { grid: CheckerGrid::new(position), uniqueness }
    }

    /// This checker with a meter, which can end a check in the middle of a step.
    #[must_use]
    pub fn with_meter(self, meter: Meter) -> Checker {
        self.grid.meter.replace(meter);
        self
    }

    /// Fails if the meter has run out. The verdict on the last step then means nothing.
    pub fn within_budget(&self) -> Result<(), GaveUp> {
        self.grid.meter.borrow_mut().spend()
    }

    /// Checks a step in the present position.
    pub fn check(&self, step: &Step) -> Result<(), Fault> {
        let Step { technique, placements, eliminations, .. } = step;
        require!(!placements.is_empty() || !eliminations.is_empty(), "it concludes nothing");
        if technique.needs_uniqueness() {
            let is_proven = self.uniqueness == Uniqueness::Proven;
            require!(is_proven, "{technique} needs a puzzle whose givens leave one solution");
            require!(self.grid.allows_swaps(), "{technique} is unsound under a variant's rules");
        }
        let proven = step.evidence.as_check().check(*technique, &self.grid)?;
        for &Candidate { cell, digit } in placements.iter().chain(eliminations) {
            require!(self.grid.has(cell, digit), "{digit} is not a candidate of {cell}");
        }
        for candidate @ Candidate { cell, digit } in placements {
            require!(
                proven.placed.contains(candidate),
                "the evidence does not put {digit} in {cell}"
            );
        }
        for candidate @ Candidate { cell, digit } in eliminations {
            let follows = proven.removed.contains(candidate);
            require!(follows, "the evidence does not remove {digit} from {cell}");
        }
        Ok(())
    }

    /// Checks a step, and moves on to the position after it.
    pub fn take(&mut self, step: &Step) -> Result<(), Fault> {
        self.check(step)?;
        step.eliminations.iter().for_each(|&candidate| self.grid.remove(candidate));
        step.placements.iter().for_each(|&candidate| self.grid.place(candidate));
        Ok(())
    }

    /// Whether every cell is filled, and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.grid.is_solved()
    }
}

/// The removal of each of `digits` from each of `cells`.
pub(crate) fn clearing(cells: &CellNames, digits: DigitSet) -> Proven {
    let in_cell = |&cell| digits.iter().map(move |digit| Candidate { cell, digit });
    Proven::removing(cells.iter().flat_map(in_cell))
}
