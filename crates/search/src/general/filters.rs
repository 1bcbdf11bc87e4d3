//! The filters of one kind, and their bits in the set of those that are due.

use std::ops::{Deref, Range};

use clewdoku_core::rules::Automaton;

use super::cells::{BitSet, Cells, PerCell};
use super::equation::Equation;
use super::group::Group;
use super::table::Table;

/// A part of the rules, which takes candidates from its cells and is due again when they change.
pub(super) trait Filter<const W: usize> {
    fn cells(&self) -> Cells<W>;
}

impl<const W: usize> Filter<W> for Table {
    fn cells(&self) -> Cells<W> {
        self.cells.into_iter().map(usize::from).collect()
    }
}

impl<const W: usize> Filter<W> for Group<W> {
    fn cells(&self) -> Cells<W> {
        self.cells
    }
}

impl<const W: usize> Filter<W> for Equation<W> {
    fn cells(&self) -> Cells<W> {
        self.cells
    }
}

impl<const W: usize> Filter<W> for Automaton {
    fn cells(&self) -> Cells<W> {
        Cells::of_all(&self.cells)
    }
}

/// Each has a bit of its own, unless a network has more filters than there are bits.
pub(super) struct Filters<F, const W: usize> {
    list: Vec<F>,
    pub(super) bits: BitSet<W>,
    first_bit: usize,
    /// Two to the power of this many filters share a bit.
    sharing: u32,
}

impl<F: Filter<W>, const W: usize> Filters<F, W> {
    pub(super) fn new() -> Filters<F, W> {
        Filters { list: Vec::new(), bits: BitSet::EMPTY, first_bit: 0, sharing: 0 }
    }

    pub(super) fn push(&mut self, filter: F) {
        self.list.push(filter);
    }

    /// Gives the filters the bits that follow those which are `taken`, and adds each to the `readers`
    /// of its cells.
    pub(super) fn take_bits(
        &mut self,
        taken: &mut BitSet<W>,
        sharing: u32,
        readers: &mut PerCell<BitSet<W>, W>,
    ) {
        (self.first_bit, self.sharing) = (taken.len(), sharing);
        for (index, filter) in self.list.iter().enumerate() {
            let bit = BitSet::of(self.bit_of(index));
            filter.cells().for_each(|cell| readers[cell] |= bit);
            self.bits |= bit;
        }
        *taken |= self.bits;
    }

    #[inline(always)]
    pub(super) fn share_bits(&self) -> bool {
        self.sharing > 0
    }

    #[inline(always)]
    pub(super) fn bit_of(&self, index: usize) -> usize {
        self.first_bit + (index >> self.sharing)
    }

    /// The indices of the filters that have a bit.
    #[inline(always)]
    pub(super) fn at(&self, bit: usize) -> Range<usize> {
        let first = (bit - self.first_bit) << self.sharing;
        first..self.list.len().min(first + (1 << self.sharing))
    }
}

impl<F, const W: usize> Deref for Filters<F, W> {
    type Target = [F];

    #[inline(always)]
    fn deref(&self) -> &[F] {
        &self.list
    }
}
