//! What is a puzzle? The vocabulary that every other part of Clewdoku speaks. No I/O, no search.
//!
//! [`Rules`] are unchecked wishes. They become a [`Geometry`], the table of houses and peers that
//! everything else reads. A [`Puzzle`] is a geometry with a [`Grid`] of givens that fits it.

mod budget;
mod candidates;
mod cell;
mod count;
mod digit;
mod geometry;
mod grid;
mod house;
mod names;
mod puzzle;
mod regions;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod shape;
mod symmetry;

pub use budget::{Budget, Cancel, GaveUp, Meter};
pub use candidates::Candidates;
pub use cell::{Cell, CellSet, Coordinates};
pub use count::Count;
pub use digit::{Digit, DigitSet, Digits};
pub use geometry::Geometry;
pub use grid::Grid;
pub use house::{House, HouseKind, HouseName};
pub use names::{UnknownName, by_name, unknown_name};
pub use puzzle::{Clash, Puzzle, PuzzleError};
pub use regions::Regions;
pub use rules::{Rules, RulesError, Variant};
pub use shape::Shape;
pub use symmetry::Symmetry;
