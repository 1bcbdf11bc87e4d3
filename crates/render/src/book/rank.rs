//! How hard a book says that a puzzle is.

use std::fmt;

use clewdoku_logic::Level;
use clewdoku_rating::Grade;

/// The grades that a book always shows room for: those that newspapers print.
const USUAL_GRADES: usize = 5;

clewdoku_core::named! {
    /// The scale by which a book labels and orders its puzzles.
    #[non_exhaustive]
    pub enum Labels as "scale for labels" {
        /// The tiers of techniques, from easy to extreme.
        Levels = "levels",
        /// The grades for people who buy puzzles, from 1 to 9.
        Grades = "grades",
    }
}

/// A level or a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// In a book of [`Labels::Levels`].
    Level(Level),
    /// In a book of [`Labels::Grades`].
    Grade(Grade),
}

impl Rank {
    /// The key of its name in the wording.
    pub(super) fn key(self) -> String {
        self.to_string().replace(' ', "-")
    }

    /// Its place on its scale, from 1.
    pub(super) fn number(self) -> usize {
        match self {
            Rank::Level(level) => level as usize + 1,
            Rank::Grade(grade) => grade.number().into(),
        }
    }

    /// The length of the scale in a book whose hardest puzzle has this rank.
    pub(super) fn scale_length(self) -> usize {
        match self {
            Rank::Level(_) => Level::ALL.len(),
            Rank::Grade(_) => self.number().max(USUAL_GRADES),
        }
    }
}

/// `hard`, or `grade 3`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rank::Level(level) => level.fmt(f),
            Rank::Grade(grade) => write!(f, "grade {grade}"),
        }
    }
}
