//! The pipeline on numbers: order, bounded memory, stalls and failures.
#![cfg(feature = "threads")]

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::ThreadId;
use std::time::Duration;
use std::{io, panic, thread};

use clewdoku::internal::pipeline::{self, Begun, Outlet, Source, Stopped, Worker};

/// Chunks from an iterator.
struct Chunks<I> {
    chunks: I,
    may_stall: bool,
}

impl<I: Iterator<Item = Vec<usize>> + Send + 'static> Source for Chunks<I> {
    type Chunk = Vec<usize>;

    fn fill(&mut self, chunk: &mut Vec<usize>) -> usize {
        *chunk = self.chunks.next().unwrap_or_default();
        chunk.len()
    }

    fn may_stall(&self) -> bool {
        self.may_stall
    }
}

/// Copies its numbers, holds its shares for as long as it may, and spills now and then.
struct Hoarder(fn(usize));

impl Worker<Vec<usize>> for Hoarder {
    type Output = Vec<usize>;

    fn begin(&mut self, _: &Vec<usize>, _: Range<usize>) -> Begun {
        Begun::Queued
    }

    fn is_ready(&mut self) -> bool {
        false
    }

    fn finish(
        &mut self,
        chunk: &Vec<usize>,
        items: Range<usize>,
        out: &mut Outlet<Vec<usize>>,
    ) -> Result<(), Stopped> {
        for index in items {
            if out.hands_back(index) {
                break;
            }
            let number = chunk[index];
            self.0(number);
            out.push(number);
            if number.is_multiple_of(5003) {
                out.spill()?;
            }
        }
        Ok(())
    }
}

fn run(
    chunks: impl Iterator<Item = Vec<usize>> + Send + 'static,
    (threads, may_stall): (usize, bool),
    work: fn(usize),
    mut sink: impl FnMut(usize) -> io::Result<()> + Send,
) -> io::Result<()> {
    let threads = NonZeroUsize::new(threads).unwrap();
    pipeline::run(
        Chunks { chunks, may_stall },
        threads,
        || Hoarder(work),
        |out| out.drain(..).try_for_each(&mut sink),
    )
}

/// 0, 1, 2 and so on for ever, in chunks of 100.
fn numbers() -> impl Iterator<Item = Vec<usize>> + Send {
    (0..).map(|chunk| (100 * chunk..100 * (chunk + 1)).collect())
}

/// Longer than a share may last.
const SLOW: Duration = Duration::from_millis(40);

const SETUPS: [(usize, bool); 4] = [(1, false), (1, true), (5, false), (5, true)];

#[test]
fn output_is_in_input_order_and_reading_stays_near_writing() {
    for setup in SETUPS {
        let (read, mut written) = (Arc::new(AtomicUsize::new(0)), 0);
        let counter = Arc::clone(&read);
        let chunks = numbers().take(3000).inspect(move |chunk| {
            counter.fetch_add(chunk.len(), Ordering::Relaxed);
        });
        let uneven = |number: usize| {
            (0..usize::from(number.is_multiple_of(977))).for_each(|_| thread::yield_now())
        };
        let sink = |number| {
            assert_eq!(number, written);
            assert!(read.load(Ordering::Relaxed) < written + 20_000);
            written += 1;
            Ok(())
        };
        run(chunks, setup, uneven, sink).unwrap();
        assert_eq!(written, 300_000);
    }
}

#[test]
fn slow_items_after_quick_ones_spread_over_all_threads() {
    static HELPERS: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());
    // The last hundred items are slow until every thread has had one.
    let work = |number| {
        let (mut helpers, own) = (HELPERS.lock().unwrap(), thread::current().id());
        if number >= 49_900 && helpers.len() < 5 {
            helpers.retain(|&other| other != own);
            helpers.push(own);
            drop(helpers);
            thread::sleep(SLOW);
        }
    };
    for may_stall in [false, true] {
        run(numbers().take(500), (5, may_stall), work, |_| Ok(())).unwrap();
        assert_eq!(HELPERS.lock().unwrap().drain(..).count(), 5);
    }
}

#[test]
fn shares_that_are_handed_back_keep_their_order() {
    // The next spill is in the share of the slow item, or in one that is held behind it.
    let work = |number| {
        if [4990, 4995, 9800, 14_000, 19_999].contains(&number) {
            thread::sleep(SLOW);
        }
    };
    for setup in SETUPS {
        let mut written = Vec::new();
        let sink = |number| {
            written.push(number);
            Ok(())
        };
        run(numbers().take(200), setup, work, sink).unwrap();
        assert_eq!(written, Vec::from_iter(0..20_000));
    }
}

/// Keeps a copy of each share that starts with an even number.
#[derive(Default)]
struct Sponge(VecDeque<Option<Vec<usize>>>);

impl Worker<Vec<usize>> for Sponge {
    type Output = Vec<usize>;

    fn begin(&mut self, chunk: &Vec<usize>, items: Range<usize>) -> Begun {
        assert!(self.0.iter().all(Option::is_some), "a share that may be slow ends the hoarding");
        let absorbs = chunk[items.start].is_multiple_of(2);
        self.0.push_back(absorbs.then(|| chunk[items].to_vec()));
        if absorbs { Begun::Absorbed } else { Begun::Deferred }
    }

    fn is_ready(&mut self) -> bool {
        false
    }

    fn finish(
        &mut self,
        chunk: &Vec<usize>,
        items: Range<usize>,
        out: &mut Outlet<Vec<usize>>,
    ) -> Result<(), Stopped> {
        let copy = self.0.pop_front().unwrap();
        assert_eq!(chunk.is_empty(), copy.is_some());
        out.extend(copy.unwrap_or_else(|| chunk[items].to_vec()));
        Ok(())
    }
}

#[test]
fn absorbed_shares_keep_their_place_without_their_chunk() {
    for (threads, may_stall) in SETUPS {
        let chunks = (0..500).map(|chunk| (99 * chunk..99 * (chunk + 1)).collect());
        let (threads, mut written) = (NonZeroUsize::new(threads).unwrap(), Vec::new());
        let sink = |out: &mut Vec<usize>| {
            written.append(out);
            Ok(())
        };
        pipeline::run(Chunks { chunks, may_stall }, threads, Sponge::default, sink).unwrap();
        assert_eq!(written, Vec::from_iter(0..99 * 500));
    }
}

#[test]
fn each_item_is_answered_before_the_next_arrives() {
    for threads in [1, 3] {
        // The source has its next number only once the sink has seen the last.
        let (next, source) = mpsc::channel();
        next.send(vec![1]).unwrap();
        let mut seen = Vec::new();
        let sink = |number| {
            seen.push(number);
            next.send(if number < 50 { vec![number + 1] } else { vec![] }).map_err(io::Error::other)
        };
        run(source.into_iter(), (threads, true), drop, sink).unwrap();
        assert_eq!(seen, Vec::from_iter(1..=50));
    }
}

#[test]
fn an_error_in_the_sink_ends_an_endless_job() {
    for setup in SETUPS {
        let sink =
            |number| if number < 12_345 { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) };
        assert_eq!(
            run(numbers(), setup, drop, sink).unwrap_err().kind(),
            io::ErrorKind::StorageFull
        );
    }
}

#[test]
fn a_panic_in_a_worker_ends_an_endless_job() {
    for setup in SETUPS {
        let job = || run(numbers(), setup, |number| assert_ne!(number, 12_345), |_| Ok(()));
        assert!(panic::catch_unwind(job).is_err());
    }
}
