//! The strings of the Interactive Sudoku Solver, bare or in its links.
//!
//! ```text
//! .Shape~6x6.Cage~10~R1C1~R1C2.Thermo~R3C1~R3C2.~R1C5_2~R2C2_1_3_5
//! ```
//!
//! Each item starts with a dot, and has a name and its arguments with `~` between. The item with no
//! name lists givens. White space means nothing. Rows and columns count in base 17.

mod pair;
mod read;
mod write;

use std::ops::Range;

use clewdoku_core::{Coordinates, DigitSet, RuleKind, Shape};
use percent_encoding::percent_decode_str;
pub(crate) use read::read;
pub(crate) use write::write;

use super::miscount;
use super::setting::Step;
use crate::context::Context;
use crate::draft::Attempt;
use crate::fields::words;
use crate::input::Line;
use crate::metadata::around;

/// How the arguments of an item state one of our rules.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Cells,
    NumberAndCells,
    /// Cells, of which each two that share a side have the rule.
    Neighbours,
    /// A row or a column, and the clues at its start and at its end.
    TwoClues,
}

/// The items that differ from our rules only in how they are spelled.
const PLAIN: [(&str, RuleKind, Form); 20] = [
    ("Thermo", RuleKind::Thermo, Form::Cells),
    ("Renban", RuleKind::Renban, Form::Cells),
    ("Palindrome", RuleKind::Palindrome, Form::Cells),
    ("Between", RuleKind::Between, Form::Cells),
    ("Zipper", RuleKind::Zipper, Form::Cells),
    ("Entropic", RuleKind::Entropic, Form::Cells),
    ("Arrow", RuleKind::Arrow, Form::Cells),
    ("DoubleArrow", RuleKind::DoubleArrow, Form::Cells),
    ("RegionSumLine", RuleKind::RegionSum, Form::Cells),
    ("Sum", RuleKind::Sum, Form::NumberAndCells),
    ("Whisper", RuleKind::Whisper, Form::NumberAndCells),
    ("Modular", RuleKind::Modular, Form::NumberAndCells),
    ("Lockout", RuleKind::Lockout, Form::NumberAndCells),
    ("WhiteDot", RuleKind::WhiteDot, Form::Neighbours),
    ("BlackDot", RuleKind::BlackDot, Form::Neighbours),
    ("X", RuleKind::X, Form::Neighbours),
    ("V", RuleKind::V, Form::Neighbours),
    ("GreaterThan", RuleKind::GreaterThan, Form::Neighbours),
    ("XSum", RuleKind::XSum, Form::TwoClues),
    ("Skyscraper", RuleKind::Skyscraper, Form::TwoClues),
];

/// The way that a little killer goes from its first cell, if that is at an edge.
fn diagonal_step(start: Coordinates, shape: Shape) -> Option<Step> {
    let last = shape.size() - 1;
    match shape.cell_at(start).map(|_| (start.row, start.column))? {
        (_, 0) => Some((1, 1)),
        (0, _) => Some((1, -1)),
        (_, column) if column == last => Some((-1, -1)),
        (row, _) => (row == last).then_some((-1, 1)),
    }
}

/// The odd digits for [`RuleKind::Odd`], and otherwise the even ones.
fn digits_of(parity: RuleKind, shape: Shape) -> DigitSet {
    let is_odd = parity == RuleKind::Odd;
    shape.digits().iter().filter(|digit| (digit.get() % 2 == 1) == is_odd).collect()
}

/// Whether text starts with an item, and not with the cells of a grid in letters.
#[inline]
pub(crate) fn starts_with_item(text: &str) -> bool {
    // An empty item may come first.
    let ([b'.', b'.', name @ ..] | [b'.', name @ ..]) = text.as_bytes() else { return false };
    let length = name.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_word = length > 1 && name[0].is_ascii_uppercase() && name[1].is_ascii_lowercase();
    is_word && (length > 5 || text.contains('~')) || name.get(length) == Some(&b'~')
}

/// Reads a line whose first puzzle is a string, or a link with one.
pub(crate) fn attempt(line: &Line, _: Context) -> Option<Attempt> {
    let text = line.text();
    let (span, draft) = find(text)?;
    if miscount::has_puzzle_field(&text[..span.start]) {
        return None;
    }
    Some(draft.map(|draft| draft.with_text(around(line, span))))
}

/// The first string or link in some text, and what it says.
pub(crate) fn find(text: &str) -> Option<(Range<usize>, Attempt)> {
    let is_start = |word: &str| starts_with_item(word) && text.contains('~');
    // Files have thousands of lines that are a string and nothing else. With no early exit, this
    // test takes many bytes at a time.
    let is_usual =
        |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'~' | b'.' | b'_' | b'-');
    if starts_with_item(text) && text.bytes().fold(true, |all, byte| all & is_usual(byte)) {
        return Some((0..text.len(), read(text)));
    } else if !text.contains('~') && !text.contains("q=") && !starts_with_item(text) {
        return None;
    }
    let mut words = words(text, |c| c.is_whitespace() || "\"<>[]`,;|#".contains(c));
    let (start, value) = words.find_map(|word| {
        let trimmed = text[word.clone()].trim_start_matches(['(', '\'']);
        let start = word.end - trimmed.len();
        if is_start(trimmed) || start == 0 && starts_with_item(trimmed) {
            return Some((start, start));
        }
        let value = start + trimmed.find("?q=").or_else(|| trimmed.find("&q="))? + "?q=".len();
        starts_with_item(decoded(&text[value..word.end]).trim_start()).then_some((start, value))
    })?;
    let end = value + length(&text[value..]);
    Some(match text[value..end].split('&').next() {
        Some(query) if value > start => (start..end, read(&decoded(query))),
        _ => (start..end, read(&text[start..end])),
    })
}

fn decoded(query: &str) -> String {
    percent_decode_str(query).decode_utf8_lossy().replace('+', " ")
}

/// The bytes of the string that `text` starts with. It goes on after a space, up to the last word
/// that looks like a part of it, so that no rule passes for a remark.
fn length(text: &str) -> usize {
    let text = text.split(['"', '<', '>', '`', '#']).next().unwrap_or(text);
    let mut end = 0;
    for word in words(text, |c| c.is_whitespace() || ",;|".contains(c)) {
        if end == 0 || text[..end].ends_with(['~', '.']) || is_part(&text[word.clone()]) {
            end = word.end;
        }
    }
    text[..end].trim_end_matches([')', ']', '\'']).len()
}

/// Whether a word may be what a space or a line break has cut from a string.
pub(crate) fn is_part(word: &str) -> bool {
    let is_cell = matches!(word.as_bytes(), [b'R' | b'r', _, b'C' | b'c', _, ..]);
    word.contains('~')
        || starts_with_item(word)
        || is_cell && word.contains(|c: char| c.is_ascii_digit())
}
