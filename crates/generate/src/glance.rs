//! What can be seen of a classic puzzle's clue at a glance. That settles most of a dig with no search.

use clewdoku_core::{Cell, Grid};

/// A bit for each cell, in typewriter order.
type Cells = u128;

/// A cell's row, column and box: each as its number up to 27, and as its cells.
static HOUSES_OF: [[(usize, Cells); 3]; 81] = {
    const ROW: Cells = 0x1ff;
    const COLUMN: Cells = ((1 << 81) - 1) / ROW;
    const BOX: Cells = 0b111 * (1 | 1 << 9 | 1 << 18);
    let (mut table, mut cell) = ([[(0, 0); 3]; 81], 0);
    while cell < 81 {
        let (row, column, band, stack) = (cell / 9, cell % 9, cell / 27, cell % 9 / 3);
        table[cell] = [
            (row, ROW << (9 * row)),
            (9 + column, COLUMN << column),
            (18 + 3 * band + stack, BOX << (27 * band + 3 * stack)),
        ];
        cell += 1;
    }
    table
};

/// The clues of a classic grid, by house and by digit.
pub(crate) struct Glance {
    blanks: Cells,
    /// By house: a bit for each digit that is given there.
    digits: [u16; 27],
    /// By digit: the cells of the rows, of the columns and of the boxes in which it is given.
    barred: [[Cells; 3]; 9],
}

impl Glance {
    /// The givens must not clash.
    pub(crate) fn new(givens: &Grid) -> Glance {
        const ALL: Cells = (1 << 81) - 1;
        if !givens.values().contains(&0) {
            return Glance { blanks: 0, digits: [0x1ff; 27], barred: [[ALL; 3]; 9] };
        }
        let mut glance = Glance { blanks: ALL, digits: [0; 27], barred: [[0; 3]; 9] };
        givens.filled().for_each(|(cell, digit)| glance.toggle(cell, digit.index()));
        glance
    }

    /// Takes a clue away, or puts it back.
    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell, digit: usize) {
        self.blanks ^= 1 << cell.index();
        for (barred, &(house, cells)) in self.barred[digit].iter_mut().zip(&HOUSES_OF[cell.index()])
        {
            self.digits[house] ^= 1 << digit;
            *barred ^= cells;
        }
    }

    /// Whether the digit that belongs in a blank is a naked or a hidden single.
    #[inline]
    pub(crate) fn is_single(&self, cell: Cell, digit: usize) -> bool {
        let houses = &HOUSES_OF[cell.index()];
        let seen = houses.iter().fold(1 << digit, |seen, &(house, _)| seen | self.digits[house]);
        let [rows, columns, boxes] = self.barred[digit];
        let other_places = self.blanks & !(rows | columns | boxes | 1 << cell.index());
        houses.iter().fold(seen == 0x1ff, |is, &(_, cells)| is | (other_places & cells == 0))
    }
}
