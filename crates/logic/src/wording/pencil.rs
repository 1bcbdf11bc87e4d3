//! The words of the paper method, which go before a step's own.

use std::fmt::{self, Formatter};

use super::all_of;
use crate::{PencilWork, Way};

/// More cells than this are marked up without being named.
const MAX_CELLS_NAMED: usize = 9;

pub(super) fn introduce(work: &PencilWork, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(match work.way {
        Way::CrossHatching => "Cross-hatching. ",
        Way::Counting => "Counting. ",
        Way::CountingInReverse => "Counting in reverse. ",
        Way::ReadingMarks => "Reading the marks. ",
        Way::Contingency => "A contingency. ",
        Way::MatchedCells => "Matched cells. ",
        Way::ReadingRules => "Reading the rules. ",
        Way::WhatIf => "What-if. ",
    })?;
    match work.cells_marked.len() {
        0 => Ok(()),
        1..=MAX_CELLS_NAMED => write!(f, "Mark up {}. ", all_of(&work.cells_marked)),
        many => write!(f, "Mark up {many} cells. "),
    }
}
