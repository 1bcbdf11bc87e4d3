//! Inference. A sweep applies three rules to all boxes and digits at once, without a branch.

use super::board::{ALL_DIGITS, Cells, boxes, lines, mini_columns, mini_rows, single};
use crate::Monitor;
use crate::vector::{Tile, unrolled};

/// Where inference ends.
pub(super) enum Outcome<T> {
    Conflict,
    Solved,
    Open {
        /// The digits of each box that lie in several mini-rows and in several mini-columns.
        wide: T,
    },
}

/// Sweeps until a sweep places no digit. Another might still remove a candidate, but seldom does.
#[inline(always)]
pub(super) fn settle<T: Tile>(cells: &mut Cells<T>, monitor: &mut Monitor<'_>) -> Outcome<T> {
    let (none, all) = (T::splat(0), T::splat(ALL_DIGITS));
    let (mut placed_before, mut sweeps) = (none, 0);
    let outcome = loop {
        sweeps += 1;
        filter_lines(cells);
        let in_several_rows = in_several(mini_rows!(cells, bitor));
        let in_several_columns = in_several(mini_columns!(cells, bitor));
        let in_several_cells = in_several_rows | in_several_columns;
        place_hidden_singles(cells, in_several_cells);
        let placed = spread_singles(cells);

        // Such a digit has no cell in its box, or shares its only cell with another like it.
        let without_cell = all.without(in_several_cells | placed);
        let has_empty_cell = boxes!(cells, min).equals(none);
        if !(without_cell | has_empty_cell).is_zero() {
            break Outcome::Conflict;
        } else if (placed ^ all).is_zero() {
            // The last digits were placed side by side, and no filter has seen them yet.
            break if lines_are_full(cells) { Outcome::Solved } else { Outcome::Conflict };
        } else if (placed ^ placed_before).is_zero() {
            break Outcome::Open { wide: in_several_rows & in_several_columns };
        }
        placed_before = placed;
    };
    monitor.propagated(sweeps);
    outcome
}

/// Keeps a digit in a mini-row only if the band's other two boxes can put it in the other two
/// rows, and likewise for columns. This clears a placed digit from its lines, finds pointing and
/// claiming, and turns a line's hidden single into a box's.
#[inline(always)]
fn filter_lines<T: Tile>(cells: &mut Cells<T>) {
    let (rows, columns) = (mini_rows!(cells, bitor), mini_columns!(cells, bitor));
    let rows = left_by_mates(unrolled!(3, |row| rows[row].band_mates()));
    let columns = left_by_mates(unrolled!(3, |column| columns[column].stack_mates()));
    *cells = unrolled!(9, |place| cells[place] & rows[place / 3] & columns[place % 3]);
}

/// For each of three lines, the digits that a box's two mates can put in the other two lines.
#[inline(always)]
fn left_by_mates<T: Tile>(mates: [[T; 2]; 3]) -> [T; 3] {
    unrolled!(3, |line| {
        let (one, other) = (mates[(line + 1) % 3], mates[(line + 2) % 3]);
        (one[0] & other[1]) | (one[1] & other[0])
    })
}

/// The digits that are in at least two of three sets.
#[inline(always)]
fn in_several<T: Tile>([a, b, c]: [T; 3]) -> T {
    (a & b) | ((a | b) & c)
}

/// A cell with a digit that has no other cell in the box loses the digits that do.
#[inline(always)]
fn place_hidden_singles<T: Tile>(cells: &mut Cells<T>, in_several_cells: T) {
    *cells = unrolled!(9, |place| {
        let only_here = cells[place].without(in_several_cells);
        cells[place].without(in_several_cells.where_any(only_here))
    });
}

/// Clears each cell's only digit from the rest of its box, and gives the digits so placed.
///
/// They are summed, so that a cell can subtract its own, and two cells with the same digit empty
/// each other. A carry makes nonsense of the sum, but only on a board that has no solution; and
/// nine digits add up to [`ALL_DIGITS`] only if they all differ.
#[inline(always)]
pub(super) fn spread_singles<T: Tile>(cells: &mut Cells<T>) -> T {
    let singles = unrolled!(9, |place| single(cells[place]));
    let placed = boxes!(singles, plus);
    *cells = unrolled!(9, |place| cells[place].without(placed.minus(singles[place])));
    placed
}

/// Whether every row and column has every digit.
#[inline(always)]
fn lines_are_full<T: Tile>(cells: &Cells<T>) -> bool {
    let lines = lines!(cells, bitor);
    let [a, b, c] = unrolled!(3, |i| lines[i].0 & lines[i].1);
    T::splat(ALL_DIGITS).without(a & b & c).is_zero()
}
