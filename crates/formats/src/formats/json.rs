//! Objects that hold a puzzle, ours and other people's.
//!
//! We write JSON Lines. Fields may be added within a version; one that changes the puzzle, or a
//! change of meaning, makes a new version, which this reader refuses.
//!
//! ```text
//! {"format":"clewdoku","version":1,"puzzle":".619…","entries":"3...…","rules":"diagonal"}
//! ```

use std::cell::OnceCell;
use std::mem;

use clewdoku_core::{Candidates, Grid};

use super::labels::Label;
use super::literal::Value;
use super::{line, miscount, solution, sukaku};
use crate::collector::Collector;
use crate::draft::{Draft, Marks};
use crate::error::{Fault, PERHAPS_NEWER};
use crate::input::Line;
use crate::metadata::{self, Field, Metadata, Owner, Parts};
use crate::symbols;
use crate::tag::Tag;
use crate::text::{self, clipped};
use crate::{Alphabet, Record, rules_text};

const FORMAT: &str = "clewdoku";
const VERSION: u32 = 1;
/// The keys, besides the puzzle's, whose values are kept.
const KEYS: [&str; 9] = [
    "format",
    "version",
    "rules",
    "annotation",
    "entries",
    "candidates",
    "notes",
    "partial_notes",
    "error",
];
/// With this many puzzles under other keys, an object is a collection and need not be seen whole.
const COLLECTION: usize = 16;

/// What becomes of the puzzles in a value, from the most heeded to the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    #[default]
    Wanted,
    /// The object has its puzzle. Any other is not read, since it may be a mask or a map of
    /// regions, but there is a warning.
    Surplus,
    /// It is a solution, or something else that is known to be no puzzle.
    Ignored,
}

/// What matters of an object, so far.
#[derive(Default)]
pub(crate) struct Object {
    /// The value of a key such as `"puzzle"` or `"board"`.
    named: Option<Value>,
    /// Whether that value is a puzzle, and not just its number.
    has_puzzle: bool,
    /// The label of its key, even if it was null.
    label: Option<Label>,
    /// Puzzles under other keys, which count if there is no such value.
    unnamed: Vec<Value>,
    is_collection: bool,
    /// With both of these keys it is the answer of one of our commands.
    has_status: bool,
    has_line: bool,
    /// The givens of its puzzle, once another grid has been compared with them.
    givens: OnceCell<Option<Grid>>,
    fields: [Option<String>; KEYS.len()],
    /// The key of `named`.
    key: String,
    /// Every key with its value.
    pub(crate) members: Vec<Field>,
}

impl Object {
    /// The role of the value of a key.
    pub(crate) fn role(&self, key: &str) -> Role {
        let label = Label::of(key);
        let is_better = label == Label::Puzzle && self.label == Some(Label::Board);
        match self.has_puzzle && !is_better {
            _ if label == Label::Solution || KEYS.contains(&key) => Role::Ignored,
            true if self.has_status && self.has_line => Role::Ignored,
            true => Role::Surplus,
            false => Role::Wanted,
        }
    }

    /// Warns of a grid beside its puzzle, unless that is a position or the solution of it.
    pub(crate) fn pass_over(&self, value: &Value, out: &mut Collector) {
        let read = |value: &Value| Some(value.read(1, out).ok()?.givens);
        let givens = self.givens.get_or_init(|| read(self.named.as_ref()?));
        let is_other = match read(value) {
            Some(grid) => givens.as_ref().is_none_or(|givens| !solution::extends(&grid, givens)),
            None => matches!(value, Value::Scalar(_)),
        };
        if is_other {
            out.warn(
                "an object has further puzzles beside the one that it names; they were not read",
            );
        }
    }

    /// Whether it has a puzzle to add.
    pub(crate) fn holds_puzzle(&self) -> bool {
        self.has_puzzle || !self.unnamed.is_empty() || self.is_short_puzzle()
    }

    /// Whether it has a key that is for a puzzle.
    pub(crate) fn names_puzzle(&self) -> bool {
        self.label.is_some()
    }

