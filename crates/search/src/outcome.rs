//! The questions that can be asked about a puzzle's solutions, and their answers.

use std::fmt;

use clewdoku_core::{GaveUp, Grid};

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

    /// What counting up to `limit` would find, if this outcome settles that.
    pub fn count_up_to(&self, limit: u64) -> Option<Result<Count, GaveUp>> {
        let (at_least, exact) = match self {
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
    pub fn contradicts(&self, other: &Outcome) -> bool {
        match (self, other) {
            (Outcome::GaveUp(_), _) | (_, Outcome::GaveUp(_)) => false,
            (Outcome::Unique(_), Outcome::Multiple(_))
            | (Outcome::Multiple(_), Outcome::Unique(_)) => true,
            (Outcome::Unique(_) | Outcome::NoSolution, _)
            | (_, Outcome::Unique(_) | Outcome::NoSolution) => self.solution() != other.solution(),
            (
                Outcome::Multiple(_) | Outcome::Solved(_),
                Outcome::Multiple(_) | Outcome::Solved(_),
            ) => false,
        }
    }
}

/// A number of solutions. It prints as `12`, or as `1000+` for "at least".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There are no more.
    Exactly(u64),
    /// Counting stopped at its limit.
    AtLeast(u64),
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Count::Exactly(count) => write!(f, "{count}"),
            Count::AtLeast(count) => write!(f, "{count}+"),
        }
    }
}
