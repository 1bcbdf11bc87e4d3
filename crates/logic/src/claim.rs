//! A conclusion that comes with no evidence.

use crate::Candidate;

/// A placement or an elimination that someone states without a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// The cell holds the digit.
    Placement(Candidate),
    /// The cell does not hold the digit.
    Elimination(Candidate),
}

impl Claim {
    /// What it is called in JSON: `placement` or `elimination`.
    pub fn kind(self) -> &'static str {
        match self {
            Claim::Placement(_) => "placement",
            Claim::Elimination(_) => "elimination",
        }
    }

    /// The cell and the digit.
    pub fn candidate(self) -> Candidate {
        match self {
            Claim::Placement(candidate) | Claim::Elimination(candidate) => candidate,
        }
    }
}
