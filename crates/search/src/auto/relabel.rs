//! Symmetry breaking for grids that are nearly empty.
//!
//! If no rule tells one digit from another, the digits that are not given can be exchanged in any
//! solution. If some house holds every digit that is given, its blanks take just the others.
//! Writing them there in ascending order leaves one solution of each family, and the rest are its
//! relabellings. To prove that an empty 9x9 has no solution under some rules, that divides the work
//! by up to 9!.

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Cell, Digit, DigitSet, GaveUp, Grid, Puzzle};

use crate::{Monitor, Search};

/// Searches for one solution of each family, and lists its relabellings.
pub(super) struct Relabel {
    families: Box<dyn Search + Send>,
    unused: DigitSet,
    /// What the unused digits, in ascending order, become.
    labels: Vec<Digit>,
    /// Whether `families` stands at a solution.
    has_family: bool,
}

impl Relabel {
    /// `None` if the puzzle has no symmetry that can be broken in this way.
    pub(super) fn new(
        puzzle: &Puzzle,
        search: impl FnOnce(&Puzzle) -> Box<dyn Search + Send>,
    ) -> Option<Relabel> {
        let (geometry, givens) = (puzzle.geometry(), puzzle.givens());
        let used: DigitSet = givens.filled().map(|(_, digit)| digit).collect();
        let unused = geometry.shape().digits() - used;
        let treats_digits_alike =
            puzzle.candidates().is_none() && Invariances(geometry.rules()).relabelling();
        if unused.len() < 2 || !treats_digits_alike {
            return None;
        }
        let blanks = geometry.houses().iter().find_map(|house| {
            let cells = house.cells().iter().copied();
            let blanks: Vec<Cell> = cells.filter(|&cell| givens.get(cell).is_none()).collect();
            // If givens repeat in the house, there is no solution however it is filled.
            (blanks.len() == unused.len()).then_some(blanks)
        })?;
        let mut givens = givens.clone();
        blanks.into_iter().zip(unused).for_each(|(cell, digit)| givens.set(cell, Some(digit)));
        let families = search(&Puzzle::new(geometry.clone(), givens).ok()?);
        Some(Relabel { families, unused, labels: unused.iter().collect(), has_family: false })
    }
}

impl Search for Relabel {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        if self.has_family {
            monitor.node()?;
            self.has_family = next_permutation(&mut self.labels);
        }
        if !self.has_family {
            self.has_family = self.families.advance(monitor)?;
        }
        Ok(self.has_family)
    }

    fn solution(&self) -> Grid {
        let family = self.families.solution();
        let mut grid = family.clone();
        for (cell, digit) in family.filled().filter(|&(_, digit)| self.unused.contains(digit)) {
            let rank = (self.unused & DigitSet::up_to(digit.index())).len();
            grid.set(cell, Some(self.labels[rank]));
        }
        grid
    }
}

/// Steps to the next order lexicographically. After the last it returns to the first, and is false.
fn next_permutation(labels: &mut [Digit]) -> bool {
    let descent = labels.windows(2).rposition(|pair| pair[0] < pair[1]).map_or(0, |at| at + 1);
    let (head, tail) = labels.split_at_mut(descent);
    tail.reverse();
    let Some(pivot) = head.last_mut() else { return false };
    let next_larger = tail.partition_point(|label| label < pivot);
    std::mem::swap(pivot, &mut tail[next_larger]);
    true
}
