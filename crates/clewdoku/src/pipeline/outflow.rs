//! Putting the threads' outputs back in order.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

type Sink<'s, O> = &'s mut (dyn FnMut(&mut O) -> io::Result<()> + Send);

/// The job has ended early, and wants no more output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped;

pub(super) struct Outflow<'s, O> {
    state: Mutex<State<'s, O>>,
    advanced: Condvar,
    /// How far the reading may run ahead of the writing, in shares. This is what bounds memory.
    window: u64,
}

struct State<'s, O> {
    sink: Sink<'s, O>,
    /// The number of the share whose output is due.
    due: u64,
    early: BTreeMap<u64, O>,
    spare: Vec<O>,
    error: Option<io::Error>,
}

/// The output of one share, while it is being written.
pub struct Outlet<'o, 's, O> {
    outflow: &'o Outflow<'s, O>,
    share: u64,
    output: O,
}

impl<'s, O: Default> Outflow<'s, O> {
    pub(super) fn new(sink: Sink<'s, O>, window: usize) -> Self {
        let state = State { sink, due: 0, early: BTreeMap::new(), spare: Vec::new(), error: None };
        Outflow { state: Mutex::new(state), advanced: Condvar::new(), window: window as u64 }
    }

    pub(super) fn has_room(&self, share: u64) -> bool {
        share < self.lock().due + self.window
    }

    pub(super) fn wait_for_room(&self, share: u64) -> Result<(), Stopped> {
        self.wait_until(|due| share < due + self.window).map(drop)
    }

    pub(super) fn outlet(&self, share: u64) -> Outlet<'_, 's, O> {
        Outlet { outflow: self, share, output: self.lock().spare.pop().unwrap_or_default() }
    }

    /// A guard that stops the job if its thread panics, so that no other waits for it for ever.
    pub(super) fn stop_on_panic(&self) -> impl Drop {
        struct Alarm<'o, 's, O: Default>(&'o Outflow<'s, O>);

        impl<O: Default> Drop for Alarm<'_, '_, O> {
            fn drop(&mut self) {
                if thread::panicking() {
                    self.0.lock().error = Some(io::Error::other("a worker panicked"));
                    self.0.advanced.notify_all();
                }
            }
        }
        Alarm(self)
    }

    pub(super) fn into_result(self) -> io::Result<()> {
        self.lock().error.take().map_or(Ok(()), Err)
    }

    fn lock(&self) -> MutexGuard<'_, State<'s, O>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_until(
        &self,
        holds: impl Fn(u64) -> bool,
    ) -> Result<MutexGuard<'_, State<'s, O>>, Stopped> {
        let state = self.advanced.wait_while(self.lock(), |s| s.error.is_none() && !holds(s.due));
        Some(state.unwrap_or_else(PoisonError::into_inner))
            .filter(|s| s.error.is_none())
            .ok_or(Stopped)
    }

    fn write(&self, state: &mut State<'s, O>, output: &mut O) -> Result<(), Stopped> {
        (state.sink)(output).map_err(|error| {
            state.error = Some(error);
            self.advanced.notify_all();
            Stopped
        })
    }
}

impl<O: Default> Outlet<'_, '_, O> {
    /// Waits until all earlier shares are written, and hands the sink what there is so far. This is
    /// for output that is long, or endless.
    pub fn spill(&mut self) -> Result<(), Stopped> {
        let mut state = self.outflow.wait_until(|due| due == self.share)?;
        self.outflow.write(&mut state, &mut self.output)
    }

    /// Hands over the rest without waiting. Whoever closes the share that is due writes all that can be.
    pub(super) fn close(self) -> Result<(), Stopped> {
        let state = &mut *self.outflow.wait_until(|_| true)?;
        state.early.insert(self.share, self.output);
        while let Some(mut output) = state.early.remove(&state.due) {
            self.outflow.write(state, &mut output)?;
            state.spare.push(output);
            state.due += 1;
        }
        self.outflow.advanced.notify_all();
        Ok(())
    }
}

impl<O> Deref for Outlet<'_, '_, O> {
    type Target = O;

    fn deref(&self) -> &O {
        &self.output
    }
}

impl<O> DerefMut for Outlet<'_, '_, O> {
    fn deref_mut(&mut self) -> &mut O {
        &mut self.output
    }
}
