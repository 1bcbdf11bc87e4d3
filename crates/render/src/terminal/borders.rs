//! The lines of a grid in a terminal: around boxes or regions, and around cages.

use super::markings::Markings;

/// Where lines meet, by the weights of their arms in base 3: up, down, left, right from the units.
const JOINTS: &str =
    " ╵╹╷│╿╻╽┃╴┘┚┐┤┦┒┧┨╸┙┛┑┥┩┓┪┫╶└┖┌├┞┎┟┠─┴┸┬┼╀┰╁╂╾┵┹┭┽╃┱╅╉╺┕┗┍┝┡┏┢┣╼┶┺┮┾╄┲╆╊━┷┻┯┿╇┳╈╋";

/// What is between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Border {
    None,
    /// A cage's, or a box's in a grid that has no cages.
    Light,
    /// A box's among cages.
    Heavy,
    /// A box's that runs through a cage.
    Broken,
}

impl Border {
    pub(super) fn across(self) -> char {
        [' ', '─', '━', '┅'][self as usize]
    }

    pub(super) fn down(self) -> char {
        [' ', '│', '┃', '┇'][self as usize]
    }
}

pub(super) struct Borders<'a> {
    size: usize,
    markings: &'a Markings,
    has_cages: bool,
}

impl Borders<'_> {
    pub(super) fn new(size: usize, markings: &Markings) -> Borders<'_> {
        Borders { size, markings, has_cages: !markings.labels.is_empty() }
    }

    pub(super) fn above(&self, row: usize, column: usize) -> Border {
        self.between(self.cell(row, column), self.cell(row.wrapping_sub(1), column))
    }

    pub(super) fn left_of(&self, row: usize, column: usize) -> Border {
        self.between(self.cell(row, column), self.cell(row, column.wrapping_sub(1)))
    }

    /// What is at the top left corner of a cell.
    pub(super) fn joint(&self, row: usize, column: usize) -> char {
        let arms = [
            self.left_of(row.wrapping_sub(1), column),
            self.left_of(row, column),
            self.above(row, column.wrapping_sub(1)),
            self.above(row, column),
        ];
        let index = arms.iter().rfold(0, |index, &arm| 3 * index + (arm as usize).min(2));
        JOINTS.chars().nth(index).unwrap_or(' ')
    }

    /// `None` outside the grid.
    fn cell(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size).then(|| row * self.size + column)
    }

    fn between(&self, a: Option<usize>, b: Option<usize>) -> Border {
        let regions = [a, b].map(|cell| cell.map(|cell| self.markings.regions[cell]));
        let cages = [a, b].map(|cell| self.markings.cages[cell?]);
        match (regions[0] == regions[1], cages[0] == cages[1]) {
            (true, true) => Border::None,
            (true, false) => Border::Light,
            (false, _) if !self.has_cages => Border::Light,
            (false, true) if cages[0].is_some() => Border::Broken,
            (false, _) => Border::Heavy,
        }
    }
}
