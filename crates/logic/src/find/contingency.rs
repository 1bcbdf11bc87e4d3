//! Contingencies, or locked candidates: a house must have a digit, so a cell that sees all its
//! places there cannot.
//!
//! On the classic grid those places lie where a box and a line cross. It is pointing when the house
//! is the box, and claiming when it is the line. Among regions or under a chess rule, the cells
//! that see them all need not be in any one house.

use super::{Flow, Sink};
use crate::board::{Board, CandidateSet, Cells, Effect};
use crate::evidence::contingency::Contingency;

pub(crate) fn pointing<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    find(board, sink, false)
}

pub(crate) fn claiming<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    find(board, sink, true)
}

fn find<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, in_lines: bool) -> Flow {
    let lead = sink.lead;
    let houses = board.houses().iter().filter(|house| house.is_line() == in_lines);
    for house in houses.filter(|house| house.cells.meets(lead.cells)) {
        let (_, several) = board.tally(house);
        for digit in several & lead.digits {
            let places = board.places(digit) & house.cells;
            let victims = board.seeing_all(places, board.places(digit) - house.cells);
            if !victims.is_empty() {
                sink.report(Effect::removing(CandidateSet::of(victims, digit)), || Contingency {
                    digit,
                    house: house.name,
                    cells: board.names(places),
                    crossing: board.houses_around(places | victims).next().map(|other| other.name),
                })?;
            }
        }
    }
    Ok(())
}