    /// Takes the value of a key, and returns whether it is kept.
    pub(crate) fn take(&mut self, key: &str, value: Value, out: &mut Collector) -> bool {
        if let (Some(index), Value::Scalar(scalar)) = (KEYS.iter().position(|&k| k == key), &value)
        {
            self.fields[index] = (!value.is_null()).then(|| scalar.text.clone());
            return true;
        }
        self.has_status |= key == "status";
        self.has_line |= key == "line";
        if self.role(key) != Role::Wanted {
            return false;
        }
        if let label @ (Label::Puzzle | Label::Board) = Label::of(key)
            && (!self.has_puzzle || value.resembles_puzzle())
        {
            self.unnamed.extend(self.named.take().filter(|_| self.has_puzzle));
            self.givens.take();
            self.key = key.into();
            (self.has_puzzle, self.label) = (value.resembles_puzzle(), Some(label));
            self.named = Some(value).filter(|value| !value.is_null());
            return true;
        }
        if !value.resembles_puzzle() {
            return false;
        }
        self.unnamed.push(value);
        self.is_collection |= self.unnamed.len() == COLLECTION;
        if self.is_collection {
            self.unnamed.drain(..).for_each(|value| add(&value, out));
        }
        !self.is_collection
    }

    /// Adds its puzzles. If it has none, that is an error only if it `must_have` one.
    pub(crate) fn finish(mut self, line: u64, must_have: bool, out: &mut Collector) {
        let is_named =
            self.has_puzzle || self.unnamed.is_empty() && (must_have || self.is_short_puzzle());
        let puzzles = if is_named {
            self.unnamed.iter().for_each(|value| self.pass_over(value, out));
            self.named.take().into_iter().collect()
        } else {
            mem::take(&mut self.unnamed)
        };
        if puzzles.is_empty() && must_have {
            let cause = match self.field("error") {
                Some(error) => format!("an error in place of a puzzle: {error:.120}"),
                None => "an object with no puzzle, need one under a key such as \"puzzle\"".into(),
            };
            return out.reject(Fault::new(cause).on_line(line));
        }
        let tag = self.field("rules").map(Tag::parse).or_else(|| out.tag.clone());
        let outer = mem::replace(&mut out.tag, tag);
        for value in &puzzles {
            match value.read(line, out) {
                Ok(draft) => out.add(&Line::new(line, ""), self.complete(draft, out)),
                Err(error) => out.reject(error),
            }
        }
        out.tag = outer;
    }

    /// A 4x4, or a puzzle that has lost much, is short for a puzzle but long for a number.
    fn is_short_puzzle(&self) -> bool {
        matches!(&self.named, Some(Value::Scalar(s)) if s.text.len() >= 16 && s.text.chars().all(symbols::is_cell))
    }

    fn field(&self, key: &str) -> Option<&str> {
        self.fields[KEYS.iter().position(|&known| known == key)?].as_deref()
    }

    fn metadata(&self, draft: &Draft) -> Metadata {
        let (is_ours, is_answer) =
            (self.field("format") == Some(FORMAT), self.has_status && self.has_line);
        let owner = Owner { givens: &draft.givens, alphabet: draft.alphabet };
        let mut fields = Vec::new();
        for member in &self.members {
            match member.name.as_str() {
                "fields" if is_ours || is_answer => {
                    fields.extend(Parts::new(&member.json, Vec::new(), owner).fields)
                }
                "solution" => fields.push(member.clone()),
                "rules" | "annotation" => {}
                key if is_answer || key == self.key || is_ours && KEYS.contains(&key) => {}
                _ if !self.has_puzzle
                    && miscount::is_attempt(&member.json)
                    && Label::of(&member.name) != Label::Solution => {}
                _ => fields.push(member.clone()),
            }
        }
        let note = self.field("annotation").map(line::clean_annotation).unwrap_or_default();
        let mut parts = Parts::new(&note, fields, owner);
        // In the answer of `shuffle` or `canon`, the solution is that of the isomorph.
        parts.solution.take_if(|grid| is_answer && !solution::extends(grid, &draft.givens));
        Metadata::of_parts(parts, draft.alphabet)
    }

