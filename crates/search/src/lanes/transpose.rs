//! Moving grids into and out of the lanes.
//!
//! A grid is packed four bits a cell into three blocks of 128 bits. A buffer holds one grid for each
//! lane, on three pages of 128 rows, and a 128x128 bit transpose of each page turns it from the one
//! view into the other:
//!
//! ```text
//! as grids:   block l / 128 of row l % 128 on page p   is block p of the grid in lane l
//! as planes:  row r of the whole buffer                 is bit r of the grids in all lanes
//! ```

use clewdoku_core::Grid;

use super::board::PerBox;
use super::gates::any;
use super::span::Span;
use crate::vector::{Bits, unrolled};

/// A 9x9 grid's values in typewriter order, 0 for a blank.
pub(super) type Values = [u8; 81];

/// A grid at four bits a cell: byte `i` has cell `i` in its low half, and cell `48 + i` in its high.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(crate) struct Packed([[u8; 16]; 3]);

impl Packed {
    #[inline(always)]
    pub(crate) fn new(values: &Values) -> Packed {
        let (eights, last) = values.as_chunks::<8>();
        let word = |i: usize| u64::from_le_bytes(eights[i]);
        let high = [word(6), word(7), word(8), word(9), last[0].into(), 0];
        let mut packed = Packed::default();
        let eights = packed.0.as_flattened_mut().as_chunks_mut().0;
        unrolled!(6, |i| eights[i] = (word(i) | high[i] << 4).to_le_bytes());
        packed
    }

    #[inline(always)]
    pub(crate) fn unpack(&self) -> Grid {
        Grid::from_values(&self.values()).expect("only grids are packed")
    }

    /// Appends its values, each plus `offset`.
    #[inline(always)]
    pub(crate) fn write(&self, offset: u8, out: &mut Vec<u8>) {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        let (eights, _) = self.0.as_flattened().as_chunks::<8>();
        let mut values = [[0; 8]; 12];
        for (i, eight) in values.iter_mut().enumerate() {
            let nibbles = u64::from_le_bytes(eights[i % 6]) >> (i / 6 * 4) & (0xf * EACH_BYTE);
            *eight = (nibbles + u64::from(offset) * EACH_BYTE).to_le_bytes();
        }
        out.extend_from_slice(&values.as_flattened()[..81]);
    }

    /// Not inlined, or the compiler would move the bytes one at a time.
    #[inline(never)]
    fn values(&self) -> Values {
        let (bytes, mut values) = (self.0.as_flattened(), [0; 81]);
        let (low, high) = values.split_at_mut(48);
        low.iter_mut().zip(bytes).for_each(|(value, byte)| *value = byte & 0xf);
        high.iter_mut().zip(bytes).for_each(|(value, byte)| *value = byte >> 4);
        values
    }
}

type Page<V> = [V; 128];

pub(super) struct GridBuffer<V>([Page<V>; 3]);

impl<V: Bits> GridBuffer<V> {
    pub(super) const EMPTY: Self = GridBuffer([[V::NONE; 128]; 3]);

    /// Sets a lane's grid, in the view as grids.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, grid: &Packed) {
        for (page, block) in self.0.iter_mut().zip(&grid.0) {
            let (halves, _) = block.as_chunks();
            page[lane % 128].words_mut().as_chunks_mut().0[lane / 128] =
                [u64::from_le_bytes(halves[0]), u64::from_le_bytes(halves[1])];
        }
    }

    /// Reads a lane's grid, in the view as grids.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize, grid: &mut Packed) {
        for (page, block) in self.0.iter().zip(&mut grid.0) {
            let [low, high] = page[lane % 128].words().as_chunks().0[lane / 128];
            block.copy_from_slice([low.to_le_bytes(), high.to_le_bytes()].as_flattened());
        }
    }

    /// For each digit, those of `lanes` that have it in a cell, in the view as planes.
    #[inline(always)]
    pub(super) fn digits(&self, b: usize, place: usize, lanes: V) -> [V; 9] {
        let [ones, twos, fours, eights] = self.0.as_flattened().as_chunks().0[nibble(b, place)];
        let low = [!ones & !twos, ones & !twos, !ones & twos, ones & twos];
        let high = [lanes & !fours & !eights, lanes & fours, lanes & eights];
        unrolled!(9, |digit| low[(digit + 1) % 4] & high[(digit + 1) / 4])
    }

    /// Sets every lane's grid from spans that are points, in the view as planes.
    #[inline(always)]
    pub(super) fn fill(&mut self, spans: &PerBox<Span<V>>) {
        let nibbles = self.0.as_flattened_mut().as_chunks_mut().0;
        for (b, spans) in spans.iter().enumerate() {
            unrolled!(9, |place| {
                let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = unrolled!(9, |d| spans[d].covers(place));
                nibbles[nibble(b, place)] = [
                    any([d1, d3, d5, d7, d9]),
                    any([d2, d3, d6, d7]),
                    any([d4, d5, d6, d7]),
                    d8 | d9,
                ];
            });
        }
    }

    /// Turns either view into the other.
    #[inline(always)]
    pub(super) fn transpose(&mut self) {
        for page in &mut self.0 {
            for first in 0..8 {
                transpose_bytes(page, first);
            }
            for rows in page.as_chunks_mut().0 {
                transpose_bits(rows);
            }
        }
    }
}

/// Which four bits of a packed grid hold a cell.
#[inline(always)]
fn nibble(b: usize, place: usize) -> usize {
    const NIBBLES: PerBox<u8> = {
        let mut nibbles = [[0; 9]; 9];
        let mut cell = 0;
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            let (b, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
            nibbles[b][place] = (cell % 48 * 2 + cell / 48) as u8;
            cell += 1;
        }
        nibbles
    };
    NIBBLES[b][place].into()
}

/// Transposes the 16x16 bytes that each block has in every eighth row. Four perfect shuffles do that.
#[inline(always)]
fn transpose_bytes<V: Bits>(page: &mut Page<V>, first: usize) {
    #[inline(always)]
    fn shuffled<V: Bits>(rows: [V; 16]) -> [V; 16] {
        unrolled!(16, |i| rows[i / 2].zip_bytes(rows[8 + i / 2])[i % 2])
    }
    let rows = unrolled!(16, |i| page[first + 8 * i]);
    let rows = shuffled(shuffled(shuffled(shuffled(rows))));
    unrolled!(16, |i| page[first + 8 * i] = rows[i]);
}

/// Transposes the 8x8 bits that each byte has in these rows.
#[inline(always)]
fn transpose_bits<V: Bits>(rows: &mut [V; 8]) {
    for (a, b) in [(0, 1), (2, 3), (4, 5), (6, 7)] {
        (rows[a], rows[b]) = interleave(rows[a], rows[b], 1);
    }
    for (a, b) in [(0, 2), (1, 3), (4, 6), (5, 7)] {
        (rows[a], rows[b]) = interleave(rows[a], rows[b], 2);
    }
    for (a, b) in [(0, 4), (1, 5), (2, 6), (3, 7)] {
        (rows[a], rows[b]) = interleave(rows[a], rows[b], 4);
    }
}

/// Swaps the high half of every `2 * width` bits of `a` with the low half in `b`.
#[inline(always)]
fn interleave<V: Bits>(a: V, b: V, width: u32) -> (V, V) {
    let change = (a.shift_down(width) ^ b) & V::splat(u64::MAX / ((1 << width) + 1));
    (a ^ change.shift_up(width), b ^ change)
}
