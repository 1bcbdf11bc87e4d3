//! Going on from the partial output of a run that was cut off.
//!
//! That output has a line for each record. Each line is matched with its record by the [`Journal`],
//! and the record is then passed over. The last is answered once more, and must come out the same.

mod journal;

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use anyhow::{Context, bail, ensure};
use clewdoku::internal::pipeline::Source;
use clewdoku::internal::{StagedFile, rules_text};
use clewdoku::job::{GridText, Status};
use clewdoku::{Goal, Outcome, ReadError, Record, Solver};
use serde::Serialize;
use serde_json::Value;

use crate::args::{JobArgs, OutputArgs};
use crate::input::{Chunk, Inputs};
use crate::output::{Destination, Exit, Progress, Sink, is_staged, report_note, require_text};
pub(crate) use journal::{Journal, Stamper, receipt_of};

/// Longer than any line that we write.
const LONGEST_LINE: u64 = 16 << 20;

/// A command's part in resuming.
pub(crate) struct Resumable {
    /// Whether this run is to go on from an earlier one.
    pub(crate) is_asked: bool,
    /// Those of its own options that its answers depend on.
    pub(crate) options: Options,
}

/// Options by their names, as a receipt has them.
pub(crate) type Options = serde_json::Map<String, Value>;

/// Those fields of a struct that were given as options.
pub(crate) fn given(options: impl Serialize) -> Options {
    let Ok(Value::Object(mut options)) = serde_json::to_value(options) else {
        return Options::new();
    };
    options
        .retain(|_, value| !value.is_null() && *value != false && *value != Value::Array(vec![]));
    options.into_iter().map(|(name, value)| (format!("--{name}"), value)).collect()
}

/// The options of every command that its answers depend on.
#[derive(Serialize)]
struct CommonOptions<'a> {
    json: bool,
    format: &'a Option<String>,
    pretty: bool,
    keep: bool,
    from: Vec<String>,
    size: Option<usize>,
    r#box: Vec<String>,
    variant: Vec<String>,
    regions: Vec<String>,
    rule: Vec<String>,
    alphabet: Vec<String>,
}

/// The whole lines of an earlier run that this one keeps.
#[derive(Default)]
struct Kept {
    lines: u64,
    bytes: u64,
    last_line: Vec<u8>,
    exit: Exit,
}

impl Resumable {
    /// Opens the output, where it broke off if that is asked, and moves the inputs on to match. Also
    /// says whether the output has begun.
    pub(crate) fn open(&self, args: &JobArgs, inputs: &mut Inputs) -> anyhow::Result<(Sink, bool)> {
        let (path, mut progress) = (args.output.output.as_deref(), Progress::through(inputs));
        let Some(path) = path.filter(|path| is_staged(path)) else {
            ensure!(!self.is_asked, "--resume needs a file to write to");
            return Ok((Sink::open(path, progress)?, false));
        };
        require_text(path)?;
        let file = Destination::lock(path)?;
        let name = file.partial().display().to_string();
        ensure!(
            self.is_asked || file.is_empty(),
            "{name} has the answers of an earlier run; go on from them with --resume, or delete it"
        );
        let (mut journal, mut kept) =
            (Journal::new(file.partial(), self.all(args)?)?, Kept::default());
        if !file.is_empty() {
            let matched =
                journal.earlier().and_then(|stamps| catch_up(&file, stamps, args, inputs));
            kept = matched.with_context(|| format!("cannot resume {name}"))?;
        }
        let cut = file.file().set_len(kept.bytes).and(file.file().seek(SeekFrom::End(0)));
        cut.with_context(|| format!("cannot write {name}"))?;
        if kept.lines > 0 {
            progress.advance(kept.lines - 1, 0);
            journal.continue_after(kept.lines, kept.last_line);
        } else if self.is_asked {
            report_note(&format!("{name} has nothing to resume, so the run starts afresh"));
        }
        Ok((Sink::journalled(file, journal, kept.exit, progress), kept.bytes > 0))
    }

    /// The command's own options, and those of every command.
    fn all(&self, args: &JobArgs) -> anyhow::Result<Options> {
        fn names(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
            values.into_iter().map(|value| value.to_string()).collect()
        }
        let (output, read) = (&args.output, args.read.options()?);
        let common = given(CommonOptions {
            json: output.is_json(),
            format: &output.format,
            pretty: output.pretty,
            keep: output.keep,
            from: names(read.format),
            size: read.size,
            r#box: names(read.shape),
            variant: names(read.variants),
            regions: names(read.regions),
            rule: names(read.constraints),
            alphabet: names(read.alphabet),
        });
        Ok(self.options.clone().into_iter().chain(common).collect())
    }
}

