//! Reading the puzzles that are not to come again.

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;

use clewdoku::internal::pipeline::{self, Outlet, Stopped, Worker};
use clewdoku::{Fingerprint, PuzzleSet};

use crate::input::{Chunk, Inputs};

/// An unreadable record ends the run, since its puzzle could otherwise be generated again.
pub(super) fn read(inputs: Inputs, threads: NonZeroUsize) -> io::Result<PuzzleSet> {
    let mut set = PuzzleSet::default();
    pipeline::run(
        inputs,
        threads,
        || Reader,
        |share| {
            share.drain(..).try_for_each(|fingerprint| fingerprint.map(|new| _ = set.insert(new)))
        },
    )?;
    Ok(set)
}

struct Reader;

impl Worker<Chunk> for Reader {
    type Output = Vec<io::Result<Fingerprint>>;

    fn finish(
        &mut self,
        chunk: &Chunk,
        items: Range<usize>,
        outlet: &mut Outlet<Self::Output>,
    ) -> Result<(), Stopped> {
        outlet.extend(items.filter_map(|index| match chunk.records.get(index) {
            Some(Ok(record)) => {
                Some(Ok(Fingerprint::of(&record.puzzle().simplified().without_candidates())))
            }
            Some(Err(error)) => Some(Err(io::Error::other(error.to_string()))),
            None => chunk.info.failure.clone().map(|failure| Err(io::Error::other(failure))),
        }));
        Ok(())
    }
}
