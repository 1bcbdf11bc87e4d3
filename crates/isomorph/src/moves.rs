//! How the cells of a puzzle may move.

use clewdoku_core::{Candidates, Cell, Coordinates, Puzzle, Rules, Shape, Variant};

/// The moves that make isomorphs of a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Moves {
    /// Transposing, and any order of bands, stacks and the lines within each: 3,359,232 in all.
    Lines,
    /// Only these turns and reflections.
    Turns(&'static [Turn]),
}

/// A rotation or reflection of the whole grid.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    transposes: bool,
    flips: bool,
    mirrors: bool,
}

impl Moves {
    /// The moves of this puzzle, which are also those of its isomorphs.
    pub fn of(puzzle: &Puzzle) -> Moves {
        let rules = puzzle.geometry().rules();
        if puzzle.geometry().is_classic() && !has_eliminations(puzzle) {
            Moves::Lines
        } else if uses_boxes(rules) && rules.shape.box_height() != rules.shape.box_width() {
            // Transposing would make wide boxes tall.
            Moves::Turns(&Turn::ALL[..4])
        } else {
            Moves::Turns(&Turn::ALL)
        }
    }
}

impl Turn {
    /// Seeds rest on this order.
    const ALL: [Turn; 8] = [
        Turn { transposes: false, flips: false, mirrors: false },
        Turn { transposes: false, flips: false, mirrors: true },
        Turn { transposes: false, flips: true, mirrors: false },
        Turn { transposes: false, flips: true, mirrors: true },
        Turn { transposes: true, flips: false, mirrors: false },
        Turn { transposes: true, flips: false, mirrors: true },
        Turn { transposes: true, flips: true, mirrors: false },
        Turn { transposes: true, flips: true, mirrors: true },
    ];

    /// For each cell, the one that moves there.
    pub fn sources(self, shape: Shape) -> Vec<Cell> {
        let along = |line: usize, backwards| if backwards { shape.size() - 1 - line } else { line };
        let source = |cell: Cell| {
            let Coordinates { row, column } = shape.coordinates(cell);
            let (row, column) = (along(row, self.flips), along(column, self.mirrors));
            if self.transposes { shape.cell(column, row) } else { shape.cell(row, column) }
        };
        shape.cells().map(source).collect()
    }
}

/// Whether it is a candidate grid that rules out more than its givens do.
pub(crate) fn has_eliminations(puzzle: &Puzzle) -> bool {
    puzzle.candidates().is_some_and(|own| {
        let implied = Candidates::allowed_by(puzzle.geometry(), puzzle.givens());
        implied.sets().iter().zip(own.sets()).any(|(&implied, &own)| !(implied - own).is_empty())
    })
}

/// Whether the shape of a box has any bearing on the rules.
pub(crate) fn uses_boxes(rules: &Rules) -> bool {
    rules.regions.is_none() || rules.variants.contains(&Variant::Disjoint)
}
