//! The jobs whose replies are puzzles again, each with its rules and annotation.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::{GridText, Job, Remark, Reply, Status, Task, text_of, wire};
use crate::internal::moved;
use crate::{
    Dropped, Fingerprint, Grid, Record, Target, Unwritable, automorphisms, canonical_record,
    shuffle_record,
};

/// A puzzle of a list, and what a job has found out about it.
pub struct Listed<T> {
    /// The puzzle, with nothing of a player's work.
    pub record: Record,
    pub details: T,
    /// If `record` is an isomorph, the puzzle that was read, with the isomorph's solution.
    original: Option<Record>,
    pub(super) status: Status,
    pub(super) warning: Option<Remark>,
}

impl<T> Listed<T> {
    pub(super) fn new(record: &Record, details: T) -> Listed<T> {
        let record = record.with_puzzle(record.puzzle().clone());
        Listed { record, details, original: None, status: Status::Converted, warning: None }
    }

    fn isomorph(read: &Record, record: Record, details: T) -> Listed<T> {
        let original = Some(moved(&record, read.puzzle().clone(), Grid::clone));
        Listed { record, details, original, status: Status::Converted, warning: None }
    }
}

/// A line of givens, or a Sukaku if there are eliminations to keep.
fn write(record: &Record, out: &mut Vec<u8>) -> Result<(), Unwritable> {
    let start = out.len();
    if Target::Line.write(record, out)?.contains(Dropped::CANDIDATES) {
        out.truncate(start);
        Target::Sukaku.write(record, out)?;
    }
    Ok(())
}

fn write_bare(record: &Record, out: &mut Vec<u8>) {
    if write(&record.clone().without_annotation(), out).is_ok() {
        out.pop();
    }
}

fn as_line<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&text_of(|out| write_bare(record, out)))
}

impl<T: Serialize> Reply for Listed<T> {
    fn status(&self) -> Status {
        self.status
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        write_bare(&self.record, out);
    }

    /// A list always keeps its annotations.
    fn write(&self, _: &Record, _keep: bool, out: &mut Vec<u8>) -> Result<(), Unwritable> {
        write(&self.record, out)
    }

    fn remarks(&self) -> &[Remark] {
        self.warning.as_slice()
    }

    fn subject(&self) -> Option<&Record> {
        self.original.as_ref()
    }

    fn listed(&self) -> Option<&Record> {
        Some(&self.record)
    }
}

impl<T: Serialize> Serialize for Listed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let read = self.subject().unwrap_or(&self.record);
        RecordFields::of(read, read.puzzle().candidates().is_some(), &self.details)
            .serialize(serializer)
    }
}

/// What an envelope lacks of a record, so that the two together read back whole.
#[derive(Serialize)]
struct RecordFields<T> {
    /// The keys of a JSON record, which the `formats` crate defines.
    #[serde(flatten)]
    keys: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<GridText>,
    #[serde(flatten)]
    details: T,
}

impl<T> RecordFields<T> {
    fn of(record: &Record, needs_keys: bool, details: T) -> RecordFields<T> {
        let keys = needs_keys.then(|| {
            let mut keys = crate::explain::record_keys(record);
            keys.retain(|key, _| key != "puzzle" && key != "rules");
            keys
        });
        RecordFields {
            keys,
            solution: record.solution().map(|grid| GridText::new(grid, record)),
            details,
        }
    }
}

/// The reply that is the record itself, a player's work included.
pub struct Converted<'a>(pub &'a Record);

impl Converted<'_> {
    pub const FIELDS: &'static [&'static str] =
        &["entries", "candidates", "notes", "partial_notes", "doubts", "solution"];
}

impl Serialize for Converted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RecordFields::of(self.0, true, ()).serialize(serializer)
    }
}

impl Reply for Converted<'_> {
    fn status(&self) -> Status {
        Status::Converted
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        record.alphabet().write(&record.placed(), out);
    }
}

/// Asks for the one form that a puzzle shares with its isomorphs, and for what else is named here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Canon {
    pub automorphisms: bool,
    pub fingerprint: bool,
}

#[derive(Serialize)]
pub struct CanonicalForm {
    #[serde(serialize_with = "as_line")]
    canonical: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    automorphisms: Option<u32>,
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    fingerprint: Option<Fingerprint>,
}

impl Job for Canon {
    type Reply = Listed<CanonicalForm>;
    const FIELDS: &[&str] =
        &["candidates", "solution", "canonical", "automorphisms", "fingerprint"];
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, .. }: Task) -> Self::Reply {
        let form = canonical_record(record);
        let details = CanonicalForm {
            automorphisms: self.automorphisms.then(|| automorphisms(form.puzzle())),
            fingerprint: self.fingerprint.then(|| Fingerprint::of(form.puzzle())),
            canonical: form.clone(),
        };
        Listed::isomorph(record, form, details)
    }
}

/// Asks for a random isomorph. It depends on the seed and on the record's place in the job.
#[derive(Clone, Copy, Debug)]
pub struct Shuffle {
    pub seed: u64,
}

#[derive(Serialize)]
pub struct Shuffled {
    #[serde(serialize_with = "as_line")]
    shuffled: Record,
}

impl Job for Shuffle {
    type Reply = Listed<Shuffled>;
    const FIELDS: &[&str] = &["candidates", "solution", "shuffled"];
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, index, .. }: Task) -> Self::Reply {
        let shuffled = shuffle_record(record, self.seed, index);
        Listed::isomorph(record, shuffled.clone(), Shuffled { shuffled })
    }
}

/// Asks for each puzzle's fingerprint. The caller keeps the first puzzle that has it.
#[derive(Clone, Copy, Debug)]
pub struct Dedupe;

#[derive(Serialize)]
pub struct Fingerprinted {
    #[serde(serialize_with = "wire::shown")]
    pub fingerprint: Fingerprint,
}

impl Job for Dedupe {
    type Reply = Listed<Fingerprinted>;
    const FIELDS: &[&str] = &["candidates", "solution", "fingerprint"];
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, .. }: Task) -> Self::Reply {
        Listed::new(record, Fingerprinted { fingerprint: Fingerprint::of(record.puzzle()) })
    }
}
