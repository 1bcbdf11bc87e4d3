//! How the cells of a puzzle may move.

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Candidates, Geometry, Puzzle, Turn};

/// The moves that make isomorphs of a puzzle.
#[derive(Clone, Debug)]
pub enum Moves {
    /// Transposing, and any order of bands, stacks and the lines within each: 3,359,232 in all.
    Lines,
    /// Only these turns and reflections, each with the geometry that it leads to.
    Turns(Vec<(Turn, Geometry)>),
}

impl Moves {
    /// The moves of this puzzle.
    pub fn of(puzzle: &Puzzle) -> Moves {
        let geometry = puzzle.geometry();
        if geometry.is_classic() && !has_eliminations(puzzle) {
            return Moves::Lines;
        }
        let turned = |turn| {
            let rules = Invariances(geometry.rules()).turned(turn)?;
            let is_same = rules == *geometry.rules();
            Some((turn, if is_same { geometry.clone() } else { Geometry::new(rules).ok()? }))
        };
        Moves::Turns(Turn::ALL.into_iter().filter_map(turned).collect())
    }
}

/// Whether it is a candidate grid that rules out more than its givens do.
pub(crate) fn has_eliminations(puzzle: &Puzzle) -> bool {
    puzzle.candidates().is_some_and(|own| {
        let implied = Candidates::allowed_by(puzzle.geometry(), puzzle.givens());
        implied.sets().iter().zip(own.sets()).any(|(&implied, &own)| !(implied - own).is_empty())
    })
}
