//! A board as unknowns, and the clues that bind them.
//!
//! There is an unknown for each cell's digit, and after those one for the set of digits in each
//! group, such as a cage. To reason about a cage's combination, and not about one order of its digits
//! after another, is what keeps the proofs of killers short.

use clewdoku_core::{Cell, DigitSet};
use smallvec::SmallVec;

use super::filter::Filter;
use crate::reasoning::board::{Board, Cells};
use crate::techniques::rules::find::clues_for_trials;

pub(super) type Unknown = usize;

/// A bit for each digit of a cell, or for each set of a group.
pub(super) type Values = u32;

/// That an unknown has one of some values.
pub(super) type Case = (Unknown, Values);

pub(super) struct Network<'a, C: Cells> {
    pub(super) board: &'a Board<'a, C>,
    /// The values of each unknown on the board. A filled cell has its digit.
    pub(super) start: Vec<Values>,
    pub(super) filters: Vec<Filter<C>>,
    /// For each unknown, the filters that read it. A group's set has just one.
    pub(super) readers: Vec<Vec<usize>>,
    /// For each cell, its houses, each with the cell's bit among those of the house.
    pub(super) seats: Vec<SmallVec<[(u16, u32); 3]>>,
    house_cells: Vec<[Cell; u32::BITS as usize]>,
}

impl<'a, C: Cells> Network<'a, C> {
    pub(super) fn new(board: &'a Board<'a, C>) -> Network<'a, C> {
        let digits = |cell| board.digit(cell).map_or(board.candidates(cell), DigitSet::from);
        let mut start = Vec::from_iter(board.shape().cells().map(|cell| digits(cell).bits()));
        let clues = clues_for_trials(board).into_iter();
        let filters = Vec::from_iter(clues.map(|filler| Filter::new(filler, board, &mut start)));
        let mut readers = vec![Vec::new(); start.len()];
        for (index, filter) in filters.iter().enumerate() {
            filter.unknowns.iter().for_each(|&unknown| readers[unknown].push(index));
        }
        let mut seats = vec![SmallVec::new(); board.shape().cell_count()];
        let mut house_cells = vec![[Cell::from_index(0); _]; board.houses().len()];
        for house in board.houses() {
            for (index, cell) in house.cells.iter().enumerate() {
                seats[cell.index()].push((house.index as u16, 1 << index));
                house_cells[house.index][index] = cell;
            }
        }
        Network { board, start, filters, readers, seats, house_cells }
    }

    /// The cells of a house that some bits stand for, in typewriter order.
    #[inline]
    pub(super) fn cells_in(&self, house: usize, bits: u32) -> impl Iterator<Item = Cell> + Clone {
        let cells = &self.house_cells[house];
        each(bits).map(|index| cells[index])
    }

    #[inline]
    pub(super) fn cell_count(&self) -> usize {
        self.board.shape().cell_count()
    }

    /// The cell whose digit an unknown is, unless it is a group's set.
    #[inline]
    pub(super) fn cell(&self, unknown: Unknown) -> Option<Cell> {
        (unknown < self.cell_count()).then(|| Cell::from_index(unknown))
    }

    /// The filter of the group whose set an unknown is.
    pub(super) fn group(&self, unknown: Unknown) -> &Filter<C> {
        &self.filters[self.readers[unknown][0]]
    }
}

/// The index of each value.
#[inline]
pub(super) fn each(mut values: Values) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (values != 0).then(|| values.trailing_zeros() as usize)?;
        values &= values - 1;
        Some(first)
    })
}
