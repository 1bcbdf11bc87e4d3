//! What a puzzle's solutions are.

use clewdoku::job::{SolutionCount, Status};

use super::{Candidate, Cell, Digit, EngineName, Grid, Mistake};

replies! {
    /// The reason speaks of the cells. `rejected` means that the solution in the text is wrong.
    #[serde(untagged)]
    enum Verdict {
        Valid {
            #[cfg_attr(feature = "typescript", ts(type = r#""valid""#))]
            status: Status,
            solution: Grid,
        },
        Invalid {
            #[cfg_attr(feature = "typescript", ts(type = r#""multiple" | "none" | "rejected""#))]
            status: Status,
            reason: String,
            cells: Vec<Cell>,
        },
    }

    /// Whether a game's puzzle is valid, and all that is wrong with either.
    struct Report {
        #[cfg_attr(feature = "typescript", ts(type = "Status"))]
        pub(crate) status: Status,
        /// All of the below, in words.
        pub(crate) reason: String,
        /// The cells that the reason speaks of.
        pub(crate) cells: Vec<Cell>,
        /// The only solution, two of several, or none.
        pub(crate) solutions: Vec<Grid>,
        /// The cells in which those two differ.
        pub(crate) differences: Vec<Cell>,
        pub(crate) clashes: Vec<Clash>,
        /// The cells at fault in the solution that the text has.
        pub(crate) wrong_solution: Vec<Cell>,
        /// The player's entries that are in no solution.
        pub(crate) mistakes: Vec<Mistake>,
        /// Whether every clue is needed, if that was asked of a puzzle with one solution.
        pub(crate) minimal: Option<bool>,
        /// The clues that are not. Each can go on its own.
        pub(crate) redundant: Vec<Candidate>,
    }

    /// Two givens that break a rule.
    struct Clash {
        pub(crate) cells: [Cell; 2],
        pub(crate) digit: Digit,
    }

    struct Count {
        pub(crate) count: u64,
        /// If not, counting stopped at the limit.
        pub(crate) is_exact: bool,
    }

    /// The engines on one puzzle.
    struct Comparison {
        /// That of the first engine which did not give up.
        #[cfg_attr(feature = "typescript", ts(type = "Status"))]
        pub(crate) status: Status,
        /// Whether each solution holds, and no answer contradicts another.
        pub(crate) agree: bool,
        pub(crate) engines: Vec<EngineRun>,
    }

    /// One engine's search. Each engine counts its own kind of step.
    struct EngineRun {
        pub(crate) engine: EngineName,
        #[cfg_attr(feature = "typescript", ts(type = "Status"))]
        pub(crate) status: Status,
        pub(crate) nodes: u64,
        pub(crate) guesses: u64,
        pub(crate) propagations: u64,
    }
}

impl From<SolutionCount> for Count {
    fn from(SolutionCount { count, exact }: SolutionCount) -> Count {
        Count { count, is_exact: exact }
    }
}
