//! The constraint network: domains, the constraints between them, and the queues that run those.
//!
//! There are two kinds of constraint. Peers differ, which is cheap, so those go first. Each house
//! is all-different, which sees more and costs more. Every conflict adds weight to the cells of the
//! constraint that met it (Boussemart, Hemery, Lecoutre and Sais, "Boosting systematic search by
//! weighting constraints", 2004).

use std::collections::VecDeque;

use clewdoku_core::{Cell, Digit, DigitSet, Geometry, Puzzle, Shape};

use super::Conflict;
use super::all_different::AllDifferent;
use super::domains::{Domains, Mark};
use crate::{Event, Monitor};

pub(super) struct Network {
    geometry: Geometry,
    domains: Domains,
    houses: Vec<AllDifferent>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    fixed: Vec<(Cell, Digit)>,
    /// Houses with a domain that has shrunk since they were filtered.
    stale: Queue,
    /// For each cell, its houses plus the conflicts that its constraints have met.
    weights: Vec<u64>,
}

impl Network {
    /// A network that knows the givens, but has drawn no conclusion from them.
    pub(super) fn new(puzzle: &Puzzle) -> Network {
        let geometry = puzzle.geometry().clone();
        let (cells, houses) = (geometry.shape().cells(), geometry.houses().len());
        Network {
            domains: Domains::new(puzzle),
            houses: vec![AllDifferent::NEW; houses],
            fixed: puzzle.givens().filled().collect(),
            stale: Queue::new(houses),
            weights: cells.map(|cell| geometry.houses_of(cell).len() as u64).collect(),
            geometry,
        }
    }

    pub(super) fn domains(&self) -> &Domains {
        &self.domains
    }

    /// The open cell with the fewest digits for its weight, the first of several.
    pub(super) fn most_constrained(&self) -> Option<Cell> {
        let (mut best, mut best_size, mut best_weight) = (None, 1, 0);
        for (cell, &weight) in self.geometry.shape().cells().zip(&self.weights) {
            if self.domains[cell].single().is_none() {
                let size = self.domains[cell].len() as u64;
                if size * best_weight < best_size * weight {
                    (best, best_size, best_weight) = (Some(cell), size, weight);
                }
            }
        }
        best
    }

    /// Puts one of its digits in an open cell, on trial.
    pub(super) fn guess(&mut self, cell: Cell, digit: Digit, monitor: &mut Monitor<'_>) {
        monitor.guessed();
        monitor.trace(Event::Guess(cell, digit));
        self.shrink(cell, digit.into());
    }

    /// Leaves a cell only those of its digits that are `kept`.
    #[inline]
    pub(super) fn narrow(
        &mut self,
        cell: Cell,
        kept: DigitSet,
        monitor: &mut Monitor<'_>,
    ) -> Result<(), Conflict> {
        let domain = self.domains[cell] & kept;
        if domain == self.domains[cell] {
            return Ok(());
        }
        if domain.is_empty() {
            return Err(Conflict);
        }
        if let Some(digit) = domain.single() {
            monitor.trace(Event::Place(cell, digit));
        }
        monitor.propagated(1);
        self.shrink(cell, domain);
        Ok(())
    }

    /// Runs the constraints until none can remove a digit.
    pub(super) fn propagate(&mut self, monitor: &mut Monitor<'_>) -> Result<(), Conflict> {
        let geometry = self.geometry.clone();
        loop {
            if let Some((cell, digit)) = self.fixed.pop() {
                self.clear_peers(&geometry, cell, digit, monitor)?;
            } else if let Some(house) = self.stale.front() {
                // It stays queued meanwhile: filtering it again would remove nothing more.
                self.filter_house(&geometry, house, monitor)?;
                self.stale.pop_front();
            } else {
                return Ok(());
            }
        }
    }

    /// Returns to a state in which propagation was complete.
    pub(super) fn undo_to(&mut self, mark: Mark, monitor: &mut Monitor<'_>) {
        self.domains.undo_to(mark, monitor);
        self.fixed.clear();
        self.stale.clear();
    }

    fn shrink(&mut self, cell: Cell, domain: DigitSet) {
        self.domains.set(cell, domain);
        self.fixed.extend(domain.single().map(|digit| (cell, digit)));
        self.geometry.houses_of(cell).iter().for_each(|&house| self.stale.push(house));
    }

    fn clear_peers(
        &mut self,
        geometry: &Geometry,
        cell: Cell,
        digit: Digit,
        monitor: &mut Monitor<'_>,
    ) -> Result<(), Conflict> {
        let others = geometry.shape().digits() - digit.into();
        geometry.peers(cell).iter().try_for_each(|&peer| {
            self.narrow(peer, others, monitor).inspect_err(|_| self.blame(&[cell, peer]))
        })
    }

    fn filter_house(
        &mut self,
        geometry: &Geometry,
        house: usize,
        monitor: &mut Monitor<'_>,
    ) -> Result<(), Conflict> {
        let cells = geometry.houses()[house].cells();
        let domains = &mut [DigitSet::EMPTY; Shape::MAX_SIZE][..cells.len()];
        domains.iter_mut().zip(cells).for_each(|(domain, &cell)| *domain = self.domains[cell]);
        self.houses[house].filter(domains).inspect_err(|_| self.blame(cells))?;
        cells.iter().zip(domains).try_for_each(|(&cell, kept)| self.narrow(cell, *kept, monitor))
    }

    fn blame(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|cell| self.weights[cell.index()] += 1);
    }
}

/// A first-in, first-out queue of houses that holds none twice.
struct Queue {
    order: VecDeque<usize>,
    is_queued: Vec<bool>,
}

impl Queue {
    fn new(houses: usize) -> Queue {
        Queue { order: VecDeque::with_capacity(houses), is_queued: vec![false; houses] }
    }

    fn push(&mut self, house: usize) {
        if !std::mem::replace(&mut self.is_queued[house], true) {
            self.order.push_back(house);
        }
    }

    fn front(&self) -> Option<usize> {
        self.order.front().copied()
    }

    fn pop_front(&mut self) {
        if let Some(house) = self.order.pop_front() {
            self.is_queued[house] = false;
        }
    }

    fn clear(&mut self) {
        self.order.clear();
        self.is_queued.fill(false);
    }
}
