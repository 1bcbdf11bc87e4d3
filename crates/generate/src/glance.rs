//! What can be seen of a classic puzzle's clue at a glance. That settles most of a dig with no search.
//!
//! A thousand digs wait for their turn in the cache, so this is kept small.

use clewdoku_core::{Cell, Grid};

use crate::swaps::{Cells, Swaps};

/// The clues of a classic grid, seen by rows and by columns.
pub(crate) struct Glance {
    /// By row, column and box: a bit for each digit that is given there.
    digits: [[u16; 9]; 3],
    views: [View; 2],
    /// If the solution is known.
    swaps: Option<Swaps>,
}

/// The grid, or its transpose.
#[derive(Clone, Copy)]
struct View {
    /// By band: a bit for each blank, in typewriter order.
    blanks: [u32; 3],
    /// By digit: a bit for each row, and for each box, in which it is given.
    rows: [u16; 9],
    boxes: [u16; 9],
}

const ROW: u32 = 0x1ff;
const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;
const BOX: u32 = 0b111 * COLUMN;

/// The cells of a band that lie in any of a set of its rows, and of its boxes.
const IN_ROWS: [u32; 8] = spread(ROW, 9);
const IN_BOXES: [u32; 8] = spread(BOX, 3);

const fn spread(first: u32, step: u32) -> [u32; 8] {
    let [a, b, c] = [first, first << step, first << (2 * step)];
    [0, a, b, a | b, c, a | c, b | c, a | b | c]
}

/// Where a cell lies in one view.
#[derive(Clone, Copy)]
struct Spot {
    row: u8,
    in_box: u8,
    band: u8,
    /// In its band: the cell, and the others of its row and of its box.
    cell: u32,
    rest_of_row: u32,
    rest_of_box: u32,
}

impl Spot {
    const fn new(row: u8, column: u8) -> Spot {
        let cell = 1 << (row % 3 * 9 + column);
        let (rest_of_row, rest_of_box) =
            (ROW << (row % 3 * 9) ^ cell, BOX << (column / 3 * 3) ^ cell);
        Spot {
            row,
            in_box: row / 3 * 3 + column / 3,
            band: row / 3,
            cell,
            rest_of_row,
            rest_of_box,
        }
    }
}

static SPOTS: [[Spot; 2]; 81] = {
    let (mut table, mut cell) = ([[Spot::new(0, 0); 2]; 81], 0);
    while cell < 81 {
        table[cell as usize] = [Spot::new(cell / 9, cell % 9), Spot::new(cell % 9, cell / 9)];
        cell += 1;
    }
    table
};

impl Glance {
    /// The givens must not clash.
    pub(crate) fn new(givens: &Grid) -> Glance {
        let swaps = Swaps::new(givens);
        let is_full = swaps.is_some();
        let (set, blanks) = if is_full { (0x1ff, 0) } else { (0, ROW * COLUMN) };
        let view = View { blanks: [blanks; 3], rows: [set; 9], boxes: [set; 9] };
        let mut glance = Glance { digits: [[set; 9]; 3], views: [view; 2], swaps };
        if !is_full {
            givens.filled().for_each(|(cell, digit)| glance.toggle(cell, digit.index()));
        }
        glance
    }

    /// Takes a clue away, or puts it back.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, cell: Cell, digit: usize) {
        let [across, down] = &SPOTS[cell.index()];
        self.digits[0][usize::from(across.row)] ^= 1 << digit;
        self.digits[1][usize::from(down.row)] ^= 1 << digit;
        self.digits[2][usize::from(across.in_box)] ^= 1 << digit;
        self.views[0].toggle(across, digit);
        self.views[1].toggle(down, digit);
    }

    /// Whether the digit that belongs in a blank is a naked or a hidden single.
    #[inline(always)]
    pub(crate) fn is_single(&self, cell: Cell, digit: usize) -> bool {
        let ([across, down], [by_rows, by_columns]) = (&SPOTS[cell.index()], &self.views);
        let in_band = by_rows.places(across, digit, by_columns);
        let in_stack = by_columns.places(down, digit, by_rows);
        // No shortcuts, as no branch here could be predicted.
        (self.other_candidates(cell, digit) == 0)
            | (in_band & across.rest_of_box == 0)
            | (in_band & across.rest_of_row == 0)
            | (in_stack & down.rest_of_row == 0)
    }

    /// Whether a swap of two digits puts another in a blank than the one that belongs there.
    #[inline(always)]
    pub(crate) fn is_swappable(&self, cell: Cell, digit: usize) -> bool {
        let [top, middle, bottom] = self.views[0].blanks;
        let blanks = Cells::from(top) | Cells::from(middle) << 27 | Cells::from(bottom) << 54;
        let others = self.other_candidates(cell, digit);
        self.swaps.as_ref().is_some_and(|swaps| swaps.exist(cell, digit, others, blanks))
    }

    #[inline(always)]
    fn other_candidates(&self, cell: Cell, digit: usize) -> u16 {
        let [across, down] = &SPOTS[cell.index()];
        let seen = self.digits[0][usize::from(across.row)]
            | self.digits[1][usize::from(down.row)]
            | self.digits[2][usize::from(across.in_box)];
        0x1ff & !(seen | 1 << digit)
    }
}

impl View {
    #[inline(always)]
    fn toggle(&mut self, spot: &Spot, digit: usize) {
        self.blanks[usize::from(spot.band)] ^= spot.cell;
        self.rows[digit] ^= 1 << spot.row;
        self.boxes[digit] ^= 1 << spot.in_box;
    }

    /// The blanks of a spot's band that see no given `digit`.
    #[inline(always)]
    fn places(&self, spot: &Spot, digit: usize, transposed: &View) -> u32 {
        let of_band = |set: u16| usize::from(set >> (3 * spot.band)) % 8;
        let barred = IN_ROWS[of_band(self.rows[digit])]
            | IN_BOXES[of_band(self.boxes[digit])]
            | (u32::from(transposed.rows[digit]) * COLUMN);
        self.blanks[usize::from(spot.band)] & !barred
    }
}
