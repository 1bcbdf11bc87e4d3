//! Conjugate pairs in words.

use std::fmt::{Display, from_fn};

use super::words::one_of;
use crate::evidence::conjugate::ConjugatePair;

impl ConjugatePair {
    /// `row 1, 5 is in r1c2 or r1c7`, to follow "in".
    pub(super) fn choice(&self, digit: &str) -> impl Display {
        let [a, b] = self.cells;
        from_fn(move |f| {
            write!(f, "{}, {digit} is in {}", self.house, one_of([a.min(b), a.max(b)]))
        })
    }
}
