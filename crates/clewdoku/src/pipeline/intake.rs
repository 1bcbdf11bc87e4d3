//! Dealing a source's chunks out to the threads in numbered shares.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Source;

/// How long a thread with unfinished shares waits for more input. A busy pipe refills in less.
const GRACE: Duration = Duration::from_millis(1);

/// Some consecutive items of a chunk.
pub(super) struct Share<C> {
    /// Its place among all shares, from 0.
    pub(super) number: u64,
    pub(super) chunk: Arc<C>,
    pub(super) items: Range<usize>,
}

pub(super) struct Intake<S: Source>(Arc<Shared<S>>);

struct Shared<S: Source> {
    state: Mutex<State<S>>,
    changed: Condvar,
    issued: AtomicU64,
}

struct State<S: Source> {
    /// The source, unless it has a thread of its own.
    source: Option<S>,
    /// The chunk being dealt, and what is left of it.
    current: Option<(Arc<S::Chunk>, Range<usize>)>,
    spare: Vec<S::Chunk>,
    ended: bool,
}

impl<S: Source> Intake<S> {
    pub(super) fn new(source: S) -> io::Result<Intake<S>> {
        let state = State { source: None, current: None, spare: Vec::new(), ended: false };
        let shared = Arc::new(Shared {
            state: Mutex::new(state),
            changed: Condvar::new(),
            issued: 0.into(),
        });
        if source.may_stall() {
            // Never joined: it may be stuck in a read when the job ends.
            let pump = Intake(Arc::clone(&shared));
            thread::Builder::new().spawn(move || pump.pump(source))?;
        } else {
            shared.lock().source = Some(source);
        }
        Ok(Intake(shared))
    }

    /// The number of the next share.
    pub(super) fn issued(&self) -> u64 {
        self.0.issued.load(Ordering::Relaxed)
    }

    /// A share of up to `size` items, or `None` at the end of the input.
    pub(super) fn take(&self, size: usize) -> Option<Share<S::Chunk>> {
        let state = self.0.changed.wait_while(self.0.lock(), State::is_starved);
        self.deal(&mut state.unwrap_or_else(PoisonError::into_inner), size)
    }

    /// Like [`Intake::take`], but also `None` if the source has stalled.
    pub(super) fn take_if_waiting(&self, size: usize) -> Option<Share<S::Chunk>> {
        let state = self.0.changed.wait_timeout_while(self.0.lock(), GRACE, State::is_starved);
        self.deal(&mut state.unwrap_or_else(PoisonError::into_inner).0, size)
    }

    /// Keeps a chunk for another fill, if no other share has it.
    pub(super) fn recycle(&self, chunk: Arc<S::Chunk>) {
        if let Some(chunk) = Arc::into_inner(chunk) {
            self.0.lock().spare.push(chunk);
        }
    }

    fn deal(&self, state: &mut State<S>, size: usize) -> Option<Share<S::Chunk>> {
        if let State { source: Some(source), current: None, ended: false, spare } = state {
            let mut chunk = spare.pop().unwrap_or_default();
            let len = source.fill(&mut chunk);
            state.offer(chunk, len);
        }
        let (chunk, left) = state.current.take()?;
        let cut = left.end.min(left.start + size);
        if cut < left.end {
            state.current = Some((Arc::clone(&chunk), cut..left.end));
        } else if state.source.is_none() {
            self.0.changed.notify_all();
        }
        Some(Share {
            number: self.0.issued.fetch_add(1, Ordering::Relaxed),
            chunk,
            items: left.start..cut,
        })
    }

    /// Reads one chunk ahead of the workers.
    fn pump(self, mut source: S) {
        loop {
            let mut chunk = self.0.lock().spare.pop().unwrap_or_default();
            let len = source.fill(&mut chunk);
            let state =
                self.0.changed.wait_while(self.0.lock(), |s| s.current.is_some() && !s.ended);
            let mut state = state.unwrap_or_else(PoisonError::into_inner);
            state.offer(chunk, len);
            if state.ended {
                return;
            }
            self.0.changed.notify_all();
        }
    }
}

/// Dropping the job's handle or the reading thread's wakes the other, so that it cannot wait for ever.
impl<S: Source> Drop for Intake<S> {
    fn drop(&mut self) {
        self.0.lock().ended = true;
        self.0.changed.notify_all();
    }
}

impl<S: Source> Shared<S> {
    fn lock(&self) -> MutexGuard<'_, State<S>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Source> State<S> {
    /// Whether only the pump can bring more.
    fn is_starved(&mut self) -> bool {
        self.current.is_none() && self.source.is_none() && !self.ended
    }

    fn offer(&mut self, chunk: S::Chunk, len: usize) {
        match len {
            0 => self.ended = true,
            _ => self.current = Some((Arc::new(chunk), 0..len)),
        }
    }
}
