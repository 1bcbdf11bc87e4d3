//! The all-different constraint, filtered by Régin's method ("A filtering algorithm for constraints
//! of difference in CSPs", 1994): a digit stays in a cell only if the house can then be completed.
//!
//! A completion is a matching of cells to digits. Given one, draw an arrow from each digit to the
//! other candidates of the cell that has it. A cell can swap its digit for another exactly when
//! the swaps that this sets off come round in a cycle, so when both digits lie in one strongly
//! connected component. A house has as many digits as cells, so Régin's other case, a path to a
//! digit that no cell has, does not arise.

use clewdoku_core::{Digit, DigitSet, Shape};

use super::Conflict;

/// One house's constraint. A cell is named by its place in the house.
#[derive(Clone)]
pub(super) struct AllDifferent {
    /// The digit of each cell in the last matching. Most of it still holds at the next call, and
    /// all of it after backtracking, so it is repaired and never restored.
    digit_of: [Option<Digit>; Shape::MAX_SIZE],
    /// The inverse, for the digits that are matched.
    cell_of: [u8; Shape::MAX_SIZE],
}

impl AllDifferent {
    pub(super) const NEW: AllDifferent = AllDifferent { digit_of: [None; _], cell_of: [0; _] };

    /// Removes every digit that is in no completion. The digits go up to `domains.len()`.
    pub(super) fn filter(&mut self, domains: &mut [DigitSet]) -> Result<(), Conflict> {
        self.repair_matching(domains)?;
        let open = domains.iter().filter(|domain| domain.single().is_none());
        let fixed = domains.iter().filter_map(|domain| domain.single()).collect();
        let mut unsorted = open.fold(DigitSet::EMPTY, |all, &domain| all | domain) - fixed;
        while let Some(digit) = unsorted.first() {
            let component = self.component(digit, unsorted, domains);
            component.iter().for_each(|member| domains[self.cell(member)] &= component);
            unsorted -= component;
        }
        Ok(())
    }

    fn repair_matching(&mut self, domains: &[DigitSet]) -> Result<(), Conflict> {
        let mut free = DigitSet::up_to(domains.len());
        for (matched, domain) in self.digit_of.iter_mut().zip(domains) {
            match *matched {
                Some(digit) if domain.contains(digit) => free.remove(digit),
                _ => *matched = None,
            }
        }
        for cell in 0..domains.len() {
            if self.digit_of[cell].is_none() {
                let mut asked = DigitSet::EMPTY;
                free.remove(self.augment(cell, domains, free, &mut asked).ok_or(Conflict)?);
            }
        }
        Ok(())
    }

    /// Finds `cell` a digit: a free one, or else one whose cell can find another in the same way.
    /// Returns the free digit at the end of that path. No digit is `asked` for twice.
    fn augment(
        &mut self,
        cell: usize,
        domains: &[DigitSet],
        free: DigitSet,
        asked: &mut DigitSet,
    ) -> Option<Digit> {
        let (digit, end) = match (domains[cell] & free).first() {
            Some(digit) => (digit, digit),
            None => {
                let taken = domains[cell] - *asked;
                *asked |= taken;
                taken.iter().find_map(|digit| {
                    Some((digit, self.augment(self.cell(digit), domains, free, asked)?))
                })?
            }
        };
        self.digit_of[cell] = Some(digit);
        self.cell_of[digit.index()] = cell as u8;
        Some(end)
    }

    /// The digits `among` these that `start` leads to and that lead back to it.
    fn component(&self, start: Digit, among: DigitSet, domains: &[DigitSet]) -> DigitSet {
        let arrows = |digit| domains[self.cell(digit)];
        let (mut reached, mut followed) = (DigitSet::from(start), DigitSet::EMPTY);
        while reached != followed {
            let frontier = reached - followed;
            followed = reached;
            frontier.iter().for_each(|digit| reached |= arrows(digit) & among);
        }
        let (mut returning, mut before) = (DigitSet::from(start), DigitSet::EMPTY);
        while returning != before {
            before = returning;
            for digit in reached - returning {
                if !(arrows(digit) & returning).is_empty() {
                    returning.insert(digit);
                }
            }
        }
        returning
    }

    fn cell(&self, digit: Digit) -> usize {
        self.cell_of[digit.index()].into()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Every way to give the cells different digits.
    fn completions(domains: &[DigitSet]) -> Vec<Vec<Digit>> {
        domains.iter().fold(vec![Vec::new()], |starts, &domain| {
            let extend = |start: Vec<Digit>| {
                let unused = domain - start.iter().copied().collect();
                unused.iter().map(move |digit| [&start[..], &[digit]].concat())
            };
            starts.into_iter().flat_map(extend).collect()
        })
    }

    fn by_brute_force(domains: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let all = completions(domains);
        let used = |cell: usize| all.iter().map(|completion| completion[cell]).collect();
        (!all.is_empty()).then(|| (0..domains.len()).map(used).collect())
    }

    /// Several states of one house, so that each but the first meets a stale matching.
    fn states() -> impl Strategy<Value = Vec<Vec<DigitSet>>> {
        (1..=7usize).prop_flat_map(|size| {
            let domain = vec((0..size).prop_map(Digit::from_index), 1..=4);
            vec(vec(domain.prop_map(DigitSet::from_iter), size), 8)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn filtering_keeps_exactly_the_digits_of_some_completion(states in states()) {
            let mut constraint = AllDifferent::NEW;
            for mut domains in states {
                let expected = by_brute_force(&domains);
                let filtered = constraint.filter(&mut domains).ok().map(|()| domains);
                prop_assert_eq!(filtered, expected);
            }
        }
    }
}
