//! The JSON of f-puzzles, and its links, which SudokuPad opens too.
//!
//! ```text
//! {"size":9,"grid":[[{"value":5,"given":true},{},…]],"killercage":[{"cells":["R1C1","R1C2"],"value":"10"}]}
//! https://www.f-puzzles.com/?load=N4Ig…    https://sudokupad.app/fpuzzlesN4Ig…
//! ```
//!
//! Each kind of rule has a key with a list of entries. User scripts add keys, and repeat their rules
//! as drawings for the programs that lack those keys.

mod drawings;
mod grid;
mod lz;
mod read;
mod write;

use std::collections::BTreeSet;
use std::ops::Range;

use clewdoku_core::{Constraint, Coordinates, RuleKind, Shape};
use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};
pub(crate) use write::{is_kept, write};

use super::{foreign, miscount};
use crate::context::Context;
use crate::draft::Attempt;
use crate::error::Fault;
use crate::fields::words;
use crate::input::Line;
use crate::limits::{self, MIB};
use crate::metadata::{self, Field, around};

type Object = Map<String, Value>;

/// Where an entry has its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Under `lines`, with a rule for each.
    Lines,
    Cells,
    /// One, under `cell`.
    Cell,
    /// The `cell` is the clue's, outside the grid.
    Outside,
    /// The kind has a way of its own.
    Own,
}

/// The keys of rules. The first of a kind is the one that is written.
const KEYS: [(&str, RuleKind, Form); 36] = [
    ("killercage", RuleKind::Cage, Form::Cells),
    ("extraregion", RuleKind::ExtraRegion, Form::Cells),
    ("difference", RuleKind::WhiteDot, Form::Cells),
    ("ratio", RuleKind::BlackDot, Form::Cells),
    ("columnindexer", RuleKind::ColumnIndex, Form::Cells),
    ("rowindexer", RuleKind::RowIndex, Form::Cells),
    ("thermometer", RuleKind::Thermo, Form::Lines),
    ("palindrome", RuleKind::Palindrome, Form::Lines),
    ("betweenline", RuleKind::Between, Form::Lines),
    ("lockout", RuleKind::Lockout, Form::Lines),
    ("renban", RuleKind::Renban, Form::Lines),
    ("whispers", RuleKind::Whisper, Form::Lines),
    ("regionsumline", RuleKind::RegionSum, Form::Lines),
    ("entropicline", RuleKind::Entropic, Form::Lines),
    ("modularline", RuleKind::Modular, Form::Lines),
    ("zipperline", RuleKind::Zipper, Form::Lines),
    ("doublearrow", RuleKind::DoubleArrow, Form::Lines),
    ("slowthermometer", RuleKind::SlowThermo, Form::Lines),
    ("odd", RuleKind::Odd, Form::Cell),
    ("even", RuleKind::Even, Form::Cell),
    ("minimum", RuleKind::Minimum, Form::Cell),
    ("maximum", RuleKind::Maximum, Form::Cell),
    ("sandwichsum", RuleKind::Sandwich, Form::Outside),
    ("xsum", RuleKind::XSum, Form::Outside),
    ("skyscraper", RuleKind::Skyscraper, Form::Outside),
    ("littlekillersum", RuleKind::LittleKiller, Form::Outside),
    ("arrow", RuleKind::Arrow, Form::Own),
    ("arrow", RuleKind::PillArrow, Form::Own),
    ("xv", RuleKind::X, Form::Own),
    ("xv", RuleKind::V, Form::Own),
    ("quadruple", RuleKind::Quadruple, Form::Own),
    ("clone", RuleKind::Clone, Form::Own),
    ("germanwhispers", RuleKind::Whisper, Form::Lines),
    ("dutchwhispers", RuleKind::Whisper, Form::Lines),
    ("entropic", RuleKind::Entropic, Form::Lines),
    ("lockoutline", RuleKind::Lockout, Form::Lines),
];

/// The keys of rules that are true or false.
const FLAGS: [(&str, RuleKind); 3] = [
    ("antiknight", RuleKind::AntiKnight),
    ("antiking", RuleKind::AntiKing),
    ("disjointgroups", RuleKind::Disjoint),
];
/// The falling one, and the rising one.
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, or a string that spells one.
fn number(value: &Value) -> Option<u32> {
    value.as_u64().map_or_else(|| value.as_str()?.trim().parse().ok(), |it| it.try_into().ok())
}

