//! Pencil-mark grids, and SudoCue's `.sdx`, which is one with a `u` before each of a player's digits.
//!
//! ```text
//! | 37  6  1 | 9  *3578  345-78 | 2  358  378 |
//! ```
//!
//! Marks around the digits point out a pattern or a step that is yet to be taken. They are ignored.

use std::ops::Range;

use clewdoku_core::{Candidates, Digit, DigitSet, Shape};

use super::{Content, Field, Row};
use crate::draft::Draft;
use crate::error::Fault;
use crate::marks::Marks;
use crate::symbols::Symbol;
use crate::text::clipped;
use crate::{Alphabet, ReadError, Record, tag};

/// The cells of a row, if each of its words lists the candidates of one.
pub(crate) fn row(text: &str, words: &[Range<usize>]) -> Option<Vec<Field>> {
    let size = match words.len() {
        size @ 4..=6 => size,
        7..=11 => 9,
        _ => return None,
    };
    // Rows of a solved grid have every digit too, but not in order.
    let word = |span: &Range<usize>| &text[span.clone()];
    if words.iter().all(|span| span.len() == size)
        && !words.iter().all(|s| word(s).as_bytes().is_sorted())
    {
        return None;
    }
    let cell = |span: &Range<usize>| {
        let content = content(word(span), size).unwrap_or(Content::Junk);
        Field { content, span: span.clone() }
    };
    let cells: Vec<_> = words.iter().map(cell).collect();
    let junk = cells.iter().filter(|cell| cell.content == Content::Junk).count();
    let marked = cells.iter().filter(|cell| cell.content.is_pencilled()).count();
    (marked > 2 * junk && junk <= size / 9).then_some(cells)
}

fn content(word: &str, size: usize) -> Option<Content> {
    let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0')).filter(|d| d.index() < size);
    match *word.as_bytes() {
        [only] if only == b'0' || digit(only).is_some() => {
            Some(Content::Symbol(Symbol::of(only.into())))
        }
        [b'u' | b'U', entry] => digit(entry).map(Content::Entry),
        _ => {
            let set: DigitSet = word.bytes().filter_map(digit).collect();
            let is_mark = |byte: &u8| !byte.is_ascii_digit() && !b".,_".contains(byte);
            let marks = word.bytes().filter(is_mark).count();
            let is_list =
                !set.is_empty() && set.len() + marks == word.len() && marks <= 2 + set.len();
            is_list.then_some(Content::Candidates(set))
        }
    }
}

/// Reads a square of rows. In a saved game the candidates are the player's notes.
pub(crate) fn read(rows: &[Row], shape: Shape, is_game: bool) -> Result<Draft, ReadError> {
    let fields = || rows.iter().flat_map(|row| row.cells.iter().map(move |field| (row, field)));
    let is_game = is_game || fields().any(|(_, field)| matches!(field.content, Content::Entry(_)));
    let set = |(row, field): (&Row, &Field)| {
        let set = match field.content {
            Content::Candidates(set) => Some(set),
            Content::Entry(digit) => Some(digit.into()),
            Content::Symbol(Symbol::Char('0')) if is_game => Some(DigitSet::EMPTY),
            Content::Symbol(symbol) => {
                symbol.value(Alphabet::Digits, shape.size()).and_then(Digit::new).map(Into::into)
            }
            Content::Junk => None,
        };
        set.filter(|&set| (set - shape.digits()).is_empty()).ok_or_else(|| {
            let (found, size) = (clipped(&row.line.text()[field.span.clone()]), shape.size());
            let cause =
                format!("{found:?} in a pencil-mark grid, need candidates from 1 to {size}");
            Fault::new(cause).at(field.span.clone()).on(&row.line)
        })
    };
    let sets = fields().map(set).collect::<Result<Vec<_>, _>>()?;
    let mut draft = Draft::of_candidates(shape, sets.clone());
    if is_game {
        (draft.candidates, draft.notes) = (None, Some(Marks::Partial(sets)));
    }
    for (cell, (row, field)) in shape.cells().zip(fields()) {
        if let Content::Entry(digit) = field.content {
            draft.givens.set(cell, None);
            draft.enter(cell, Some(digit)).map_err(|fault| fault.on(&row.line))?;
        }
    }
    Ok(draft)
}

/// Appends a grid up to 9x9 in which every cell has a candidate.
pub(crate) fn write(record: &Record, candidates: &Candidates, out: &mut Vec<u8>) {
    let (sets, shape) = (candidates.sets(), record.puzzle().geometry().shape());
    let (size, across) = (shape.size(), shape.box_width());
    let widest = |column| sets.iter().skip(column).step_by(size).map(|set| set.len()).max();
    let widths: Vec<_> = (0..size).filter_map(widest).collect();
    let rule = |edge: &str, crossing: &str| {
        let boxes = widths
            .chunks(across)
            .map(|widths| "-".repeat(widths.iter().sum::<usize>() + 2 * across));
        format!("{edge}{}{edge}\n", boxes.collect::<Vec<_>>().join(crossing))
    };
    let mut text = tag::heading(record, Alphabet::Digits) + &rule(".", ".");
    for (index, row) in sets.chunks(size).enumerate() {
        if index > 0 && shape.has_boxes() && index % shape.box_height() == 0 {
            text += &rule(":", "+");
        }
        let cell = |(set, &width): (&DigitSet, &usize)| {
            format!("{:width$}", set.iter().map(|digit| digit.to_string()).collect::<String>())
        };
        let cells: Vec<_> = row.iter().zip(&widths).map(cell).collect();
        let boxes: Vec<_> = cells.chunks(across).map(|cells| cells.join("  ")).collect();
        text += &format!("| {} |\n", boxes.join(" | "));
    }
    out.extend((text + &rule("'", "'")).bytes());
}
