//! HoDoKu's library lines.
//!
//! ```text
//! :technique:digits:grid:removed:eliminations:placements:extra
//! :0000:x:+3619..2..5…:815 716::
//! ```
//!
//! A `+` marks a placed digit, and `815` removes 8 from r1c5. The later fields are the result of a
//! step that is yet to be taken, and are not read.
//!
//! A line with placed digits is someone's game, so its removals are notes, which may be wrong.
//! A line with none is a candidate grid, and its removals are part of the puzzle.

use std::ops::Range;

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, Shape};

use super::line;
use super::miscount;
use crate::context::Context;
use crate::draft::Attempt;
use crate::error::Fault;
use crate::fields::{self, words};
use crate::input::Line;
use crate::marks::Marks;
use crate::symbols;
use crate::{Alphabet, Record, tag};

const SHAPE: Shape = Shape::CLASSIC;

/// Reads a line that has the colons of a library line.
pub(crate) fn attempt(line: &Line, context: Context) -> Option<Attempt> {
    let text = line.text();
    if !text.trim_start().starts_with(':') {
        return None;
    }
    let mut fields = fields::split(text, b':').skip(3);
    let (grid, removed) = (fields.next()?, fields.next()?);
    let is_border = !text.contains(char::is_alphanumeric);
    (!is_border && grid.len() > 9).then(|| read(text, grid, removed, context))
}

fn read(text: &str, grid: Range<usize>, removed: Range<usize>, context: Context) -> Attempt {
    let cells: Vec<_> = symbols::characters(text, grid.clone()).collect();
    if cells.len() != SHAPE.cell_count() {
        return Err(miscount::of_field(&text[grid.clone()].replace('+', ""), None).at(grid));
    }
    let mut draft = line::decode(text, &cells, context, Some(Alphabet::Digits))?;
    let marks = removals(text, removed)?;
    *if draft.entries.is_some() { &mut draft.notes } else { &mut draft.candidates } = marks;
    Ok(draft)
}

fn removals(text: &str, field: Range<usize>) -> Result<Option<Marks>, Fault> {
    let mut struck = vec![DigitSet::EMPTY; SHAPE.cell_count()];
    for word in words(&text[field.clone()], char::is_whitespace) {
        let span = field.start + word.start..field.start + word.end;
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] =
            text[span.clone()].as_bytes()
        else {
            return Err(
                Fault::new("a removed candidate needs a digit, a row and a column").at(span)
            );
        };
        let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
        struck[SHAPE.cell(row, column).index()].insert(Digit::from_index(digit));
    }
    Ok((!field.is_empty()).then_some(Marks::Struck(struck)))
}

/// The candidates that the placed digits allow and `candidates` lacks.
pub(crate) fn removed(record: &Record, candidates: &Candidates) -> Vec<(Cell, Digit)> {
    let allowed = Candidates::allowed_by(record.puzzle().geometry(), &record.placed());
    let in_cell = |cell| (allowed[cell] - candidates[cell]).iter().map(move |digit| (cell, digit));
    SHAPE.cells().flat_map(in_cell).collect()
}

pub(crate) fn write(record: &Record, candidates: &Candidates, out: &mut Vec<u8>) {
    out.extend(b":0000:x:");
    let placed = record.placed();
    for cell in SHAPE.cells() {
        if placed.get(cell) != record.puzzle().givens().get(cell) {
            out.push(b'+');
        }
        out.extend(Alphabet::Digits.cell(placed.get(cell)).bytes());
    }
    let triple = |(cell, digit): (Cell, Digit)| {
        let at = SHAPE.coordinates(cell);
        format!("{digit}{}{}", at.row + 1, at.column + 1)
    };
    let triples: Vec<_> = removed(record, candidates).into_iter().map(triple).collect();
    out.extend(format!(":{}::", triples.join(" ")).bytes());
    tag::append(tag::describe(record, Alphabet::Digits), out);
    out.push(b'\n');
}
