//! The candidates of a whole grid, and their way in and out of tiles.

use std::array;

use clewdoku_core::{Grid, Puzzle};

use crate::vector::{BOXES, Elements, Tile, unrolled};

/// The nine digits. Bit `i` stands for the digit `i + 1`.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A board in registers: a tile for each place in a box.
pub(super) type Cells<T> = [T; 9];

/// A board in memory.
#[derive(Clone, Copy)]
pub(super) struct Board(pub(super) [Elements; 9]);

/// The index in typewriter order of the cell at a place in a box.
const fn cell_index(of_box: usize, place: usize) -> usize {
    of_box / 3 * 27 + place / 3 * 9 + of_box % 3 * 3 + place % 3
}

impl Board {
    #[inline(always)]
    pub(super) fn of(puzzle: &Puzzle) -> Board {
        let mut sets = [0; 81];
        for (set, &value) in sets.iter_mut().zip(puzzle.givens().values()) {
            *set = if value == 0 { ALL_DIGITS } else { 1 << (value - 1) };
        }
        if let Some(candidates) = puzzle.candidates() {
            for (set, allowed) in sets.iter_mut().zip(candidates.sets()) {
                *set &= allowed.bits() as u16;
            }
        }
        Board(unrolled!(9, |place| array::from_fn(|i| sets[cell_index(BOXES[i], place)])))
    }

    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        let mut values = [0; 81];
        for place in 0..9 {
            for b in 0..9 {
                values[cell_index(b, place)] =
                    (self.0[place][b + b / 3] | 256).trailing_zeros() as u8 + 1;
            }
        }
        Grid::from_values(&values).expect("81 values of at most 9 make a grid")
    }

    #[inline(always)]
    pub(super) fn load<T: Tile>(&self) -> Cells<T> {
        unrolled!(9, |place| T::load(&self.0[place]))
    }

    #[inline(always)]
    pub(super) fn store<T: Tile>(cells: &Cells<T>) -> Board {
        Board(unrolled!(9, |place| cells[place].store()))
    }
}
