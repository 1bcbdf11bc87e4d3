//! Choosing a few sets that have few elements between them.

use crate::bits::Set9;

/// Up to nine sets, and a bound on the unions that are of interest.
pub(super) struct Subsets {
    pub(super) sets: [Set9; 9],
    pub(super) largest_union: usize,
}

impl Subsets {
    /// Visits each choice of `count` among the `eligible` sets, with its union, in colex order:
    /// by the value of the choice as a binary number.
    #[inline]
    pub(super) fn choose<T>(
        &self,
        count: usize,
        eligible: Set9,
        mut visit: impl FnMut(Set9, Set9) -> Option<T>,
    ) -> Option<T> {
        if eligible.len() < count {
            return None;
        }
        self.complete(count, eligible, Set9::EMPTY, Set9::EMPTY, &mut visit)
    }

    fn complete<T>(
        &self,
        missing: usize,
        eligible: Set9,
        chosen: Set9,
        union: Set9,
        visit: &mut impl FnMut(Set9, Set9) -> Option<T>,
    ) -> Option<T> {
        let Some(missing) = missing.checked_sub(1) else { return visit(chosen, union) };
        eligible.iter().skip(missing).find_map(|highest| {
            let union = union | self.sets[highest];
            if union.len() > self.largest_union {
                return None;
            }
            let lower = eligible & Set9::below(highest);
            self.complete(missing, lower, chosen | Set9::only(highest), union, visit)
        })
    }
}
