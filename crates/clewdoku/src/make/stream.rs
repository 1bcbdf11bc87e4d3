//! Generating on several threads.

use std::io;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};

use super::Generator;
use super::repeats::NewPuzzle;
use crate::pipeline::{self, Outlet, Source, Stopped, Worker};
use crate::{Puzzle, Shortfall};

impl Generator {
    /// Makes the first `count` of [`Generator::puzzles`] on several threads, and hands them to `visit`
    /// in order, as they come, until it breaks.
    pub fn stream(
        &self,
        count: u64,
        threads: NonZeroUsize,
        mut visit: impl FnMut(Vec<Puzzle>) -> ControlFlow<()> + Send,
    ) -> Result<(), Shortfall> {
        let (mut repeat_filter, mut next, mut missing, mut ending) =
            (self.repeat_filter(), 0_u64, count, None);
        let largest = if self.series.is_quick() { Generator::LARGEST_BLOCK } else { 1 };
        // Each pass makes just what is missing, and another makes up for what the repeat filter held back.
        while missing > 0 && ending.is_none() {
            let numbers = next..next.saturating_add(missing);
            let size = missing.div_ceil(threads.get() as u64).min(largest);
            let needed = usize::try_from(missing).ok().and_then(NonZeroUsize::new);
            next = numbers.end;
            let sink = |block: &mut Vec<NewPuzzle>| {
                let mut passed = Vec::with_capacity(block.len());
                let filtered = block
                    .drain(..)
                    .try_for_each(|made| repeat_filter.pass(made).map(|kept| passed.extend(kept)));
                missing -= passed.len() as u64;
                let has_enough = !passed.is_empty() && visit(passed).is_break();
                ending = (has_enough || filtered.is_err()).then_some(filtered);
                if ending.is_some() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
            };
            let threads = threads.min(needed.unwrap_or(threads));
            // The only error is the sink's own, and `ending` has its cause.
            let _ = pipeline::run(Blocks { numbers, size }, threads, || BlockWorker(self), sink);
        }
        ending.unwrap_or(Ok(()))
    }
}

/// Numbers, cut into blocks that are each one item of work.
struct Blocks {
    numbers: Range<u64>,
    size: u64,
}

impl Source for Blocks {
    type Chunk = Range<u64>;

    fn fill(&mut self, block: &mut Range<u64>) -> usize {
        let Range { start, end } = self.numbers;
        *block = start..end.min(start.saturating_add(self.size));
        self.numbers.start = block.end;
        usize::from(!block.is_empty())
    }

    fn may_stall(&self) -> bool {
        false
    }
}

struct BlockWorker<'a>(&'a Generator);

impl Worker<Range<u64>> for BlockWorker<'_> {
    type Output = Vec<NewPuzzle>;

    fn finish(
        &mut self,
        block: &Range<u64>,
        _: Range<usize>,
        outlet: &mut Outlet<Vec<NewPuzzle>>,
    ) -> Result<(), Stopped> {
        **outlet = self.0.make(block.clone());
        Ok(())
    }
}
