//! The cells in which a puzzle has its clues.

use std::str::FromStr;

use clewdoku_core::{Cell, CellSet, Grid, Shape, Symmetry};

/// The cells of a grid that hold clues.
///
/// It parses from a mark for each cell: `.`, `0`, `_` or `-` for a blank, and a letter, any other digit,
/// `*` or `#` for a clue. So a puzzle is its own pattern. Spaces and drawn borders are skipped,
/// and so is an annotation after a pattern that is written as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    size: usize,
    cells: CellSet,
}

/// Text that is not a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the pattern has {0} cells, but a 9x9 grid has 81; write `.` for a blank and `x` for a clue"
)]
pub struct PatternError(usize);

impl Pattern {
    /// The filled cells of a grid.
    pub fn of(grid: &Grid) -> Pattern {
        Pattern { size: grid.size(), cells: grid.filled().map(|(cell, _)| cell).collect() }
    }

    /// The number of rows of its grid.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cells that hold clues.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Whether it has at least this symmetry.
    pub fn has(&self, symmetry: Symmetry) -> bool {
        let is_closed =
            |shape| self.cells.iter().all(|c| (symmetry.orbit(c, shape) - self.cells).is_empty());
        Shape::of_jigsaw(self.size).is_ok_and(is_closed)
    }

    /// A grid with only the digits that lie in these cells.
    pub(crate) fn applied_to(&self, mut grid: Grid) -> Grid {
        let cells = (0..grid.values().len()).map(Cell::from_index);
        cells.filter(|&cell| !self.cells.contains(cell)).for_each(|cell| grid.set(cell, None));
        grid
    }

    fn read(text: &str) -> Result<Pattern, PatternError> {
        // Dashes are borders if something else stands for the blanks.
        let blanks = if text.contains(['.', '0', '_']) { ".0_" } else { "-" };
        let is_cell = |&c: &char| c.is_alphanumeric() || "*#".contains(c) || blanks.contains(c);
        let marks = text.chars().filter(is_cell);
        let count = marks.clone().count();
        let shape =
            Shape::of_jigsaw(count.isqrt()).ok().filter(|shape| shape.cell_count() == count);
        let size = shape.ok_or(PatternError(count))?.size();
        let clues = marks.enumerate().filter(|&(_, mark)| !blanks.contains(mark));
        Ok(Pattern { size, cells: clues.map(|(index, _)| Cell::from_index(index)).collect() })
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        let Some((first, rest)) = text.trim().split_once([' ', '\t']) else {
            return Pattern::read(text);
        };
        // Sixteen marks may be a 4x4 grid, or just the first row of a 16x16.
        let is_row = |pattern: &Pattern| pattern.size == 4 && rest.len() >= 15 * 16;
        let word = Pattern::read(first).ok().filter(|word| !is_row(word) && !rest.contains('\n'));
        word.map_or_else(|| Pattern::read(text), Ok)
    }
}
