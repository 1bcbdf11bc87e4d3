//! Long work: bounded, free of the GIL, and ended by Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use clewdoku::{Budget, Cancel};
use pyo3::prelude::*;

const LOOK_FOR_SIGNALS_EVERY: Duration = Duration::from_millis(25);

/// The bounds on the counted work and on the seconds for each puzzle.
#[derive(Clone, Copy, Default, FromPyObject)]
pub(crate) struct Limits(Option<u64>, Option<f64>);

impl Limits {
    pub(crate) fn budget(self) -> Budget {
        let mut budget = Budget::default();
        budget.work = self.0;
        // A time too long to count is no bound.
        budget.time = self.1.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        budget
    }
}

pub(crate) fn threads_or_all(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// Does some work within limits. If a signal's handler raises, the budget is cancelled.
pub(crate) fn watch<T: Send>(
    py: Python<'_>,
    limits: Limits,
    work: impl FnOnce(Budget) -> T + Send,
) -> PyResult<T> {
    let cancel = Cancel::default();
    let budget = limits.budget().with_cancel(cancel.clone());
    watch_under(py, &cancel, || work(budget))
}

/// Only Python's main thread can handle a signal, so the caller waits for those, and another
/// thread does the work.
pub(crate) fn watch_under<T: Send>(
    py: Python<'_>,
    cancel: &Cancel,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (presence, departure) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _presence = presence;
                work()
            })?;
            let mut signal = Ok(());
            while signal.is_ok()
                && departure.recv_timeout(LOOK_FOR_SIGNALS_EVERY) == Err(RecvTimeoutError::Timeout)
            {
                signal = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            }
            if signal.is_err() {
                cancel.cancel();
            }
            let result = worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
            signal.map(|()| result)
        })
    })
}
