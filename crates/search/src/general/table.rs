//! A table on two cells: a candidate stays if the other cell has a partner for it.

use std::array::from_fn;

use clewdoku_core::rules;

use super::board::Board;
use super::digits::Digits;
use super::network::Network;
use super::tiled::largest_size;

pub(super) struct Table {
    pub(super) cells: [u8; 2],
    /// For each of the two cells, the union of the partners of each value of each four bits of its
    /// candidates.
    partners: [[[Digits; 16]; 4]; 2],
}

impl Table {
    pub(super) fn new(table: &rules::Table) -> Table {
        let partners = [table, &table.reversed()].map(|table| {
            from_fn(|nibble| {
                let mut unions = [0; 16];
                for bits in 1..16_usize {
                    let least = table.partners[4 * nibble + bits.trailing_zeros() as usize];
                    unions[bits] = unions[bits & (bits - 1)] | least.bits() as Digits;
                }
                unions
            })
        });
        Table { cells: table.cells.map(|cell| cell.index() as u8), partners }
    }

    /// `false` if no pair is left.
    #[inline(always)]
    pub(super) fn filter<const W: usize>(
        &self,
        board: &mut Board<W>,
        network: &Network<W>,
    ) -> bool {
        let (cells, mut allowed) = (self.cells.map(usize::from), [0; 2]);
        for side in 0..2 {
            for nibble in 0..largest_size(W).div_ceil(4) {
                let bits = usize::from(board.digits[cells[side]]) >> (4 * nibble) & 15;
                allowed[1 - side] |= self.partners[side][nibble][bits];
            }
        }
        board.restrict(network, cells[0], allowed[0]);
        board.restrict(network, cells[1], allowed[1]);
        board.digits[cells[0]] != 0
    }
}
