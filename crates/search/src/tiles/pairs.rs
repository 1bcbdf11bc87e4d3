//! Counting the solutions of a board on which only pairs are left.
//!
//! Suppose that each open cell has two digits, and each open digit two cells in every house. Then
//! the open cells fall into independent groups, in each of which one guess decides every cell. A
//! group that can be filled one way can also be filled the opposite way, so if `n` guesses lead to
//! a solution there are `2^n`. Half the nodes of a long count lie under such boards.

use super::board::{Cells, boxes, lines, without_lowest};
use super::guess;
use super::sweep::{self, Outcome};
use crate::Monitor;
use crate::vector::{Tile, unrolled};

/// The number of solutions, if only pairs are left and it is from 1 to `limit`.
///
/// A search of such a board meets no conflict and so learns nothing: to skip it does not change
/// the order of later solutions.
#[inline(always)]
pub(super) fn count<T: Tile>(
    cells: &Cells<T>,
    limit: u64,
    monitor: &mut Monitor<'_>,
) -> Option<u64> {
    if !has_only_pairs(cells) {
        return None;
    }
    let (mut cells, mut solutions) = (*cells, 2);
    while solutions <= limit {
        cells = guess::any(&cells)?.taken;
        match sweep::settle(&mut cells, monitor) {
            Outcome::Open { .. } => solutions *= 2,
            Outcome::Solved => return Some(solutions),
            Outcome::Conflict => break,
        }
    }
    None
}

#[inline(always)]
fn has_only_pairs<T: Tile>(cells: &Cells<T>) -> bool {
    let beyond_one = unrolled!(9, |place| without_lowest(cells[place]));
    let beyond_two = unrolled!(9, |place| without_lowest(beyond_one[place]));
    if !boxes!(beyond_two, bitor).is_zero() {
        return false;
    }
    // In a house that can be filled, `k` pairs hold at least `k` digits. If none of them occurs an
    // odd number of times, each occurs twice.
    let pairs = unrolled!(9, |place| cells[place].where_any(beyond_one[place]));
    let odd = lines!(pairs, bitxor);
    let [a, b, c] = unrolled!(3, |i| odd[i].0 | odd[i].1);
    (a | b | c | boxes!(pairs, bitxor)).is_zero()
}
