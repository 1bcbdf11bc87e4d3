//! Claims about one candidate.

use std::ops::Not;

use crate::bits::Bits;
use crate::layout::Candidate;

/// The claim that a candidate is true (positive) or false (negative).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

pub(super) type Literals = Bits<{ Literal::COUNT.div_ceil(64) }>;

impl Literal {
    pub(super) const COUNT: usize = 2 * Candidate::COUNT;

    pub(super) fn positive(candidate: Candidate) -> Literal {
        Literal(2 * candidate.index() as u16)
    }

    pub(super) fn negative(candidate: Candidate) -> Literal {
        !Literal::positive(candidate)
    }

    pub(super) fn both(candidate: Candidate) -> [Literal; 2] {
        [Literal::positive(candidate), Literal::negative(candidate)]
    }

    pub(super) fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::from_index(self.index() / 2)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}
