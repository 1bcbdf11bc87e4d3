//! Contingencies, or locked candidates: a house must have a digit, so a cell that sees all its
//! places there cannot.
//!
//! On the classic grid those places lie where a box and a line cross. It is pointing when the house
//! is the box, and claiming when it is the line. Among regions or under a chess rule, the cells
//! that see them all need not be in any one house.

use std::fmt::{self, Formatter};

use clewdoku_core::HouseKind::{Column, Diagonal, Row};
use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Sink};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words, one_of};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// In `house`, `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contingency {
    pub(crate) digit: Digit,
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    /// Another house that holds those cells and all that lose the digit, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) crossing: Option<HouseName>,
}

// Finder

pub(crate) fn pointing<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    find(board, sink, false)
}

pub(crate) fn claiming<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    find(board, sink, true)
}

fn find<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, in_lines: bool) -> Flow {
    let changes = sink.changes;
    let houses = board.houses().iter().filter(|house| house.is_line() == in_lines);
    for house in houses.filter(|house| house.cells.meets(changes.cells)) {
        let (_, several) = board.tally(house);
        for digit in several & changes.digits {
            let places = board.places(digit) & house.cells;
            let victims = board.seeing_all(places, board.places(digit) - house.cells);
            if !victims.is_empty() {
                sink.report(Effect::removing(CandidateSet::of(victims, digit)), || Contingency {
                    digit,
                    house: house.name,
                    cells: board.names(places),
                    crossing: board.houses_around(places | victims).next().map(|other| other.name),
                })?;
            }
        }
    }
    Ok(())
}

// Picture and wording

impl Pattern for Contingency {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        self.crossing.into_iter().for_each(|house| highlights.house(house, Role::Counter));
        highlights.digit(&self.cells, self.digit, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "locked candidates"),
            Part::Houses(Role::Main, "house that must have one"),
            Part::Houses(Role::Counter, "house that it clears"),
        ]
    }
}

impl Say for Contingency {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let digit = words.digit(self.digit);
        write!(f, "In {}, {digit} must be in {}, ", self.house, one_of(&self.cells))?;
        match self.crossing {
            Some(crossing) => write!(f, "so it is nowhere else in {crossing}.")?,
            None => write!(f, "so it is in no cell that sees all of those.")?,
        }
        write!(f, " {}", words.conclusion())
    }
}

// Check

impl Check for Contingency {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let &Contingency { digit, house, .. } = self;
        let in_line = matches!(house.kind, Row | Column | Diagonal);
        require_technique(
            technique,
            if in_line { Technique::Claiming } else { Technique::Pointing },
        )?;
        let cells = distinct(&self.cells)?;
        require!(grid.places(house, digit)? == cells, "{digit} has other places in {house}");
        let mut victims = grid.seeing_all(&cells, digit);
        if let Some(crossing) = self.crossing {
            let around = grid.house(crossing)?;
            require!(cells.is_subset(&around), "those places are not all in {crossing}");
            victims.retain(|candidate| around.contains(&candidate.cell));
        }
        Ok(Proven::removing(victims))
    }
}
