//! The replies as JavaScript has them, with cells as indices and grids as arrays. TypeScript's
//! declarations are generated from these types, so their comments are the package's reference.

use clewdoku::DigitSet;
use clewdoku::job::{SolutionCount, StatedRules, Status};
use serde::Serialize;

use crate::game::GameJson;

/// Makes each type serialisable, and lists it for TypeScript.
macro_rules! replies {
    ($($(#[$meta:meta])* $kind:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Serialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub(crate) $kind $name $body
        )*

        #[cfg(feature = "typescript")]
        pub(crate) fn declarations(config: &ts_rs::Config) -> Vec<String> {
            let mut all = value_declarations(config);
            all.extend([$(crate::typescript::declaration::<$name>(config)),*]);
            all
        }
    };
}

/// The same for types that only give a value its name.
macro_rules! values {
    ($($(#[$meta:meta])* $name:ident($inner:ty) = $typescript:literal;)*) => {
        $(
            #[derive(Serialize)]
            #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = $typescript))]
            $(#[$meta])*
            pub(crate) struct $name(pub(crate) $inner);
        )*

        #[cfg(feature = "typescript")]
        fn value_declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(crate::typescript::declaration::<$name>(config)),*]
        }
    };
}

values! {
    /// A cell's index, from 0, row by row.
    Cell(usize) = "number";
    /// From 1 to the size of the grid.
    Digit(clewdoku::Digit) = "number";
    /// A digit for each cell, or 0 for a blank.
    Grid(Vec<u8>) = "number[]";
    /// Some digits for each cell.
    Marks(Vec<DigitSet>) = "Digit[][]";
    /// One of the catalogue's `variants`, such as `"diagonal"`.
    Variant(&'static str) = "string";
    /// The id of one of the catalogue's `techniques`, such as `"x-wing"`.
    Technique(clewdoku::Technique) = "string";
    /// One of the catalogue's `engines`, such as `"dlx"`.
    EngineName(&'static str) = "string";
    /// What a pattern is made of, its other side, and what sets it apart, such as a fin or a pivot.
    Role(clewdoku::Role) = r#""main" | "counter" | "special""#;
}

/// Its declaration lists the levels, so it is not written from this type.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Level(&'static str);

replies! {
    struct Catalogue {
        pub(crate) levels: Vec<Level>,
        pub(crate) grades: Vec<u8>,
        pub(crate) variants: Vec<Variant>,
        /// What a wish can have in `with`.
        pub(crate) families: Vec<Family>,
        pub(crate) symmetries: Vec<&'static str>,
        /// What `write` takes.
        pub(crate) formats: Vec<&'static str>,
        /// The algorithms that can search. The first is the default, and the fastest.
        pub(crate) engines: Vec<EngineName>,
        /// Easiest first.
        pub(crate) techniques: Vec<TechniqueEntry>,
        /// Every kind of rule.
        pub(crate) kinds: Vec<KindEntry>,
    }

    /// A kind of rule, with all that it takes to draw one.
    struct KindEntry {
        /// As in a rule's text, such as `cage`.
        pub(crate) name: &'static str,
        /// Such as `Killer cages`.
        pub(crate) title: &'static str,
        /// What its example asks of a player.
        pub(crate) sentence: String,
        /// Rules for a 9x9 grid that show it.
        pub(crate) example: &'static str,
        pub(crate) placement: Placement,
        pub(crate) number: Option<RuleNumber>,
    }

    /// Where the rules of a kind lie. A later release may add more.
    enum Placement {
        /// On the whole grid.
        Grid,
        /// On a map of regions.
        Regions,
        /// On some cells together.
        Group,
        /// On each of some cells.
        Marks,
        /// Along cells in order.
        Line,
        /// On two cells that share a side.
        Edge,
        /// On the four cells around a corner.
        Corner,
        /// On two groups of cells, which correspond in their order.
        Pairs,
        /// Along a row or a column, named by its ends.
        Side,
        /// Along a diagonal, named by its ends.
        Diagonal,
    }

    /// The number that the rules of a kind have.
    struct RuleNumber {
        /// Such as `total`.
        pub(crate) name: String,
        pub(crate) is_optional: bool,
        /// Whether it is several of the grid's digits.
        pub(crate) is_digits: bool,
    }

    /// A cage, line, dot or other rule.
    struct Constraint {
        pub(crate) kind: &'static str,
        pub(crate) numbers: Vec<u32>,
        /// Those that its text names.
        pub(crate) cells: Vec<Cell>,
        /// As in `"cage:9:r1c1-r1c2"`.
        pub(crate) text: String,
        /// As in `"the 9 cage at r1c1"`.
        pub(crate) phrase: String,
    }

    /// A kind of rule that new puzzles can be made with, or two that go together.
    struct Family {
        pub(crate) name: &'static str,
        /// What its rules ask of a player on a 9x9 grid.
        pub(crate) sentences: Vec<Sentence>,
    }

    struct TechniqueEntry {
        pub(crate) id: Technique,
        pub(crate) name: &'static str,
        /// Its other names, written as ids.
        pub(crate) aliases: &'static [&'static str],
        pub(crate) level: Level,
        /// What each of its steps adds to a score.
        pub(crate) value: u32,
    }

    struct Reading {
        /// Complete pencil marks come as `struck`, with `isFilledIn` and `notesAreComplete`. Partial
        /// ones are `notes`.
        #[cfg_attr(feature = "typescript", ts(type = "Required<Game>[]"))]
        pub(crate) games: Vec<GameJson>,
        /// One for each game.
        pub(crate) labels: Vec<Label>,
        /// Why each of the other records could not be read.
        pub(crate) errors: Vec<String>,
        /// Choices that the reader had to make.
        pub(crate) warnings: Vec<String>,
        /// Whether reading stopped at the limit.
        pub(crate) has_more: bool,
    }

    /// What tells one game of a file from the others.
    struct Label {
        /// Its place among the records, good and bad, from 0.
        pub(crate) index: usize,
        /// The text that stands beside it.
        pub(crate) annotation: String,
        pub(crate) title: Option<String>,
        pub(crate) author: Option<String>,
    }

    struct House {
        /// As a step's text has it: `"row 3"`.
        pub(crate) name: String,
        pub(crate) cells: Vec<Cell>,
    }

    struct LayoutHouse {
        pub(crate) name: String,
        /// Row, column, box or region, diagonal, window or disjoint group.
        pub(crate) kind: &'static str,
        pub(crate) cells: Vec<Cell>,
    }

    /// All that is needed to draw a puzzle.
    struct Layout {
        pub(crate) size: usize,
        #[cfg_attr(feature = "typescript", ts(type = "Rules & { variants: Variant[] }"))]
        pub(crate) rules: StatedRules,
        /// The rules that are in the `text` of those.
        pub(crate) constraints: Vec<Constraint>,
        /// How each digit is written, from 1 up.
        pub(crate) symbols: Vec<&'static str>,
        pub(crate) givens: Grid,
        /// The puzzle with all its rules, and no givens.
        pub(crate) blank: String,
        /// The greatest of the catalogue's `symmetries` that the givens have.
        pub(crate) symmetry: &'static str,
        /// Whether the puzzle itself rules out candidates.
        pub(crate) is_candidate_grid: bool,
        pub(crate) houses: Vec<LayoutHouse>,
        /// For each cell, the cells that must differ from it.
        pub(crate) peers: Vec<Vec<Cell>>,
        pub(crate) drawing: Drawing,
        /// What the further rules ask of a player.
        pub(crate) sentences: Vec<Sentence>,
    }

    /// A grid's rules for SVG. Lengths are thousandths of a cell, from the grid's top left corner.
    struct Drawing {
        /// The room that clues take to the left of the grid, above it, to its right and below it.
        pub(crate) margins: [i32; 4],
        /// The left, top, right and bottom of the part of a cell that is free for marks, unless all is.
        pub(crate) pad: Option<[i32; 4]>,
        /// The path of the heavy lines.
        pub(crate) walls: String,
        /// The path of the diagonals that are houses.
        pub(crate) diagonals: String,
        /// Tints on whole cells.
        pub(crate) shades: Vec<Figure>,
        /// What lies under the grid's lines.
        pub(crate) under: Vec<Figure>,
        /// What lies over them.
        pub(crate) over: Vec<Figure>,
    }

    /// A path that is filled or stroked, or some text.
    struct Figure {
        /// Empty for text.
        pub(crate) path: String,
        /// Empty for a path.
        pub(crate) text: String,
        /// The middle of the text.
        pub(crate) at: [i32; 2],
        /// The size of the text, or the width of a round pen. A path of size 0 is filled.
        pub(crate) size: i32,
        /// The lengths of a dash and of a gap.
        pub(crate) dashes: Option<[i32; 2]>,
        /// paper, ink, white, black, grey, red, orange, yellow, green, teal, blue, violet or pink.
        pub(crate) colour: &'static str,
        /// So many hundredths of the colour are mixed with the paper.
        pub(crate) strength: u8,
    }

    /// What one kind of rule asks of a player.
    struct Sentence {
        /// The rule's name, such as `cage`.
        pub(crate) kind: &'static str,
        /// Such as `Killer cages`.
        pub(crate) title: &'static str,
        pub(crate) text: String,
    }

    /// What can be seen in a game without solving it.
    struct Survey {
        /// The givens and the entries.
        pub(crate) digits: Grid,
        /// In each blank, the digits that no peer holds and that are not struck out.
        pub(crate) candidates: Marks,
        /// The cells that hold the same digit as a peer, or break a rule together, even one that has a
        /// few blanks.
        pub(crate) conflicts: Vec<Cell>,
        pub(crate) is_solved: bool,
    }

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

    struct Suggestion {
        #[cfg_attr(feature = "typescript", ts(type = r#""add" | "drop" | "change""#))]
        pub(crate) change: &'static str,
        /// The clues that are dropped, or else the new ones.
        pub(crate) changed: Vec<Candidate>,
        /// The change, such as `"add 5 in r1c2"`.
        pub(crate) text: String,
        /// The draft after it.
        pub(crate) puzzle: String,
        pub(crate) solutions: Count,
        /// Its level, if it is valid.
        pub(crate) level: Option<Level>,
    }
}

pub(crate) fn cells(cells: impl IntoIterator<Item = clewdoku::Cell>) -> Vec<Cell> {
    cells.into_iter().map(|cell| Cell(cell.index())).collect()
}

impl Cell {
    pub(crate) fn at(at: clewdoku::Coordinates, shape: clewdoku::Shape) -> Cell {
        Cell(shape.cell(at.row, at.column).index())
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

impl From<&clewdoku::Grid> for Grid {
    fn from(grid: &clewdoku::Grid) -> Grid {
        Grid(grid.values().to_vec())
    }
}

impl From<clewdoku::Level> for Level {
    fn from(level: clewdoku::Level) -> Level {
        Level(level.name())
    }
}

impl From<SolutionCount> for Count {
    fn from(SolutionCount { count, exact }: SolutionCount) -> Count {
        Count { count, is_exact: exact }
    }
}
