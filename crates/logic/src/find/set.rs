//! Matched cells: N cells of a house and N digits that are left to each other.
//!
//! The set is naked when the cells have no other digits, and hidden when the digits have no other
//! cells. Each is the rest of the house seen from the other side, so sets of up to half the house
//! find everything: quads on a 9x9. On larger grids "quad" stands for four or more.

use std::ops::RangeInclusive;

use clewdoku_core::{DigitSet, Shape};

use super::locked::Items;
use super::{Flow, Memo, Sink};
use crate::Technique::{self, *};
use crate::board::{Board, CandidateSet, Cells, Effect};
use crate::evidence::set::{HiddenSet, NakedSet};

pub(crate) fn naked_pair<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    naked(board, sink, 2)
}

pub(crate) fn naked_triple<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    naked(board, sink, 3)
}

pub(crate) fn naked_quad<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    quad_sizes(board.shape()).try_for_each(|size| naked(board, sink, size))
}

pub(crate) fn hidden_pair<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    hidden(board, sink, 2)
}

pub(crate) fn hidden_triple<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    hidden(board, sink, 3)
}

pub(crate) fn hidden_quad<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    quad_sizes(board.shape()).try_for_each(|size| hidden(board, sink, size))
}

fn quad_sizes(shape: Shape) -> RangeInclusive<usize> {
    4..=(shape.size() / 2).max(4)
}

/// The most blanks that a house can have and yet no new set of `size`. The rest of the house would
/// be a set of the other kind, and the small ones of those may be known to have no step.
fn too_few_blanks(size: usize, memo: &Memo, rests: [Technique; 4]) -> usize {
    size + rests.into_iter().take_while(|&rest| memo.is_beyond(rest)).count()
}

fn naked<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, size: usize) -> Flow {
    let too_few =
        too_few_blanks(size, sink.memo, [HiddenSingle, HiddenPair, HiddenTriple, HiddenQuad]);
    for house in board.boxes_first() {
        let open = board.open() & house.cells;
        if !house.cells.meets(sink.lead.cells) || open.len() <= too_few {
            continue;
        }
        sink.meter.spend()?;
        let items = Items::for_size(size, open.iter().map(|cell| board.candidates(cell).bits()));
        items.each_locked_set(&mut |chosen, digits| {
            let (cells, digits) = (pick(open, chosen), DigitSet::from_bits(digits));
            let doomed_in =
                |around: C| CandidateSet::product(around - cells, digits) & *board.all_candidates();
            // A set where a box and a line cross clears both in one step.
            let cleared =
                || board.houses_around(cells).filter(|other| !doomed_in(other.cells).is_empty());
            let around = cleared().fold(C::EMPTY, |all, other| all | other.cells);
            sink.report(Effect::removing(doomed_in(around)), || NakedSet {
                houses: cleared().map(|other| other.name).collect(),
                cells: board.names(cells),
                digits,
            })
        })?;
    }
    Ok(())
}

fn hidden<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, size: usize) -> Flow {
    let too_few = too_few_blanks(size, sink.memo, [NakedSingle, NakedPair, NakedTriple, NakedQuad]);
    for house in board.boxes_first() {
        let open = board.open() & house.cells;
        if !house.cells.meets(sink.lead.cells) || open.len() <= too_few {
            continue;
        }
        sink.meter.spend()?;
        let scarce = scarce_digits(board, open, size);
        if scarce.len() < size {
            continue;
        }
        let mut places = [0; Shape::MAX_SIZE];
        for (index, cell) in open.iter().enumerate() {
            (board.candidates(cell) & scarce)
                .iter()
                .for_each(|digit| places[digit.index()] |= 1 << index);
        }
        let items = Items::for_size(size, places.into_iter().take(board.shape().size()));
        items.each_locked_set(&mut |digits, chosen| {
            let (cells, digits) = (pick(open, chosen), DigitSet::from_bits(digits));
            let others = CandidateSet::product(cells, board.candidates_in(cells) - digits);
            let evidence = || HiddenSet { house: house.name, cells: board.names(cells), digits };
            sink.report(Effect::removing(others & *board.all_candidates()), evidence)
        })?;
    }
    Ok(())
}

/// The digits that have some places among `cells`, but no more than `most`.
fn scarce_digits<C: Cells>(board: &Board<C>, cells: C, most: usize) -> DigitSet {
    // `over[n]` has the digits with more than n places so far.
    let mut over = [DigitSet::EMPTY; Shape::MAX_SIZE];
    for cell in cells.iter() {
        let mut rising = board.candidates(cell);
        for digits in &mut over[..=most] {
            (*digits, rising) = (*digits | rising, *digits & rising);
        }
    }
    over[0] - over[most]
}

/// The cells whose place in `cells` is a bit of `chosen`.
pub(super) fn pick<C: Cells>(cells: C, chosen: u32) -> C {
    let numbered = cells.iter().enumerate();
    numbered.filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, cell)| cell).collect()
}
