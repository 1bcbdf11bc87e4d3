//! The questions that can be asked about a puzzle's solutions, and their answers.

use clewdoku_core::{Count, GaveUp, Grid};

/// How far solving goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Find a solution, and prove it the only one or find a second.
    #[default]
    Unique,
    /// Stop at the first solution.
    Any,
}

/// What solving found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This is the only solution.
    Unique(Grid),
    /// There are several solutions, and this is one of them.
    Multiple(Grid),
    /// This is a solution. With [`Goal::Any`], no other was looked for.
    Solved(Grid),
    /// There is no solution.
    NoSolution,
    /// The budget ended before the answer was known.
    GaveUp(GaveUp),
}

impl Outcome {
    /// The solution, unique or not.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Outcome::Unique(grid) | Outcome::Multiple(grid) | Outcome::Solved(grid) => Some(grid),
            Outcome::NoSolution | Outcome::GaveUp(_) => None,
        }
    }
}

/// What counting up to `limit` would find, if an outcome settles that.
pub fn settled_count(outcome: &Outcome, limit: u64) -> Option<Result<Count, GaveUp>> {
    let (at_least, exact) = match outcome {
        Outcome::NoSolution => (0, true),
        Outcome::Unique(_) => (1, true),
        Outcome::Solved(_) => (1, false),
        Outcome::Multiple(_) => (2, false),
        Outcome::GaveUp(why) => return Some(Err(*why)),
    };
    match at_least >= limit {
        true => Some(Ok(Count::AtLeast(limit))),
        false => exact.then_some(Ok(Count::Exactly(at_least))),
    }
}

/// Whether both cannot be true of one puzzle.
pub fn contradict(one: &Outcome, other: &Outcome) -> bool {
    match (one, other) {
        (Outcome::GaveUp(_), _) | (_, Outcome::GaveUp(_)) => false,
        (Outcome::Unique(_), Outcome::Multiple(_)) | (Outcome::Multiple(_), Outcome::Unique(_)) => {
            true
        }
        (Outcome::Unique(_) | Outcome::NoSolution, _)
        | (_, Outcome::Unique(_) | Outcome::NoSolution) => one.solution() != other.solution(),
        (Outcome::Multiple(_) | Outcome::Solved(_), Outcome::Multiple(_) | Outcome::Solved(_)) => {
            false
        }
    }
}
