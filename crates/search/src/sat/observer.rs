//! A view of the solver's assignments, for the trace and for the decisions behind a model.
//!
//! BatSat shows its trail to a theory before each decision, and tells it of each backjump. The
//! observer is a theory that only looks. It never sees a decision that meets a conflict at once.

use batsat::{Lit, Theory, TheoryArg};
use clewdoku_core::{Cell, Digit};

use crate::{Event, Monitor};

/// A copy of the solver's trail, as far as the trace has shown it.
pub(super) struct Shown {
    /// The move that each variable stands for. A given is no move.
    moves: Vec<Option<(Cell, Digit)>>,
    trail: Vec<Lit>,
    /// How much of it the solver still has. The rest is taken back only when the solver is next
    /// seen, so that a solution stands in the trace until the search goes on.
    valid: usize,
}

impl Shown {
    pub(super) fn new(moves: Vec<Option<(Cell, Digit)>>) -> Shown {
        Shown { moves, trail: Vec::new(), valid: 0 }
    }

    /// Traces the way to the solver's `trail`, whose decision `levels` start at these places.
    fn catch_up(&mut self, trail: &[Lit], levels: &[usize], monitor: &mut Monitor<'_>) {
        for &literal in self.trail[self.valid..].iter().rev() {
            self.show(literal, Event::Backtrack, monitor);
        }
        for (place, &literal) in trail.iter().enumerate().skip(self.valid) {
            let is_decision = levels.binary_search(&place).is_ok();
            self.show(literal, if is_decision { Event::Guess } else { Event::Place }, monitor);
        }
        self.trail.splice(self.valid.., trail[self.valid..].iter().copied());
        self.valid = trail.len();
    }

    /// A false variable is a candidate struck out, which a trace does not show.
    fn show(&self, literal: Lit, event: fn(Cell, Digit) -> Event, monitor: &mut Monitor<'_>) {
        if literal.sign()
            && let Some(&Some((cell, digit))) = self.moves.get(literal.var().idx() as usize)
        {
            monitor.trace(event(cell, digit));
        }
    }
}

/// Watches one round.
pub(super) struct Observer<'a, 'm> {
    monitor: &'a mut Monitor<'m>,
    shown: &'a mut Shown,
    /// The place on the trail at which each decision level starts.
    levels: Vec<usize>,
    trail_len: usize,
    /// The first levels belong to the assumptions.
    assumed: usize,
    decisions: Vec<Lit>,
}

impl<'a, 'm> Observer<'a, 'm> {
    pub(super) fn new(assumed: usize, shown: &'a mut Shown, monitor: &'a mut Monitor<'m>) -> Self {
        let (levels, decisions) = (Vec::new(), Vec::new());
        Observer { monitor, shown, levels, trail_len: 0, assumed, decisions }
    }

    /// The decisions that, with the assumptions, force the model. None if there was no model.
    pub(super) fn into_decisions(self) -> Vec<Lit> {
        self.decisions
    }
}

impl Theory for Observer<'_, '_> {
    fn partial_check(&mut self, solver: &mut TheoryArg<'_>) {
        self.trail_len = solver.model().len();
        if self.monitor.is_tracing() {
            self.shown.catch_up(solver.model(), &self.levels, self.monitor);
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg<'_>) {
        let decided = self.levels.iter().skip(self.assumed);
        self.decisions = decided.map(|&start| solver.model()[start]).collect();
    }

    fn create_level(&mut self) {
        self.levels.push(self.trail_len);
    }

    fn pop_levels(&mut self, count: usize) {
        if let Some(start) = self.levels.drain(self.levels.len() - count..).next() {
            self.shown.valid = self.shown.valid.min(start);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}
