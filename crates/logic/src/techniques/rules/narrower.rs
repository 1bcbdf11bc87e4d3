//! The rules in a trial: what they leave each cell, once something has been supposed.

use std::cmp::Reverse;
use std::collections::HashMap;

use clewdoku_core::{Cell, DigitSet};

use super::filler::{Domains, Filler, Outcome};
use super::find::small_sums;
use crate::reasoning::board::{Board, Cells, Choice, Contradiction};

/// How many digits the searches of one clue may try, each time that it is looked at.
const WORK: u32 = 2_000;
/// How many choices a what-if compares. A probe costs far more under rules than without.
const CHOICES_PROBED: usize = 12;
/// How many results are kept, before all are forgotten.
const MAX_KNOWN: usize = 100_000;

/// The clues of one board, for trials that start there. A puzzle without such rules has none.
pub(crate) struct Narrower<C> {
    pub(crate) fillers: Vec<Filler<C>>,
    /// Trials meet the same clue with the same candidates again and again. This has what fits its
    /// cells then, and the digits that it must hold.
    known: HashMap<(usize, Domains), (Domains, DigitSet)>,
    /// For each clue, how often it has had no filling.
    failures: Vec<u32>,
}

impl<C: Cells> Narrower<C> {
    pub(crate) fn new(board: &Board<C>) -> Narrower<C> {
        let mut fillers = Vec::from_iter(board.clues().each_basic().cloned());
        if !fillers.is_empty() {
            fillers.extend(small_sums(board).into_iter().filter(|sum| sum.cells.len() > 1));
        }
        Narrower::of(fillers)
    }

    fn of(fillers: Vec<Filler<C>>) -> Narrower<C> {
        Narrower { failures: vec![0; fillers.len()], fillers, known: HashMap::new() }
    }

    /// The choices most worth probing: those with few options, in cells whose clues fail often.
    pub(crate) fn weakest_choices(&self, board: &Board<C>) -> Vec<Choice> {
        let mut weights = vec![1_u64; board.shape().cell_count()];
        for (filler, &failures) in self.fillers.iter().zip(&self.failures) {
            let blanks = filler.set & board.open();
            for cell in blanks.iter().filter(|_| blanks.len() > 1) {
                weights[cell.index()] += 1 + u64::from(failures);
            }
        }
        let ranked = board.choices().filter_map(|choice| {
            let options = board.options(choice).map(|(cell, _)| weights[cell.index()]);
            let (count, weight) = options.fold((0_u64, 0), |all, one| (all.0 + 1, all.1 + one));
            (count > 1).then(|| (Reverse(1000 * weight / count.pow(3)), choice))
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_by_key(|&(merit, _)| merit);
        ranked.into_iter().take(CHOICES_PROBED).map(|(_, choice)| choice).collect()
    }

    /// The blanks that a clue narrows, each with the digits that are left to it: its own cells, and
    /// those that see all the places of a digit that it must hold.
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
        let (fits, required) = entry.or_insert_with_key(|(_, domains)| {
            let fits = filler.narrow(domains, WORK);
            let required = filler.required(&fits, WORK);
            (fits, required)
        });
        if fits.iter().any(|digits| digits.is_empty()) {
            self.failures[clue] = self.failures[clue].saturating_add(1);
            return Err(Contradiction);
        }
        let all = filler.cells.iter().copied().zip(fits.iter().copied());
        let is_narrowed =
            |&(cell, fits): &(Cell, DigitSet)| !(board.candidates(cell) - fits).is_empty();
        let mut narrowed = Vec::from_iter(all.filter(is_narrowed));
        // What a narrowed cell loses must be on record first, and then the clue is looked at again.
        for digit in if narrowed.is_empty() { *required } else { DigitSet::EMPTY } {
            let places = filler.set & board.places(digit);
            let victims = board.seeing_all(places, board.places(digit) - filler.set);
            narrowed
                .extend(victims.iter().map(|cell| (cell, board.shape().digits() - digit.into())));
        }
        Ok(narrowed)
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
        Narrower::of(fillers).settle(self, None)
    }
}
