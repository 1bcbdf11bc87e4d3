//! Grids with one row a line: plain, boxed, pencilled or from a spreadsheet.
//!
//! `row` reads one line, with `frame` for its bars and borders. `gather` decides which rows belong
//! together, `run` whether that came out even, and `margins` which of their columns are cells. This
//! file reads the result. `usual` has shortcuts for the commonest lines.

mod frame;
mod gather;
mod margins;
pub(crate) mod pencil;
mod row;
mod run;
pub(crate) mod sheet;
pub(crate) mod usual;

use clewdoku_core::{Cell, Shape};

pub(crate) use frame::{is_border, write};
pub(crate) use gather::RowGrouper;
pub(crate) use row::{Content, Field, Hints, Row, Style, is_bracketed};
pub(crate) use run::Found;

use super::miscount;
use crate::ReadError;
use crate::context::Context;
use crate::draft::Draft;
use crate::error::Fault;
use crate::metadata::joined;
use crate::symbols::Symbol;
use crate::text::{clipped, counted};

/// Reads as many rows as a grid has. `is_game` says that any candidates are a player's notes.
pub(crate) fn read(rows: &[Row], is_game: bool, context: Context) -> Result<Draft, ReadError> {
    check_widths(rows)?;
    let usual =
        Shape::of_jigsaw(rows.len()).map_err(|error| Fault::new(error).on(&rows[0].line))?;
    let is_pencilled =
        || rows.iter().flat_map(|row| &row.cells).any(|cell| cell.content.is_pencilled());
    let draft = match classic(rows, context) {
        Some(draft) => draft,
        None if is_pencilled() => pencil::read(rows, usual, is_game)?,
        None => plain(rows, context)?,
    };
    let shape =
        drawn_shape(rows).filter(|_| usual.has_boxes() && usual.box_height() != usual.box_width());
    let remarked = rows.iter().filter(|row| row.end < row.line.text().len());
    let remarks = Vec::from_iter(
        remarked.map(|row| row.line.original(row.end..row.line.text().len()).trim()),
    );
    Ok(Draft { shape, ..draft }.with_text(joined(&remarks)))
}

/// A shortcut for a 9x9 that has a digit or a dot in each cell.
fn classic(rows: &[Row], context: Context) -> Option<Draft> {
    let byte = |field: &Field| match field.content {
        Content::Symbol(Symbol::Char(c)) if field.span.len() == 1 => c as u8,
        _ => b'?',
    };
    Draft::of_plain_rows(rows.iter().map(|row| &row.cells[..]), byte, context.alphabet)
}

fn plain(rows: &[Row], context: Context) -> Result<Draft, ReadError> {
    let fields = || rows.iter().flat_map(|row| row.cells.iter().map(move |field| (row, field)));
    let symbol = |(row, field): (&Row, &Field)| {
        field.symbol().ok_or_else(|| {
            let found = clipped(&row.line.text()[field.span.clone()]);
            let fault = Fault::new(format!("{found:?} in a cell, need a digit or a blank"));
            fault.at(field.span.clone()).on(&row.line)
        })
    };
    let symbols = fields().map(symbol).collect::<Result<Vec<_>, _>>()?;
    let mut draft = Draft::of_symbols(&symbols, context.alphabet).map_err(|(index, fault)| {
        let row = &rows[index / rows.len()];
        fault.at(row.cells[index % rows.len()].span.clone()).on(&row.line)
    })?;
    for (index, (row, field)) in fields().enumerate() {
        if row.line.text()[field.span.clone()].starts_with('+') {
            draft.demote(Cell::from_index(index)).map_err(|fault| fault.on(&row.line))?;
        }
    }
    Ok(draft)
}

/// Each row is counted, since one of 8 cells and one of 10 still add up.
fn check_widths(rows: &[Row]) -> Result<(), ReadError> {
    if rows.iter().all(|row| row.cells.len() == rows.len()) {
        return Ok(());
    }
    let widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    let Some((index, fault)) = ragged(&widths, rows.len()) else { return Ok(()) };
    let row = &rows[index];
    let help = match row.style {
        Style::Sheet => Some("an export can drop empty cells at the edge; fill the blanks with 0"),
        _ => miscount::typography(row.line.text()),
    };
    Err(help.into_iter().fold(fault, Fault::help).on(&row.line))
}

/// The first row that does not have `size` cells, and the fault of all such rows.
pub(crate) fn ragged(widths: &[usize], size: usize) -> Option<(usize, Fault)> {
    let wrong: Vec<_> = widths.iter().enumerate().filter(|&(_, &width)| width != size).collect();
    let &(first, &width) = wrong.first()?;
    let cells = counted(width, "cell");
    let found = match wrong[1..] {
        _ if widths.iter().all(|&other| other == width) => {
            format!("{} rows of {cells}", widths.len())
        }
        [] => format!("row {} has {cells}", first + 1),
        [(second, other), ..] => {
            format!("row {} has {cells} and row {} has {other}", first + 1, second + 1)
        }
    };
    Some((first, Fault::new(format!("{found}, need {size} in each row"))))
}

/// The boxes that the bars or spaces of every row show.
fn drawn_shape(rows: &[Row]) -> Option<Shape> {
    let width = rows[0].group?;
    let agree = rows.iter().all(|row| row.group == Some(width)) && rows.len().is_multiple_of(width);
    Shape::with_box(rows.len() / width, width).ok().filter(|_| agree)
}
