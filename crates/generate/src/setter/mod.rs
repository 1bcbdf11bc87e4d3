//! Tools for a person who sets a puzzle by hand. They change the givens and the rules that lie on
//! cells, and a candidate grid keeps its eliminations.

mod change;
mod known;
mod near;
mod rules;
mod suggest;

pub use change::Change;
pub use near::{Neighbourhood, near};
pub use rules::layout_symmetry;
pub use suggest::{Prospect, Suggestion, suggest};

use clewdoku_core::{Budget, GaveUp, Puzzle, Symmetry};

use crate::dig::Dig;
use crate::oracle::Oracle;
use crate::orbits::Orbits;
use crate::random::Random;

/// Takes from a valid puzzle each orbit of clues that it can do without, and then each orbit of rules:
/// in their own order, or in one that the seed picks.
pub fn minimize(
    valid: &Puzzle,
    symmetry: Symmetry,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Puzzle, GaveUp> {
    let mut oracle = Oracle::for_draft(valid, budget);
    let fewer_clues = minimize_clues(valid, symmetry, seed, &mut oracle)?;
    let mut order = rules::orbits(valid.geometry(), symmetry);
    if let Some(seed) = seed {
        Random::new(seed, 1).shuffle(&mut order);
    }
    rules::minimize(fewer_clues, order, &mut oracle)
}

/// An orbit that is not wholly given stays as it is.
fn minimize_clues(
    valid: &Puzzle,
    symmetry: Symmetry,
    seed: Option<u64>,
    oracle: &mut Oracle,
) -> Result<Puzzle, GaveUp> {
    let (geometry, givens) = (valid.geometry(), valid.givens());
    let orbits = Orbits::new(symmetry, geometry.shape());
    let is_given = |orbit: &&[_]| orbit.iter().all(|&cell| givens.get(cell).is_some());
    let mut order = Vec::from_iter(orbits.all().rev().filter(is_given).map(|orbit| orbit[0]));
    if let Some(seed) = seed {
        Random::new(seed, 0).shuffle(&mut order);
    }
    // A dig's shortcuts are for the classic grid, and would overlook eliminations.
    if geometry.is_classic() && valid.candidates().is_none() {
        let dig = Dig::new(geometry, &orbits, givens.clone(), order, 0);
        return Ok(valid.with_givens(dig.finish(|trial| oracle.is_valid(trial))?));
    }
    let Some(solution) = oracle.witness(givens)? else { return Ok(valid.clone()) };
    let mut kept = givens.clone();
    for &cell in order.iter().rev() {
        let mut trial = kept.clone();
        orbits.clear(&mut trial, cell);
        if oracle.stays_valid(&trial, &solution, orbits.of(cell))? {
            kept = trial;
        }
    }
    Ok(valid.with_givens(kept))
}
