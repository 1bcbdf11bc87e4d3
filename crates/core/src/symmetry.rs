//! The symmetries of a pattern of clues.

use std::fmt;

use crate::{Cell, CellSet, Coordinates, Shape};

/// The turns and reflections of the grid under which a pattern of clues looks the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// None at all.
    #[default]
    None,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// In the diagonal that falls from the top left corner.
    Diagonal,
    /// In the other diagonal.
    AntiDiagonal,
    /// A half turn, as in most newspapers.
    Rotate180,
    /// Left to right, and top to bottom.
    BothMirrors,
    /// In each diagonal.
    BothDiagonals,
    /// A quarter turn.
    Rotate90,
    /// Every turn and reflection.
    Full,
}

impl Symmetry {
    /// Every symmetry, each before those that include it.
    pub const ALL: &[Symmetry] = &[
        Symmetry::None,
        Symmetry::Mirror,
        Symmetry::Flip,
        Symmetry::Diagonal,
        Symmetry::AntiDiagonal,
        Symmetry::Rotate180,
        Symmetry::BothMirrors,
        Symmetry::BothDiagonals,
        Symmetry::Rotate90,
        Symmetry::Full,
    ];

    /// The name that it has in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Mirror => "mirror",
            Symmetry::Flip => "flip",
            Symmetry::Diagonal => "diagonal",
            Symmetry::AntiDiagonal => "anti-diagonal",
            Symmetry::Rotate180 => "rotate-180",
            Symmetry::BothMirrors => "both-mirrors",
            Symmetry::BothDiagonals => "both-diagonals",
            Symmetry::Rotate90 => "rotate-90",
            Symmetry::Full => "full",
        }
    }

    /// The greatest symmetry that a pattern has.
    pub fn of(pattern: CellSet, shape: Shape) -> Symmetry {
        let holds = |symmetry: &Symmetry| {
            pattern.iter().all(|cell| (symmetry.orbit(cell, shape) - pattern).is_empty())
        };
        Symmetry::ALL.iter().copied().rfind(holds).unwrap_or_default()
    }

    /// A cell and its images: those that are clues or blanks together.
    ///
    /// # Panics
    /// If the cell is outside the grid.
    pub fn orbit(self, cell: Cell, shape: Shape) -> CellSet {
        let Coordinates { row, column } = shape.coordinates(cell);
        let (up, back) = (shape.size() - 1 - row, shape.size() - 1 - column);
        let (mirrored, flipped, turned) = ((row, back), (up, column), (up, back));
        let (falling, rising) = ((column, row), (back, up));
        let (left, right) = ((back, row), (column, up));
        let images: &[(usize, usize)] = match self {
            Symmetry::None => &[],
            Symmetry::Mirror => &[mirrored],
            Symmetry::Flip => &[flipped],
            Symmetry::Diagonal => &[falling],
            Symmetry::AntiDiagonal => &[rising],
            Symmetry::Rotate180 => &[turned],
            Symmetry::BothMirrors => &[mirrored, flipped, turned],
            Symmetry::BothDiagonals => &[falling, rising, turned],
            Symmetry::Rotate90 => &[left, right, turned],
            Symmetry::Full => &[mirrored, flipped, falling, rising, left, right, turned],
        };
        images.iter().map(|&(row, column)| shape.cell(row, column)).chain([cell]).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

crate::parse_by_name!(Symmetry, "symmetry");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_orbit_has_just_its_own_symmetry() {
        let (shape, cell) = (Shape::CLASSIC, Shape::CLASSIC.cell(0, 1));
        let orbits = Symmetry::ALL.iter().map(|symmetry| symmetry.orbit(cell, shape));
        assert!(orbits.clone().map(|orbit| orbit.len()).eq([1, 2, 2, 2, 2, 2, 4, 4, 4, 8]));
        assert!(orbits.map(|orbit| Symmetry::of(orbit, shape)).eq(Symmetry::ALL.iter().copied()));
        assert!(Symmetry::Mirror.orbit(cell, shape).contains(shape.cell(0, 7)));
        assert!(Symmetry::Diagonal.orbit(cell, shape).contains(shape.cell(1, 0)));
    }
}
