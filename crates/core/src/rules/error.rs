//! Why some rules describe no grid.

use crate::{Rules, Shape};

/// Why some rules describe no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum RulesError {
    #[error(
        "there is no {0}x{0} grid: a size is a box's rows times its columns, up to 25, \
         such as 4, 6, 8, 9, 10, 12, 16 or 25"
    )]
    Size(usize),
    #[error(
        "a {height}x{width} box does not work: it needs two rows, two columns and at most 25 cells"
    )]
    Box { height: usize, width: usize },
    #[error("a box is written as rows by columns, such as 2x3")]
    BoxSyntax,
    #[error("a {0}x{0} grid has no boxes, so it needs a jigsaw's regions")]
    NoBoxes(usize),
    #[error("windoku needs square boxes, and these are {0}")]
    Windows(Shape),
    #[error("the region map has {0} cells; it needs one symbol for each cell, 81 for a 9x9 grid")]
    RegionMapLength(usize),
    #[error("the region map is for a {map}x{map} grid, but this one is {grid}x{grid}")]
    RegionMapSize { map: usize, grid: usize },
    #[error("region {symbol:?} has {found} {}, need {size}", if *found == 1 { "cell" } else { "cells" })]
    RegionArea { symbol: char, found: usize, size: usize },
    #[error("unknown rule {0:?}")]
    UnknownRule(String),
    #[error("the rule {rule:?} {fault}")]
    BadRule { rule: String, fault: String },
    #[error(
        "there are too many rules: the limit is {} rules, which cover {} cells in all",
        Rules::MAX_CONSTRAINTS,
        Rules::MAX_NAMED_CELLS
    )]
    TooManyRules,
}

impl RulesError {
    /// `fault` goes on from the rule as its subject: `needs two cells`.
    pub(super) fn bad_rule(rule: impl ToString, fault: impl Into<String>) -> RulesError {
        RulesError::BadRule { rule: clipped(&rule.to_string()), fault: fault.into() }
    }

    pub(super) fn unknown_rule(name: &str) -> RulesError {
        RulesError::UnknownRule(clipped(name))
    }
}

fn clipped(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
