//! What a record has besides its puzzle and a player's work: a note, a solution, named fields.
//!
//! On a line the three are one text, with the fields last as a JSON object:
//!
//! ```text
//! .619..2..5… 3619542875… easy {"id":70417,"source":"Evening Post"}
//! ```

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use clewdoku_core::{Digit, Grid};
use serde_json::value::RawValue;

use crate::alphabet::Alphabet;
use crate::fields::{self, is_separator, words};
use crate::input::Line;
use crate::labels::{self, Label};
use crate::scan;
use crate::symbols::{self, Symbol};
use crate::text::{self, json_string};

/// The fields that name a puzzle and its setter.
pub(crate) const CREDITS: [&str; 2] = ["title", "author"];

/// How many objects deep a field may hold the solution.
const DEEPEST_SOLUTION: usize = 4;
/// Names that say nothing, unless their value is a full grid.
const RESULTS: &str = "sol soln target label output truth complete completed";

/// A key of an object or a column of a table, with its value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) name: String,
    /// The value as JSON, on one line.
    pub(crate) json: String,
}

/// The header of a table, which its rows share.
#[derive(Debug)]
pub(crate) struct Columns {
    pub(crate) separator: u8,
    pub(crate) names: Vec<String>,
    /// The index of the puzzles' column.
    pub(crate) puzzle: usize,
}

/// Most commands never look at it, so a line's or a row's text is taken apart only on demand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Metadata {
    origin: Origin,
    /// All of it as it stands after the puzzle on a line, or the whole row if it has `columns`.
    written: String,
    columns: Option<Arc<Columns>>,
    derived: OnceLock<Box<Derived>>,
}

#[derive(Clone, Debug, Default)]
struct Derived {
    /// A row without its puzzle, or the parts put together.
    text: OnceLock<String>,
    parts: OnceLock<Parts>,
    /// The annotation with U+FFFD for the bytes that are not UTF-8, if it has any.
    repaired: OnceLock<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Origin {
    #[default]
    Line,
    /// The text has the values of the fields, but not their names.
    Row,
    /// The text is put together from the parts, on demand.
    Parts,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Parts {
    /// The free text.
    pub(crate) note: String,
    pub(crate) solution: Option<Grid>,
    /// The solution as it was written.
    solution_text: String,
    pub(crate) fields: Vec<Field>,
}

/// The puzzle that some metadata came with, by which its solution is recognised.
#[derive(Clone, Copy)]
pub(crate) struct Owner<'a> {
    pub(crate) givens: &'a Grid,
    pub(crate) alphabet: Alphabet,
}

impl PartialEq for Metadata {
    fn eq(&self, other: &Metadata) -> bool {
        self.is_empty() == other.is_empty() && self.text() == other.text()
    }
}

impl Metadata {
    /// The other text of a line.
    #[inline]
    pub(crate) fn of_line(written: String) -> Metadata {
        Metadata { written, ..Metadata::default() }
    }

    #[inline]
    pub(crate) fn of_row(columns: &Arc<Columns>, row: &str) -> Metadata {
        Metadata {
            origin: Origin::Row,
            columns: Some(Arc::clone(columns)),
            ..Metadata::of_line(row.into())
        }
    }

    pub(crate) fn of_parts(parts: Parts, alphabet: Alphabet) -> Metadata {
        let solution = parts.solution.as_ref().map(|grid| alphabet.line(grid)).unwrap_or_default();
        if solution.is_empty() && parts.note.is_empty() && parts.fields.is_empty() {
            return Metadata::default();
        }
        Metadata::new(Origin::Parts, String::new(), Parts { solution_text: solution, ..parts })
    }

    fn new(origin: Origin, written: String, parts: Parts) -> Metadata {
        let derived = Box::new(Derived { parts: parts.into(), ..Derived::default() }).into();
        Metadata { origin, written, columns: None, derived }
    }

    fn derived(&self) -> &Derived {
        self.derived.get_or_init(Box::default)
    }

    /// Its parts, if it was made of those and not of a text.
    fn given_parts(&self) -> Option<&Parts> {
        self.derived.get()?.parts.get().filter(|_| self.origin == Origin::Parts)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.written.is_empty() && self.origin != Origin::Parts
    }

