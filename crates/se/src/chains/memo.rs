//! Inner searches already made. Closures from different roots, in different modes and at different
//! steps of the path keep arriving at the same boards.

use std::array::from_fn;
use std::collections::HashMap;
use std::mem::take;
use std::sync::Arc;

use super::Search;
use super::inner_steps::InnerSteps;
use crate::board::Board;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    search: Search,
    digits: [u16; 81],
}

impl Key {
    /// In a closure that has stalled, a cell with one candidate is linked to nothing, and to a
    /// chain it is as good as filled.
    pub(super) fn new(board: &Board, search: Search) -> Key {
        let digits = |cell| Some(board.digits(cell)).filter(|digits| !digits.is_single());
        Key { search, digits: from_fn(|cell| digits(cell).unwrap_or_default().bits()) }
    }
}

/// A cache of two generations. When the young one is full, what is only in the old is forgotten.
#[derive(Default)]
pub(super) struct Memo {
    young: HashMap<Key, Arc<InnerSteps>>,
    old: HashMap<Key, Arc<InnerSteps>>,
    young_bytes: usize,
}

impl Memo {
    const GENERATION_BYTES: usize = 48 << 20;

    pub(super) fn get(&mut self, key: &Key) -> Option<Arc<InnerSteps>> {
        self.young.get(key).cloned().or_else(|| {
            let (key, inner_steps) = self.old.remove_entry(key)?;
            self.keep(key, Arc::clone(&inner_steps));
            Some(inner_steps)
        })
    }

    pub(super) fn keep(&mut self, key: Key, inner_steps: Arc<InnerSteps>) {
        if self.young_bytes > Memo::GENERATION_BYTES {
            (self.old, self.young_bytes) = (take(&mut self.young), 0);
        }
        // A hash table can be half empty.
        self.young_bytes +=
            2 * size_of::<Key>() + size_of::<InnerSteps>() + inner_steps.heap_bytes();
        self.young.insert(key, inner_steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_recalled_outlives_two_generations() {
        let key = |sketch| Key::new(&Board::sketch(sketch), Search::Single);
        let (used, unused, filler) = (key("r1c1=12"), key("r1c1=13"), key("r1c1=14"));
        let mut memo = Memo::default();
        memo.keep(used.clone(), Arc::default());
        memo.keep(unused.clone(), Arc::default());
        for _ in 0..2 {
            memo.young_bytes += Memo::GENERATION_BYTES;
            memo.keep(filler.clone(), Arc::default());
            assert!(memo.get(&used).is_some());
        }
        assert!(memo.get(&unused).is_none());
    }
}
