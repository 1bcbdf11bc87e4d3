//! The rules of a puzzle as a person states them.

use std::collections::BTreeSet;
use std::fmt;

use crate::{Regions, Shape};

/// A rule on top of rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals hold every digit.
    Diagonal,
    /// So do the windows: extra boxes, one cell in from the edge and one cell apart.
    Windoku,
    /// So do the cells that have the same place in their boxes.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] = &[
        Variant::Diagonal,
        Variant::Windoku,
        Variant::Disjoint,
        Variant::AntiKnight,
        Variant::AntiKing,
    ];

    /// The name that it has in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Diagonal => "diagonal",
            Variant::Windoku => "windoku",
            Variant::Disjoint => "disjoint",
            Variant::AntiKnight => "anti-knight",
            Variant::AntiKing => "anti-king",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

crate::parse_by_name!(Variant, "variant");

/// A shape, variants and jigsaw regions, not yet checked against each other.
/// [`Geometry::new`](crate::Geometry::new) does that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the grid and of its boxes.
    pub shape: Shape,
    /// The further rules.
    pub variants: BTreeSet<Variant>,
    /// A jigsaw's regions, which take the place of the boxes.
    pub regions: Option<Regions>,
}

impl Rules {
    /// Rows, columns and boxes, and nothing more.
    pub const fn new(shape: Shape) -> Rules {
        Rules { shape, variants: BTreeSet::new(), regions: None }
    }

    /// These rules and a variant's.
    #[must_use]
    pub fn with_variant(mut self, variant: Variant) -> Rules {
        self.variants.insert(variant);
        self
    }

    /// These rules with regions in place of the boxes.
    #[must_use]
    pub fn with_regions(self, regions: Regions) -> Rules {
        Rules { regions: Some(regions), ..self }
    }
}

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
    #[error("windoku needs square boxes, and these are {0}")]
    Windows(Shape),
    #[error("the region map has {0} cells; it needs one symbol for each cell, 81 for a 9x9 grid")]
    RegionMapLength(usize),
    #[error("the region map is for a {map}x{map} grid, but this one is {grid}x{grid}")]
    RegionMapSize { map: usize, grid: usize },
    #[error("region {symbol:?} has {found} {}, need {size}", if *found == 1 { "cell" } else { "cells" })]
    RegionArea { symbol: char, found: usize, size: usize },
}
