//! A path as it was written down in JSON, and its verification.

use std::fmt::Display;
use std::io::Cursor;

use clewdoku_core::Meter;
use clewdoku_formats::{on_line, rules_text};
use clewdoku_logic::{Checker, Uniqueness};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{KnownSolution, position};
use crate::job::Status;
use crate::{Explainer, GaveUp, Grid, Obstacle, ReadOptions, Reader, Record, Step, Target};

/// What someone claims about a puzzle: an object such as `clew explain --json` writes.
#[derive(Clone, Debug)]
pub struct Transcript {
    record: Record,
    pub(crate) status: Status,
    solution: Option<String>,
    solutions: Option<[String; 2]>,
    mistakes: Option<Value>,
    /// Decoded only while verifying, so that a malformed step rejects the path and not the file.
    pub(crate) steps: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Fields {
    version: Option<u64>,
    status: Status,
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

/// Why a transcript does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// A step does not follow from its evidence.
    #[error("step {number}: {reason}")]
    #[non_exhaustive]
    Step {
        /// Its place in the path, from 1.
        number: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// The steps hold, but do not end as it says.
    #[error("{0}")]
    Ending(&'static str),
    /// The budget ended first.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

impl Transcript {
    /// The `"version"` that this release writes. It reads that and all earlier ones.
    pub const VERSION: u64 = 1;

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
            status,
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

impl Explainer {
    /// Re-derives each step from its evidence, then checks that the path ends as it says.
    pub fn verify(&self, transcript: &Transcript) -> Result<(), Rejection> {
        let mut position = position(&transcript.record);
        let (uniqueness, obstacle) =
            match KnownSolution::without_mistakes(&position, &self.solver()) {
                Ok(known) => (known.uniqueness, None),
                Err(Obstacle::GaveUp(why)) => return Err(why.into()),
                Err(obstacle) => (Uniqueness::Unknown, Some(obstacle)),
            };
        let (mut checker, mut meter) =
            (Checker::new(&position, uniqueness), Meter::start(&self.budget));
        for (number, json) in (1..).zip(&transcript.steps) {
            meter.spend()?;
            let reject = |reason: String| Rejection::Step { number, reason };
            let step: Step = serde_json::from_str(json.get())
                .map_err(|e| reject(format!("it cannot be read: {e}")))?;
            checker.take(&step).map_err(|fault| reject(fault.to_string()))?;
            position.apply(&step);
        }
        let end = checker.is_solved().then(|| position.placed());
        transcript
            .false_ending(end, obstacle.as_ref())
            .map_or(Ok(()), |why| Err(Rejection::Ending(why)))
    }
}

impl Transcript {
    /// What is untrue in its account of the end, given the grid that its steps fill, if they do, and
    /// the puzzle's real obstacle.
    fn false_ending(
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
