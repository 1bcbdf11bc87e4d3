//! Putting the threads' outputs back in order.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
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
    /// The offset of the share whose output is due.
    due: u64,
    /// How many shares are done with.
    written: u64,
    /// By its offset, each share that is finished before it is due: its length and its output.
    early: BTreeMap<u64, (usize, O)>,
    spare: Vec<O>,
    error: Option<io::Error>,
}

/// The output of one share, while it is being written.
pub struct Outlet<'o, 's, O> {
    outflow: &'o Outflow<'s, O>,
    offset: u64,
    output: O,
    deadline: Instant,
    /// The first item that the worker has handed back.
    pub(super) handed_back: Option<usize>,
}

impl<'s, O: Default> Outflow<'s, O> {
    pub(super) fn new(sink: Sink<'s, O>, window: usize) -> Self {
        let state = State {
            sink,
            due: 0,
            written: 0,
            early: BTreeMap::new(),
            spare: Vec::new(),
            error: None,
        };
        Outflow { state: Mutex::new(state), advanced: Condvar::new(), window: window as u64 }
    }

    pub(super) fn has_room(&self, issued: u64) -> bool {
        issued < self.lock().written + self.window
    }

    /// Waits until another share may be read, or a share ends and leaves work to do.
    pub(super) fn wait_for_room(
        &self,
        issued: u64,
        has_work: impl Fn() -> bool,
    ) -> Result<(), Stopped> {
        self.wait_until(|state| issued < state.written + self.window || has_work()).map(drop)
    }

    /// Waits until all shares are written, which is `true`, or one ends and leaves work to do.
    pub(super) fn wait_for_end(
        &self,
        issued: impl Fn() -> u64,
        has_work: impl Fn() -> bool,
    ) -> Result<bool, Stopped> {
        let state = self.wait_until(|state| has_work() || state.written == issued())?;
        Ok(!has_work() && state.written == issued())
    }

    pub(super) fn outlet(&self, offset: u64, deadline: Instant) -> Outlet<'_, 's, O> {
        let output = self.lock().spare.pop().unwrap_or_default();
        Outlet { outflow: self, offset, output, deadline, handed_back: None }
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
        holds: impl Fn(&State<'s, O>) -> bool,
    ) -> Result<MutexGuard<'_, State<'s, O>>, Stopped> {
        let state = self.advanced.wait_while(self.lock(), |s| s.error.is_none() && !holds(s));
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
        let mut state = self.outflow.wait_until(|state| state.due == self.offset)?;
        self.outflow.write(&mut state, &mut self.output)
    }

    /// If the share has taken far longer than planned, gives this item and those after it to all the
    /// threads. The worker must then forget them, and return. It asks before each item that may be slow.
    pub fn hands_back(&mut self, item: usize) -> bool {
        self.handed_back = (Instant::now() >= self.deadline).then_some(item);
        self.handed_back.is_some()
    }

    /// Hands over the rest of the output of `len` items, without waiting. Whoever closes the share
    /// that is due writes all that can be.
    pub(super) fn close(self, len: usize) -> Result<(), Stopped> {
        let state = &mut *self.outflow.wait_until(|_| true)?;
        match len {
            0 => state.written += 1,
            _ => _ = state.early.insert(self.offset, (len, self.output)),
        }
        while let Some((len, mut output)) = state.early.remove(&state.due) {
            self.outflow.write(state, &mut output)?;
            state.spare.push(output);
            state.due += len as u64;
            state.written += 1;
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