fn catch_up(
    partial: &StagedFile,
    mut next_stamp: impl FnMut() -> Option<u64>,
    args: &JobArgs,
    inputs: &mut Inputs,
) -> anyhow::Result<Kept> {
    let (output, stamper) = (&args.output, Stamper::new(&args.output, args.inputs.len() > 1));
    let has_line_breaks = |template: &String| template.contains('\n') || template.contains(r"\n");
    ensure!(!output.format.as_ref().is_some_and(has_line_breaks), "its template has several lines");
    let (mut file, mut kept, mut line) =
        (BufReader::new(partial.file()), Kept::default(), Vec::new());
    if output.is_table() {
        let heading = file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        ensure!(line.starts_with(b"status,"), "it is no table");
        kept.bytes = if line.ends_with(b"\n") { heading } else { 0 };
    }
    let (mut chunk, mut passed) = (Chunk::default(), 0);
    loop {
        line.clear();
        let length = file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        let number = kept.lines + 1;
        ensure!(length < LONGEST_LINE, "its line {number} is not one of ours");
        // A line with no end was cut off, and is written again.
        if !line.ends_with(b"\n") {
            break;
        }
        while passed == chunk.records.len() {
            ensure!(inputs.fill(&mut chunk) > 0, "it has more lines than the input has puzzles");
            chunk.info.failure.iter().try_for_each(|failure| bail!("{failure}"))?;
            passed = 0;
        }
        let record = &chunk.records[passed];
        let at = record.as_ref().map_or_else(ReadError::line, Record::line);
        let stamp = |exit| stamper.stamp(&chunk.info.name, at, record.as_ref().ok(), exit);
        let exit = match next_stamp() {
            Some(noted) => Exit::ALL.into_iter().find(|&exit| stamp(exit) == noted),
            None => {
                let line = String::from_utf8_lossy(&line);
                if !is_named_in(&line, record, output) {
                    break;
                }
                unstamped_outcome(&line, record)
            }
        };
        let Some(exit) = exit else {
            bail!("its line {number} is not the answer to the input's puzzle {number}");
        };
        (kept.lines, kept.bytes) = (number, kept.bytes + length);
        (kept.exit, passed) = (kept.exit.max(exit), passed + 1);
        std::mem::swap(&mut kept.last_line, &mut line);
    }
    // The record of the last line is gone with its chunk, so that line is not made again.
    if passed == 0 {
        kept.last_line.clear();
    }
    chunk.records.drain(..passed.saturating_sub(1));
    if !chunk.records.is_empty() {
        inputs.put_back(chunk);
    }
    Ok(kept)
}

/// Whether a line that has no stamp can be told to belong to a record. From the first that cannot,
/// the work is done again.
fn is_named_in(line: &str, record: &Result<Record, ReadError>, output: &OutputArgs) -> bool {
    let is_error = line == "error\n" || line.starts_with(r#"{"status":"error""#);
    let Ok(record) = record else { return output.shows("puzzle") };
    let rules = rules_text(record);
    let shows_rules = output.shows("rules");
    let has_rules = line.contains("#rules=") || line.contains(r#""rules":"#);
    let shows_annotation = output.keep || output.uses_fields() && output.shows("annotation");
    !is_error
        && output.shows("puzzle")
        && record.puzzle().candidates().is_none()
        && rules.map_or(!has_rules, |rules| shows_rules && line.contains(&rules))
        && (!shows_annotation || line.contains(record.annotation()))
}

/// What a line that has no stamp means for the exit status, if it is the answer to this record.
fn unstamped_outcome(line: &str, record: &Result<Record, ReadError>) -> Option<Exit> {
    let record = match record {
        Ok(record) => record,
        Err(error) => {
            return (error.is_record() && line.contains("error")).then_some(Exit::Trouble);
        }
    };
    let (before, after) =
        line.split_once(&GridText::new(record.puzzle().givens(), record).text())?;
    let gave_up = [before, after].iter().any(|part| part.contains(Status::GaveUp.name()));
    let outcome = Solver::default().solve(record.puzzle(), Goal::Unique);
    Some(if gave_up || !matches!(outcome, Outcome::Unique(_)) {
        Exit::Unwanted
    } else {
        Exit::Success
    })
}
