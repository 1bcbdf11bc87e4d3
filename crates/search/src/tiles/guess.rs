//! Choosing a cell, and splitting the board on its lowest digit.
//!
//! Every open cell gets a score, and the largest wins. The low byte names the cell, so no two
//! scores are equal, and the winner is found again by comparing.
//!
//! ```text
//!    15 14           8 7     4 3     0
//!   ┌──┬──────────────┬───────┬───────┐
//!   │ 0│    points    │ place │  box  │
//!   └──┴──────────────┴───────┴───────┘
//! ```

use super::board::{Cells, boxes, single, without_lowest};
use crate::vector::{BOXES, Elements, Tile, unrolled};

const POINT: u16 = 1 << 8;
/// For two or three candidates, all wide. Either half of such a split reaches other boxes.
const GOOD: u16 = 16 * POINT;
/// For two candidates.
const PAIR: u16 = 4 * POINT;
/// Heat can outweigh all else, so a long search comes to guess in the cells that cause its
/// conflicts.
const MAX_HEAT: u16 = 100 * POINT;

/// Each cell's starting score: its place and box, and one point to keep it above zero.
const BASE: [Elements; 9] = {
    let mut base = [[0; 16]; 9];
    let mut i = 0;
    while i < 9 * 16 {
        let (place, element) = (i / 16, i % 16);
        base[place][element] = POINT + (place << 4 | BOXES[element]) as u16;
        i += 1;
    }
    base
};

/// Each cell's base score, and a point for each conflict in which it ran out of candidates.
pub(super) struct Heat([Elements; 9]);

impl Heat {
    pub(super) const COLD: Heat = Heat(BASE);

    /// Learns from a board that has a conflict.
    #[inline(always)]
    pub(super) fn warm<T: Tile>(&mut self, cells: &Cells<T>) {
        self.0 = unrolled!(9, |place| {
            let gain = cells[place].equals(T::splat(0)) & T::splat(POINT);
            let hottest = T::load(&BASE[place]).plus(T::splat(MAX_HEAT));
            T::load(&self.0[place]).plus(gain).min(hottest).store()
        });
    }
}

/// Two boards that divide the solutions of one between them.
pub(super) struct Split<T> {
    /// The cell has the digit.
    pub(super) taken: Cells<T>,
    /// The cell has one of its other digits.
    pub(super) rest: Cells<T>,
}

/// Splits on the most promising cell. `None` if no cell is open.
#[inline(always)]
pub(super) fn best<T: Tile>(cells: &Cells<T>, wide: T, heat: &Heat) -> Option<Split<T>> {
    let none = T::splat(0);
    let scores = unrolled!(9, |place| {
        let beyond_one = without_lowest(cells[place]);
        let beyond_two = without_lowest(beyond_one);
        let flaws = without_lowest(beyond_two) | cells[place].without(wide);
        let good = flaws.equals(none) & T::splat(GOOD);
        let pair = beyond_two.equals(none) & T::splat(PAIR);
        T::load(&heat.0[place]).plus(pair).plus(good).where_any(beyond_one)
    });
    split(cells, &scores)
}

/// Splits on any open cell, when all are as good.
#[inline(always)]
pub(super) fn any<T: Tile>(cells: &Cells<T>) -> Option<Split<T>> {
    let scores =
        unrolled!(9, |place| T::load(&BASE[place]).where_any(without_lowest(cells[place])));
    split(cells, &scores)
}

#[inline(always)]
fn split<T: Tile>(cells: &Cells<T>, scores: &[T; 9]) -> Option<Split<T>> {
    let top = largest(boxes!(scores, max));
    if top.is_zero() {
        return None;
    }
    // The chosen cell on an otherwise empty board, and then in an otherwise empty tile.
    let chosen = unrolled!(9, |place| cells[place] & scores[place].equals(top));
    let digits = boxes!(chosen, bitor);
    let others = without_lowest(digits);
    Some(Split {
        taken: narrow(cells, &chosen, digits ^ others),
        rest: narrow(cells, &chosen, others),
    })
}

/// Leaves only `digits` in the chosen cell. One digit is also cleared from the rest of the box,
/// or the next sweep would be spent on that alone.
#[inline(always)]
fn narrow<T: Tile>(cells: &Cells<T>, chosen: &Cells<T>, digits: T) -> Cells<T> {
    let placed = single(digits);
    unrolled!(9, |place| cells[place].without(chosen[place] | placed) | (chosen[place] & digits))
}

/// The largest element, in every element.
#[inline(always)]
fn largest<T: Tile>(tile: T) -> T {
    let [left, right] = tile.band_mates();
    let of_band = tile.max(left).max(right);
    let [above, below] = of_band.stack_mates();
    of_band.max(above).max(below)
}
