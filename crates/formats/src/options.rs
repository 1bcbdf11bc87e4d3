//! What a caller may know about the input that its text does not say.

use clewdoku_core::{Constraint, Geometry, Regions, Rules, RulesError, Shape, Variant};

use crate::Alphabet;
use crate::error::Fault;
use crate::tag::Tag;

/// How to read. By default everything is taken from the text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The only format to accept.
    pub format: Option<Format>,
    /// The rows of each grid. Otherwise the first puzzle sets the size for the rest.
    pub size: Option<usize>,
    /// The boxes of each grid. Otherwise borders show them, or they are wide rather than tall.
    pub shape: Option<Shape>,
    /// Rules for every puzzle, on top of those that it carries.
    pub variants: Vec<Variant>,
    /// Jigsaw regions for every puzzle.
    pub regions: Option<Regions>,
    /// Cages, lines and other rules for every puzzle, on top of those that it carries.
    pub constraints: Vec<Constraint>,
    /// The symbols that stand for the digits.
    pub alphabet: Option<Alphabet>,
}

/// Why some options state no rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionsError(String);

impl From<Fault> for OptionsError {
    fn from(fault: Fault) -> OptionsError {
        OptionsError(fault.in_one_line())
    }
}

impl From<RulesError> for OptionsError {
    fn from(error: RulesError) -> OptionsError {
        OptionsError(error.to_string())
    }
}

impl ReadOptions {
    /// These options with more rules, written as they are after `#rules=`.
    pub fn with_rules(mut self, text: &str) -> Result<ReadOptions, OptionsError> {
        fn merge<T: PartialEq>(
            what: &str,
            own: &mut Option<T>,
            new: Option<T>,
        ) -> Result<(), OptionsError> {
            if own.is_some() && new.is_some() && *own != new {
                return Err(OptionsError(format!("the rules state {what} twice, and differently")));
            }
            *own = new.or(own.take());
            Ok(())
        }
        let tag = Tag::parse(text.strip_prefix("#rules=").unwrap_or(text))?;
        merge("the boxes", &mut self.shape, tag.shape)?;
        merge("the regions", &mut self.regions, tag.regions)?;
        merge("the alphabet", &mut self.alphabet, tag.alphabet)?;
        self.variants.extend(tag.variants);
        self.constraints.extend(tag.constraints);
        Ok(self)
    }

    /// The geometry that they state. `rows` is the size of the grid, if that is known from elsewhere.
    /// If nothing tells the size, it is 9.
    pub fn geometry(&self, rows: Option<usize>) -> Result<Geometry, OptionsError> {
        self.conflict().map_or(Ok(()), Err)?;
        let size = match (rows, self.sizes().next()) {
            (Some(rows), Some((option, size))) if rows != size => {
                return Err(OptionsError(format!(
                    "the grid is {rows}x{rows}, but {option} says {size}x{size}"
                )));
            }
            (Some(size), _) | (_, Some((_, size))) => size,
            (None, None) => Shape::CLASSIC.size(),
        };
        let usual = if self.regions.is_some() { Shape::of_jigsaw } else { Shape::of_size };
        let mut rules = Rules::new(self.shape.map_or_else(|| usual(size), Ok)?);
        rules.variants.extend(&self.variants);
        (rules.regions, rules.constraints) = (self.regions.clone(), self.constraints.clone());
        Ok(Geometry::new(rules)?)
    }

    /// The options that imply a size, each with that size.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let sizes = [
            ("the size option", self.size),
            ("the box option", self.shape.map(Shape::size)),
            ("the regions option", self.regions.as_ref().map(Regions::size)),
        ];
        sizes.into_iter().filter_map(|(name, size)| Some((name, size?)))
    }

    /// The fault of options that no grid can satisfy together.
    pub(crate) fn conflict(&self) -> Option<Fault> {
        let (first, a) = self.sizes().next()?;
        let (second, b) = self.sizes().find(|&(_, size)| size != a)?;
        let cause = format!("{first} is for {a}x{a} grids, but {second} for {b}x{b}");
        Some(Fault::new(cause).help("leave one of them out"))
    }
}

clewdoku_core::named! {
    /// A way in which puzzles are written down.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// One puzzle a line, with or without other text.
        Line = "line",
        /// One row a line, plain or boxed.
        Grid = "grid",
        /// A grid that lists the candidates of each cell.
        Pencil = "pencil",
        /// A place for each candidate of each cell: 729 characters for a 9x9.
        Sukaku = "sukaku",
        /// HoDoKu's library lines.
        Hodoku = "hodoku",
        /// SadMan Sudoku's puzzles and saved games.
        Sdk = "sdk",
        /// SadMan Sudoku's collections, which are lines.
        Sdm = "sdm",
        /// SudoCue's saved games.
        Sdx = "sdx",
        /// Simple Sudoku's puzzles, saved games and clipboard text.
        Ss = "ss",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
        /// A table with a puzzle in each row.
        Csv = "csv",
        /// A range of a spreadsheet, with a cell in each field.
        Sheet = "sheet",
        /// JSON and JSON Lines.
        Json = "json",
        /// An array as a programming language writes it.
        Matrix = "matrix",
        /// Links to our web page, SudokuWiki and Sudoku Exchange.
        Url = "url",
        /// The strings and links of the Interactive Sudoku Solver.
        Iss = "iss",
        /// The JSON and links of f-puzzles, and SudokuPad's links that hold those.
        FPuzzles = "fpuzzles",
        /// The forums' killers: totals and arrows, or JSudoku's numbers.
        Killer = "killer",
    }
}
