//! A random isomorph.

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Cell, Geometry, Puzzle, Shape};
use clewdoku_isomorph::{Moves, Transform};

use crate::random::Random;

/// Keeps these draws apart from those that made a puzzle with the same seed.
const STREAMS: u64 = 1 << 63;

/// The same puzzle in disguise: any of its isomorphs, each as likely as the next.
///
/// A seed has a shuffle for each `index`, such as a puzzle's place in its file. The two mean the
/// same on every platform and in every release.
pub fn shuffle(puzzle: &Puzzle, seed: u64, index: u64) -> Puzzle {
    shuffle_transform(puzzle, seed, index).apply(puzzle)
}

/// The transform that [`shuffle`] applies.
pub fn shuffle_transform(puzzle: &Puzzle, seed: u64, index: u64) -> Transform {
    let (shape, mut random) = (puzzle.geometry().shape(), Random::new(seed, STREAMS ^ index));
    let (sources, geometry) = match Moves::of(puzzle) {
        Moves::Lines => (shuffled_cells(&mut random), Geometry::CLASSIC),
        Moves::Turns(mut turns) => {
            let (turn, geometry) = turns.swap_remove(random.below(turns.len()));
            (turn.sources(shape), geometry)
        }
    };
    let mut labels = Vec::from_iter(shape.digits());
    if Invariances(geometry.rules()).relabelling() {
        random.shuffle(&mut labels);
    }
    Transform { geometry, sources, labels }
}

fn shuffled_cells(random: &mut Random) -> Vec<Cell> {
    let (rows, columns) = (shuffled_lines(random), shuffled_lines(random));
    let transposes = random.below(2) == 1;
    let source = |cell: Cell| {
        let at = Shape::CLASSIC.coordinates(cell);
        let (row, column) = (rows.as_flattened()[at.row], columns.as_flattened()[at.column]);
        if transposes { Shape::CLASSIC.cell(column, row) } else { Shape::CLASSIC.cell(row, column) }
    };
    Shape::CLASSIC.cells().map(source).collect()
}

fn shuffled_lines(random: &mut Random) -> [[usize; 3]; 3] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    bands
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use clewdoku_core::{Digit, Grid};

    use super::*;

    /// 81 cells times 9 digits, so each is expected 100 times.
    #[test]
    fn a_lone_clue_goes_anywhere_evenly() {
        let mut givens = Grid::blank(Shape::CLASSIC);
        givens.set(Cell::from_index(0), Digit::new(1));
        let (puzzle, mut counts) =
            (Puzzle::new(Geometry::CLASSIC, givens).unwrap(), HashMap::new());
        for index in 0..72_900 {
            *counts.entry(shuffle(&puzzle, 1, index).givens().clone()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 729);
        assert!(counts.values().all(|count| (55..150).contains(count)));
    }
}
