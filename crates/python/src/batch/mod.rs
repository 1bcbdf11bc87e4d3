//! One task for each of many rows, on all cores. It is the library's pipeline, from the rows of an
//! array or a list to columns of answers.

mod answers;
mod rows;
mod task;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::Range;

use clewdoku::internal::Batch;
use clewdoku::internal::pipeline::{self, Begun, InMemory, Outlet, Stopped};
use clewdoku::{Alphabet, Budget, Outcome};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;

pub(crate) use answers::{Answers, Columns, failure_statuses};
use rows::{Input, Rows};
use task::Run;
pub(crate) use task::Task;

use crate::read::Reading;
use crate::record::Record;
use crate::watch::{Limits, threads_or_all, watch};

/// Does a task for every row. Grids come back as lines, or else as the digits of `size` by `size`.
#[pyfunction]
pub(crate) fn run<'py>(
    py: Python<'py>,
    task: &Task,
    rows: Input<'py>,
    reading: &Reading,
    size: Option<usize>,
    threads: Option<NonZeroUsize>,
    limits: Limits,
) -> PyResult<Columns<'py>> {
    let rows = rows.open(reading)?;
    let threads = threads_or_all(threads).min(NonZeroUsize::MIN.saturating_add(rows.count));
    let grids =
        size.map(|size| empty_bytes(py, rows.count.saturating_mul(size * size))).transpose()?;
    let mut borrowed = grids.as_ref().map(|grids| grids.readwrite());
    let mut unfilled = borrowed.as_mut().map(|grids| grids.as_slice_mut()).transpose()?;
    let answers = watch(py, limits, |budget: Budget| {
        let cancel = budget.cancel.clone().unwrap_or_default();
        let (job, mut all) = (Run::new(task, size, budget), Answers::default());
        let new_worker =
            || Worker { job: &job, rows: &rows, batch: job.batch(), shares: VecDeque::new() };
        let gather = |share: &mut Answers| {
            if let Some(unfilled) = &mut unfilled {
                unfilled.write_all(&share.bytes).expect("each row has one grid");
                share.bytes.clear();
            }
            all.append(share, rows.count);
            if cancel.is_cancelled() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
        };
        // Its only error is the cancelling, and `watch` has the cause of that.
        let _ = pipeline::run(InMemory(rows.count), threads, new_worker, gather);
        all
    })?;
    let (statuses, numbers, bytes, messages) = answers.into_columns(py);
    Ok((statuses, numbers, grids.unwrap_or(bytes), messages))
}

/// Allocates through NumPy, which asks for huge pages. Page faults on small ones would take a fifth of
/// the time on easy puzzles.
fn empty_bytes(py: Python<'_>, length: usize) -> PyResult<Bound<'_, PyArray1<u8>>> {
    Ok(py.import("numpy")?.call_method1("empty", (length, "uint8"))?.cast_into()?)
}

/// The record of each row that is a puzzle.
#[pyfunction]
pub(crate) fn records(rows: Input<'_>, reading: &Reading) -> PyResult<Vec<Option<Record>>> {
    let Rows { count, read } = rows.open(reading)?;
    Ok((0..count).map(|index| read(index).ok().map(Record)).collect())
}

struct Worker<'a> {
    job: &'a Run<'a>,
    rows: &'a Rows<'a>,
    batch: Option<Batch>,
    shares: VecDeque<Share>,
}

/// Which rows of a share that was begun went into the batch.
#[derive(Default)]
struct Share {
    is_batched: Vec<bool>,
    batched: usize,
}

impl pipeline::Worker<()> for Worker<'_> {
    type Output = Answers;

    fn begin(&mut self, (): &(), items: Range<usize>) -> Begun {
        let Some(batch) = &mut self.batch else { return Begun::Deferred };
        let before = batch.len();
        // The outcome of a plain puzzle can be written without its record, so none is kept.
        let push_if_plain = |index| match &(self.rows.read)(index) {
            Ok(record)
                if batch.speeds_up(record.puzzle()) && record.alphabet() == Alphabet::Digits =>
            {
                batch.push(record.puzzle());
                true
            }
            _ => false,
        };
        let is_batched = items.clone().map(push_if_plain).collect();
        let batched = batch.len() - before;
        self.shares.push_back(Share { is_batched, batched });
        if batched == items.len() { Begun::Queued } else { Begun::Deferred }
    }

    fn is_ready(&mut self) -> bool {
        let oldest = self.batch.as_mut().zip(self.shares.front());
        oldest.is_none_or(|(batch, share)| batch.ready() >= share.batched)
    }

    fn finish(
        &mut self,
        (): &(),
        items: Range<usize>,
        answers: &mut Outlet<Answers>,
    ) -> Result<(), Stopped> {
        let mut is_batched = self.shares.pop_front().unwrap_or_default().is_batched.into_iter();
        for index in items {
            let batch = self.batch.as_mut().filter(|_| is_batched.next() == Some(true));
            let outcome = batch.and_then(Batch::pop);
            // Any other outcome is the whole answer, and not worth a look at the clock.
            let may_be_slow = matches!(outcome, None | Some(Outcome::Multiple(_)));
            if may_be_slow && answers.hands_back(index) {
                break;
            }
            self.job.answer(index, || (self.rows.read)(index), outcome, answers);
        }
        if let Some(batch) = &mut self.batch {
            // These are the outcomes of rows that were handed back.
            is_batched.filter(|&is_batched| is_batched).for_each(|_| _ = batch.pop());
        }
        Ok(())
    }
}
