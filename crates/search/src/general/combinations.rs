//! The sets of digits that make a total. A killer asks for a hundred, so they are listed once.

use std::sync::OnceLock;

use super::digits::{Digits, MAX_SIZE, indices, up_to};

/// The sets of `count` digits up to `size` that add up to `total`.
pub(super) fn combinations(size: usize, count: usize, total: i32) -> &'static [Digits] {
    type ByTotal = Vec<Vec<Digits>>;
    static LISTS: [[OnceLock<ByTotal>; MAX_SIZE + 1]; MAX_SIZE + 1] =
        [const { [const { OnceLock::new() }; _] }; _];
    let Some(list) = LISTS[size].get(count) else { return &[] };
    let by_total = list.get_or_init(|| {
        let mut by_total = vec![Vec::new(); count * size + 1];
        for set in (0..=up_to(size as i32)).filter(|set| set.count_ones() as usize == count) {
            by_total[indices(set).sum::<usize>() + count].push(set);
        }
        by_total
    });
    usize::try_from(total).ok().and_then(|total| by_total.get(total)).map_or(&[], Vec::as_slice)
}
