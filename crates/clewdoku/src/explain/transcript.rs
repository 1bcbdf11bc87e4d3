//! A path as it was written down in JSON, and what it says of its end.

use std::fmt::Display;
use std::io::Cursor;

use clewdoku_formats::{on_line, rules_text};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::job::{Reasoning, Status};
use crate::{Grid, Obstacle, ReadOptions, Reader, Record, Target, Techniques};

/// What someone claims about a puzzle: an object such as `clew explain --json` writes.
#[derive(Clone, Debug)]
pub struct Transcript {
    record: Record,
    pub(crate) status: Status,
    /// Those that it had to try before it was stuck. Version 1 did not say.
    pub(crate) techniques: Option<Techniques>,
    /// Whether it has a `line`, as the command's own output does.
    pub(crate) has_line: bool,
    solution: Option<String>,
    solutions: Option<[String; 2]>,
    mistakes: Option<Value>,
    /// Decoded only while verifying, so that a malformed step rejects the path and not the file.
    pub(crate) steps: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Fields {
    version: Option<u64>,
    line: Option<IgnoredAny>,
    status: Status,
    #[serde(default)]
    techniques: Reasoning,
    puzzle: Option<String>,
    rules: Option<String>,
    annotation: Option<String>,
    #[serde(default)]
    position: Map<String, Value>,
    solution: Option<String>,
    solutions: Option<[String; 2]>,
    mistakes: Option<Value>,
    #[serde(default)]
    steps: Vec<Box<RawValue>>,
}

/// Why some text is no transcript.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct TranscriptError {
    /// The line on which the object starts, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: String,
    /// Whether the rest of the input is lost too.
    pub is_fatal: bool,
}

impl Transcript {
    /// The `"version"` that this release writes. It reads that and all earlier ones.
    pub const VERSION: u64 = 2;

    /// Reads one object.
    pub fn parse(json: &str) -> Result<Transcript, TranscriptError> {
        Transcript::parse_at(json.as_bytes(), 1)
    }

    pub(super) fn parse_at(json: &[u8], line: u64) -> Result<Transcript, TranscriptError> {
        let refuse = |cause: &dyn Display| TranscriptError {
            line,
            cause: cause.to_string(),
            is_fatal: false,
        };
        let Fields {
            version,
            line: own_line,
            status,
            techniques: Reasoning { techniques, .. },
            puzzle,
            rules,
            annotation,
            mut position,
            solution,
            solutions,
            mistakes,
            steps,
        } = serde_json::from_slice(json).map_err(|error| {
            refuse(&format_args!(
                "need an object from `explain --json`, but {:.200}",
                error.to_string()
            ))
        })?;
        if let Some(version) = version.filter(|&version| version > Transcript::VERSION) {
            return Err(refuse(&format_args!(
                "a path of version {version}, from a newer Clewdoku"
            )));
        }
        if matches!(status, Status::Valid | Status::Converted | Status::Rejected) {
            return Err(refuse(&format_args!(
                "need an object from `explain --json`, but no path has the status {status}"
            )));
        }
        let puzzle = puzzle.ok_or_else(|| refuse(&"the object has no \"puzzle\""))?;
        position.insert("puzzle".into(), puzzle.into());
        for (key, text) in [("rules", rules), ("annotation", annotation)] {
            text.into_iter().for_each(|text| _ = position.entry(key).or_insert(text.into()));
        }
        let text = Cursor::new(Value::from(position).to_string());
        let record = Reader::new("puzzle", text, &ReadOptions::default()).next();
        let record = record.ok_or_else(|| refuse(&"the \"puzzle\" is empty"))?;
        Ok(Transcript {
            record: on_line(record.map_err(|error| refuse(&error.cause()))?, line),
            status,
            techniques: techniques.or((version != Some(1)).then_some(Techniques::ALL)),
            has_line: own_line.is_some(),
            solution,
            solutions,
            mistakes,
            steps,
        })
    }

    /// The puzzle, and the position that the steps start from.
    pub fn record(&self) -> &Record {
        &self.record
    }
}

/// What a transcript has under `"position"`: all that a record has beyond its givens, if anything.
pub fn position_field(record: &Record) -> Option<Value> {
    let puzzle = record.puzzle();
    let has_work = record.entries().is_some() || record.notes().is_some();
    if !has_work && puzzle.candidates().is_none() && rules_text(record).is_none() {
        return None;
    }
    let mut position = record_keys(record);
    position.retain(|key, _| key != "puzzle");
    Some(position.into())
}

/// A record as a JSON object, without its annotation, solution and fields.
pub(crate) fn record_keys(record: &Record) -> Map<String, Value> {
    let (mut json, bare) = (Vec::new(), record.clone().without_annotation());
    Target::Json.write(&bare, &mut json).expect("JSON holds any record");
    serde_json::from_slice(&json).expect("a record is an object")
}

impl Transcript {
    /// What is untrue in its account of the end, given the grid that its steps fill, if they do, and
    /// the puzzle's real obstacle.
    pub(super) fn false_ending(
        &self,
        end: Option<&Grid>,
        obstacle: Option<&Obstacle>,
    ) -> Option<&'static str> {
        let mistakes = match obstacle {
            Some(Obstacle::Mistakes(mistakes)) => &mistakes[..],
            _ => &[],
        };
        let is_ambiguous = matches!(obstacle, Some(Obstacle::Multiple(_)));
        Some(match self.status {
            Status::GaveUp | Status::Error => "there is no path to verify",
            Status::Solved | Status::Stuck if obstacle.is_some() => {
                "the position does not lead to exactly one solution"
            }
            Status::Solved if end.is_none() => "the steps do not fill the grid",
            Status::Stuck if end.is_some() => "the steps fill the grid, so the path is not stuck",
            Status::NoSolution if obstacle.is_none() || is_ambiguous => {
                "the puzzle does have a solution"
            }
            Status::Multiple if !is_ambiguous => "the puzzle does not have several solutions",
            _ if self
                .solution
                .as_ref()
                .is_some_and(|said| end.is_none() || self.grid(said).as_ref() != end) =>
            {
                "the steps lead to another solution than the one given, or to none"
            }
            _ if self.solutions.as_ref().is_some_and(|said| !self.are_two_solutions(said)) => {
                "the solutions given are not two of the puzzle's"
            }
            _ if self
                .mistakes
                .as_ref()
                .is_some_and(|said| *said != serde_json::json!(mistakes)) =>
            {
                "the mistakes given are not the position's"
            }
            _ => return None,
        })
    }

    fn are_two_solutions(&self, [one, other]: &[String; 2]) -> bool {
        let solves = |grid: &Grid| self.record.puzzle().is_solved_by(grid);
        self.grid(one)
            .zip(self.grid(other))
            .is_some_and(|(a, b)| a != b && solves(&a) && solves(&b))
    }

    /// A grid in the record's own symbols.
    fn grid(&self, text: &str) -> Option<Grid> {
        let mut options = ReadOptions::default();
        (options.size, options.alphabet) =
            (Some(self.record.puzzle().givens().size()), Some(self.record.alphabet()));
        // A size such as 5 has no boxes, and is read only with its regions.
        let rules = self.record.puzzle().geometry().rules();
        options.regions.clone_from(&rules.regions);
        let record = Reader::new("", Cursor::new(text.to_owned()), &options).next()?.ok()?;
        Some(record.placed())
    }
}
