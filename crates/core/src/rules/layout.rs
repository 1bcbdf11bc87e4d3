//! How the cells of a rule lie, and so which lists of cells state it, and which state it alike.

use std::collections::BTreeSet;

use crate::{Cell, Coordinates, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// It names no cell.
    WholeGrid,
    /// Different cells, in any order.
    Set,
    /// Cells in any order. One that is named twice counts twice.
    Multiset,
    /// At least so many cells in order, from either end. A line may cross itself or close.
    Line(usize),
    /// The same, but the order has a direction.
    DirectedLine(usize),
    /// Two cells that share a side, in either order.
    Neighbours,
    /// The same, but it matters which is first.
    DirectedNeighbours,
    /// The four cells around a corner.
    Square,
    /// Two groups of cells, which correspond in their order.
    TwoGroups,
    /// A whole row or column, by its two ends. The first is beside the clue.
    RowOrColumn,
    /// A diagonal from edge to edge, by its two ends. The first is beside the clue.
    Diagonal,
}

impl Layout {
    pub(super) fn syntax(self) -> &'static str {
        match self {
            Layout::WholeGrid => "",
            Layout::Set | Layout::Multiset | Layout::Square => ":CELLS",
            Layout::Line(_) | Layout::DirectedLine(_) => ":LINE",
            Layout::Neighbours | Layout::DirectedNeighbours => ":CELL-CELL",
            Layout::TwoGroups => ":CELLS:CELLS",
            Layout::RowOrColumn | Layout::Diagonal => ":FIRST-LAST",
        }
    }

    /// What is wrong with these cells on any grid, if anything.
    pub(super) fn fault(self, cells: &[Coordinates]) -> Option<String> {
        let unless = |holds: bool, fault: &str| (!holds).then(|| fault.to_owned());
        match self {
            Layout::WholeGrid => {
                unless(cells.is_empty(), "is for the whole grid, and takes no cell")
            }
            Layout::Set | Layout::Multiset if cells.is_empty() => unless(false, "needs its cells"),
            Layout::Set => repeated(cells).map(|cell| format!("has {cell} twice")),
            Layout::Multiset => None,
            Layout::Line(fewest) | Layout::DirectedLine(fewest) => {
                let stutter = cells.array_windows().find(|[a, b]| a == b);
                unless(cells.len() >= fewest, &format!("needs at least {fewest} cells"))
                    .or(stutter.map(|[cell, _]| format!("has {cell} twice running")))
            }
            Layout::Neighbours | Layout::DirectedNeighbours => unless(
                matches!(apart(cells), Some((0, 1) | (1, 0))),
                "needs two cells that share a side",
            ),
            Layout::Square => unless(is_square(cells), "needs the four cells around a corner"),
            Layout::TwoGroups => {
                let is_paired = !cells.is_empty() && cells.len().is_multiple_of(2);
                unless(is_paired, "needs two groups with equally many cells")
            }
            Layout::RowOrColumn => {
                let is_straight = matches!(apart(cells), Some((0, 1..) | (1.., 0)));
                unless(is_straight, "needs the two ends of a row or a column")
            }
            Layout::Diagonal => {
                let is_diagonal = apart(cells).is_some_and(|(rows, columns)| rows == columns);
                unless(is_diagonal, "needs the two ends of a diagonal")
            }
        }
    }

    /// What is wrong with cells that have no [`Layout::fault`] on this grid, if anything.
    pub(super) fn fault_on(self, cells: &[Coordinates], shape: Shape) -> Option<String> {
        let size = shape.size();
        if let Some(cell) = cells.iter().find(|&&cell| shape.cell_at(cell).is_none()) {
            return Some(format!("has {cell}, which is off the {size}x{size} grid"));
        }
        let is_end = |line: usize| line == 0 || line == size - 1;
        let reaches_edges = match (self, cells) {
            (Layout::RowOrColumn, _) => apart(cells).is_some_and(|(a, b)| a + b == size - 1),
            (Layout::Diagonal, [a, b]) if a == b => is_end(a.row) && is_end(a.column),
            (Layout::Diagonal, &[a, b]) => {
                let stops =
                    |line: usize, from: usize| line == if line < from { 0 } else { size - 1 };
                let is_last = |a: Coordinates, b: Coordinates| {
                    stops(a.row, b.row) || stops(a.column, b.column)
                };
                is_last(a, b) && is_last(b, a)
            }
            _ => true,
        };
        (!reaches_edges).then(|| "must run from edge to edge".to_owned())
    }

    /// All the cells of a rule that names these.
    pub(super) fn cells(self, named: &[Coordinates], shape: Shape) -> Vec<Cell> {
        let (Layout::RowOrColumn | Layout::Diagonal, &[from, to]) = (self, named) else {
            return named.iter().map(|at| shape.cell(at.row, at.column)).collect();
        };
        let along = |from: usize, to: usize, steps| match to > from {
            true => to.min(from + steps),
            false => to.max(from.saturating_sub(steps)),
        };
        let length = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
        let cell = |i| shape.cell(along(from.row, to.row, i), along(from.column, to.column, i));
        (0..=length).map(cell).collect()
    }

    /// The least of the lists that state the same rule as this one.
    pub(super) fn least(self, cells: &[Coordinates]) -> Vec<Coordinates> {
        let mut least = cells.to_vec();
        match self {
            Layout::Set
            | Layout::Multiset
            | Layout::Neighbours
            | Layout::Square
            | Layout::Diagonal => {
                least.sort_unstable();
            }
            Layout::Line(_) if cells.iter().rev().lt(cells) => least.reverse(),
            Layout::TwoGroups => {
                let (ones, others) = cells.split_at(cells.len() / 2);
                let pairs = ones.iter().zip(others).map(|(&a, &b)| (a.min(b), a.max(b)));
                let (ones, others): (Vec<_>, Vec<_>) =
                    BTreeSet::from_iter(pairs).into_iter().unzip();
                least = [ones, others].concat();
            }
            Layout::WholeGrid
            | Layout::Line(_)
            | Layout::DirectedLine(_)
            | Layout::DirectedNeighbours
            | Layout::RowOrColumn => {}
        }
        least
    }
}

/// A cell that is named twice.
pub(super) fn repeated(cells: &[Coordinates]) -> Option<Coordinates> {
    cells.iter().enumerate().find(|&(i, cell)| cells[..i].contains(cell)).map(|(_, &cell)| cell)
}

/// The rows and the columns between the cells, if there are two.
fn apart(cells: &[Coordinates]) -> Option<(usize, usize)> {
    let [a, b] = cells else { return None };
    Some((a.row.abs_diff(b.row), a.column.abs_diff(b.column)))
}

fn is_square(cells: &[Coordinates]) -> bool {
    let Some(&Coordinates { row, column }) = cells.iter().min() else { return false };
    let at = |(down, right)| Coordinates { row: row + down, column: column + right };
    cells.len() == 4 && [(0, 1), (1, 0), (1, 1)].map(at).iter().all(|cell| cells.contains(cell))
}
