//! Steps, and the hints, paths and lessons that are made of them.

use clewdoku::job::Status;

use super::{Cell, Digit, House, Level, Role, Technique};
use crate::game::GameJson;

replies! {
    struct Candidate {
        pub(crate) cell: Cell,
        pub(crate) digit: Digit,
    }

    /// An inference. A strong link makes `to` true, and a weak one makes it false.
    struct Link {
        pub(crate) from: Vec<Candidate>,
        pub(crate) to: Vec<Candidate>,
        pub(crate) is_strong: bool,
    }

    /// What a picture of a step shows, besides its conclusions.
    struct Highlights {
        pub(crate) houses: Vec<HighlightedHouse>,
        pub(crate) cells: Vec<HighlightedCell>,
        /// Draw only those that the position has, as candidates or as digits.
        pub(crate) candidates: Vec<HighlightedCandidate>,
        pub(crate) links: Vec<Link>,
    }

    struct HighlightedHouse {
        #[serde(flatten)]
        pub(crate) house: House,
        pub(crate) role: Role,
    }

    struct HighlightedCell {
        pub(crate) cell: Cell,
        pub(crate) role: Role,
    }

    struct HighlightedCandidate {
        #[serde(flatten)]
        pub(crate) candidate: Candidate,
        pub(crate) role: Role,
    }

    struct Step {
        pub(crate) technique: Technique,
        pub(crate) name: &'static str,
        pub(crate) level: Level,
        /// The reason and the conclusion, in whole sentences.
        pub(crate) text: String,
        /// A chain, in Eureka notation.
        pub(crate) eureka: Option<String>,
        /// The lines of a proof that the text only sums up.
        pub(crate) proof: Vec<String>,
        pub(crate) placements: Vec<Candidate>,
        pub(crate) eliminations: Vec<Candidate>,
        pub(crate) nudge: Nudge,
        pub(crate) highlights: Highlights,
        /// What the parts of the highlights are called.
        pub(crate) legend: Vec<Part>,
        /// The proof or else the text, line by line. It is empty for a short step.
        pub(crate) outline: Vec<ProofLine>,
    }

    /// The highlights of one kind and role, and their name, such as `"pivot"`.
    struct Part {
        #[cfg_attr(
            feature = "typescript",
            ts(type = r#""houses" | "cells" | "candidates" | "strong-links" | "weak-links""#)
        )]
        pub(crate) kind: &'static str,
        /// Links have none.
        pub(crate) role: Option<Role>,
        pub(crate) name: &'static str,
    }

    /// One line of a step's reasoning, and what it names.
    struct ProofLine {
        /// The number by which later lines cite it.
        pub(crate) number: Option<usize>,
        /// How many inner suppositions it is within.
        pub(crate) depth: usize,
        pub(crate) text: String,
        pub(crate) cells: Vec<Cell>,
        pub(crate) digits: Vec<Digit>,
        /// Their names, as in `House`.
        pub(crate) houses: Vec<String>,
    }

    /// Where to look, without giving the step away.
    struct Nudge {
        pub(crate) text: String,
        pub(crate) houses: Vec<House>,
    }

    struct Mistake {
        #[serde(flatten)]
        pub(crate) candidate: Candidate,
        #[cfg_attr(feature = "typescript", ts(type = r#""wrong-entry" | "wrongly-struck""#))]
        pub(crate) kind: &'static str,
    }

    struct Hint {
        pub(crate) mistakes: Vec<Mistake>,
        /// The mistakes in words.
        pub(crate) reason: String,
        /// The next step once they are taken back, unless the grid is full or no technique has one.
        pub(crate) step: Option<Step>,
        /// The steps that the next digit needs, from `step` to the one that places it.
        pub(crate) steps: Vec<Step>,
    }

    struct Path {
        pub(crate) steps: Vec<Step>,
        /// Whether the steps fill the grid.
        pub(crate) is_complete: bool,
    }

    /// What `judge` says of a list of placements and eliminations.
    struct Judgement {
        /// `rejected` unless all are true. Then `solved` if they fill the grid, `stuck` if none is
        /// new, and otherwise `valid`.
        #[cfg_attr(feature = "typescript", ts(type = "Status"))]
        pub(crate) status: Status,
        pub(crate) claims: Vec<JudgedClaim>,
        /// The digits that the true ones place.
        pub(crate) placed: usize,
        /// The blanks that they leave.
        pub(crate) blanks: usize,
    }

    struct JudgedClaim {
        /// As in `r1c2=5` and `r3c4<>7`, or the text that could not be read.
        pub(crate) text: String,
        #[cfg_attr(feature = "typescript", ts(type = r#""placement" | "elimination" | null"#))]
        pub(crate) kind: Option<&'static str>,
        pub(crate) candidate: Option<Candidate>,
        #[cfg_attr(feature = "typescript", ts(type = r#""true" | "known" | "false" | "undecided" | "unreadable""#))]
        pub(crate) verdict: &'static str,
        /// The simplest that yields it in one step.
        pub(crate) technique: Option<Technique>,
        /// If easier techniques reach it in several steps, the hardest of those.
        pub(crate) indirectly: Option<Technique>,
    }

    struct Lesson {
        pub(crate) paragraphs: Vec<String>,
        /// An example, and the technique's step in it.
        #[cfg_attr(feature = "typescript", ts(type = "Required<Game>"))]
        pub(crate) game: GameJson,
        pub(crate) step: Step,
        /// The forms of the technique, if it has several. The first has that example.
        pub(crate) varieties: Vec<Variety>,
    }

    /// A form of a technique, such as `"Type 1"`, with an example.
    struct Variety {
        pub(crate) name: &'static str,
        #[cfg_attr(feature = "typescript", ts(type = "Required<Game>"))]
        pub(crate) game: GameJson,
        pub(crate) step: Step,
    }

    struct Practice {
        #[cfg_attr(feature = "typescript", ts(type = "Required<Game>"))]
        pub(crate) game: GameJson,
        /// The technique's steps there, simplest first.
        pub(crate) steps: Vec<Step>,
    }
}

impl Candidate {
    pub(crate) fn of(candidate: clewdoku::Candidate, shape: clewdoku::Shape) -> Candidate {
        Candidate { cell: Cell::at(candidate.cell, shape), digit: Digit(candidate.digit) }
    }

    pub(crate) fn all(some: &[clewdoku::Candidate], shape: clewdoku::Shape) -> Vec<Candidate> {
        some.iter().map(|&candidate| Candidate::of(candidate, shape)).collect()
    }
}

impl Mistake {
    pub(crate) fn of(mistake: clewdoku::Mistake, shape: clewdoku::Shape) -> Mistake {
        Mistake { candidate: Candidate::of(mistake.candidate(), shape), kind: mistake.kind() }
    }
}
