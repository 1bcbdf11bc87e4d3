//! A search for a proof that a person would read: a few lemmas, each with a few suppositions.

use clewdoku_core::{GaveUp, Meter};

use super::learn::{Cut, Prover};
use super::network::{Case, Unknown, Values};
use crate::reasoning::board::Cells;

/// How many choices a short proof compares at each turn.
const CHOICES_PROBED: usize = 64;

/// Where a short search for a refutation ends.
pub(super) enum Attempt {
    Refuted,
    /// Every cell is down to one digit.
    Solved,
    TooLong,
}

impl<C: Cells> Prover<'_, C> {
    /// The choices between two cases: of a cell, of a digit in a house, or of a group's set. If there
    /// are none, the first value of each cell with the fewest, and its others. It lists the first `most`.
    pub(super) fn dilemmas(&self, most: usize) -> Vec<[Case; 2]> {
        let (left, board) = (&self.trail.left, self.trail.network.board);
        let split = |unknown: Unknown| {
            let first = left[unknown] & left[unknown].wrapping_neg();
            [(unknown, first), (unknown, left[unknown] ^ first)]
        };
        let with = |count| (0..left.len()).filter(move |&it| left[it].count_ones() == count);
        let mut all = Vec::from_iter(with(2).map(split));
        for (house, digit) in
            board.houses().iter().flat_map(|it| board.digits().map(move |d| (it.index, d)))
        {
            if all.len() >= most {
                break;
            }
            let places =
                self.trail.network.cells_in(house, self.trail.places.in_house(house, digit));
            let mut cases = places.map(|cell| (cell.index(), 1 << digit.index()));
            if let (Some(a), Some(b), None) = (cases.next(), cases.next(), cases.next()) {
                all.extend((!all.contains(&[a, b])).then_some([a, b]));
            }
        }
        if all.is_empty() {
            let fewest = left.iter().map(|it| it.count_ones()).filter(|&count| count > 1).min();
            all.extend(fewest.into_iter().flat_map(with).map(split));
        }
        all.truncate(most);
        all
    }

    /// Tries to refute a case in up to `most` lemmas, whose suppositions are few.
    pub(super) fn refute_briefly(
        &mut self,
        case: Case,
        mut most: usize,
        meter: &mut Meter,
    ) -> Result<Attempt, GaveUp> {
        let mut progress = Ok(());
        loop {
            meter.spend()?;
            progress = match progress {
                Err(_) if most == 0 => return Ok(Attempt::TooLong),
                Err(dead_end) => {
                    most -= 1;
                    self.recover(dead_end, Cut::Suppositions)
                }
                Ok(()) if self.is_refuted(case) => return Ok(Attempt::Refuted),
                Ok(()) if !self.holds(case) => self.trail.suppose(case.0, case.1),
                Ok(()) => match self.look_ahead() {
                    Some((unknown, values)) => self.trail.suppose(unknown, values),
                    None => return Ok(Attempt::Solved),
                },
            };
        }
    }

    pub(super) fn is_refuted(&self, (unknown, values): Case) -> bool {
        self.dead_end.is_some() || self.trail.left[unknown] & values == 0
    }

    fn holds(&self, (unknown, values): Case) -> bool {
        self.trail.left[unknown] & !values == 0
    }

    /// The further-reaching case of the dilemma whose cases both reach far. That keeps the lemmas few.
    fn look_ahead(&mut self) -> Option<Case> {
        // Further than any case can reach. Of two dead ends, the nearer is better.
        let far = self.trail.left.len() * Values::BITS as usize;
        let mut best = None;
        for cases in self.dilemmas(CHOICES_PROBED) {
            let [a, b] = cases.map(|(unknown, values)| {
                let (count, before) = (self.trail.suppositions.len(), self.trail.entries.len());
                let progress = self.trail.suppose(unknown, values);
                let moves = self.trail.entries.len() - before;
                self.trail.wind_back(count);
                if progress.is_ok() { moves } else { 2 * far - moves }
            });
            let merit = a.saturating_mul(b);
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, cases[usize::from(b > a)]));
            }
        }
        best.map(|(_, case)| case)
    }
}
