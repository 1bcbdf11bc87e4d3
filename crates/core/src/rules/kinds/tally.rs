//! What an automaton remembers of the digits that it has added up in one house.

use crate::Shape;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tally {
    pub(super) count: usize,
    pub(super) sum: i32,
    /// A bit for each value. Above 9x9 it stays empty, since the states would be too many.
    used: u32,
}

impl Tally {
    pub(super) const EMPTY: Tally = Tally { count: 0, sum: 0, used: 0 };

    /// `None` if the value is known to repeat.
    pub(super) fn with(self, value: i32, shape: Shape) -> Option<Tally> {
        let bit = u32::from(shape.size() <= 9) << value;
        let next = Tally { count: self.count + 1, sum: self.sum + value, used: self.used | bit };
        (self.used & bit == 0).then_some(next)
    }
}
