//! One step of the path.

use std::fmt;

use clewdoku_core::{Cell, Digit, Shape};

use crate::board::Board;
use crate::layout::{Candidate, CandidateSet};
use crate::{Rating, Rule};

/// A step places one digit or eliminates candidates, never both.
///
/// It prints as `3.0 Naked pair: r1c2<>4 r1c3<>4` or `2.3 Naked single: r1c2=5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    rule: Rule,
    rating: Rating,
    effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Effect {
    Place(Candidate),
    Remove(CandidateSet),
}

impl Step {
    /// What kind of step it is.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The base of its rule, plus what its length or type adds.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that it places.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match self.effect {
            Effect::Place(candidate) => Some(cell_and_digit(candidate)),
            Effect::Remove(_) => None,
        }
    }

    /// The candidates that it eliminates, by cell and then digit.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> + use<> {
        let removals = match self.effect {
            Effect::Place(_) => None,
            Effect::Remove(removals) => Some(removals.iter()),
        };
        removals.into_iter().flatten().map(cell_and_digit)
    }

    pub(crate) fn place(rule: Rule, candidate: Candidate) -> Step {
        Step { rule, rating: rule.base(), effect: Effect::Place(candidate) }
    }

    /// `None` if there is nothing to remove: such a pattern is no step.
    pub(crate) fn remove(rule: Rule, removals: impl Iterator<Item = Candidate>) -> Option<Step> {
        let removals: CandidateSet = removals.collect();
        let step = || Step { rule, rating: rule.base(), effect: Effect::Remove(removals) };
        (!removals.is_empty()).then(step)
    }

    pub(crate) fn harder_by(self, tenths: usize) -> Step {
        Step { rating: Rating::from_tenths(self.rating.tenths() + tenths as u8), ..self }
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        match &self.effect {
            Effect::Place(candidate) => board.place(*candidate),
            Effect::Remove(removals) => removals.iter().for_each(|removal| board.remove(removal)),
        }
    }
}

fn cell_and_digit(candidate: Candidate) -> (Cell, Digit) {
    (Cell::from_index(candidate.cell()), Digit::from_index(candidate.digit()))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}:", self.rating, self.rule)?;
        let mut write =
            |sign, (cell, digit)| write!(f, " {}{sign}{digit}", Shape::CLASSIC.coordinates(cell));
        self.placement().into_iter().try_for_each(|placement| write("=", placement))?;
        self.eliminations().try_for_each(|elimination| write("<>", elimination))
    }
}
