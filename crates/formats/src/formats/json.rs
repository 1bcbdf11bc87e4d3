//! Our own JSON: its keys, and what they add to a puzzle that `literal` has found.
//!
//! We write JSON Lines. Fields may be added within a version; one that changes the puzzle, or a
//! change of meaning, makes a new version, which this reader refuses.
//!
//! ```text
//! {"format":"clewdoku","version":1,"puzzle":".619…","entries":"3...…","rules":"diagonal"}
//! ```

use clewdoku_core::{Candidates, Cell, Coordinates, Grid, Shape};

use super::{line, sukaku};
use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::{Fault, PERHAPS_NEWER};
use crate::labels::Label;
use crate::marks::Marks;
use crate::metadata::{self, Field, Owner, Parts, extends};
use crate::tag::Tag;
use crate::text::{self, clipped};
use crate::{Alphabet, Record, rules_text, symbols};

const FORMAT: &str = "clewdoku";
const VERSION: u32 = 1;
/// The keys of a record, besides the puzzle's and the solution's.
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

pub(crate) fn is_own_key(key: &str) -> bool {
    KEYS.contains(&key) || key == "fields"
}

fn get(fields: &[Field], key: &str) -> Option<String> {
    fields.iter().find(|field| field.name == key && field.json != "null").map(Field::text)
}

/// Whether an object is the answer of one of our commands.
pub(crate) fn is_answer(fields: &[Field]) -> bool {
    ["status", "line"].iter().all(|key| fields.iter().any(|field| field.name == *key))
}

fn is_ours(fields: &[Field]) -> bool {
    get(fields, "format").is_some_and(|format| format == FORMAT)
}

pub(crate) fn lacks_puzzle(fields: &[Field]) -> Fault {
    let rule = fields.iter().find(|field| Label::of(&field.name) == Label::Rule);
    Fault::new(match (get(fields, "error"), rule) {
        (Some(error), _) => format!("an error in place of a puzzle: {error:.120}"),
        (_, Some(rule)) => {
            format!("an object with no puzzle, but {:?}, which is not read", clipped(&rule.name))
        }
        _ => "an object with no puzzle, need one under a key such as \"puzzle\"".into(),
    })
}

/// Takes out the `"rules"` if they are in our syntax, since they may tell how to read the cells.
pub(crate) fn own_rules(fields: &mut Vec<Field>, context: Context) -> (Tag, Context) {
    let context =
        if is_ours(fields) || is_answer(fields) { context.with_any_size() } else { context };
    let context = context.beside(fields.iter());
    let Some(Ok(tag)) = get(fields, "rules").map(|rules| Tag::parse(&rules)) else {
        return (Tag::default(), context);
    };
    fields.retain(|field| field.name != "rules");
    let context = context.under(&tag);
    (tag, context)
}

/// Adds the other fields of an object and, if that is one of ours, the rest of the record.
pub(crate) fn complete(mut draft: Draft, fields: &[Field], context: Context) -> Attempt {
    let (is_ours, is_answer) = (is_ours(fields), is_answer(fields));
    let mut kept = Vec::new();
    for field in fields {
        match field.name.as_str() {
            "fields" if is_ours || is_answer => {
                kept.extend(metadata::split_off_object(&field.json).1)
            }
            "annotation" if field.json.starts_with(['"', 'n']) => {
                draft.unread.text = line::clean_annotation(&field.text())
            }
            "solution" | "rules" => kept.push(field.clone()),
            "doubts" if is_ours => {
                draft.doubts = cells(&field.json, draft.givens.size());
                // Anything else under that name is a user's own field.
                kept.extend(draft.doubts.is_none().then(|| field.clone()));
            }
            key if is_answer || is_ours && KEYS.contains(&key) => {}
            _ => kept.push(field.clone()),
        }
    }
    if is_answer {
        // In the answer of `shuffle` or `canon`, the solution is that of the isomorph.
        let owner = Owner { givens: &draft.givens, alphabet: draft.alphabet };
        let parts = Parts::new(&draft.unread.text, kept.clone(), owner);
        if parts.solution.is_some_and(|grid| !extends(&grid, &draft.givens)) {
            (draft.unread.text, kept) = (parts.note, parts.fields);
        }
    }
    (draft.unread.fields, draft.is_exact) = (Some(kept), is_ours || is_answer || draft.is_exact);
    draft.unread.is_ours = is_ours;
    if is_ours { add_progress(draft, fields, context) } else { Ok(draft) }
}

fn add_progress(mut draft: Draft, fields: &[Field], context: Context) -> Attempt {
    let version = get(fields, "version").unwrap_or("none".into());
    if version.parse() != Ok(VERSION) {
        let version = clipped(&version);
        return Err(Fault::new(format!(
            "a record of version {version}, need {VERSION}; {PERHAPS_NEWER}"
        )));
    }
    let size = draft.givens.size();
    if let Some(text) = get(fields, "entries") {
        let cells = places(&text, "entries", size * size)?;
        draft.enter_all(&line::decode(&text, &cells, context, Some(Alphabet::Digits))?.givens)?;
    }
    let sets = |key| {
        let read = |text: String| {
            sukaku::candidates(&places(&text, key, size.pow(3))?, size, Alphabet::Digits)
        };
        get(fields, key).map(read).transpose()
    };
    let notes = sets("notes")?.map(Marks::Complete).or(sets("partial_notes")?.map(Marks::Partial));
    // We wrote it, so nothing was guessed in reading it.
    Ok(Draft {
        candidates: sets("candidates")?.map(Marks::Complete),
        notes,
        warning: None,
        ..draft
    })
}

/// The cells in a list of their names.
fn cells(json: &str, size: usize) -> Option<Box<[Cell]>> {
    let shape = Shape::of_jigsaw(size).ok()?;
    let names: Vec<&str> = serde_json::from_str(json).ok()?;
    names.into_iter().map(|name| shape.cell_at(Coordinates::parse(name)?)).collect()
}

fn places(text: &str, key: &str, need: usize) -> Result<Vec<symbols::Located>, Fault> {
    let places: Vec<_> = symbols::characters(text, 0..text.len()).collect();
    let fault = Fault::new(format!("{key:?} has {} characters, need {need}", places.len()));
    if places.len() == need { Ok(places) } else { Err(fault) }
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
    if let Some(doubts) = record.doubts() {
        let shape = record.puzzle().geometry().shape();
        let names = doubts.iter().map(|&cell| format!(r#""{}""#, shape.coordinates(cell)));
        object += &format!(r#","doubts":[{}]"#, Vec::from_iter(names).join(","));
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
