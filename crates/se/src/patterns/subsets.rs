//! Choosing a few sets that have few elements between them.

use crate::bits::Nine;

/// Up to nine sets, and a bound on the unions that are of interest.
pub(super) struct Subsets {
    pub(super) sets: [Nine; 9],
    pub(super) largest_union: usize,
}

impl Subsets {
    /// Visits each choice of `count` among the `eligible` sets, with its union, in colex order:
    /// by the value of the choice as a binary number.
    #[inline]
    pub(super) fn choose<T>(
        &self,
        count: usize,
        eligible: Nine,
        mut visit: impl FnMut(Nine, Nine) -> Option<T>,
    ) -> Option<T> {
        if eligible.len() < count {
            return None;
        }
        self.complete(count, eligible, Nine::EMPTY, Nine::EMPTY, &mut visit)
    }

    fn complete<T>(
        &self,
        missing: usize,
        eligible: Nine,
        chosen: Nine,
        union: Nine,
        visit: &mut impl FnMut(Nine, Nine) -> Option<T>,
    ) -> Option<T> {
        let Some(missing) = missing.checked_sub(1) else { return visit(chosen, union) };
        eligible.iter().skip(missing).find_map(|highest| {
            let union = union | self.sets[highest];
            if union.len() > self.largest_union {
                return None;
            }
            let lower = eligible & Nine::below(highest);
            self.complete(missing, lower, chosen | Nine::only(highest), union, visit)
        })
    }
}
