//! The checker. It works out what follows from a step's evidence on a plain sheet of its own, and
//! accepts the step only if that covers its conclusions. So a true conclusion with a false reason
//! fails, and so does a true reason under the name of another technique or variety.
//!
//! Nothing here may use `find` or `board`. Evidence is untrusted: no value in it may cause a panic
//! or a long run.

mod als;
mod chain;
mod coloring;
mod conjugate;
mod contingency;
mod fish;
mod forcing;
mod set;
mod single;
mod sue_de_coq;
mod template;
mod turbot;
mod uniqueness;
mod wing;

mod sheet;

use std::collections::BTreeSet;

use sheet::Sheet;

use crate::{Candidate, Position, Step, Technique, Uniqueness};

/// Why a step was rejected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

/// Rejects the step, with a formatted reason, unless a condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::verify::Fault(format!($($reason)+)));
        }
    };
}
use require;

/// All that a pattern proves. It may name candidates that are already gone.
#[derive(Default)]
pub(crate) struct Proven {
    placed: BTreeSet<Candidate>,
    removed: BTreeSet<Candidate>,
}

impl Proven {
    fn placing(candidate: Candidate) -> Proven {
        Proven { placed: [candidate].into(), ..Proven::default() }
    }

    fn removing(candidates: impl IntoIterator<Item = Candidate>) -> Proven {
        Proven { removed: candidates.into_iter().collect(), ..Proven::default() }
    }
}

/// A pattern that can be checked.
pub(crate) trait Check {
    /// Confirms that the pattern is on the sheet and is a case of `technique`.
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault>;
}

/// Rejects a step whose pattern is another technique's.
fn require_technique(claimed: Technique, shown: Technique) -> Result<(), Fault> {
    require!(claimed == shown, "the evidence shows {shown}, not {claimed}");
    Ok(())
}

/// Follows a path, checking each step from its evidence alone.
pub struct Checker {
    sheet: Sheet,
    uniqueness: Uniqueness,
}

impl Checker {
    /// Starts from a position, which is taken on trust.
    pub fn new(position: &Position, uniqueness: Uniqueness) -> Checker {
        Checker { sheet: Sheet::new(position), uniqueness }
    }

    /// Checks a step in the present position.
    pub fn check(&self, step: &Step) -> Result<(), Fault> {
        let Step { technique, placements, eliminations, .. } = step;
        require!(!placements.is_empty() || !eliminations.is_empty(), "it concludes nothing");
        if technique.needs_uniqueness() {
            let is_proven = self.uniqueness == Uniqueness::Proven;
            require!(is_proven, "{technique} needs a puzzle whose givens leave one solution");
            require!(!self.sheet.has_variants(), "{technique} is unsound under a variant's rules");
        }
        let proven = step.evidence.claim().check(*technique, &self.sheet)?;
        for &Candidate { cell, digit } in placements.iter().chain(eliminations) {
            require!(self.sheet.has(cell, digit), "{digit} is not a candidate of {cell}");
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
        step.eliminations.iter().for_each(|&candidate| self.sheet.remove(candidate));
        step.placements.iter().for_each(|&candidate| self.sheet.place(candidate));
        Ok(())
    }

    /// Whether every cell is filled, and no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.sheet.is_solved()
    }
}
