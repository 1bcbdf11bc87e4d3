//! Inference: sweeps over the whole board until one places nothing.

use super::board::{ALL_DIGITS, Cells};
use crate::vector::{Tile, unrolled};

/// Where inference ends.
pub(super) enum Outcome<T> {
    Conflict,
    Solved,
    /// With the digits of each box that have several mini-rows and several mini-columns.
    Open {
        wide: T,
    },
}

/// Sweeps until a sweep places no digit, and counts the sweeps.
#[inline(always)]
pub(super) fn settle<T: Tile>(cells: &mut Cells<T>, sweeps: &mut u64) -> Outcome<T> {
    let (none, all) = (T::splat(0), T::splat(ALL_DIGITS));
    let mut placed_before = none;
    loop {
        *sweeps += 1;
        let [several_rows, several_columns] = filter_lines(cells);
        let free = several_rows | several_columns;
        place_hidden_singles(cells, free);
        let placed = spread_singles(cells);

        let homeless = all.without(free | placed);
        let smallest = fold!(T::min, cells);
        if !(homeless | smallest.equals(none)).is_zero() {
            return Outcome::Conflict;
        }
        if (placed ^ placed_before).is_zero() {
            let wide = several_rows & several_columns;
            return if (placed ^ all).is_zero() { Outcome::Solved } else { Outcome::Open { wide } };
        }
        placed_before = placed;
    }
}

#[inline(always)]
fn filter_lines<T: Tile>(cells: &mut Cells<T>) -> [T; 2] {
    let rows = unrolled!(3, |r| cells[3 * r] | cells[3 * r + 1] | cells[3 * r + 2]);
    let columns = unrolled!(3, |c| cells[c] | cells[c + 3] | cells[c + 6]);
    let rows = surviving(rows, unrolled!(3, |r| rows[r].band_mates()));
    let columns = surviving(columns, unrolled!(3, |c| columns[c].stack_mates()));
    *cells = unrolled!(9, |place| cells[place] & rows[place / 3] & columns[place % 3]);
    [in_several(rows), in_several(columns)]
}

#[inline(always)]
fn surviving<T: Tile>(lines: [T; 3], mates: [[T; 2]; 3]) -> [T; 3] {
    unrolled!(3, |line| {
        let (one, other) = (mates[(line + 1) % 3], mates[(line + 2) % 3]);
        lines[line] & (one[0] & other[1] | one[1] & other[0])
    })
}

#[inline(always)]
pub(super) fn in_several<T: Tile>([a, b, c]: [T; 3]) -> T {
    a & b | (a | b) & c
}

#[inline(always)]
fn place_hidden_singles<T: Tile>(cells: &mut Cells<T>, free: T) {
    *cells = unrolled!(9, |place| cells[place].without(free.where_any(cells[place].without(free))));
}

#[inline(always)]
fn spread_singles<T: Tile>(cells: &mut Cells<T>) -> T {
    let singles = unrolled!(9, |place| single(cells[place]));
    let placed = fold!(T::plus, singles);
    *cells = unrolled!(9, |place| cells[place].without(placed.minus(singles[place])));
    placed
}

#[inline(always)]
pub(super) fn single<T: Tile>(set: T) -> T {
    let less_one = set.minus(T::splat(1));
    (set ^ less_one).excess(less_one)
}
