//! Singles: a cell with one digit left, or a digit with one cell left in a house.

use super::{Flow, Sink};
use crate::board::{Board, Cells, Effect};
use crate::evidence::single::{LastCell, OnlyDigit, OnlyPlace};

pub(crate) fn full_house<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    board.boxes_first().try_for_each(|house| {
        let Some(cell) = (board.open() & house.cells).single() else { return Ok(()) };
        let Some(digit) = board.candidates(cell).single() else { return Ok(()) };
        let evidence = || LastCell { house: house.name, cell: board.name(cell), digit };
        sink.report(Effect::placing(cell, digit), evidence)
    })
}

pub(crate) fn hidden<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    for house in board.boxes_first().filter(|house| house.cells.meets(board.open())) {
        let (once, twice) = board.tally(house);
        for digit in once - twice {
            if let Some(cell) = (board.places(digit) & house.cells).single() {
                let evidence = || OnlyPlace { house: house.name, cell: board.name(cell), digit };
                sink.report(Effect::placing(cell, digit), evidence)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn naked<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    for cell in board.cells_with::<1>().iter() {
        for digit in board.candidates(cell) {
            let evidence = || OnlyDigit { cell: board.name(cell), digit };
            sink.report(Effect::placing(cell, digit), evidence)?;
        }
    }
    Ok(())
}