    /// All of it, as it stands after the puzzle on a line.
    pub(crate) fn text(&self) -> &str {
        if let Some(parts) = self.given_parts() {
            let text = || joined(&[&parts.solution_text, &parts.note, &object(&parts.fields)]);
            return self.derived().text.get_or_init(text);
        }
        let Some(columns) = &self.columns else { return &self.written };
        self.derived().text.get_or_init(|| {
            let line = Line::new(0, &self.written);
            let puzzle = fields::split(line.text(), columns.separator).nth(columns.puzzle);
            around(&line, puzzle.unwrap_or_default())
        })
    }

    pub(crate) fn parts(&self, owner: Owner) -> &Parts {
        self.derived().parts.get_or_init(|| match &self.columns {
            Some(columns) => {
                let mut fields = columns.fields(&Line::new(0, &self.written));
                fields.retain(|(column, _)| *column != columns.puzzle);
                Parts::new("", fields.into_iter().map(|(_, field)| field).collect(), owner)
            }
            None => Parts::new(&self.written, Vec::new(), owner),
        })
    }

    /// The other text of a line or a row, or the note of an object.
    pub(crate) fn annotation(&self) -> &str {
        let text = self.raw_annotation();
        match text::has_raw_bytes(text) {
            true => self.derived().repaired.get_or_init(|| text::repaired(text).into_owned()),
            false => text,
        }
    }

    /// The annotation, still holding any bytes that are not UTF-8.
    pub(crate) fn raw_annotation(&self) -> &str {
        self.given_parts().map_or_else(|| self.text(), |parts| &parts.note)
    }

    /// Whether the text leaves out the names of some fields.
    pub(crate) fn lacks_names(&self, owner: Owner) -> bool {
        let is_named = |name: &&String| !name.is_empty() && Label::of(name) != Label::Solution;
        match &self.columns {
            Some(columns) => columns.names.iter().filter(is_named).count() > 1,
            None => self.origin == Origin::Row && !self.parts(owner).fields.is_empty(),
        }
    }

    /// With another solution or none in the place of its own, and no other copy of that.
    pub(crate) fn with_solution(&self, solution: Option<Grid>, owner: Owner) -> Metadata {
        let old = self.parts(owner);
        let mut parts = Parts { solution, ..old.clone() };
        parts.fields.retain(|field| !field.is_meant_for_solution());
        let is_in_text = old.solution.is_none() || self.text().contains(&old.solution_text);
        if self.origin == Origin::Parts || !is_in_text || parts.fields.len() < old.fields.len() {
            return Metadata::of_parts(parts, owner.alphabet);
        }
        let line = |grid: &Grid| owner.alphabet.line(grid);
        parts.solution_text = parts.solution.as_ref().map(line).unwrap_or_default();
        let text = match old.solution {
            Some(_) => {
                trimmed(&self.text().replace(&old.solution_text, &parts.solution_text)).into()
            }
            None => self.text().to_owned(),
        };
        Metadata::new(self.origin, text, parts)
    }
}

impl Parts {
    /// Finds the solution among the fields or in the text, and more fields at the end of the text.
    pub(crate) fn new(text: &str, fields: Vec<Field>, owner: Owner) -> Parts {
        let (note, more) = split_off_object(text);
        let mut parts = Parts { note: note.into(), fields, ..Parts::default() };
        parts.fields.extend(more);
        let mut found = None;
        take_solution(&mut parts.fields, owner, &mut found, DEEPEST_SOLUTION);
        if let Some((text, grid)) = found {
            (parts.solution_text, parts.solution) = (text, Some(grid));
        } else if let Some((span, grid)) = grid_in(note, owner, false) {
            (parts.solution_text, parts.solution) = (note[span.clone()].into(), Some(grid));
            parts.note = around(&Line::new(0, note), span);
        }
        parts
    }

