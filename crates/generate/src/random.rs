//! Random choices that a seed fixes for good, on every platform.
//!
//! The bits come from xoshiro256++. Ranges and shuffles are defined here, because a library is free to
//! change its own.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's streams. Each puzzle has its own, so that neither threads nor other puzzles
    /// can change it.
    pub(crate) fn new(seed: u64, stream: u64) -> Random {
        let mut of_seed = SplitMix64::seed_from_u64(seed);
        let mut of_both = SplitMix64::seed_from_u64(of_seed.next_u64() ^ stream);
        let words =
            [of_both.next_u64(), of_both.next_u64(), of_seed.next_u64(), of_both.next_u64()];
        let mut state = [0; 32];
        state.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        Random(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A number in `0..bound`. No number is favoured by more than `bound` parts in 2⁶⁴.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Puts items in any of their orders, each as likely as the next.
    #[inline]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn the_first_shuffle_of_each_stream_is_even() {
        let mut counts = HashMap::new();
        for (seed, stream) in (0..120).flat_map(|seed| (0..200).map(move |stream| (seed, stream))) {
            let mut items = [0, 1, 2, 3];
            Random::new(seed, stream).shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
