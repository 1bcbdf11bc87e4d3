//! The candidates of a whole grid, and their way in and out of tiles.
//!
//! ```text
//!   a . . │ b . . │ c . .                  tile 0          an element
//!   . . . │ . . . │ . . .      0 1 2       a b c       15      8        0
//!   . . . │ . . . │ . . .      3 4 5       d e f      ┌───────┬─────────┐
//!   ──────┼───────┼──────      6 7 8       g h i      │0000000│987654321│
//!   d . . │ e . . │ f . .      places                 └───────┴─────────┘
//! ```
//!
//! Tile `p` holds the cell at place `p` of every box. So the cells of one box lie at the same
//! position in nine tiles, and work within boxes needs no shuffle.

use std::array;

use clewdoku_core::{Grid, Puzzle};

use crate::vector::{BOXES, Elements, Tile, cell_index, unrolled};

/// The set of all nine digits.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A board in registers: a tile for each place in a box.
pub(super) type Cells<T> = [T; 9];

/// A board for scalar code: the digits of each cell, in typewriter order.
pub(super) type Sets = [u16; 81];

/// A board in memory.
pub(super) struct Board([Elements; 9]);

impl Board {
    #[inline(always)]
    pub(super) fn load<T: Tile>(&self) -> Cells<T> {
        unrolled!(9, |place| T::load(&self.0[place]))
    }

    #[inline(always)]
    pub(super) fn store<T: Tile>(cells: &Cells<T>) -> Board {
        Board(unrolled!(9, |place| cells[place].store()))
    }

    pub(super) fn from_sets(sets: &Sets) -> Board {
        Board(array::from_fn(|place| BOXES.map(|of_box| sets[cell_index(of_box, place)])))
    }

    pub(super) fn sets(&self) -> Sets {
        let mut sets = [0; 81];
        for (place, elements) in self.0.iter().enumerate() {
            for (of_box, &set) in BOXES.into_iter().zip(elements) {
                sets[cell_index(of_box, place)] = set;
            }
        }
        sets
    }
}

/// The digits that the puzzle itself allows in each cell.
#[inline(always)]
pub(super) fn read<T: Tile>(puzzle: &Puzzle) -> Cells<T> {
    let values = puzzle.givens().values().try_into().expect("a classic grid has 81 cells");
    let givens = T::from_values(values);
    let Some(candidates) = puzzle.candidates() else { return givens };
    let sets = array::from_fn(|cell| candidates.sets()[cell].bits() as u16);
    let allowed = Board::from_sets(&sets).load::<T>();
    unrolled!(9, |place| givens[place] & allowed[place])
}

/// The grid of a solved board.
#[inline(always)]
pub(super) fn write<T: Tile>(cells: &Cells<T>) -> Grid {
    Grid::from_values(&T::to_values(cells)).expect("no value is above 9")
}

/// Each set less its lowest digit.
#[inline(always)]
pub(super) fn without_lowest<T: Tile>(sets: T) -> T {
    sets & sets.minus(T::splat(1))
}

/// The sets of one digit, and nothing in place of the others.
#[inline(always)]
pub(super) fn single<T: Tile>(sets: T) -> T {
    // The XOR keeps the bits up to the lowest digit. Any higher digit outweighs them all.
    let less_one = sets.minus(T::splat(1));
    (sets ^ less_one).excess(less_one)
}

/// Combines the three cells of each mini-row with an operation on tiles.
macro_rules! mini_rows {
    ($cells:expr, $op:ident) => {
        unrolled!(3, |row| $cells[3 * row].$op($cells[3 * row + 1]).$op($cells[3 * row + 2]))
    };
}

/// Combines the three cells of each mini-column.
macro_rules! mini_columns {
    ($cells:expr, $op:ident) => {
        unrolled!(3, |column| $cells[column].$op($cells[column + 3]).$op($cells[column + 6]))
    };
}

/// Combines the nine cells of each box.
macro_rules! boxes {
    ($cells:expr, $op:ident) => {{
        let [top, middle, bottom] = $crate::tiles::board::mini_rows!($cells, $op);
        top.$op(middle).$op(bottom)
    }};
}

/// Combines the nine cells of each line: the three rows and the three columns through each box.
macro_rules! lines {
    ($cells:expr, $op:ident) => {{
        let rows = $crate::tiles::board::mini_rows!($cells, $op);
        let columns = $crate::tiles::board::mini_columns!($cells, $op);
        unrolled!(3, |i| {
            let ([left, right], [above, below]) = (rows[i].band_mates(), columns[i].stack_mates());
            (rows[i].$op(left).$op(right), columns[i].$op(above).$op(below))
        })
    }};
}

pub(super) use {boxes, lines, mini_columns, mini_rows};
