//! The ways to write pencil marks.

use std::fmt;

/// How pencil marks are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// A cell's candidates, as small digits.
    #[default]
    Subscript,
    /// A dot for each candidate, in that digit's own part of the cell.
    Dots,
    /// The digits that a cell cannot be. Progress only adds to them, so nothing is rubbed out.
    Negative,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = &[Notation::Subscript, Notation::Dots, Notation::Negative];

    /// The name that it has on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Notation::Subscript => "subscript",
            Notation::Dots => "dots",
            Notation::Negative => "negative",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

clewdoku_core::parse_by_name!(Notation, "notation");
