//! A table on two cells, from one of them.

use std::array::from_fn;

use clewdoku_core::rules::Table;

use super::digits::{Digits, indices};

/// What the candidates of one cell leave to another.
pub(super) struct TableArc {
    pub(super) target: usize,
    /// The union of the partners, for each value of each four bits of the candidates.
    partners: [[Digits; 16]; 4],
}

impl TableArc {
    /// The arc from a table's first cell to its second.
    pub(super) fn new(table: &Table) -> TableArc {
        let union =
            |digits| indices(digits).fold(0, |all, i| all | table.partners[i].bits() as Digits);
        let partners = from_fn(|nibble| from_fn(|bits| union((bits as Digits) << (4 * nibble))));
        TableArc { target: table.cells[1].index(), partners }
    }

    #[inline(always)]
    pub(super) fn allowed_by(&self, digits: Digits) -> Digits {
        let of_nibble =
            |nibble: usize| self.partners[nibble][usize::from(digits) >> (4 * nibble) & 15];
        of_nibble(0) | of_nibble(1) | of_nibble(2) | of_nibble(3)
    }
}
