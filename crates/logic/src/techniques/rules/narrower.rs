//! The rules in a trial: what they leave each cell, once something has been supposed.

use std::collections::HashMap;

use clewdoku_core::{Cell, DigitSet};

use super::filler::{Domains, Filler, Outcome};
use super::find::small_sums;
use crate::reasoning::board::{Board, Cells, Contradiction};

/// How many digits the searches of one clue may try, each time that it is looked at.
const WORK: u32 = 2_000;
/// How many results are kept, before all are forgotten.
const MAX_KNOWN: usize = 100_000;

/// The clues of one board, for trials that start there. A puzzle without such rules has none.
pub(crate) struct Narrower<C> {
    pub(crate) fillers: Vec<Filler<C>>,
    /// Trials meet the same clue with the same candidates again and again.
    known: HashMap<(usize, Domains), Domains>,
}

impl<C: Cells> Narrower<C> {
    pub(crate) fn new(board: &Board<C>) -> Narrower<C> {
        let mut fillers = Vec::from_iter(board.clues().each_basic().cloned());
        if !fillers.is_empty() {
            fillers.extend(small_sums(board).into_iter().filter(|sum| sum.cells.len() > 1));
        }
        Narrower { fillers, known: HashMap::new() }
    }

    /// The blanks that a clue narrows, each with the digits that fit it.
    pub(crate) fn narrow(
        &mut self,
        clue: usize,
        board: &Board<C>,
    ) -> Result<Vec<(Cell, DigitSet)>, Contradiction> {
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
        }
        let filler = &self.fillers[clue];
        let entry = self.known.entry((clue, filler.domains(board)));
        let fits = entry.or_insert_with_key(|(_, domains)| filler.narrow(domains, WORK));
        if fits.iter().any(|digits| digits.is_empty()) {
            return Err(Contradiction);
        }
        let all = filler.cells.iter().copied().zip(fits.iter().copied());
        Ok(all.filter(|&(cell, fits)| !(board.candidates(cell) - fits).is_empty()).collect())
    }

    /// Whether a clue has no filling. It tries the digits of one place in turn, as the check does.
    pub(crate) fn refutes(&self, clue: usize, mut domains: Domains, place: usize) -> bool {
        if let Some(fits) = self.fillers[clue].bound_if_long(&domains) {
            return fits.iter().any(|digits| digits.is_empty());
        }
        let mut work = WORK;
        domains[place].iter().all(|digit| {
            domains[place] = digit.into();
            matches!(self.fillers[clue].find(&domains, &mut work), Outcome::Impossible)
        })
    }

    /// Places singles and narrows cells until nothing changes. `settled` is an earlier board on
    /// which no clue narrowed anything, if there is one.
    pub(crate) fn settle(
        &mut self,
        board: &mut Board<C>,
        settled: Option<&Board<C>>,
    ) -> Result<(), Contradiction> {
        board.fill_singles()?;
        if self.fillers.is_empty() {
            return Ok(());
        }
        let lost = |before: &Board<C>, now: &Board<C>| {
            let lost = *before.all_candidates() - *now.all_candidates();
            lost.by_digit().fold(C::EMPTY, |all, (_, cells)| all | cells)
        };
        let mut changed = settled.map_or(board.shape().cells().collect(), |it| lost(it, board));
        while !changed.is_empty() {
            let before = board.clone();
            for clue in 0..self.fillers.len() {
                if self.fillers[clue].set.meets(changed) {
                    for (cell, fits) in self.narrow(clue, board)? {
                        board.keep(cell, fits);
                    }
                }
            }
            board.fill_singles()?;
            changed = lost(&before, board);
        }
        Ok(())
    }
}

impl<C: Cells> Board<'_, C> {
    /// Places singles, and has each rule narrow its own cells, until nothing changes.
    pub(crate) fn fill_singles_under_rules(&mut self) -> Result<(), Contradiction> {
        let fillers = self.clues().each_basic().cloned().collect();
        Narrower { fillers, known: HashMap::new() }.settle(self, None)
    }
}
