//! Bit masks of a classic puzzle's clues. They show at once that a removed clue is a single, or
//! that two digits could swap around it, which settles most of a dig with no search.
//!
//! Kept small, since a thousand of these must fit in the cache while their digs wait for the lanes.

use clewdoku_core::{Cell, Grid};

use crate::swaps::{CellMask, DigitSwaps};

/// The clues of a classic grid, seen by rows and by columns.
pub(crate) struct ClueMasks {
    /// By row, column and box: a bit for each digit that is given there.
    digits: [[u16; 9]; 3],
    views: [View; 2],
    /// Present if the dig started from a full grid, so that the solution is known.
    swaps: Option<DigitSwaps>,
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
struct CellMasks {
    row: u8,
    in_box: u8,
    band: u8,
    /// In its band: the cell, and the others of its row and of its box.
    cell: u32,
    rest_of_row: u32,
    rest_of_box: u32,
}

impl CellMasks {
    const fn new(row: u8, column: u8) -> CellMasks {
        let cell = 1 << (row % 3 * 9 + column);
        let (rest_of_row, rest_of_box) =
            (ROW << (row % 3 * 9) ^ cell, BOX << (column / 3 * 3) ^ cell);
        CellMasks {
            row,
            in_box: row / 3 * 3 + column / 3,
            band: row / 3,
            cell,
            rest_of_row,
            rest_of_box,
        }
    }
}

static CELL_MASKS: [[CellMasks; 2]; 81] = {
    let (mut table, mut cell) = ([[CellMasks::new(0, 0); 2]; 81], 0);
    while cell < 81 {
        table[cell as usize] =
            [CellMasks::new(cell / 9, cell % 9), CellMasks::new(cell % 9, cell / 9)];
        cell += 1;
    }
    table
};

impl ClueMasks {
    /// The givens must not clash.
    pub(crate) fn new(givens: &Grid) -> ClueMasks {
        let swaps = DigitSwaps::new(givens);
        let is_full = swaps.is_some();
        let (set, blanks) = if is_full { (0x1ff, 0) } else { (0, ROW * COLUMN) };
        let view = View { blanks: [blanks; 3], rows: [set; 9], boxes: [set; 9] };
        let mut masks = ClueMasks { digits: [[set; 9]; 3], views: [view; 2], swaps };
        if !is_full {
            givens.filled().for_each(|(cell, digit)| masks.toggle(cell, digit.index()));
        }
        masks
    }

    /// Takes a clue away, or puts it back.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, cell: Cell, digit: usize) {
        let [across, down] = &CELL_MASKS[cell.index()];
        self.digits[0][usize::from(across.row)] ^= 1 << digit;
        self.digits[1][usize::from(down.row)] ^= 1 << digit;
        self.digits[2][usize::from(across.in_box)] ^= 1 << digit;
        self.views[0].toggle(across, digit);
        self.views[1].toggle(down, digit);
    }

    /// Whether the digit that belongs in a blank is a naked or a hidden single.
    #[inline(always)]
    pub(crate) fn is_single(&self, cell: Cell, digit: usize) -> bool {
        let ([across, down], [by_rows, by_columns]) = (&CELL_MASKS[cell.index()], &self.views);
        let in_band = by_rows.places(across, digit, by_columns);
        let in_stack = by_columns.places(down, digit, by_rows);
        // `|` and not `||`, since no branch here could be predicted.
        (self.other_candidates(cell, digit) == 0)
            | (in_band & across.rest_of_box == 0)
            | (in_band & across.rest_of_row == 0)
            | (in_stack & down.rest_of_row == 0)
    }

    /// Whether swapping two digits gives a second solution, with another digit in this blank.
    #[inline(always)]
    pub(crate) fn is_swappable(&self, cell: Cell, digit: usize) -> bool {
        let [top, middle, bottom] = self.views[0].blanks;
        let blanks =
            CellMask::from(top) | CellMask::from(middle) << 27 | CellMask::from(bottom) << 54;
        let others = self.other_candidates(cell, digit);
        self.swaps.as_ref().is_some_and(|swaps| swaps.exist(cell, digit, others, blanks))
    }

    #[inline(always)]
    fn other_candidates(&self, cell: Cell, digit: usize) -> u16 {
        let [across, down] = &CELL_MASKS[cell.index()];
        let seen = self.digits[0][usize::from(across.row)]
            | self.digits[1][usize::from(down.row)]
            | self.digits[2][usize::from(across.in_box)];
        0x1ff & !(seen | 1 << digit)
    }
}

impl View {
    #[inline(always)]
    fn toggle(&mut self, at: &CellMasks, digit: usize) {
        self.blanks[usize::from(at.band)] ^= at.cell;
        self.rows[digit] ^= 1 << at.row;
        self.boxes[digit] ^= 1 << at.in_box;
    }

    /// The blanks of a cell's band that see no given `digit`.
    #[inline(always)]
    fn places(&self, at: &CellMasks, digit: usize, transposed: &View) -> u32 {
        let of_band = |set: u16| usize::from(set >> (3 * at.band)) % 8;
        let barred = IN_ROWS[of_band(self.rows[digit])]
            | IN_BOXES[of_band(self.boxes[digit])]
            | (u32::from(transposed.rows[digit]) * COLUMN);
        self.blanks[usize::from(at.band)] & !barred
    }
}
