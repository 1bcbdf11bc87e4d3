//! Full grids at random.
//!
//! A seed must not depend on how an engine searches, so the generator has small searches of its own.

mod classic;
mod tabu;
mod tree;

use clewdoku_core::{GaveUp, Geometry, Grid};
use clewdoku_logic::{Position, ScratchTask};

pub(crate) use classic::classic_grid;
use tabu::TabuFill;
use tree::{Run, TreeFill};

use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::random::Random;

/// The moves of the tabu search that take about as long as one dead end of the tree search.
const MOVES_PER_DEAD_END: u64 = 32;

/// `None` if the rules allow no grid.
///
/// Most runs of the tree search are short and a few are endless, so it starts afresh after some dead
/// ends, and is allowed more each time. In between, the tabu search gets its turn.
pub(crate) fn any_grid(
    geometry: &Geometry,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    if geometry.is_classic() {
        return Ok(Some(classic_grid(random)));
    }
    let blank = Grid::blank(geometry.shape());
    let start = Position::new(&puzzle_of(geometry, blank.clone()));
    let (mut tabu, mut dead_ends) = (TabuFill::new(geometry), 32);
    loop {
        match (TreeFill { grid: blank.clone(), dead_ends, random, oracle }).run_on(&start)? {
            Run::Filled(grid) => return Ok(Some(grid)),
            Run::Impossible => return Ok(None),
            Run::CutOff => {}
        }
        for _ in 0..dead_ends * MOVES_PER_DEAD_END {
            oracle.charge(1)?;
            if let Some(grid) = tabu.step(random) {
                return Ok(Some(grid.clone()));
            }
        }
        dead_ends += dead_ends / 16;
    }
}
