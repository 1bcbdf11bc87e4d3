//! The digits that a player can see to be breaking a rule.

use clewdoku_core::rules::{Condition, Model};
use clewdoku_core::{CellSet, Geometry, Grid};

/// The most ways of filling a rule's blanks that are tried: those of four cells in a 9x9 grid.
const MOST_FILLINGS: usize = 9 * 9 * 9 * 9;

/// The cells that hold the same digit as a peer, or that break a rule together. A rule with a few
/// blanks is broken if no digits there could keep it, as when a cage is already over its total.
pub fn conflicts(geometry: &Geometry, grid: &Grid) -> CellSet {
    let is_repeated = |&(cell, digit): &(_, _)| {
        geometry.peers(cell).iter().any(|&peer| grid.get(peer) == Some(digit))
    };
    let repeated = grid.filled().filter(is_repeated).map(|(cell, _)| cell);
    let broken = Model::of(geometry).tests().filter(|test| is_past_keeping(test, grid));
    let in_broken = broken.flat_map(|test| test.cells().iter().copied());
    repeated.chain(in_broken.filter(|&cell| grid.get(cell).is_some())).collect()
}

fn is_past_keeping(test: &Condition, grid: &Grid) -> bool {
    let value = |&cell| grid.get(cell).map_or(0, |digit| i32::from(digit.get()));
    let mut values = Vec::from_iter(test.cells().iter().map(value));
    let blanks = Vec::from_iter((0..values.len()).filter(|&index| values[index] == 0));
    let size = grid.size();
    let fillings = size.saturating_pow(blanks.len() as u32);
    if blanks.len() == values.len() || fillings > MOST_FILLINGS {
        return false;
    }
    !(0..fillings).any(|mut filling| {
        for &index in &blanks {
            values[index] = (filling % size) as i32 + 1;
            filling /= size;
        }
        test.allows(&values)
    })
}
