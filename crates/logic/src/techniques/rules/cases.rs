//! Why two clues together rule a candidate out, in a form that a reader can try: with that candidate,
//! one of them has just a few fillings, and each of those leaves the other none.

use std::slice;

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::clue::Clue;
use super::filler::{Filler, Outcome};
use super::find::WORK;
use super::recount::Recount;
use super::value;
use crate::Candidate;
use crate::reasoning::board::{Board, CandidateSet, Cells};
use crate::verify::{CheckerGrid, Fault, require};
use crate::wording::{Words, all_of, one_of};

/// The most fillings that a case lists, and the most cases that a step does.
const MAX_WAYS: usize = 12;
const MAX_CASES: usize = 16;

/// With any one of the `candidates`, the blanks of a clue can only be filled in these `ways`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Case {
    candidates: Vec<Candidate>,
    /// The first of the step's clues, or the second.
    clue: usize,
    blanks: Vec<Coordinates>,
    ways: Vec<Vec<Digit>>,
}

/// A case for each candidate that is `removed`, unless both clues would have too many fillings.
pub(super) fn find<C: Cells>(
    board: &Board<C>,
    parts: [&Filler<C>; 2],
    removed: CandidateSet<C>,
) -> Vec<Case> {
    let mut cases = Vec::<Case>::new();
    for (cell, digit) in removed.iter() {
        let each = (0..2).filter_map(|clue| Some((ways(board, parts[clue], (cell, digit))?, clue)));
        let Some((ways, clue)) = each.min_by_key(|(ways, _)| ways.len()) else { continue };
        let blanks = parts[clue].cells.iter().filter(|&&it| board.open().contains(it));
        let (blanks, candidate) =
            (blanks.map(|&it| board.name(it)).collect(), board.candidate(cell, digit));
        match cases.iter_mut().find(|case| case.clue == clue && case.ways == ways) {
            Some(case) => case.candidates.push(candidate),
            None => cases.push(Case { candidates: vec![candidate], clue, blanks, ways }),
        }
    }
    cases.truncate(MAX_CASES);
    cases
}

fn ways<C: Cells>(
    board: &Board<C>,
    filler: &Filler<C>,
    (cell, digit): (Cell, Digit),
) -> Option<Vec<Vec<Digit>>> {
    let (mut supposed, mut ways) = (board.clone(), Vec::new());
    supposed.place(cell, digit);
    let outcome = filler.find_where(&filler.domains(&supposed), &mut { WORK }, &mut |filling| {
        let blanks = filler.cells.iter().zip(filling).filter(|it| board.open().contains(*it.0));
        ways.push(Vec::from_iter(blanks.filter_map(|(_, digit)| digit.first())));
        ways.len() > MAX_WAYS
    });
    ways.sort_unstable();
    matches!(outcome, Outcome::Impossible).then_some(ways)
}

impl Case {
    pub(super) fn sentence(&self, clues: &[Clue], words: &Words) -> String {
        let phrase = |index: usize| clues.get(index).map_or("a rule".into(), Clue::phrase);
        let named =
            self.candidates.iter().map(|it| format!("{} in {}", words.digit(it.digit), it.cell));
        let spelled =
            |way: &Vec<Digit>| Vec::from_iter(way.iter().map(|&it| words.digit(it))).join("-");
        let (with, own) = (one_of(named), phrase(self.clue));
        if self.ways.is_empty() {
            return format!("With {with}, there is no way to satisfy {own}.");
        }
        let (blanks, ways) = (all_of(&self.blanks), one_of(self.ways.iter().map(spelled)));
        let each = if self.ways.len() == 1 { "That" } else { "Each" };
        let other = phrase(usize::from(self.clue == 0));
        format!(
            "With {with}, {own} has {ways} in {blanks}. {each} leaves no way to satisfy {other}."
        )
    }

    /// Confirms that it lists every way. That none goes with the other clue is the step's own claim.
    fn check(&self, clue: &Clue, grid: &CheckerGrid) -> Result<(), Fault> {
        let recount = Recount::new(slice::from_ref(clue), grid)?;
        let place = |blank| recount.cells.iter().position(|cell| cell == blank);
        let places = self.blanks.iter().map(place).collect::<Option<Vec<_>>>();
        let places =
            places.ok_or_else(|| Fault::new("a case fills other cells than its clue's"))?;
        for &Candidate { cell, digit } in &self.candidates {
            let mut supposed = recount.clone();
            for (&at, digits) in recount.cells.iter().zip(&mut supposed.digits) {
                if at == cell {
                    *digits &= DigitSet::from(digit);
                } else if grid.sees(cell, at) {
                    digits.remove(digit);
                }
            }
            let is_unlisted = |values: &[i32]| {
                let filling = || places.iter().map(|&place| values[place]);
                !self.ways.iter().any(|way| way.iter().copied().map(value).eq(filling()))
            };
            require!(!supposed.has_filling_where(&is_unlisted)?, "a case leaves out a filling");
        }
        Ok(())
    }
}

/// Confirms each case of a step.
pub(super) fn check(
    cases: &[Case],
    clues: &[Clue],
    is_removed: impl Fn(&Candidate) -> bool,
    grid: &CheckerGrid,
) -> Result<(), Fault> {
    require!(cases.len() <= MAX_CASES, "it lists too many cases");
    for case in cases {
        let is_small =
            case.ways.len() <= MAX_WAYS && case.candidates.len() <= grid.digits().len().pow(3);
        require!(
            is_small && case.candidates.iter().all(&is_removed),
            "a case is not one of the step's"
        );
        let clue = clues.get(case.clue).filter(|_| clues.len() == 2);
        case.check(clue.ok_or_else(|| Fault::new("a case has no clue"))?, grid)?;
    }
    Ok(())
}
