//! The evidence that most of these techniques share: what all the fillings of a clue agree on.

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::cases::Case;
use super::clue::Clue;
use crate::step::Pattern;
use crate::{Candidate, Highlights, Part, Role};

/// The most combinations, or fillings, that evidence lists.
pub(super) const MAX_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fillings {
    /// The size of the grid, on which the meaning of some rules depends.
    pub(super) size: u8,
    /// One clue, or two that are filled together.
    pub(super) clues: Vec<Clue>,
    /// A digit that a house has only in the clues' cells, so that every filling must have it there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) confined: Option<Confined>,
    /// The digits that those cells hold already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) placed: Vec<Candidate>,
    pub(super) blanks: Vec<Blank>,
    /// If the blanks all differ and have a known sum: the sets of digits that can fill them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) combinations: Vec<DigitSet>,
    /// Or else, if they are few: the fillings, each in the order of the blanks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ways: Vec<Vec<Digit>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) required: Option<Required>,
    /// Candidates elsewhere, each of which would leave no filling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) blockers: Vec<Candidate>,
    /// For two clues whose fillings are too many to list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) cases: Vec<Case>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Confined {
    pub(super) house: HouseName,
    pub(super) digit: Digit,
}

/// Of the `candidates` of `cell`, fillings use only those that are in `fits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Blank {
    pub(super) cell: Coordinates,
    pub(super) candidates: DigitSet,
    pub(super) fits: DigitSet,
}

/// Digits that every filling has among the blanks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Required {
    pub(super) digits: DigitSet,
    /// Houses that each hold all their places, and between them all the cells that lose one. There
    /// may be no such houses.
    pub(super) houses: Vec<HouseName>,
}

impl Fillings {
    /// The blanks where some of `digits` fit.
    pub(super) fn places(&self, digits: DigitSet) -> impl Iterator<Item = Coordinates> + Clone {
        let fitting = self.blanks.iter().filter(move |blank| !(blank.fits & digits).is_empty());
        fitting.map(|blank| blank.cell)
    }
}

impl Pattern for Fillings {
    fn highlight(&self, highlights: &mut Highlights) {
        for (clue, role) in self.clues.iter().zip([Role::Main, Role::Counter]) {
            clue.highlight(highlights, role);
        }
        let confined = self.confined.map_or(DigitSet::EMPTY, |it| it.digit.into());
        let shown = self.required.as_ref().map(|required| required.digits);
        for &Blank { cell, fits, .. } in &self.blanks {
            highlights.digits(&[cell], (fits & shown.unwrap_or(fits)) - confined, Role::Main);
            highlights.digits(&[cell], fits & confined, Role::Special);
        }
        self.confined.iter().for_each(|it| highlights.house(it.house, Role::Special));
        let crossing = self.required.iter().flat_map(|required| &required.houses);
        crossing.for_each(|&house| highlights.house(house, Role::Counter));
    }

    fn parts(&self) -> &'static [Part] {
        let is_sum = self.clues.first().is_some_and(Clue::is_leftover);
        match is_sum {
            true => &[
                Part::Houses(Role::Main, "houses that are added up"),
                Part::Cells(Role::Main, "innies and outies"),
                Part::Candidates(Role::Main, "digits that fit"),
                Part::Cells(Role::Counter, "second rule"),
                Part::Houses(Role::Counter, "other houses used"),
                Part::Candidates(Role::Special, "confined digit"),
                Part::Houses(Role::Special, "house that confines it"),
            ],
            false => &[
                Part::Cells(Role::Main, "cells of the rule"),
                Part::Candidates(Role::Main, "digits that fit"),
                Part::Cells(Role::Counter, "second rule"),
                Part::Houses(Role::Counter, "other houses used"),
                Part::Candidates(Role::Special, "confined digit"),
                Part::Houses(Role::Special, "house that confines it"),
            ],
        }
    }
}
