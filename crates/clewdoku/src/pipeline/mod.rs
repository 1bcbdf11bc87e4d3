//! The shape of every batch job: read in chunks, work on several threads, write in input order, and
//! all in bounded memory.
//!
//! ```text
//!                          ┌─ Worker ─┐
//! Source ─ chunks ─ intake ┼─ Worker ─┼ outflow ─ outputs in order ─ sink
//!                          └─ Worker ─┘
//! ```
//!
//! The threads take turns at reading and at writing, so one thread means just one. Each takes a
//! *share* of a chunk that lasts it a few milliseconds: a thousand easy puzzles, or a single slow one.
//! If slow ones come unexpectedly, it [hands back](Outlet::hands_back) the rest for all to share.
//!
//! A worker may begin more shares before it finishes the first. That keeps the lanes of a
//! [`Batch`](clewdoku_search::Batch) full from one share to the next. It is made to finish them before it
//! waits for anything, so a line that arrives slowly is answered at once.

mod intake;
mod outflow;
mod pace;

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;
use std::{io, mem, thread};

use intake::{Intake, Share};
use outflow::Outflow;
pub use outflow::{Outlet, Stopped};
use pace::Pace;

/// Where the items of a job come from.
pub trait Source: Send + 'static {
    /// Some consecutive items. Chunks are used again, to spare the allocator.
    type Chunk: Default + Send + Sync + 'static;

    /// Replaces the items of `chunk` with the next few, and says how many. Zero ends the job.
    fn fill(&mut self, chunk: &mut Self::Chunk) -> usize;

    /// Whether [`Source::fill`] may have to wait, as on a pipe. Such a source gets its own thread.
    fn may_stall(&self) -> bool;
}

/// So many items that the workers can reach already. They are one chunk.
pub struct InMemory(pub usize);

impl Source for InMemory {
    type Chunk = ();

    fn fill(&mut self, (): &mut ()) -> usize {
        std::mem::take(&mut self.0)
    }

    fn may_stall(&self) -> bool {
        false
    }
}

/// How far a worker has taken a share in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Begun {
    /// Some of its work is yet to start, and may be slow. So the thread takes no more for now.
    Deferred,
    /// Its items are quick, and under way.
    Queued,
    /// They are queued, and the worker has all that it needs of them. The chunk is filled again
    /// while it is still in the cache, and [`Worker::finish`] gets an empty one.
    Absorbed,
}

/// One thread's part in a job. Shares are finished in the order in which they were begun.
pub trait Worker<Chunk> {
    /// What the sink gets for each share.
    type Output: Default + Send;

    /// Looks at a share before it is due.
    fn begin(&mut self, _chunk: &Chunk, _items: Range<usize>) -> Begun {
        Begun::Deferred
    }

    /// Whether to finish the oldest share now, rather than begin another first.
    fn is_ready(&mut self) -> bool {
        true
    }

    /// Writes the results of the oldest share, ready or not.
    fn finish(
        &mut self,
        chunk: &Chunk,
        items: Range<usize>,
        outlet: &mut Outlet<'_, '_, Self::Output>,
    ) -> Result<(), Stopped>;
}

/// Runs a job. `sink` gets the outputs in input order and must leave each empty, to be used again.
/// Its first error ends the job.
pub fn run<S: Source, W: Worker<S::Chunk>>(
    source: S,
    threads: NonZeroUsize,
    new_worker: impl Fn() -> W + Sync,
    mut sink: impl FnMut(&mut W::Output) -> io::Result<()> + Send,
) -> io::Result<()> {
    let intake = Intake::new(source)?;
    let outflow = Outflow::new(&mut sink, 2 * Pace::MOST_HELD * threads.get());
    let work = || {
        let _alarm = outflow.stop_on_panic();
        // The sink's error is kept by the outflow.
        let _: Result<(), Stopped> = drive(new_worker(), &intake, &outflow);
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the rest do its part.
        (1..threads.get())
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .for_each(drop);
        work();
    });
    outflow.into_result()
}

fn drive<S: Source, W: Worker<S::Chunk>>(
    mut worker: W,
    intake: &Intake<S>,
    outflow: &Outflow<'_, W::Output>,
) -> Result<(), Stopped> {
    let mut held: VecDeque<Share<S::Chunk>> = VecDeque::new();
    let (mut pace, empty, mut newest) = (Pace::new(), Arc::default(), Begun::Deferred);
    // Once it has passed, the later shares that are held go back too.
    let mut missed_deadline = None;
    loop {
        let next = if held.is_empty() {
            let Some(share) = wait_for_share(intake, outflow, pace.share_size())? else {
                return Ok(());
            };
            missed_deadline = None;
            pace.resume();
            Some(share)
        } else if newest != Begun::Deferred
            && missed_deadline.is_none()
            && !worker.is_ready()
            && held.len() < pace.may_hold()
            && outflow.has_room(intake.issued())
        {
            intake.take_if_waiting(pace.share_size())
        } else {
            None
        };
        if let Some(mut share) = next {
            pace.began(share.items.len());
            newest = worker.begin(&share.chunk, share.items.clone());
            if newest == Begun::Absorbed {
                pace.absorbed();
                intake.recycle(mem::replace(&mut share.chunk, Arc::clone(&empty)));
            }
            held.push_back(share);
        } else if let Some(mut share) = held.pop_front() {
            let deadline = missed_deadline.unwrap_or_else(Pace::deadline);
            let mut outlet = outflow.outlet(share.offset, deadline);
            worker.finish(&share.chunk, share.items.clone(), &mut outlet)?;
            let done = outlet.handed_back.map(|item| item - share.items.start);
            if let Some(rest) = done.and_then(|done| share.split_off(done)) {
                missed_deadline = Some(deadline);
                pace.handed_back(rest.items.len());
                intake.take_back(rest);
            }
            pace.finished();
            outlet.close(share.items.len())?;
            pace.resume();
            intake.recycle(share.chunk);
        }
    }
}

/// A share for a thread that holds none, or `None` once the job is done. The end of the input is not
/// enough for that, since another thread may yet hand items back.
fn wait_for_share<S: Source, O: Default>(
    intake: &Intake<S>,
    outflow: &Outflow<'_, O>,
    size: usize,
) -> Result<Option<Share<S::Chunk>>, Stopped> {
    outflow.wait_for_room(intake.issued(), || intake.has_returned())?;
    loop {
        let share = intake.take(size);
        if share.is_some() || outflow.wait_for_end(|| intake.issued(), || intake.has_returned())? {
            return Ok(share);
        }
    }
}