    /// Whether it should have a solution, but that makes no grid.
    pub(crate) fn has_damaged_solution(&self) -> bool {
        self.solution.is_none() && self.fields.iter().any(Field::is_meant_for_solution)
    }
}

/// Takes the first solution out of some fields, with its copies. All else that they hold stays.
fn take_solution(
    fields: &mut Vec<Field>,
    owner: Owner,
    found: &mut Option<(String, Grid)>,
    depth: usize,
) {
    fields.retain_mut(|field| {
        if field.json.starts_with('{') && Label::of(&field.name) != Label::Solution {
            let is_possible = depth > 0 && field.json.len() > owner.givens.values().len();
            let mut inner = if is_possible { split_off_object(&field.json).1 } else { Vec::new() };
            let before = inner.clone();
            take_solution(&mut inner, owner, found, depth.saturating_sub(1));
            if inner != before {
                field.json = format!("{{{}}}", members(&inner));
            }
            return !inner.is_empty() || before.is_empty();
        }
        let Some((text, grid)) = field.solution(owner) else { return true };
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        let has_prose =
            field.json.len() > text.len() + 2 && letters(&field.text()) > letters(&text);
        let is_copy = found.as_ref().is_none_or(|(_, first)| *first == grid);
        found.get_or_insert((text, grid));
        !is_copy || has_prose && Label::of(&field.name) != Label::Solution
    });
}

impl Field {
    /// A value that is only text, as in a table. One that is spelled as a number becomes one.
    pub(crate) fn of_text(name: &str, text: &str) -> Field {
        const MOST_EXACT_DIGITS: usize = 15;
        let is_number = text.len() <= MOST_EXACT_DIGITS
            && text.parse::<serde_json::Number>().is_ok_and(|number| number.to_string() == text);
        Field { name: name.into(), json: if is_number { text.into() } else { json_string(text) } }
    }

    /// A string without its quotes, nothing for `null`, and any other value as JSON.
    pub(crate) fn text(&self) -> String {
        let inner = self.json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        if let Some(plain) = inner.filter(|inner| !scan::has(inner, b'\\')) {
            return plain.into();
        }
        let string = serde_json::from_str::<Option<String>>(&self.json);
        string.map_or_else(|_| self.json.clone(), Option::unwrap_or_default)
    }

    /// Unlike `solutions: 1` and `solved_by: "Ann"`.
    fn is_meant_for_solution(&self) -> bool {
        let digits = self.json.bytes().filter(u8::is_ascii_digit).count();
        let is_rounded = self.json.contains("E+") || self.json.contains("e+");
        let is_time = self.json.contains(':') || self.json.matches('.').count() == 1 && !is_rounded;
        Label::of(&self.name) == Label::Solution && (digits >= 16 || is_rounded) && !is_time
    }

    /// Under another name, a full grid is the solution only if it has most of the givens.
    fn solution(&self, owner: Owner) -> Option<(String, Grid)> {
        if self.json.len() < owner.givens.values().len() {
            return None;
        }
        let (label, mut text) = (Label::of(&self.name), self.text());
        // A grid of several lines may have its size above it.
        if let Some((header, _)) = text
            .split_once('\n')
            .filter(|(header, _)| header.contains(' ') && header.len() < owner.givens.size())
        {
            text = text[header.len()..].into();
        }
        let (span, grid) = grid_in(&text, owner, label == Label::Solution)?;
        let is_solution = matches!(label, Label::Solution | Label::Board)
            || belongs_to(&grid, owner.givens)
            || labels::has_word(&self.name, RESULTS);
        is_solution.then(|| (text[span].into(), grid))
    }
}

impl Columns {
    /// The fields of a row, each with the index of its column.
    pub(crate) fn fields(&self, row: &Line) -> Vec<(usize, Field)> {
        let field = |(column, span): (usize, Range<usize>)| {
            let name = self.names.get(column).map_or("", String::as_str);
            let text = fields::unquoted(row, span);
            (!name.is_empty() || !text.is_empty()).then(|| (column, Field::of_text(name, &text)))
        };
        fields::split(row.text(), self.separator).enumerate().filter_map(field).collect()
    }
}

/// Whether `grid` has every given of `puzzle`, as its solution and a player's position do.
pub(crate) fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    // With no early exit, this is vector code.
    let cells = puzzle.values().iter().zip(grid.values());
    grid.size() == puzzle.size() && cells.fold(true, |all, (&a, &b)| all & ((a == 0) | (a == b)))
}

/// Whether `grid` extends `puzzle`, or is a full grid with most of its givens: a wrong solution.
pub(crate) fn belongs_to(grid: &Grid, puzzle: &Grid) -> bool {
    let wrong = puzzle.values().iter().zip(grid.values()).filter(|&(&a, &b)| a != 0 && a != b);
    let is_near = || !grid.values().contains(&0) && 4 * wrong.count() < puzzle.filled().count();
    extends(grid, puzzle) || grid.size() == puzzle.size() && is_near()
}

