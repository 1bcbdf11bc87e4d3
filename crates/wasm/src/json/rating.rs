//! Ratings, and the puzzles that are chosen by them.

use clewdoku::job::Status;

use super::{Level, Technique};

replies! {
    struct Difficulty {
        pub(crate) level: Level,
        /// From 1 to 9, by the effort and the hardest technique. Newspapers print 1 to 5.
        pub(crate) grade: u8,
        /// The sum of the values of the steps.
        pub(crate) score: u64,
        /// A typical solver's time, as a multiple of their time on a typical easy puzzle.
        pub(crate) effort: f64,
        pub(crate) hardest: Option<Technique>,
        /// How often the path uses each technique.
        #[cfg_attr(feature = "typescript", ts(type = "Record<Technique, number>"))]
        pub(crate) techniques: std::collections::BTreeMap<clewdoku::Technique, usize>,
    }

    /// Sudoku Explainer's ratings: the hardest step, the hardest up to a placement, and the first.
    struct SeRatings {
        pub(crate) er: f64,
        pub(crate) ep: f64,
        pub(crate) ed: f64,
    }

    /// Some of a list's puzzles, by their places in it.
    struct Selection {
        /// Those that are kept, in order.
        pub(crate) indices: Vec<usize>,
        /// Those that could not be read or rated. `filter` leaves them out, and `sort` puts them last.
        pub(crate) unrated: Vec<Unrated>,
    }

    struct Unrated {
        pub(crate) index: usize,
        #[cfg_attr(feature = "typescript", ts(type = "Status"))]
        pub(crate) status: Status,
        pub(crate) reason: String,
    }
}
