//! Dealing a source's chunks out to the threads in shares.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Source;

/// How long a thread with unfinished shares waits for more input. A busy pipe refills in less.
const GRACE: Duration = Duration::from_millis(1);
/// Items that were handed back are dealt this fraction at a time, since more of them may be slow.
const PARTS_OF_RETURNED: usize = 64;

/// Some consecutive items of a chunk.
pub(super) struct Share<C> {
    /// How many items of the job come before it.
    pub(super) offset: u64,
    pub(super) chunk: Arc<C>,
    pub(super) items: Range<usize>,
}

impl<C> Share<C> {
    /// Keeps its first `len` items, and gives the rest if there are any.
    pub(super) fn split_off(&mut self, len: usize) -> Option<Share<C>> {
        let rest = self.items.start + len..self.items.end;
        (!rest.is_empty()).then(|| {
            self.items.end = rest.start;
            Share { offset: self.offset + len as u64, chunk: Arc::clone(&self.chunk), items: rest }
        })
    }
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
    /// What is left of the chunk being dealt.
    current: Option<Share<S::Chunk>>,
    /// What was handed back, by its offset.
    returned: BTreeMap<u64, Share<S::Chunk>>,
    items_read: u64,
    spare: Vec<S::Chunk>,
    ended: bool,
}

impl<S: Source> Intake<S> {
    pub(super) fn new(source: S) -> io::Result<Intake<S>> {
        let state = State {
            source: None,
            current: None,
            returned: BTreeMap::new(),
            items_read: 0,
            spare: Vec::new(),
            ended: false,
        };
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

    /// How many shares were dealt.
    pub(super) fn issued(&self) -> u64 {
        self.0.issued.load(Ordering::Relaxed)
    }

    /// A share of up to `size` items, or `None` at the end of the input. What was handed back goes first.
    pub(super) fn take(&self, size: usize) -> Option<Share<S::Chunk>> {
        let state = self.0.changed.wait_while(self.0.lock(), State::is_starved);
        let state = &mut *state.unwrap_or_else(PoisonError::into_inner);
        let Some((_, mut share)) = state.returned.pop_first() else {
            return self.deal(state, size);
        };
        let rest = share.split_off(size.min(share.items.len().div_ceil(PARTS_OF_RETURNED)));
        state.returned.extend(rest.map(|rest| (rest.offset, rest)));
        self.0.issued.fetch_add(1, Ordering::Relaxed);
        Some(share)
    }

    /// Like [`Intake::take`], but also `None` if the source has stalled or items were handed back.
    /// A thread's shares must be in input order, or it could wait for its own output.
    pub(super) fn take_if_waiting(&self, size: usize) -> Option<Share<S::Chunk>> {
        let state = self.0.changed.wait_timeout_while(self.0.lock(), GRACE, State::is_starved);
        let state = &mut *state.unwrap_or_else(PoisonError::into_inner).0;
        if state.returned.is_empty() { self.deal(state, size) } else { None }
    }

    /// Takes back items that a thread will not do, to deal them again.
    pub(super) fn take_back(&self, share: Share<S::Chunk>) {
        self.0.lock().returned.insert(share.offset, share);
        self.0.changed.notify_all();
    }

    pub(super) fn has_returned(&self) -> bool {
        !self.0.lock().returned.is_empty()
    }

    /// Keeps a chunk for another fill, if no other share has it.
    pub(super) fn recycle(&self, chunk: Arc<S::Chunk>) {
        if let Some(chunk) = Arc::into_inner(chunk) {
            self.0.lock().spare.push(chunk);
        }
    }

    fn deal(&self, state: &mut State<S>, size: usize) -> Option<Share<S::Chunk>> {
        if let State { source: Some(source), current: None, ended: false, spare, .. } = state {
            let mut chunk = spare.pop().unwrap_or_default();
            let len = source.fill(&mut chunk);
            state.offer(chunk, len);
        }
        let mut share = state.current.take()?;
        state.current = share.split_off(size);
        if state.current.is_none() && state.source.is_none() {
            self.0.changed.notify_all();
        }
        self.0.issued.fetch_add(1, Ordering::Relaxed);
        Some(share)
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
        self.current.is_none() && self.returned.is_empty() && self.source.is_none() && !self.ended
    }

    fn offer(&mut self, chunk: S::Chunk, len: usize) {
        let offset = self.items_read;
        self.items_read += len as u64;
        match len {
            0 => self.ended = true,
            _ => self.current = Some(Share { offset, chunk: Arc::new(chunk), items: 0..len }),
        }
    }
}
