//! Moving grids into and out of the lanes.
//!
//! A grid is packed four bits a cell into six words. A sheet holds one grid for each lane, and a
//! 64x64 bit transpose of each column turns it from the one view into the other:
//!
//! ```text
//! as grids:   word l / 64 of row l % 64 in column w    is cells 16w..16w + 16 of lane l
//! as planes:  row 8i + 4h + k in column w              is bit k of cell 16w + 8h + i, in all lanes
//! ```

use super::board::PerBox;
use super::gates::{any, select};
use super::span::Span;
use crate::vector::{Bits, unrolled};

/// A 9x9 grid's values in typewriter order, 0 for a blank.
pub(crate) type Values = [u8; 81];

const COLUMNS: usize = 6;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

pub(super) struct Sheet<V>([[V; 64]; COLUMNS]);

impl<V: Bits> Sheet<V> {
    pub(super) const EMPTY: Self = Sheet([[V::NONE; 64]; COLUMNS]);

    /// Sets a lane's grid, in the view as grids.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, values: &Values) {
        let (eights, last) = values.as_chunks::<8>();
        for (column, rows) in self.0.iter_mut().enumerate() {
            rows[lane % 64].words_mut()[lane / 64] = match eights.get(2 * column..2 * column + 2) {
                Some(&[low, high]) => u64::from_le_bytes(low) | u64::from_le_bytes(high) << 4,
                _ => last[0].into(),
            };
        }
    }

    /// A lane's grid, in the view as grids.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Values {
        let mut values = [0; 81];
        for (i, eight) in values.chunks_mut(8).enumerate() {
            let word = self.0[i / 2][lane % 64].words()[lane / 64] >> (i % 2 * 4) & LOW_NIBBLES;
            eight.copy_from_slice(&word.to_le_bytes()[..eight.len()]);
        }
        values
    }

    /// For each digit, those of `lanes` that have it in a cell, in the view as planes.
    #[inline(always)]
    pub(super) fn digits(&self, b: usize, place: usize, lanes: V) -> [V; 9] {
        let (column, row) = PLANES[b][place];
        let [ones, twos, fours, eights] = unrolled!(4, |bit| self.0[column][row + bit]);
        let low = [!ones & !twos, ones & !twos, !ones & twos, ones & twos];
        let high = [lanes & !fours & !eights, lanes & fours, lanes & eights];
        unrolled!(9, |digit| low[(digit + 1) % 4] & high[(digit + 1) / 4])
    }

    /// Sets every lane's grid from spans that are points, in the view as planes.
    #[inline(always)]
    pub(super) fn fill(&mut self, spans: &PerBox<Span<V>>) {
        for (spans, planes) in spans.iter().zip(&PLANES) {
            for (place, &(column, row)) in planes.iter().enumerate() {
                let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = unrolled!(9, |d| spans[d].covers(place));
                let bits = [
                    any([d1, d3, d5, d7, d9]),
                    any([d2, d3, d6, d7]),
                    any([d4, d5, d6, d7]),
                    d8 | d9,
                ];
                self.0[column][row..row + 4].copy_from_slice(&bits);
            }
        }
    }

    /// Turns either view into the other.
    #[inline(always)]
    pub(super) fn transpose(&mut self) {
        for rows in &mut self.0 {
            transpose_blocks::<V, 1>(rows);
            transpose_blocks::<V, 8>(rows);
        }
    }
}

/// For each box and place, the column and the first row of its four planes.
const PLANES: PerBox<(usize, usize)> = {
    let mut planes = [[(0, 0); 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let (b, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        planes[b][place] = (cell / 16, cell % 8 * 8 + cell / 8 % 2 * 4);
        cell += 1;
    }
    planes
};

/// Three of the six steps of a transpose, on eight rows at a time so that they stay in registers.
#[inline(always)]
fn transpose_blocks<V: Bits, const STRIDE: usize>(rows: &mut [V; 64]) {
    for group in 0..8 {
        let first = group * (8 / STRIDE);
        let mut eight = [V::NONE; 8];
        for i in 0..8 {
            eight[i] = rows[first + STRIDE * i];
        }
        for (a, b) in [(0, 1), (2, 3), (4, 5), (6, 7)] {
            (eight[a], eight[b]) = interleave(eight[a], eight[b], STRIDE as u32);
        }
        for (a, b) in [(0, 2), (1, 3), (4, 6), (5, 7)] {
            (eight[a], eight[b]) = interleave(eight[a], eight[b], 2 * STRIDE as u32);
        }
        for (a, b) in [(0, 4), (1, 5), (2, 6), (3, 7)] {
            (eight[a], eight[b]) = interleave(eight[a], eight[b], 4 * STRIDE as u32);
        }
        for i in 0..8 {
            rows[first + STRIDE * i] = eight[i];
        }
    }
}

/// Swaps the high half of every `2 * width` bits of `a` with the low half in `b`.
#[inline(always)]
fn interleave<V: Bits>(a: V, b: V, width: u32) -> (V, V) {
    let low = V::splat(u64::MAX / ((1 << width) + 1));
    (select(low, a, b.shift_up(width)), select(low, a.shift_down(width), b))
}
