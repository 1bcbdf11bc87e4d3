//! Games as they are read, and all that a board shows.

use clewdoku::job::StatedRules;

use super::{Cell, Constraint, Grid, Marks};
use crate::game::GameJson;

replies! {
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
}