/// Whether a value states nothing.
fn is_off(value: &Value) -> bool {
    value.is_null()
        || *value == false
        || value.as_str().is_some_and(|text| text.trim().is_empty())
        || value.as_array().is_some_and(Vec::is_empty)
}

/// The row and the column of `R10C2`, from 0. A clue's may be outside the grid.
fn place(name: &Value) -> Option<(isize, isize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let line = |number: &str| Some(isize::from(number.parse::<i8>().ok()?) - 1);
    line(row).zip(line(column))
}

/// A line that ends where it began has no ends to a player.
fn is_loop(cells: &[Coordinates]) -> bool {
    cells.len() > 1 && cells.first() == cells.last()
}

/// The different numbers that the rules of a kind have, in order.
fn numbers_of(rules: &[Constraint], kind: RuleKind, shape: Shape) -> Vec<Vec<u32>> {
    let rules = rules.iter().filter(|rule| rule.kind() == kind);
    BTreeSet::from_iter(rules.map(|rule| rule.numbers_on(shape))).into_iter().collect()
}

/// Whether a field is a grid with an object for each cell.
pub(crate) fn is_grid(field: &Field) -> bool {
    field.name == "grid" && field.json.starts_with("[[{")
}

/// Reads the fields of an object, unless it is another program's with a grid of objects.
pub(crate) fn read_fields(fields: &[Field]) -> Option<Attempt> {
    fields.iter().find(|field| is_grid(field))?;
    let file: Object = serde_json::from_str(&format!("{{{}}}", metadata::members(fields))).ok()?;
    let is_own = |key: &String| {
        KEYS.iter().any(|(own, ..)| own == key)
            || FLAGS.iter().any(|(own, _)| own == key)
            || [DIAGONALS, ["ruleset", "nonconsecutive"]].as_flattened().contains(&key.as_str())
    };
    let is_ours =
        file.contains_key("size") && grid::is_ours(&file["grid"], file.keys().any(is_own));
    is_ours.then(|| read::read(&file))
}

/// Reads a line whose first puzzle is a link, or just the packed part of one.
pub(crate) fn attempt(line: &Line, _: Context) -> Option<Attempt> {
    let text = line.text();
    let (link, draft) = find(text)?;
    if miscount::has_puzzle_field(&text[..link.start]) {
        return None;
    }
    Some(match draft {
        Ok(draft) => Ok(draft.with_text(around(line, link))),
        Err(fault) => Err(fault.at(link)),
    })
}

/// The first link in some text, and what it says.
pub(crate) fn find(text: &str) -> Option<(Range<usize>, Attempt)> {
    // So starts all packed JSON.
    const START: &str = "N4I";
    let start = text.find(START)?;
    let mut links = words(text, |c| c.is_whitespace() || "\"'<>()[]`,;|".contains(c));
    let link = links.find(|link| link.contains(&start))?;
    let (address, packed) = (&text[link.start..start], &text[start..link.end]);
    let is_link = ["load=", "fpuzzles", "fpuz"].iter().any(|end| address.ends_with(end));
    (is_link || address.is_empty() && packed.len() > 40).then(|| (link, unpack(packed)))
}

fn unpack(packed: &str) -> Attempt {
    let packed = percent_decode_str(packed).decode_utf8_lossy();
    let damaged = || Fault::new("the f-puzzles link is damaged").help("was all of it copied?");
    let json = lz::unpack(&packed, limits::LINK).map_err(|failure| match failure {
        lz::Failure::Damaged => damaged(),
        lz::Failure::TooLong => {
            Fault::new(format!("the f-puzzles link unpacks to over {} MiB", limits::LINK / MIB))
        }
    })?;
    match serde_json::from_str::<Object>(&json) {
        Ok(file) if file.contains_key("grid") => read::read(&file),
        Ok(file) => Err(foreign::of_keys(|key| file.contains_key(key)).unwrap_or_else(damaged)),
        Err(_) => Err(damaged()),
    }
}
