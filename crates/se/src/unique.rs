//! A guard in front of the nested chains. On a grid with several solutions they would search for
//! hours and find nothing, whereas trial and error exposes it in milliseconds.

use clewdoku_core::{GaveUp, Meter};

use crate::Error;
use crate::board::Board;
use crate::layout::Group;

/// Succeeds if the board has exactly one solution.
pub(crate) fn prove(board: &Board, meter: &mut Meter) -> Result<(), Error> {
    if count(board, 2, meter)? == 1 { Ok(()) } else { Err(Error::NotUnique) }
}

/// The number of solutions, up to `limit`.
fn count(board: &Board, limit: usize, meter: &mut Meter) -> Result<usize, GaveUp> {
    let open = (0..Group::COUNT).map(Group::from_index).filter(|&group| !board[group].is_empty());
    // Each placement empties its own four groups. Any other empty group is a dead end.
    let placed: usize = (0..9).map(|digit| board.times_placed(digit)).sum();
    if open.clone().count() + 4 * placed < Group::COUNT {
        return Ok(0);
    }
    let Some(smallest) = open.min_by_key(|&group| board[group].len()) else { return Ok(1) };
    if !board[smallest].is_single() {
        meter.spend()?;
    }
    let mut found = 0;
    for candidate in board.members(smallest) {
        if found < limit {
            let mut trial = board.clone();
            trial.place(candidate);
            found += count(&trial, limit - found, meter)?;
        }
    }
    Ok(found)
}
