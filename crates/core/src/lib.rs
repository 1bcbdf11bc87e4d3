//! What is a puzzle? The vocabulary that every other part of Clewdoku speaks. No I/O, no search.
//!
//! [`Rules`] are as a person stated them. Once checked they are a [`Geometry`], with the houses and
//! peers that they make. A [`Puzzle`] is a geometry with a [`Grid`] of givens that fits it.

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
pub mod rules;
#[cfg(feature = "serde")]
mod serial;
mod shape;
mod symmetry;
mod turn;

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
pub use rules::{Breach, Constraint, Regions, RuleKind, Rules, RulesError, Variant};
pub use shape::Shape;
pub use symmetry::Symmetry;
pub use turn::Turn;
