//! Reading, with the one check that needs a search.

use std::io::Read;

use clewdoku_formats::Unsettled;

use crate::{Budget, Goal, Outcome, ReadError, ReadOptions, Record, Solver};

/// Reads the puzzles of a file, a pipe or a string, in any [`Format`](crate::Format).
///
/// A record that cannot be read is an error in its place, and reading goes on. Memory is bounded
/// whatever the input, and the results do not depend on how its bytes were split across reads,
/// with one exception: rules that arrive after their puzzle has been yielded are an error.
/// Input with nothing but blank lines and comments yields nothing.
///
/// With the feature `photo`, a JPEG, PNG or WebP is one record. See [`Record::doubts`].
///
/// A drawing in an f-puzzles file may stand for a rule that is stated only in words. Such a puzzle
/// is an error unless its other rules leave one solution, which agrees with the file's own. So is a
/// puzzle with several solutions whose title or remarks mention a rule that it lacks.
#[derive(Debug)]
pub struct Reader(clewdoku_formats::Reader);

impl Reader {
    /// A reader of `source`, which errors call `name`. Nothing is read yet.
    pub fn new(name: &str, source: impl Read + Send + 'static, options: &ReadOptions) -> Reader {
        let reader = clewdoku_formats::Reader::new(name, source, options).with_judge(judge);
        #[cfg(feature = "photo")]
        let reader = reader.with_pictures(crate::photo::read);
        Reader(reader)
    }

    /// Warnings that came too late for any record to carry them, such as that a count on the
    /// first line was wrong. Ask when the input has ended.
    pub fn warnings(&self) -> &[String] {
        self.0.warnings()
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// Appends the records that have arrived, and waits for input only while there is none. Returns
/// `false` once the input has ended.
pub fn read_some(reader: &mut Reader, into: &mut Vec<Result<Record, ReadError>>) -> bool {
    clewdoku_formats::read_some(&mut reader.0, into)
}

/// Like [`read_some`], but if bare lines come next, it appends their values to `bare` instead.
pub fn read_bare_or_some(
    reader: &mut Reader,
    bare: &mut Vec<[u8; 81]>,
    into: &mut Vec<Result<Record, ReadError>>,
) -> bool {
    clewdoku_formats::read_bare_or_some(&mut reader.0, bare, into)
}

/// Whether the rules that were read settle a puzzle, whatever its drawings and remarks mean.
fn judge(record: &Record, work: u64) -> Result<(), Unsettled> {
    let solver = Solver::default().with_budget(Budget::default().with_work(work));
    match solver.solve(record.puzzle(), Goal::Unique) {
        Outcome::Unique(found) => {
            let mut own = record.solution().into_iter().flat_map(|solution| solution.filled());
            let agrees = own.all(|(cell, digit)| found.get(cell) == Some(digit));
            if agrees { Ok(()) } else { Err(Unsettled::OtherSolution) }
        }
        Outcome::NoSolution => Err(Unsettled::NoSolution),
        Outcome::GaveUp(_) => Err(Unsettled::TooHard),
        Outcome::Multiple(_) | Outcome::Solved(_) => Err(Unsettled::Several),
    }
}
