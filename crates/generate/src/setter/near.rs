//! The valid puzzles that lie a few clues away.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use clewdoku_core::{Budget, Cell, Digit, GaveUp, Grid, Meter, Puzzle};
use clewdoku_search::{Batch, Goal, Outcome, Solver};

use crate::givens::{clue_count, free_digits};
use crate::refusal::fewest_clues;

/// How the neighbours of a puzzle differ from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neighbourhood {
    /// They lack some of its clues and have others. Another digit in a clue's cell is one of each.
    Exchange {
        /// The clues that they lack.
        remove: usize,
        /// The clues that they have instead.
        add: usize,
    },
    /// They have its pattern, with other digits in this many of its cells.
    Change(usize),
}

/// Shows `visit` each valid puzzle in the draft's neighbourhood, once, until it breaks.
///
/// A unit of work is one clue taken or given.
pub fn near(
    draft: &Puzzle,
    neighbourhood: Neighbourhood,
    budget: &Budget,
    visit: &mut dyn FnMut(Puzzle) -> ControlFlow<()>,
) -> Result<(), GaveUp> {
    let (remove, add, keeps_pattern) = match neighbourhood {
        Neighbourhood::Exchange { remove, add } => (remove, add, false),
        Neighbourhood::Change(count) => (count, count, true),
    };
    let geometry = draft.geometry();
    let fewest = if draft.candidates().is_some() { 0 } else { fewest_clues(geometry) };
    let possible = fewest..=geometry.shape().cell_count();
    let clues = clue_count(draft.givens()).checked_sub(remove).map(|left| left.saturating_add(add));
    if !clues.is_some_and(|clues| possible.contains(&clues)) {
        return Ok(());
    }
    let mut per_trial = budget.clone();
    // A bound on counted work would keep the trials out of the lanes. Classic ones need none.
    per_trial.work = per_trial.work.filter(|_| !geometry.is_classic());
    let solver = Solver::default().with_budget(per_trial);
    let mut search = NeighbourSearch {
        draft,
        keeps_pattern,
        grid: draft.givens().clone(),
        batch: Batch::new(&solver, Goal::Unique),
        solver,
        on_trial: VecDeque::new(),
        meter: Meter::start(budget),
        visit,
    };
    let searched = search.take(0, remove, add);
    // Trials that were already charged to the budget are reported even if the budget has ended.
    let rest = if searched == Err(End::Enough) { Ok(()) } else { search.report(0) };
    match searched.and(rest) {
        Ok(()) | Err(End::Enough) => Ok(()),
        Err(End::GaveUp(why)) => Err(why),
    }
}

/// The choices that can be the first of `count`, since enough others follow them.
fn leaving_room<T>(choices: impl Iterator<Item = T>, count: usize) -> Vec<T> {
    let mut choices = Vec::from_iter(choices);
    choices.truncate((choices.len() + 1).saturating_sub(count));
    choices
}

#[derive(PartialEq)]
enum End {
    Enough,
    GaveUp(GaveUp),
}

struct NeighbourSearch<'a> {
    draft: &'a Puzzle,
    keeps_pattern: bool,
    grid: Grid,
    batch: Batch,
    solver: Solver,
    on_trial: VecDeque<Puzzle>,
    meter: Meter,
    visit: &'a mut dyn FnMut(Puzzle) -> ControlFlow<()>,
}

impl NeighbourSearch<'_> {
    /// Takes `count` clues in every way from the cells from `first` on, and then gives `add`.
    fn take(&mut self, first: usize, count: usize, add: usize) -> Result<(), End> {
        if count == 0 {
            return self.give(0, add);
        }
        // Taking clues never mends an ambiguous draft.
        if add == 0 && matches!(self.solve(Goal::Unique)?, Outcome::Multiple(_)) {
            return Ok(());
        }
        let clues = self.draft.givens().filled().filter(|(cell, _)| cell.index() >= first);
        for (cell, digit) in leaving_room(clues, count) {
            self.set(cell, None)?;
            self.take(cell.index() + 1, count - 1, add)?;
            self.grid.set(cell, Some(digit));
        }
        Ok(())
    }

    fn give(&mut self, first: usize, count: usize) -> Result<(), End> {
        let geometry = self.draft.geometry();
        if count == 0 {
            let trial = self.draft.with_givens(self.grid.clone());
            self.batch.push(&trial);
            self.on_trial.push_back(trial);
            return self.report(1 << 12);
        }
        // Nor does giving them mend one that has no solution.
        if self.solve(Goal::Any)? == Outcome::NoSolution {
            return Ok(());
        }
        let blanks = geometry.shape().cells().skip(first).filter(|&c| self.grid.get(c).is_none());
        let may_have_clue =
            |&cell: &Cell| !self.keeps_pattern || self.draft.givens().get(cell).is_some();
        for cell in leaving_room(blanks.filter(may_have_clue), count) {
            let taken_away = self.draft.givens().get(cell);
            for digit in free_digits(geometry, &self.grid, cell) {
                if Some(digit) != taken_away {
                    self.set(cell, Some(digit))?;
                    self.give(cell.index() + 1, count - 1)?;
                }
            }
            self.grid.set(cell, None);
        }
        Ok(())
    }

    fn solve(&self, goal: Goal) -> Result<Outcome, End> {
        match self.solver.solve(&self.draft.with_givens(self.grid.clone()), goal) {
            Outcome::GaveUp(why) => Err(End::GaveUp(why)),
            outcome => Ok(outcome),
        }
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), End> {
        self.grid.set(cell, digit);
        self.meter.spend().map_err(End::GaveUp)
    }

    /// Passes on the verdicts that are ready, and waits for more while over `backlog` are due.
    fn report(&mut self, backlog: usize) -> Result<(), End> {
        while self.batch.len() > backlog || self.batch.ready() > 0 {
            match self.batch.pop().zip(self.on_trial.pop_front()) {
                Some((Outcome::Unique(_), valid)) => {
                    (self.visit)(valid).continue_value().ok_or(End::Enough)?
                }
                Some((Outcome::GaveUp(why), _)) => return Err(End::GaveUp(why)),
                _ => {}
            }
        }
        Ok(())
    }
}