/// The first grid of the owner's size in `text`: one word, or a run of rows or of single cells.
pub(crate) fn grid_in(
    text: &str,
    owner: Owner,
    allows_blanks: bool,
) -> Option<(Range<usize>, Grid)> {
    let (size, count) = (owner.givens.size(), owner.givens.values().len());
    let alphabet = owner.alphabet.for_size(size);
    if text.len() < count {
        return None;
    }
    let plain = text.as_bytes().as_array().filter(|_| alphabet == Alphabet::Digits && size == 9);
    if let Some(grid) =
        plain.and_then(symbols::decode_plain).filter(|grid| !grid.values().contains(&0))
    {
        return Some((0..count, grid));
    }
    let value = |cell: &[u8]| {
        let symbol = Symbol::of_field(str::from_utf8(cell).ok()?)?;
        symbol.value(alphabet, size).or((allows_blanks && symbol.may_be_blank()).then_some(0))
    };
    let width = |word: &Range<usize>| match alphabet {
        Alphabet::Numbers => word.len(),
        Alphabet::Pairs => 2,
        _ => 1,
    };
    let is_gap = |c: char| is_separator(c) || c.is_whitespace() || c == '/';
    let words = Vec::from_iter(words(text, is_gap).map(|word| {
        let values = text.as_bytes()[word.clone()].chunks(width(&word)).map(value);
        (word, values.collect::<Option<Vec<u8>>>().unwrap_or_default())
    }));
    let whole = words.chunks(1).filter(|word| word[0].1.len() == count);
    whole.chain(words.chunk_by(|a, b| a.1.len() == b.1.len())).find_map(|run| {
        let values = Vec::from_iter(run.iter().flat_map(|(_, values)| values).copied());
        let grid = Grid::from_values(&values).filter(|grid| grid.size() == size)?;
        let has_digits = values.iter().any(|&value| Digit::new(value).is_some());
        has_digits.then_some((run[0].0.start..run.last()?.0.end, grid))
    })
}

/// `text` without the JSON object at its end, and the fields of that.
pub(crate) fn split_off_object(text: &str) -> (&str, Vec<Field>) {
    const MOST_TRIES: usize = 4;
    let starts = text.match_indices("{\"").take(MOST_TRIES).filter(|_| text.ends_with('}'));
    let mut objects = starts.filter_map(|(start, _)| {
        let object: BTreeMap<String, &RawValue> = serde_json::from_str(&text[start..]).ok()?;
        Some((start, Vec::from_iter(object)))
    });
    let Some((start, mut object)) = objects.next() else { return (text, Vec::new()) };
    // The values are slices of the text, so their addresses give back their order.
    object.sort_by_key(|(_, value)| value.get().as_ptr());
    let fields = object.into_iter().map(|(name, value)| Field { name, json: value.get().into() });
    (trimmed(&text[..start]), fields.collect())
}

/// The members of a JSON object, with a comma between each two.
pub(crate) fn members<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    let member = |field: &Field| format!("{}:{}", json_string(&field.name), field.json);
    Vec::from_iter(fields.into_iter().map(member)).join(",")
}

/// The fields as a JSON object that is safe on a puzzle's line, or nothing if there are none.
pub(crate) fn object<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    let mut members = text::printable_json(&members(fields)).into_owned();
    // Within a string, neither may pass for a `#rules=` tag or a link to our page.
    let has = |word: &&str| members.to_ascii_lowercase().contains(word);
    if members.contains('#') && ["rules", "#clewdoku"].iter().any(has) {
        members = members.replace('#', "\\u0023");
    }
    if members.is_empty() { members } else { format!("{{{members}}}") }
}

/// The texts that are not empty, with spaces between them.
pub(crate) fn joined(texts: &[&str]) -> String {
    Vec::from_iter(texts.iter().copied().filter(|text| !text.is_empty())).join(" ")
}

/// The text before and after a part of a line, less what only sets that off.
pub(crate) fn around(line: &Line, part: Range<usize>) -> String {
    let mut before = line.original(0..part.start);
    let mut after = line.original(part.end..line.text().len());
    if before.is_empty() {
        return trimmed(after).into();
    }
    if let (Some(open), Some(close)) = (before.bytes().last(), after.bytes().next())
        && [b"\"\"", b"''", b"``", b"()", b"[]"].contains(&&[open, close])
    {
        (before, after) = (&before[..before.len() - 1], &after[1..]);
    }
    match (trimmed(before), trimmed(after)) {
        ("", only) | (only, "") => only.into(),
        (before, after) => [before, after].join(" "),
    }
}

#[inline]
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| matches!(c, ',' | ';' | ':' | '|') || c.is_whitespace())
}
