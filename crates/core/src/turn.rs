//! The rotations and reflections of a grid.

use crate::{Cell, Coordinates, Shape};

/// A rotation or reflection of the whole grid: first a transposition, then a flip and a mirroring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Rows become columns.
    pub transposes: bool,
    /// Top and bottom change places.
    pub flips: bool,
    /// Left and right change places.
    pub mirrors: bool,
}

impl Turn {
    /// All eight, starting with the one that moves nothing. Seeds rest on this order.
    pub const ALL: [Turn; 8] = [
        Turn { transposes: false, flips: false, mirrors: false },
        Turn { transposes: false, flips: false, mirrors: true },
        Turn { transposes: false, flips: true, mirrors: false },
        Turn { transposes: false, flips: true, mirrors: true },
        Turn { transposes: true, flips: false, mirrors: false },
        Turn { transposes: true, flips: false, mirrors: true },
        Turn { transposes: true, flips: true, mirrors: false },
        Turn { transposes: true, flips: true, mirrors: true },
    ];

    /// Where a cell goes.
    pub fn image(self, Coordinates { row, column }: Coordinates, shape: Shape) -> Coordinates {
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        let along = |line: usize, backwards| if backwards { shape.size() - 1 - line } else { line };
        Coordinates { row: along(row, self.flips), column: along(column, self.mirrors) }
    }

    /// For each cell, the one that moves there.
    pub fn sources(self, shape: Shape) -> Vec<Cell> {
        let mut sources = Vec::from_iter(shape.cells());
        for source in shape.cells() {
            let Coordinates { row, column } = self.image(shape.coordinates(source), shape);
            sources[shape.cell(row, column).index()] = source;
        }
        sources
    }
}
