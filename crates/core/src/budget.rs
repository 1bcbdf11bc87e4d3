//! Bounds on long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::RuleKind;

/// How much one call may do before it gives up. The default has no bound.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Budget {
    /// Counted work. The same call runs out at the same point on every machine.
    pub work: Option<u64>,
    /// Time on the clock. `wasm32-unknown-unknown` has none, so there leave this out.
    pub time: Option<Duration>,
    /// A switch that another thread can throw.
    pub cancel: Option<Cancel>,
}

impl Budget {
    /// This budget with a bound on counted work.
    #[must_use]
    pub fn with_work(self, work: u64) -> Budget {
        Budget { work: Some(work), ..self }
    }

    /// This budget with a bound on time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Budget {
        Budget { time: Some(time), ..self }
    }

    /// This budget, ending when `cancel` is thrown.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Budget {
        Budget { cancel: Some(cancel), ..self }
    }
}

/// A switch that ends work from outside. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes all work under this switch give up soon.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why work ended without an answer. It says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum GaveUp {
    #[error("the budget ran out")]
    OutOfWork,
    #[error("the time ran out")]
    OutOfTime,
    #[error("the work was cancelled")]
    Cancelled,
    #[error("the reasoning is too long to write down")]
    ProofTooLong,
    #[error("this engine cannot take the rule {0}; the engine auto takes every rule")]
    UnsupportedRule(RuleKind),
}

/// A [`Budget`] being spent.
#[derive(Clone, Debug)]
pub struct Meter {
    spent: u64,
    /// Spending up to here needs no look at the bounds.
    free_until: u64,
    work: u64,
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Meter {
    /// The work between two looks at the clock and the switch.
    const LOOK_EVERY: u64 = 64;

    /// Starts the clock.
    #[inline]
    pub fn start(budget: &Budget) -> Meter {
        Meter {
            spent: 0,
            free_until: 0,
            work: budget.work.unwrap_or(u64::MAX),
            deadline: budget.time.and_then(|time| Instant::now().checked_add(time)),
            cancel: budget.cancel.clone(),
        }
    }

    /// Counts one unit of work, unless the budget is used up.
    #[inline]
    pub fn spend(&mut self) -> Result<(), GaveUp> {
        if self.spent >= self.free_until {
            self.look()?;
        }
        self.spent += 1;
        Ok(())
    }

    /// The work counted so far.
    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[cold]
    fn look(&mut self) -> Result<(), GaveUp> {
        if self.spent >= self.work {
            Err(GaveUp::OutOfWork)
        } else if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(GaveUp::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(GaveUp::OutOfTime)
        } else {
            self.free_until = self.work.min(self.spent.saturating_add(Meter::LOOK_EVERY));
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spend_all(meter: &mut Meter) -> Option<GaveUp> {
        (0..10_000).find_map(|_| meter.spend().err())
    }

    #[test]
    fn work_runs_out_exactly() {
        for work in [0, 1, 64, 65, 1000] {
            let mut meter = Meter::start(&Budget::default().with_work(work));
            assert_eq!((spend_all(&mut meter), meter.spent()), (Some(GaveUp::OutOfWork), work));
        }
    }

    #[test]
    fn time_and_cancelling_end_work() {
        let timed = |time| spend_all(&mut Meter::start(&Budget::default().with_time(time)));
        assert_eq!((timed(Duration::ZERO), timed(Duration::MAX)), (Some(GaveUp::OutOfTime), None));

        let cancel = Cancel::default();
        let mut meter = Meter::start(&Budget::default().with_cancel(cancel.clone()));
        assert_eq!(spend_all(&mut meter), None);
        cancel.cancel();
        assert_eq!(spend_all(&mut meter), Some(GaveUp::Cancelled));
    }
}
