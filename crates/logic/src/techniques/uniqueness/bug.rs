//! Bivalue universal grave: if every blank has two candidates, and every digit two places in each
//! house that lacks it, then the candidates that one solution leaves over are a second solution. So
//! where the grid has just one candidate more than that, the extra candidate is true.

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// But for `digit` in `cell`, every blank would have two candidates, and every digit two places in
/// each house that lacks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grave {
    cell: Coordinates,
    digit: Digit,
    /// The other blanks.
    others: Vec<Coordinates>,
}

// Finder

pub(crate) fn bug(board: &Board, sink: &mut Sink) -> Flow {
    let others = board.cells_with::<2>();
    let Some(cell) = (board.open() - others).single() else { return Ok(()) };
    for extra in board.candidates(cell).iter().filter(|_| board.candidates(cell).len() == 3) {
        let grave = *board.all_candidates() - CandidateSet::of(Bitboard::of(cell), extra);
        let is_paired = |(_, places): (Digit, Bitboard)| {
            board.houses().iter().all(|house| matches!((places & house.cells).len(), 0 | 2))
        };
        if grave.by_digit().all(is_paired) {
            sink.report(Effect::placing(cell, extra), || Grave {
                cell: board.name(cell),
                digit: extra,
                others: board.names(others),
            })?;
        }
    }
    Ok(())
}

// Picture and wording

impl Pattern for Grave {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&[self.cell], self.digit, Role::Special);
        highlights.digits(&self.others, DigitSet::EMPTY, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Cells(Role::Special, "cell with three candidates"),
            Part::Cells(Role::Main, "cells with two"),
        ]
    }
}

impl Say for Grave {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Without {} in {}, every blank cell would have two candidates, and every missing digit \
             two places in each row, column and box. Changing every blank to its other candidate \
             would then turn one solution into another, and the puzzle has only one. {}",
            words.digit(self.digit),
            self.cell,
            words.conclusion(),
        )
    }
}

// Check

impl Check for Grave {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Bug)?;
        let extra = Candidate { cell: self.cell, digit: self.digit };
        let blanks = distinct(&[self.others.as_slice(), &[self.cell]].concat())?;
        require!(grid.blanks().eq(blanks), "those are not the blank cells");
        let mut grave = grid.clone();
        grave.remove(extra);
        for cell in grave.blanks() {
            require!(grave.candidates(cell)?.len() == 2, "{cell} would not have two candidates");
        }
        for house in grave.house_names() {
            for digit in grave.digits() {
                let is_paired = grave.places(house, digit).ok().is_none_or(|at| at.len() == 2);
                require!(is_paired, "{digit} would not have two places in {house}");
            }
        }
        Ok(Proven::placing(extra))
    }
}
