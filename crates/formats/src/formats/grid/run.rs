//! Grids with nothing between them, which only counting tells apart.
//!
//! One row too few or too many shifts every grid after it into a plausible wrong puzzle, and that
//! shows only at the end. So the grids of a run are held until it has come out even.

use std::mem;

use super::Row;
use crate::error::Fault;
use crate::{ReadError, limits};

/// What some rows turned out to be.
pub(crate) enum Found {
    /// A grid, with as many rows as it needs.
    Grid(Vec<Row>),
    /// One puzzle each.
    Lines(Vec<Row>),
    Broken(ReadError),
    /// A choice that had to be made about the next grid.
    Doubt(&'static str),
}

#[derive(Default)]
pub(super) struct Run {
    held: Vec<Found>,
    /// The rows of its grids, with those that could be held no longer, and the line of the first.
    rows: usize,
    first_line: u64,
    /// What is settled, in order.
    pub(super) found: Vec<Found>,
}

impl Run {
    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub(super) fn doubt(&mut self, warning: &'static str) {
        self.held.push(Found::Doubt(warning));
    }

    pub(super) fn add(&mut self, grid: Vec<Row>) {
        if self.is_empty() {
            self.first_line = grid[0].line.number();
        }
        if (self.rows / grid.len()).is_multiple_of(limits::RUN) && !self.is_empty() {
            self.found.append(&mut self.held);
        }
        self.rows += grid.len();
        self.held.push(Found::Grid(grid));
    }

    /// Ends a run that came out even.
    pub(super) fn end(&mut self) {
        self.found.append(&mut self.held);
        self.rows = 0;
    }

    /// Ends it with something that is no part of it.
    pub(super) fn end_with(&mut self, other: Found) {
        self.end();
        self.found.push(other);
    }

    /// Ends it with rows that are left over.
    pub(super) fn end_uneven(&mut self, rest: &[Row], size: usize) {
        let (rows, first_line) = (mem::take(&mut self.rows) + rest.len(), self.first_line);
        let fault = Fault::new(format!(
            "{rows} rows in a run from line {first_line}, need {size} for each grid"
        ));
        let help =
            "a row is lost or extra, or a title looks like one; part the grids with empty lines";
        self.held.clear();
        self.found.push(Found::Broken(fault.help(help).on(&rest[rest.len() - 1].line)));
    }
}
