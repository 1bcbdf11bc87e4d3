//! What a format sees in the text, before the rules are known.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, Geometry, Grid, Shape};

use crate::error::Fault;
use crate::formats::solution::Side;
use crate::metadata::Metadata;
use crate::{Alphabet, Notes};

/// A record in the making. All its parts have the size of `givens`.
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
    pub(crate) metadata: Metadata,
    /// Where its line has its solution.
    pub(crate) solution: Option<Side>,
    pub(crate) warning: Option<&'static str>,
    pub(crate) looks_rounded: bool,
}

/// The ways in which formats state candidates. Most lean on the rules, so they are resolved late.
pub(crate) enum Marks {
    /// Every cell's candidates.
    Complete(Vec<DigitSet>),
    /// The same, but a cell with none has just not been marked.
    Partial(Vec<DigitSet>),
    /// For each cell, the digits to take from those that the placed digits allow.
    Struck(Vec<DigitSet>),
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
            metadata: Metadata::default(),
            solution: None,
            warning: None,
            looks_rounded: false,
        }
    }

    /// A candidate grid, in which a cell with one candidate counts as given.
    pub(crate) fn of_candidates(shape: Shape, sets: Vec<DigitSet>) -> Draft {
        let mut givens = Grid::blank(shape);
        shape.cells().zip(&sets).for_each(|(cell, set)| givens.set(cell, set.single()));
        Draft { candidates: Some(Marks::Complete(sets)), ..Draft::new(givens) }
    }

    /// Records, or with `None` takes back, a player's digit.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), Fault> {
        let shape = Shape::of_size(self.givens.size()).map_err(Fault::new)?;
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

impl Marks {
    pub(crate) fn meaning(&self) -> Notes {
        match self {
            Marks::Complete(_) | Marks::Struck(_) => Notes::Complete,
            Marks::Partial(_) => Notes::Partial,
        }
    }

    /// The candidates that they leave, with these digits placed.
    pub(crate) fn resolve(&self, geometry: &Geometry, placed: &Grid) -> Candidates {
        let mut candidates = Candidates::allowed_by(geometry, placed);
        for cell in geometry.shape().cells().filter(|&cell| placed.get(cell).is_none()) {
            candidates[cell] = match self {
                Marks::Partial(sets) if sets[cell.index()].is_empty() => candidates[cell],
                Marks::Complete(sets) | Marks::Partial(sets) => sets[cell.index()],
                Marks::Struck(sets) => candidates[cell] - sets[cell.index()],
            };
        }
        candidates
    }
}
