//! What a format sees in the text, before the rules are known.

use std::sync::Arc;

use clewdoku_core::{Cell, Digit, DigitSet, Grid, Shape};

use crate::alphabet::Alphabet;
use crate::error::{Fault, ReadError};
use crate::input::Line;
use crate::marks::Marks;
use crate::mention::Mention;
use crate::metadata::{Columns, Field};
use crate::symbols::{self, Expected, Symbol};
use crate::tag::Tag;
use crate::unread::Outer;

/// A puzzle, or the reason why an evident attempt at one fails.
pub(crate) type Attempt = Result<Draft, Fault>;

/// What a reader of several lines gives back, in order.
pub(crate) enum Item {
    /// With the line on which it starts.
    Draft(Line<'static>, Box<Draft>),
    Error(ReadError),
    /// For the next record to carry.
    Warning(&'static str),
    /// A value that stands apart from any puzzle, on this line, and may be a rule for it.
    Apart(u64, Field),
    /// Fields, ending on this line, that bear on puzzles which have already been handed on.
    TooLate(u64, Vec<Field>),
}

impl Item {
    pub(crate) fn of(line: u64, draft: Result<Draft, ReadError>) -> Item {
        draft.map_or_else(Item::Error, |draft| Item::Draft(Line::new(line, ""), Box::new(draft)))
    }
}

/// Where the lines of an input have the solution, seen from the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

/// A record in the making. All its parts have the size of `givens`.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) givens: Grid,
    pub(crate) alphabet: Alphabet,
    /// The boxes, if borders show them.
    pub(crate) shape: Option<Shape>,
    /// A player's digits, in cells that have no given.
    pub(crate) entries: Option<Grid>,
    /// The eliminations that are part of the puzzle.
    pub(crate) candidates: Option<Marks>,
    /// The eliminations that are a player's opinion.
    pub(crate) notes: Option<Marks>,
    /// The rules that its format states in a way of its own.
    pub(crate) tag: Tag,
    /// Whether its format leaves no doubt of its size, or that it is a puzzle.
    pub(crate) is_exact: bool,
    pub(crate) unread: Unread,
    /// Where its line has its solution.
    pub(crate) solution: Option<Side>,
    pub(crate) warning: Option<&'static str>,
    pub(crate) looks_rounded: bool,
    /// If it is from a picture, the cells that could be read otherwise.
    pub(crate) doubts: Option<Box<[Cell]>>,
    /// A drawing that repeats none of its rules, and so may stand for another.
    pub(crate) stray_drawing: Option<String>,
}

/// All that the reader had no use for. [`crate::unread`] decides what may be passed over.
#[derive(Clone, Default)]
pub(crate) struct Unread {
    /// The rest of its line, or its annotation.
    pub(crate) text: String,
    /// The other keys of its object, or the other columns of its row.
    pub(crate) fields: Option<Vec<Field>>,
    /// The row that has just those fields.
    pub(crate) row: Option<(Arc<Columns>, String)>,
    pub(crate) outer: Vec<Arc<Outer>>,
    /// Those of prose that is not kept.
    pub(crate) mentions: Vec<Mention>,
    /// Whether we wrote it, as JSON, as our own link or as one for f-puzzles.
    pub(crate) is_ours: bool,
}

impl Draft {
    #[inline]
    pub(crate) fn new(givens: Grid) -> Draft {
        Draft {
            givens,
            alphabet: Alphabet::Digits,
            shape: None,
            entries: None,
            candidates: None,
            notes: None,
            tag: Tag::default(),
            is_exact: false,
            unread: Unread::default(),
            solution: None,
            warning: None,
            looks_rounded: false,
            doubts: None,
            stray_drawing: None,
        }
    }

    /// The grid that a square number of symbols spell, or the index of the one at fault.
    pub(crate) fn of_symbols(
        symbols: &[Symbol],
        expected: Expected,
    ) -> Result<Draft, (usize, Fault)> {
        const GUESS: &str =
            "a 16x16 with neither 0 nor G was read as 1-G; if it is 0-F, choose the alphabet hex";
        let known = expected.stated.or_else(|| symbols::infer(symbols));
        let known = known.or(expected.follows_hex.then_some(Alphabet::Hex));
        let alphabet = known.unwrap_or_default().for_size(symbols.len().isqrt());
        let givens = symbols::decode(symbols, alphabet)?;
        Ok(Draft { alphabet, warning: known.is_none().then_some(GUESS), ..Draft::new(givens) })
    }

