//! Full grids at random.
//!
//! A seed must not depend on how an engine searches, so the generator has small searches of its own.
//! They know houses and peers. Any other rule takes the slower `guided` fill.

mod classic;
mod guided;
mod tabu;
mod tree;

use clewdoku_core::rules::Model;
use clewdoku_core::{GaveUp, Geometry, Grid};
use clewdoku_logic::{Position, ScratchTask};

pub(crate) use classic::classic_grid;
pub(crate) use guided::any_solution;
use tabu::TabuFill;
use tree::{Run, TreeFill};

use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::random::Random;

/// The moves of the tabu search that take about as long as one dead end of the tree search.
const MOVES_PER_DEAD_END: u64 = 32;

/// `None` if the rules allow no grid.
pub(crate) fn any_grid(
    geometry: &Geometry,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    if geometry.is_classic() {
        return Ok(Some(classic_grid(random)));
    }
    if Model::of(geometry).kind_beyond_peers().is_some() {
        return any_solution(geometry, Grid::blank(geometry.shape()), random, oracle);
    }
    grid_of_peers(geometry, usize::MAX, random, oracle)
}

/// Like [`any_grid`], but also `None` if the houses and peers prove hard to fill.
pub(crate) fn grid_soon(
    geometry: &Geometry,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    let mut rules = geometry.rules().clone();
    rules.constraints.clear();
    let plain = Geometry::new(rules).expect("fewer rules fit as well");
    match grid_of_peers(&plain, geometry.shape().size(), random, oracle)? {
        Some(_) if plain != *geometry => any_grid(geometry, random, oracle),
        grid => Ok(grid),
    }
}

/// Most runs of the tree search are short and a few are endless, so it starts afresh after some dead
/// ends, and is allowed more each time. In between, the tabu search gets its turn.
fn grid_of_peers(
    geometry: &Geometry,
    runs: usize,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    let blank = Grid::blank(geometry.shape());
    let start = Position::new(&puzzle_of(geometry, blank.clone()));
    let (mut tabu, mut dead_ends) = (TabuFill::new(geometry), 32);
    for _ in 0..runs {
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
    Ok(None)
}
