//! Stage 4: what-if.

use std::cmp::Reverse;

use clewdoku_core::{Cell, Digit, GaveUp, Grid, Meter};

use super::Paper;
use super::scan::FoundSingle;
use crate::find::BoardWidth;
use crate::reasoning::board::{Board, Cells, Choice};
use crate::reasoning::method::{Ending, Way};
use crate::techniques::forcing::thread::{self, End, Pick, probe, tightest_choices};
use crate::techniques::forcing::{Fact, establishing};
use crate::techniques::{Evidence, lemmas};
use crate::{Step, Technique};

impl<C: BoardWidth> Paper<'_, C> {
    /// Tries the options of one choice until one is refuted, or two have led to solutions.
    pub(super) fn what_if(&mut self, meter: &mut Meter) -> Result<Option<Ending>, GaveUp> {
        let Some(choice) = best_choice(&self.board) else { return Ok(Some(Ending::Solved)) };
        for (cell, digit) in best_first(&self.board, choice) {
            if self.solution.as_ref().is_some_and(|grid| grid.get(cell) == Some(digit)) {
                continue;
            }
            let supposition = Fact::placed((cell, digit));
            match self.try_out(supposition, meter)? {
                End::Refutation(proof) => {
                    self.refute(choice, supposition, *proof);
                    break;
                }
                End::Solution(digits) => {
                    let mut grid = Grid::blank(self.board.shape());
                    digits.iter().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
                    if let Some(first) = self.solution.replace(grid.clone()) {
                        return Ok(Some(Ending::Multiple(first, grid)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Enters the other option if just one is left. Otherwise marks must keep what was learnt.
    fn refute(&mut self, choice: Choice, supposition: Fact, proof: Evidence) {
        let effect = establishing(supposition.opposite());
        let step = Step::new(&self.board, Technique::WhatIf, &effect, proof);
        let is_settled = self.board.options(choice).count() == 2;
        self.take(step, Way::WhatIf, if is_settled { C::EMPTY } else { C::of(supposition.cell) });
        let way = match choice {
            Choice::Cell(_) => Way::CountingInReverse,
            Choice::Place(..) => Way::Counting,
        };
        FoundSingle::at(&self.board, choice, way).into_iter().for_each(|find| self.enter(find));
    }

    fn try_out(&mut self, fact: Fact, meter: &mut Meter) -> Result<End<C>, GaveUp> {
        if !self.board.clues().is_empty() {
            // Singles alone know nothing of cages and the like.
            return lemmas::find::follow(&self.board, (fact.cell, fact.digit), meter);
        }
        match self.follow(fact, by_eye, meter) {
            // On a large grid, a poor choice can make a trial endless.
            Err(GaveUp::ProofTooLong) => self.follow(fact, by_probing, meter),
            end => end,
        }
    }

    /// Makes a trial, and notes what it writes.
    fn follow(&mut self, fact: Fact, pick: Pick<C>, meter: &mut Meter) -> Result<End<C>, GaveUp> {
        let (work, marked) = (&mut self.work, self.marked);
        let mut observer = |board: &Board<C>, Fact { cell, digit, holds }| {
            let losing = if holds { board.peers(cell) } else { C::of(cell) };
            work.trial_marks += (losing & board.places(digit) & marked).len();
            work.trial_entries.extend(holds.then(|| board.candidate(cell, digit)));
        };
        thread::follow(&self.board, fact, pick, &mut observer, meter)
    }
}

/// The cells with two candidates, or failing that the choices with the fewest options.
fn choices<C: Cells>(board: &Board<C>) -> Vec<Choice> {
    match board.cells_with::<2>() {
        pairs if pairs.is_empty() => tightest_choices(board),
        pairs => pairs.iter().map(Choice::Cell).collect(),
    }
}

/// An estimate of how much an entry will force. Striking one of a cell's two candidates gives a
/// digit.
fn reach<C: Cells>(board: &Board<C>, pairs: C, (cell, digit): (Cell, Digit)) -> usize {
    let struck = board.peers(cell) & board.places(digit);
    1 + struck.len() + 2 * (struck & pairs).len()
}

/// The choice whose options all reach far. A full board has none.
fn best_choice<C: Cells>(board: &Board<C>) -> Option<Choice> {
    let pairs = board.cells_with::<2>();
    choices(board).into_iter().min_by_key(|&choice| {
        let reaches = board.options(choice).map(|option| reach(board, pairs, option));
        Reverse(reaches.fold(1, usize::saturating_mul))
    })
}

fn best_first<C: Cells>(board: &Board<C>, choice: Choice) -> Vec<(Cell, Digit)> {
    let (pairs, mut options) = (board.cells_with::<2>(), Vec::from_iter(board.options(choice)));
    options.sort_by_key(|&option| Reverse(reach(board, pairs, option)));
    options
}

fn by_eye<C: Cells>(board: &Board<C>, _: &mut Meter) -> Result<Option<(Cell, Digit)>, GaveUp> {
    Ok(best_choice(board).and_then(|choice| best_first(board, choice).first().copied()))
}

fn by_probing<C: Cells>(
    board: &Board<C>,
    meter: &mut Meter,
) -> Result<Option<(Cell, Digit)>, GaveUp> {
    Ok(probe(board, choices(board), meter)?.first().copied())
}
