//! What a search reports to: its budget, its work counters and its trace.

use std::ops::{AddAssign, ControlFlow};

use clewdoku_core::{Budget, Cell, Digit, GaveUp, Meter};

/// The work that a search did. It is the same on every machine, but engines count different things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The states of the search that were visited. A budget bounds these.
    pub nodes: u64,
    /// The choices that were made while another was still open.
    pub guesses: u64,
    /// The engine's steps of inference.
    pub propagations: u64,
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Work) {
        self.nodes += other.nodes;
        self.guesses += other.guesses;
        self.propagations += other.propagations;
    }
}

/// A move of a search. Replaying the moves on the givens shows its grid at any moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A digit goes in a cell on trial.
    Guess(Cell, Digit),
    /// A digit goes in a cell because nothing else is left.
    Place(Cell, Digit),
    /// The newest digit that still stands is taken out again.
    Backtrack(Cell, Digit),
}

type Tracer<'a> = &'a mut (dyn FnMut(Event) -> ControlFlow<()> + Send);

/// Watches a search: counts its work, stops it when the budget ends, and passes on its moves.
pub struct Monitor<'a> {
    meter: Meter,
    guesses: u64,
    propagations: u64,
    tracer: Option<Tracer<'a>>,
    tracer_quit: bool,
    /// The count of nodes at which the search must stop, for a turn or for good.
    stop_at: u64,
}

impl<'a> Monitor<'a> {
    /// Starts to spend a budget.
    #[inline]
    pub fn new(budget: &Budget) -> Monitor<'a> {
        let meter = Meter::start(budget);
        Monitor {
            meter,
            guesses: 0,
            propagations: 0,
            tracer: None,
            tracer_quit: false,
            stop_at: u64::MAX,
        }
    }

    /// Also shows each move to `tracer`, which cancels the search if it breaks.
    pub fn tracing(budget: &Budget, tracer: Tracer<'a>) -> Monitor<'a> {
        Monitor { tracer: Some(tracer), ..Monitor::new(budget) }
    }

    /// The work so far.
    pub fn work(&self) -> Work {
        Work { nodes: self.meter.spent(), guesses: self.guesses, propagations: self.propagations }
    }

    /// Counts a node. An engine asks before it changes anything, so that it can go on later.
    #[inline]
    pub(crate) fn node(&mut self) -> Result<(), GaveUp> {
        if self.meter.spent() >= self.stop_at { Err(GaveUp::Cancelled) } else { self.meter.spend() }
    }

    /// Lets `work` spend some of the `nodes` that are left of its turn. `None` if they ran out.
    pub(crate) fn within_turn<T>(
        &mut self,
        nodes: &mut u64,
        work: impl FnOnce(&mut Monitor<'a>) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let (start, outer) = (self.meter.spent(), self.stop_at);
        self.stop_at = outer.min(start.saturating_add(*nodes));
        let outcome = work(self);
        *nodes -= self.meter.spent() - start;
        self.stop_at = if self.tracer_quit { 0 } else { outer };
        match outcome {
            Err(GaveUp::Cancelled) if *nodes == 0 => Ok(None),
            _ => outcome.map(Some),
        }
    }

    #[inline]
    pub(crate) fn guessed(&mut self) {
        self.guesses += 1;
    }

    #[inline]
    pub(crate) fn propagated(&mut self, steps: u64) {
        self.propagations += steps;
    }

    /// Whether anyone listens to [`Monitor::trace`], for an engine whose moves cost work to name.
    #[inline]
    pub(crate) fn is_tracing(&self) -> bool {
        self.tracer.is_some()
    }

    #[inline]
    pub(crate) fn trace(&mut self, event: Event) {
        if let Some(tracer) = &mut self.tracer
            && tracer(event).is_break()
        {
            (self.tracer, self.tracer_quit, self.stop_at) = (None, true, 0);
        }
    }
}
