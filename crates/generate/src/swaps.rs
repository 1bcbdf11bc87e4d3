//! Second solutions of a classic puzzle that can be found with no search.
//!
//! Take the cells of a solution that hold either of two digits, and join those that are peers. In each
//! connected part the two digits can change places. So if a part has no clue, the puzzle is ambiguous.

use clewdoku_core::{Cell, Grid};

/// A bit for each cell, in typewriter order. It is a bare integer, and not a `CellSet`, because the
/// tables here are built by shifts at compile time, and a `CellSet` is five times as large.
pub(crate) type CellMask = u128;

/// A cell and its peers.
static NEIGHBOURS: [CellMask; 81] = {
    const ROW: CellMask = 0x1ff;
    const COLUMN: CellMask = ((1 << 81) - 1) / ROW;
    const BOX: CellMask = 0b111 * (1 | 1 << 9 | 1 << 18);
    let (mut table, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        table[cell] = ROW << (cell / 9 * 9) | COLUMN << (cell % 9) | BOX << corner;
        cell += 1;
    }
    table
};

/// A solution, as the cells that hold each digit.
pub(crate) struct DigitSwaps([CellMask; 9]);

impl DigitSwaps {
    /// `None` unless the grid is a full 9x9.
    pub(crate) fn new(solution: &Grid) -> Option<DigitSwaps> {
        let mut halves = [[0_u64; 16]; 2];
        for (cell, &value) in solution.values().as_array::<81>()?.iter().enumerate() {
            halves[cell / 64][usize::from(value) % 16] |= 1 << (cell % 64);
        }
        let holders = |value: usize| {
            CellMask::from(halves[0][value]) | CellMask::from(halves[1][value]) << 64
        };
        (holders(0) == 0).then(|| DigitSwaps(std::array::from_fn(|digit| holders(digit + 1))))
    }

    /// Whether a blank's `digit` can swap with any of `others`, a bit for each, within the blanks.
    #[inline(always)]
    pub(crate) fn exist(
        &self,
        cell: Cell,
        digit: usize,
        mut others: u16,
        blanks: CellMask,
    ) -> bool {
        while others != 0 {
            let both = self.0[digit] | self.0[others.trailing_zeros() as usize];
            let (mut part, mut visited) = (NEIGHBOURS[cell.index()] & both, 1 << cell.index());
            while part & !blanks == 0 {
                if part == visited {
                    return true;
                }
                let next = (part & !visited).trailing_zeros();
                part |= NEIGHBOURS[next as usize] & both;
                visited |= 1 << next;
            }
            others &= others - 1;
        }
        false
    }
}
