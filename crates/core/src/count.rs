//! A number that a search may have stopped short of.

use std::fmt;

/// A number, such as that of solutions. It prints as `12`, or as `1000+` for "at least".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// It is this.
    Exactly(u64),
    /// The search stopped at its limit.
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
