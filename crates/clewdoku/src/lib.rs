//! A very fast Sudoku engine: solve, explain, rate, make and print puzzles of any size.
//!
//! ```
//! use clewdoku::{Goal, Outcome, Solver};
//!
//! let puzzle = clewdoku::parse(
//!     ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.",
//! )?;
//! let Outcome::Unique(solution) = Solver::default().solve(&puzzle, Goal::Unique) else {
//!     panic!("this puzzle has exactly one solution");
//! };
//! assert!(solution.to_string().starts_with("361954287"));
//! # Ok::<(), clewdoku::ParseError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read one puzzle, or a file of them | [`parse`], [`Reader`] |
//! | build one | [`Puzzle`], [`Grid`], [`Geometry`], [`Rules`] |
//! | solve, count, list solutions, find what is wrong | [`Solver`] |
//! | solve many | [`Solver::solve_each`] |
//! | explain, hint, list the steps available, verify a path, judge bare claims | [`Explainer`] |
//! | keep a player's entries and notes | [`Game`] |
//! | rate and analyse | [`Rater`] |
//! | make puzzles to order, or mend a draft | [`Generator`], [`Setter`] |
//! | search from some puzzles for harder ones | `Climber` |
//! | tell whether puzzles are the same but for their looks | [`canonical`], [`Fingerprint`], [`PuzzleSet`], [`shuffle`] |
//! | draw a puzzle or a step, illustrate a solution | [`Picture`], [`Walkthrough`] |
//! | make a newspaper's dated series, and print it | [`Daily`], [`PrintStyle`], [`Label`] |
//! | make a book | `Book`, `Design` |
//! | bound or cancel the work | [`Budget`] |
//! | write a puzzle down | [`Target`], [`Writer`], [`Cnf`] |
//!
//! The Cargo features `threads`, `sat` (the SAT engine), `compression` (gzip and
//! zstd input), `photo` (photographs as input), `pdf` and `png` are on by default.

mod advice;
#[cfg(feature = "pdf")]
mod book;
mod date;
mod explain;
mod game;
#[doc(hidden)]
pub mod internal;
#[doc(hidden)]
pub mod job;
mod label;
mod make;
mod obstacle;
mod parse;
#[cfg(feature = "photo")]
mod photo;
#[cfg(feature = "threads")]
mod pipeline;
mod rate;
mod reader;
mod solution;
mod staged;

#[cfg(feature = "pdf")]
pub use book::{Book, BookError};
pub use clewdoku_core::{
    Breach, Budget, Cancel, Candidates, Cell, CellSet, Clash, Constraint, Coordinates, Count,
    Digit, DigitSet, Digits, GaveUp, Geometry, Grid, House, HouseKind, HouseName, Puzzle,
    PuzzleError, Regions, RuleKind, Rules, RulesError, Shape, Symmetry, UnknownName, Variant,
};
pub use clewdoku_formats::{
    Alphabet, Dropped, Format, Notes, OptionsError, ReadError, ReadOptions, Record, Target,
    Unwritable, Writer, page_link,
};
pub use clewdoku_generate::{
    Change, GeneratorVersion, Neighbourhood, Pattern, PatternError, Prospect, RuleFamily,
    Shortfall, Suggestion, Wish, WishError, shuffle,
};
pub use clewdoku_isomorph::{Fingerprint, PuzzleSet, automorphisms, canonical};
pub use clewdoku_logic::{
    Candidate, Claim, Highlights, Level, Link, Method, Notation, Nudge, Part, Path, PencilWork,
    Position, ProofLine, Role, Spelled, Step, Symbols, Tally, Technique, Techniques, Way,
};
pub use clewdoku_rating::{Difficulty, Grade, GradeError, Values, ValuesError};
#[cfg(feature = "pdf")]
pub use clewdoku_render::book::{
    Binding, Cover, CoverColour, CoverPicture, Design, Labels, Mix, Paper, Placement, Printer,
    Section, Sources, TextPage, Wording,
};
pub use clewdoku_render::{DesignError, Length, PageSize};
#[cfg(any(feature = "pdf", feature = "png"))]
pub use clewdoku_render::{Fonts, RenderError};
pub use clewdoku_render::{Picture, PrintStyle, Walkthrough};
pub use clewdoku_search::{
    Cnf, Covers, Engine, Event, ExactCover, ExactCoverError, Flaw, Goal, Outcome, Solutions,
    Solver, VectorPath, VectorPathError, Verdict, Work,
};
pub use date::{Date, DateError};
pub use explain::{
    Audit, Explainer, Hint, Judgement, Lesson, Practice, Rejection, Transcript, TranscriptError,
    Transcripts, Truth, UnreadableClaim, Variety, Worksheet, position, read_claims,
};
pub use game::{Game, GameError, Move, Progress};
pub use label::{Label, LabelError, LabelFields};
#[cfg(feature = "threads")]
pub use make::{Climbed, Climber, Height, Measure};
pub use make::{Daily, DailyPuzzle, Generator, Issue, Setter, Week, WeekError};
pub use obstacle::{Mistake, Obstacle};
pub use parse::{ParseError, parse, parse_record};
pub use rate::{Analysis, Rater};
pub use reader::Reader;
pub use solution::{WrongSolution, canonical_record, shuffle_record};

/// The scale of Sudoku Explainer 1.2.1, for [`Rater::rate_se`].
pub mod se {
    pub use clewdoku_se::{Options, Rating, RatingError, Ratings, Rule, Spread, Step, Until};
}

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
