//! What the paper method costs in counting, marking up and rubbing out.

use clewdoku_core::{CellSet, Coordinates, HouseName};
use serde::Serialize;

use crate::Candidate;

/// How a step of the paper method is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Way {
    /// A digit's rows and columns leave it one place in a box.
    #[default]
    CrossHatching,
    /// A run through the digits shows what a house lacks, and where that fits.
    Counting,
    /// A run through the digits shows what one cell cannot be.
    CountingInReverse,
    /// A cell's marks leave it one digit.
    ReadingMarks,
    /// A digit is confined to one line of a box, or to one box of a line.
    Contingency,
    /// A naked or hidden set.
    MatchedCells,
    /// A cage, a line or another such rule, or a sum of houses, limits some cells.
    ReadingRules,
    /// A trial.
    WhatIf,
}

/// The work that goes into one step of the paper method, fruitless looks included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PencilWork {
    /// How the step is found.
    pub way: Way,
    /// The houses that are counted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub houses_counted: Vec<HouseName>,
    /// The cells that are counted in reverse.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells_counted: Vec<Coordinates>,
    /// The cells that get their first marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells_marked: Vec<Coordinates>,
    /// The marks that are written to stay. In negative notation, each is what its cell cannot be.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks_written: Vec<Candidate>,
    /// The marks that are rubbed out for good.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks_rubbed_out: Vec<Candidate>,
    /// The digits that trials enter and take back, in order. The step's proof needs only some.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trial_entries: Vec<Candidate>,
    /// How many marks the trials change and then restore. Each is one written and one rubbed out.
    #[serde(skip_serializing_if = "is_zero")]
    pub trial_marks: usize,
    /// Every cell that has been marked, in this step or before. While it is blank, its marks show
    /// exactly its candidates in the [`Position`](crate::Position). Other cells have no marks.
    #[serde(skip)]
    pub marked: CellSet,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// The totals of some [`PencilWork`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Runs through the digits for a house.
    pub houses_counted: usize,
    /// Runs through the digits, in reverse, for a cell.
    pub cells_counted: usize,
    /// Cells that were ever marked.
    pub cells_marked: usize,
    /// Marks written, in trials too.
    pub marks_written: usize,
    /// Marks rubbed out, in trials too.
    pub marks_rubbed_out: usize,
    /// Digits entered on trial, and taken back.
    pub trial_entries: usize,
}

impl Tally {
    pub(super) fn add(&mut self, work: &PencilWork) {
        self.houses_counted += work.houses_counted.len();
        self.cells_counted += work.cells_counted.len();
        self.cells_marked += work.cells_marked.len();
        self.marks_written += work.marks_written.len() + work.trial_marks;
        self.marks_rubbed_out += work.marks_rubbed_out.len() + work.trial_marks;
        self.trial_entries += work.trial_entries.len();
    }
}
