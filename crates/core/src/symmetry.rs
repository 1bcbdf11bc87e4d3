//! The symmetries of a pattern of clues.

use crate::{Cell, CellSet, Coordinates, Shape};

crate::named! {
    /// The turns and reflections of the grid under which a pattern of clues looks the same.
    /// Each comes before those that include it.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Symmetry as "symmetry" {
        /// None at all.
        #[default]
        None = "none",
        /// Left to right.
        Mirror = "mirror",
        /// Top to bottom.
        Flip = "flip",
        /// In the diagonal that falls from the top left corner.
        Diagonal = "diagonal",
        /// In the other diagonal.
        AntiDiagonal = "anti-diagonal",
        /// A half turn, as in most newspapers.
        Rotate180 = "rotate-180",
        /// Left to right, and top to bottom.
        BothMirrors = "both-mirrors",
        /// In each diagonal.
        BothDiagonals = "both-diagonals",
        /// A quarter turn.
        Rotate90 = "rotate-90",
        /// Every turn and reflection.
        Full = "full",
    }
}

impl Symmetry {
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
