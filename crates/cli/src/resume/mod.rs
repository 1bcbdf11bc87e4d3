//! Going on from the partial output of a run that was cut off.
//!
//! That output has a line for each record, and beside it a receipt with the run's options. Each line
//! is matched with its record, which is then passed over. In case the receipt is gone, the last is
//! answered once more, and must come out the same.

pub(crate) mod receipt;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use clewdoku::internal::pipeline::Source;
use clewdoku::{Goal, Outcome, ReadError, Record, Solver};

use crate::args::{JobArgs, OutputArgs};
use crate::input::{Chunk, Inputs};
use crate::output::{Exit, Fields, Kept, Sink, Status, grid_text, report_note, staging};
use receipt::Receipt;

/// Longer than any line that we write.
const LONGEST_LINE: u64 = 16 << 20;

/// A command's part in resuming.
pub(crate) struct Resumable {
    /// Whether this run is to go on from an earlier one.
    pub(crate) is_asked: bool,
    /// Those of its own options that its answers depend on.
    pub(crate) options: Fields,
}

impl Resumable {
    /// Opens the output, where it broke off if that is asked, and moves the inputs on to match.
    pub(crate) fn open(
        &self,
        args: &JobArgs,
        inputs: &mut Inputs,
    ) -> anyhow::Result<(Sink, Option<Receipt>)> {
        let output = &args.output;
        let Some(path) = output.output.as_deref().filter(|&path| path != Path::new("-")) else {
            ensure!(!self.is_asked, "--resume needs a file to write to");
            return Ok((Sink::open(None, inputs)?, None));
        };
        let (partial, _) = staging(path, inputs)?;
        let receipt = Receipt::new(&partial, self.options.clone(), args, inputs);
        let mut kept = Kept::default();
        if self.is_asked && partial.is_file() {
            let matched = receipt.compare().and_then(|()| catch_up(&partial, output, inputs));
            kept = matched.with_context(|| format!("cannot resume {}", partial.display()))?;
        }
        if kept.lines > 0 {
            return Ok((Sink::reopen(path, kept, inputs)?, Some(receipt)));
        }
        if self.is_asked {
            report_note(&format!(
                "{} has nothing to resume, so the run starts afresh",
                partial.display()
            ));
        }
        let sink = Sink::open(Some(path), inputs)?;
        receipt.write();
        Ok((sink, Some(receipt)))
    }
}

fn catch_up(partial: &Path, output: &OutputArgs, inputs: &mut Inputs) -> anyhow::Result<Kept> {
    let has_line_breaks = |template: &String| template.contains('\n') || template.contains(r"\n");
    ensure!(!output.format.as_ref().is_some_and(has_line_breaks), "its template has several lines");
    let (mut file, mut kept) = (BufReader::new(File::open(partial)?), Kept::default());
    let (mut chunk, mut passed, mut line) = (Chunk::default(), 0, Vec::new());
    loop {
        line.clear();
        let length = file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        ensure!(length < LONGEST_LINE, "its line {} is not one of ours", kept.lines + 1);
        // A line with no end was cut off, and is written again.
        if !line.ends_with(b"\n") {
            break;
        }
        (kept.lines, kept.length) = (kept.lines + 1, kept.length + length);
        while passed == chunk.records.len() {
            ensure!(inputs.fill(&mut chunk) > 0, "it has more lines than the input has puzzles");
            chunk.about.failure.iter().try_for_each(|failure| bail!("{failure}"))?;
            passed = 0;
        }
        let Some(exit) = outcome(&String::from_utf8_lossy(&line), &chunk.records[passed], output)
        else {
            bail!("its line {} is not the answer to the input's puzzle {0}", kept.lines);
        };
        (kept.exit, passed) = (kept.exit.max(exit), passed + 1);
        std::mem::swap(&mut kept.last_line, &mut line);
    }
    if passed > 0 {
        chunk.records.drain(..passed - 1);
        inputs.put_back(chunk);
    }
    Ok(kept)
}

/// What a line means for the exit status, if it can be the answer to this record.
fn outcome(line: &str, record: &Result<Record, ReadError>, output: &OutputArgs) -> Option<Exit> {
    let says = |status: Status, text: &str| match output.json {
        true => line.starts_with(&format!(r#"{{"status":"{}""#, status.name())),
        false => text.split_whitespace().next() == Some(status.name()),
    };
    let record = match record {
        _ if says(Status::Error, line) => {
            return record.as_ref().err().is_none_or(ReadError::is_record).then_some(Exit::Trouble);
        }
        Ok(record) => record,
        Err(_) => return None,
    };
    let puzzle = grid_text(record, record.puzzle().givens());
    let rest = if output.shows("puzzle") { line.split_once(&puzzle)?.1 } else { line };
    let is_unwanted = match output.format {
        // A template need not show the status, or may have it anywhere.
        Some(_) => {
            let is_valid = || {
                matches!(Solver::default().solve(record.puzzle(), Goal::Unique), Outcome::Unique(_))
            };
            line.contains(Status::GaveUp.name()) || !is_valid()
        }
        None => [Status::NoSolution, Status::Multiple, Status::GaveUp]
            .iter()
            .any(|&status| says(status, rest)),
    };
    Some(if is_unwanted { Exit::Unwanted } else { Exit::Success })
}
