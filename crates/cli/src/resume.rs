//! Going on from the partial output of a run that was cut off.
//!
//! That output has a line for each record, and beside it a receipt with the run's settings. Each line
//! is matched with its record, which is then passed over. In case the receipt is gone, the last is
//! answered once more, and must come out the same.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clewdoku::internal::pipeline::Source;
use clewdoku::{Goal, Outcome, ReadError, Record, Solver};

use crate::args::{JobArgs, OutputArgs};
use crate::input::{Chunk, Inputs};
use crate::output::{Exit, Kept, Sink, Status, grid_text, report_note, staging};

/// Longer than any line that we write.
const LONGEST_LINE: u64 = 16 << 20;

/// A command's part in resuming.
pub(crate) struct Resumable {
    /// Whether this run is to go on from an earlier one.
    pub(crate) is_asked: bool,
    /// What its answers depend on, in lines of `name: value`.
    pub(crate) settings: String,
}

/// The file that says how a partial file was made. It goes when that does.
pub(crate) struct Receipt {
    path: PathBuf,
    partial: PathBuf,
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
        let receipt =
            Receipt { path: partial.with_added_extension("options"), partial: partial.clone() };
        let settings = self.all_settings(args, inputs);
        let mut kept = Kept::default();
        if self.is_asked && partial.is_file() {
            let matched =
                receipt.compare(&settings).and_then(|()| catch_up(&partial, output, inputs));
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
        if partial.is_file() && fs::write(&receipt.path, settings).is_err() {
            // A run can resume with no receipt, but not with a torn or a stale one.
            let _ = fs::remove_file(&receipt.path);
        }
        Ok((sink, Some(receipt)))
    }

    fn all_settings(&self, args: &JobArgs, inputs: &Inputs) -> String {
        let OutputArgs { json, format, pretty, keep, .. } = &args.output;
        // Lines that name their puzzles say more about the input than its size does.
        let input = (!args.output.shows("puzzle")).then(|| (&args.inputs, inputs.total_bytes()));
        format!(
            "clew {}\n{}the form of the output: {json} {format:?} {pretty} {keep}\nthe rules or the format: {:?}\nthe input: {input:?}\n",
            env!("CARGO_PKG_VERSION"),
            self.settings,
            args.read.options(),
        )
    }
}

impl Receipt {
    /// Another release may write the same settings otherwise, so its receipt is not used.
    fn compare(&self, settings: &str) -> anyhow::Result<()> {
        let earlier = fs::read_to_string(&self.path).unwrap_or_default();
        let same_release = earlier.lines().next() == settings.lines().next();
        match earlier.lines().zip(settings.lines()).find(|(then, now)| same_release && then != now)
        {
            Some((_, now)) => bail!("{} was different", now.split(':').next().unwrap_or(now)),
            None => Ok(()),
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if !self.partial.exists() {
            let _ = fs::remove_file(&self.path);
        }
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
