//! The lists of cells on which a rule may lie, and their images under a symmetry.

use clewdoku_core::{Cell, Coordinates, Shape, Symmetry, Turn};

/// Rows down and columns to the right.
pub(super) type Step = (isize, isize);

pub(super) const STRAIGHT: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
pub(super) const SLANTED: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cell that is one step away, unless that is off the grid.
pub(super) fn stepped(shape: Shape, cell: Cell, (down, right): Step) -> Option<Cell> {
    let at = shape.coordinates(cell);
    let (row, column) = (at.row.checked_add_signed(down)?, at.column.checked_add_signed(right)?);
    shape.cell_at(Coordinates { row, column })
}

/// The cells that share a side with this one.
pub(super) fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    STRAIGHT.into_iter().filter_map(move |step| stepped(shape, cell, step))
}

/// Each two cells that share a side, once.
pub(super) fn sides(shape: Shape) -> Vec<[Cell; 2]> {
    let from = |a| neighbours(shape, a).filter(move |&b| a < b).map(move |b| [a, b]);
    shape.cells().flat_map(from).collect()
}

/// The lines of two or more cells that cross the grid by any of these steps.
pub(super) fn crossings(shape: Shape, steps: &[Step]) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for &(down, right) in steps {
        let firsts = shape.cells().filter(|&cell| stepped(shape, cell, (-down, -right)).is_none());
        let onward = |&cell: &Cell| stepped(shape, cell, (down, right));
        lines
            .extend(firsts.map(|first| Vec::from_iter(std::iter::successors(Some(first), onward))));
    }
    lines.retain(|line| line.len() > 1);
    lines
}

/// The turns and reflections of a symmetry, starting with the one that moves nothing.
#[derive(Clone)]
pub(crate) struct Turns {
    shape: Shape,
    turns: Vec<Turn>,
}

impl Turns {
    pub(crate) fn new(symmetry: Symmetry, shape: Shape) -> Turns {
        // No two turns take r1c2 to the same cell.
        let orbit = symmetry.orbit(shape.cell(0, 1), shape);
        let belongs = |&turn: &Turn| orbit.contains(turned(shape.cell(0, 1), turn, shape));
        Turns { shape, turns: Turn::ALL.into_iter().filter(belongs).collect() }
    }

    pub(super) fn count(&self) -> usize {
        self.turns.len()
    }

    /// The cells under each turn, in their order.
    pub(crate) fn images(&self, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
        let image = |&turn| cells.iter().map(|&cell| turned(cell, turn, self.shape)).collect();
        self.turns.iter().map(image)
    }
}

fn turned(cell: Cell, turn: Turn, shape: Shape) -> Cell {
    let at = turn.image(shape.coordinates(cell), shape);
    shape.cell(at.row, at.column)
}