    /// A shortcut for nine rows of nine cells, if `byte` finds a digit or a dot in each.
    #[inline]
    pub(crate) fn of_plain_rows<'a, T: 'a>(
        rows: impl ExactSizeIterator<Item = &'a [T]>,
        byte: impl Fn(&T) -> u8,
        expected: Expected,
    ) -> Option<Draft> {
        if rows.len() != 9 || expected.stated.is_some() {
            return None;
        }
        let mut cells = [0; 81];
        for (bytes, row) in cells.as_chunks_mut::<9>().0.iter_mut().zip(rows) {
            bytes.iter_mut().zip(row.as_array::<9>()?).for_each(|(to, cell)| *to = byte(cell));
        }
        symbols::decode_plain(&cells).map(Draft::new)
    }

    /// With the rest of its line.
    pub(crate) fn with_text(mut self, text: String) -> Draft {
        self.unread.text = text;
        self
    }

    /// With more fields that bear on it, but are not kept with it.
    pub(crate) fn under(mut self, fields: Vec<Field>) -> Draft {
        self.unread.outer.extend((!fields.is_empty()).then(|| Arc::new(Outer::new(fields))));
        self
    }

    /// Whether it is surely of its size, and not what is left of a puzzle of another. To have one
    /// solution, a puzzle needs all its digits but one, and no fewer givens than the known least.
    pub(crate) fn shows_its_size(&self) -> bool {
        let (size, givens) = (self.givens.size(), Vec::from_iter(self.givens.filled()));
        let least = match size {
            ..6 => 4,
            6 | 7 => 8,
            _ => 14,
        };
        let is_in_line = |a: Cell, b: Cell| {
            a.index() / size == b.index() / size || a.index() % size == b.index() % size
        };
        let clashes = |&(a, digit): &(Cell, Digit)| {
            givens.iter().any(|&(b, other)| a < b && digit == other && is_in_line(a, b))
        };
        let digits: DigitSet = givens.iter().map(|&(_, digit)| digit).collect();
        let is_proper = || {
            digits.len() + 1 >= size
                && givens.len() >= least
                && (size > 9 || !givens.iter().any(clashes))
        };
        self.is_exact || size == 9 || self.candidates.is_some() || is_proper()
    }

    /// Makes a player's entry of the digit in a cell.
    pub(crate) fn demote(&mut self, cell: Cell) -> Result<(), Fault> {
        let digit = self.givens.get(cell);
        self.givens.set(cell, None);
        self.enter(cell, digit)
    }

    /// A candidate grid, in which a cell with one candidate counts as given.
    pub(crate) fn of_candidates(shape: Shape, sets: Vec<DigitSet>) -> Draft {
        let mut givens = Grid::blank(shape);
        shape.cells().zip(&sets).for_each(|(cell, set)| givens.set(cell, set.single()));
        Draft { candidates: Some(Marks::Complete(sets)), ..Draft::new(givens) }
    }

    /// Records, or with `None` takes back, a player's digit.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Fault> {
        let shape = Shape::of_jigsaw(self.givens.size()).map_err(Fault::new)?;
        match self.givens.get(cell) {
            None => self.entries.get_or_insert_with(|| Grid::blank(shape)).set(cell, digit),
            Some(given) if digit == Some(given) => {}
            Some(given) => {
                let cell = shape.coordinates(cell);
                return Err(Fault::new(format!(
                    "the saved game changes the given {given} in {cell}"
                )));
            }
        }
        Ok(())
    }

    /// Records the digits that a grid of the same size adds to the givens.
    pub(crate) fn enter_all(&mut self, position: &Grid) -> Result<(), Fault> {
        let (found, size) = (position.size(), self.givens.size());
        if found != size {
            return Err(Fault::new(format!("the position is {found}x{found}, need {size}x{size}")));
        }
        position.filled().try_for_each(|(cell, digit)| self.enter(cell, Some(digit)))
    }
}
