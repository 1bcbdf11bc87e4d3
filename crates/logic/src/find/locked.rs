//! The search under naked sets, hidden sets and fish: N items that share only N options.

use clewdoku_core::Shape;

use super::Flow;
use crate::reasoning::board::Cells;

/// Items, each with the options that it has. Both are numbered, and a set of either is a bit mask.
pub(crate) struct LockedSetSearch {
    /// Each item's own bit, and its options.
    items: [(u32, u32); Shape::MAX_SIZE],
    len: usize,
    size: u32,
}

impl LockedSetSearch {
    /// Keeps the items that can be part of a locked set of `size`. One with a single option is a
    /// single, and no part of any set.
    #[inline]
    pub(crate) fn for_size(size: usize, options: impl IntoIterator<Item = u32>) -> LockedSetSearch {
        let mut kept = LockedSetSearch { items: [(0, 0); _], len: 0, size: size as u32 };
        for (index, options) in options.into_iter().enumerate() {
            kept.items[kept.len] = (1 << index, options);
            kept.len += usize::from((2..=kept.size).contains(&options.count_ones()));
        }
        kept
    }

    /// Visits each set of `size` items that have `size` options between them, with those options.
    #[inline]
    pub(crate) fn each_locked_set(&self, visit: &mut impl FnMut(u32, u32) -> Flow) -> Flow {
        self.extend(0, self.size as usize, (0, 0), visit)
    }

    fn extend(
        &self,
        from: usize,
        missing: usize,
        (chosen, options): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        if missing == 0 {
            return if options.count_ones() == self.size { visit(chosen, options) } else { Ok(()) };
        }
        for next in from..(self.len + 1).saturating_sub(missing) {
            let (item, more) = self.items[next];
            if (options | more).count_ones() <= self.size {
                self.extend(next + 1, missing - 1, (chosen | item, options | more), visit)?;
            }
        }
        Ok(())
    }
}

/// The cells whose place in `cells` is a bit of `chosen`.
pub(crate) fn pick<C: Cells>(cells: C, chosen: u32) -> C {
    let numbered = cells.iter().enumerate();
    numbered.filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, cell)| cell).collect()
}