    /// Adds the annotation and, if the object is one of ours, the rest of the record.
    fn complete(&self, mut draft: Draft, out: &Collector) -> Result<Draft, Fault> {
        draft.metadata = self.metadata(&draft);
        if self.field("format") != Some(FORMAT) {
            return Ok(draft);
        }
        let version = self.field("version").unwrap_or("none");
        if version.parse() != Ok(VERSION) {
            let version = clipped(version);
            let cause = format!("a record of version {version}, need {VERSION}; {PERHAPS_NEWER}");
            return Err(Fault::new(cause));
        }
        let size = draft.givens.size();
        if let Some(text) = self.field("entries") {
            let cells: Vec<_> = places(text, "entries", size * size)?;
            draft.enter_all(&line::decode(&cells, out, Some(Alphabet::Digits))?.givens)?;
        }
        let sets = |key| {
            let read =
                |text| sukaku::candidates(&places(text, key, size.pow(3))?, size, Alphabet::Digits);
            self.field(key).map(read).transpose()
        };
        let notes =
            sets("notes")?.map(Marks::Complete).or(sets("partial_notes")?.map(Marks::Partial));
        // We wrote it, so nothing was guessed in reading it.
        Ok(Draft {
            candidates: sets("candidates")?.map(Marks::Complete),
            notes,
            warning: None,
            ..draft
        })
    }
}

fn places(text: &str, key: &str, need: usize) -> Result<Vec<symbols::Located>, Fault> {
    let places: Vec<_> = symbols::characters(text, 0..text.len()).collect();
    let fault = Fault::new(format!("{key:?} has {} characters, need {need}", places.len()));
    if places.len() == need { Ok(places) } else { Err(fault) }
}

/// Adds a puzzle that has no other fields.
pub(crate) fn add(value: &Value, out: &mut Collector) {
    let line = value.line().unwrap_or(1);
    match value.read(line, out) {
        Ok(draft) => out.add(&Line::new(line, ""), Ok(draft)),
        Err(error) => out.reject(error),
    }
}

/// Whether a key has a meaning of its own in a record, so that a field cannot take it.
fn is_reserved(key: &str) -> bool {
    KEYS.contains(&key)
        || ["fields", "line", "solution"].contains(&key)
        || Label::of(key) == Label::Puzzle
}

pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    let places = |marks: &Candidates| {
        let mut bytes = Vec::new();
        sukaku::write_places(marks, &mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let (alphabet, none) = (record.alphabet(), Parts::default());
    let parts = record.parts().unwrap_or(&none);
    let notes = if record.notes_are() == crate::Notes::Partial { "partial_notes" } else { "notes" };
    let own = [
        ("puzzle", Some(alphabet.line(record.puzzle().givens()))),
        ("entries", record.entries().map(Grid::to_string)),
        ("candidates", record.puzzle().candidates().map(places)),
        (notes, record.notes().map(places)),
        ("rules", rules_text(record)),
        ("solution", parts.solution.as_ref().map(|grid| alphabet.line(grid))),
        ("annotation", Some(parts.note.clone()).filter(|note| !note.is_empty())),
    ];
    // By hand, because a `Map` keeps its order only with a feature that would reach our users.
    let mut object = format!(r#"{{"format":"{FORMAT}","version":{VERSION}"#);
    for (key, value) in own.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        object += &format!(r#","{key}":{}"#, text::json_string(&value));
    }
    let (nested, plain): (Vec<_>, Vec<_>) = parts.fields.iter().partition(|f| is_reserved(&f.name));
    if !plain.is_empty() {
        object += &format!(",{}", metadata::members(plain));
    }
    if !nested.is_empty() {
        object += &format!(r#","fields":{{{}}}"#, metadata::members(nested));
    }
    out.extend(text::printable_json(&text::repaired(&object)).bytes());
    out.extend(b"}\n");
}
