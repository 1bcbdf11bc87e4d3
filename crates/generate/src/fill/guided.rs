//! A fill under any rules: each cell in turn gets any digit that still leaves a solution.
//!
//! The solution that an engine shows only saves asking about the digits that it has. So no engine's
//! order of search has a say in the result, or in how many random numbers are drawn.

use clewdoku_core::{GaveUp, Geometry, Grid};

use crate::givens::free_digits;
use crate::oracle::Oracle;
use crate::random::Random;

/// Any solution of some givens, or `None` if they have none.
pub(crate) fn any_solution(
    geometry: &Geometry,
    mut grid: Grid,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    let Some(mut witness) = oracle.witness(&grid)? else { return Ok(None) };
    for cell in geometry.shape().cells() {
        if grid.get(cell).is_some() {
            continue;
        }
        let mut digits = Vec::from_iter(free_digits(geometry, &grid, cell));
        random.shuffle(&mut digits);
        for digit in digits {
            grid.set(cell, Some(digit));
            if witness.get(cell) == Some(digit) {
                break;
            }
            if let Some(other) = oracle.witness(&grid)? {
                witness = other;
                break;
            }
        }
    }
    Ok(Some(grid))
}
