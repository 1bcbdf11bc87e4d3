//! The values of a literal, and reading them as a puzzle.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use clewdoku_core::Shape;
use serde_json::value::RawValue;

use crate::ReadError;
use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::formats::{grid, header, line, miscount};
use crate::input::Line;
use crate::symbols::{self, SIZES, Symbol};
use crate::text::{clipped, counted, json_string};
use crate::{limits, map};

/// A list with more values than this is no row, not even a damaged one.
pub(super) const WIDEST_ROW: usize = 32;

/// A word or a string.
#[derive(Clone)]
pub(crate) struct Scalar {
    /// Borrowed for the numbers that cells hold, which saves an allocation for each.
    pub(crate) text: Cow<'static, str>,
    pub(super) is_quoted: bool,
    /// The line that it is in and its bytes there, for errors. A long line is kept empty.
    pub(super) line: Arc<Line<'static>>,
    pub(super) span: Range<usize>,
}

#[derive(Clone)]
pub(crate) enum Value {
    Scalar(Scalar),
    List(Vec<Scalar>),
    Matrix(Vec<Vec<Scalar>>),
    /// A list of objects for cells, which starts on this line.
    Cells(u64, Box<Attempt>),
}

impl Scalar {
    fn symbol(&self) -> Option<Symbol> {
        match *self.text.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(Symbol::Char(digit.into())),
            _ => Symbol::of_field(Line::new(0, &*self.text).text().trim()),
        }
    }

    #[inline]
    fn is_cell(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'9']) || self.symbol().is_some()
    }

    fn fault(&self, fault: Fault) -> ReadError {
        fault.at(self.span.clone()).on(&self.line)
    }

    /// A word that JSON lacks, such as `None` or `6.`, becomes its like or a string.
    pub(super) fn json(&self) -> String {
        let is_plain = |word: &str| {
            let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
            [whole, fraction].into_iter().all(symbols::is_number)
                && (whole == "0" || !whole.starts_with('0'))
        };
        let is_json = |word| is_plain(word) || serde_json::from_str::<&RawValue>(word).is_ok();
        match &*self.text {
            _ if self.is_null() => "null".into(),
            "True" | "False" if !self.is_quoted => self.text.to_ascii_lowercase(),
            word if !self.is_quoted && is_json(word) => word.into(),
            text => json_string(text),
        }
    }

    /// Whether it is too long for a row, and is meant for a whole puzzle.
    pub(super) fn is_puzzle(&self) -> bool {
        let is_cell = |byte: u8| (byte == b'.') | byte.is_ascii_digit();
        // With no early exit, this is vector code.
        if self.text.len() == 81 && self.text.bytes().fold(true, |all, byte| all & is_cell(byte)) {
            return true;
        }
        let longest_row =
            if self.text.contains(' ') { 2 * Shape::MAX_SIZE } else { Shape::MAX_SIZE };
        (longest_row + 1..=limits::PUZZLE_LINE).contains(&self.text.len())
            && miscount::is_attempt(&self.text.replace(['\n', '\r'], " "))
    }

    /// Whether it is what is left of a puzzle.
    pub(super) fn is_damaged_puzzle(&self) -> bool {
        self.is_quoted && (self.text.is_empty() || miscount::is_damaged_puzzle(&self.text))
    }

    pub(super) fn is_null(&self) -> bool {
        !self.is_quoted && matches!(&*self.text, "null" | "None" | "nil")
    }

    /// Whether it is a string of cells, or mostly so.
    fn is_row(&self) -> bool {
        self.text.contains("..") || miscount::resembles_puzzle(&self.text.replace([' ', '|'], ""))
    }

    /// The cells of a string that is a row.
    pub(super) fn cells(&self) -> Vec<Scalar> {
        let spaces_are_blanks = self.text.len() == 9 && !self.text.contains(['.', '0']);
        let is_cell = |&c: &char| c != '|' && (c != ' ' || spaces_are_blanks);
        let cell = |c: char| Scalar {
            text: c.to_string().into(),
            line: self.line.clone(),
            span: self.span.clone(),
            ..*self
        };
        self.text.chars().filter(is_cell).take(WIDEST_ROW).map(cell).collect()
    }

    fn read(&self, context: Context) -> Result<Draft, ReadError> {
        let plain = self.text.as_bytes().as_array().and_then(symbols::decode_plain);
        if let Some(givens) =
            plain.filter(|_| context.size == Some(9) && context.alphabet.stated.is_none())
        {
            return Ok(Draft::new(givens));
        }
        let headed = self
            .text
            .split_once('\n')
            .and_then(|(first, rest)| Some((header::read(first.trim())?, rest)));
        let (shape, text) = headed.unwrap_or((None, &self.text));
        let part = Line::new(self.line.number(), text.replace(['\n', '\r'], " "));
        let draft = line::read_field(part.text(), 0..part.text().len(), context);
        draft.map(|draft| Draft { shape, ..draft }).map_err(|fault| fault.on(&part))
    }
}

impl Value {
    /// Whether it is meant for a puzzle, be it a damaged one.
    pub(crate) fn resembles_puzzle(&self) -> bool {
        let cells = |row: &[Scalar]| row.iter().filter(|scalar| scalar.is_cell()).count();
        match self {
            Value::Cells(..) => true,
            Value::Scalar(scalar) => scalar.is_puzzle(),
            Value::List(list) if is_strings(list) => {
                list.len() > 3 && list.iter().all(Scalar::is_row)
            }
            Value::List(list) => list.len() >= 16 && 2 * cells(list) > list.len(),
            Value::Matrix(rows) => {
                let all: usize = rows.iter().map(Vec::len).sum();
                let mut so_far = 0;
                all >= 12
                    && rows.iter().any(|row| {
                        so_far += cells(row);
                        2 * so_far > all
                    })
            }
        }
    }

    /// Whether it is a whole grid with blanks, and no map.
    pub(super) fn is_grid(&self) -> bool {
        let is_puzzle = |values: &[u8]| values.contains(&0) && !map::is_map(values);
        self.read(1, Context::default()).is_ok_and(|draft| is_puzzle(draft.givens.values()))
    }

    pub(crate) fn is_string(&self) -> bool {
        matches!(self, Value::Scalar(_))
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self, Value::Scalar(scalar) if scalar.is_null())
    }

    /// Whether it may be one row of a matrix.
    pub(super) fn is_row(&self) -> bool {
        matches!(self, Value::List(list) if list.len() <= WIDEST_ROW && !is_strings(list))
    }

    /// The line on which it starts.
    pub(crate) fn line(&self) -> Option<u64> {
        let first = match self {
            Value::Cells(line, _) => return Some(*line),
            Value::Scalar(scalar) => scalar,
            Value::List(list) => list.first()?,
            Value::Matrix(rows) => rows.iter().flatten().next()?,
        };
        Some(first.line.number())
    }

    /// Reads it as a puzzle. `line` is for errors that no one value is to blame for.
    pub(crate) fn read(&self, line: u64, context: Context) -> Result<Draft, ReadError> {
        match self {
            Value::Scalar(scalar) if scalar.is_null() => {
                Err(scalar.fault(Fault::new(format!("{} in place of a puzzle", scalar.text))))
            }
            Value::Scalar(scalar) => scalar.read(context),
            Value::Cells(line, draft) => (**draft).clone().map_err(|fault| fault.on_line(*line)),
            Value::List(list) if is_strings(list) => {
                read_rows(&list.iter().map(Scalar::cells).collect::<Vec<_>>(), line, context)
            }
            Value::List(list) => read_flat(list, line, context),
            Value::Matrix(rows) => read_rows(rows, line, context),
        }
    }
}

/// Whether a list is of rows that are written as strings.
pub(super) fn is_strings(list: &[Scalar]) -> bool {
    !list.is_empty() && list.iter().all(|scalar| scalar.is_quoted && scalar.text.len() > 3)
}

/// Whether most of some lists have 16 cells, and there are digits in them but none above 4.
pub(super) fn are_small_puzzles(lists: &[Vec<Scalar>]) -> bool {
    let symbols = || lists.iter().flatten().map(Scalar::symbol);
    2 * lists.iter().filter(|list| list.len() == 16).count() > lists.len()
        && symbols().all(|symbol| symbol.is_some_and(|symbol| symbol.fits(4)))
        && symbols().flatten().any(|symbol| !symbol.may_be_blank())
}

fn read_flat(list: &[Scalar], line: u64, context: Context) -> Result<Draft, ReadError> {
    let size = list.len().isqrt();
    if size * size != list.len() || !SIZES.contains(&size) && context.size != Some(size) {
        let need = context.size.unwrap_or(9).saturating_pow(2);
        return Err(Fault::new(format!("a list of {}, need {need}", counted(list.len(), "value")))
            .on_line(line));
    }
    // If it is laid out with a row on each line, the rows can be checked.
    let lines: Vec<_> = list.chunk_by(|a, b| a.line.number() == b.line.number()).collect();
    let rows = if lines.len() == size { lines } else { list.chunks(size).collect() };
    read_rows(&rows, line, context)
}

fn read_rows(
    rows: &[impl AsRef<[Scalar]>],
    line: u64,
    context: Context,
) -> Result<Draft, ReadError> {
    let byte = |cell: &Scalar| if let [byte] = *cell.text.as_bytes() { byte } else { b'?' };
    if let Some(draft) =
        Draft::of_plain_rows(rows.iter().map(AsRef::as_ref), byte, context.alphabet)
    {
        return Ok(draft);
    }
    let widths: Vec<_> = rows.iter().map(|row| row.as_ref().len()).collect();
    let (height, width) = (rows.len(), widths.first().copied().unwrap_or(0));
    let is_even = widths.iter().all(|&other| other == width);
    if height < 4 || is_even && width != height && SIZES.contains(&width) && height != 9 {
        let (rows, need) = (counted(height, "row"), if SIZES.contains(&width) { width } else { 9 });
        return Err(Fault::new(format!("the matrix has {rows}, need {need}")).on_line(line));
    }
    if let Some((index, fault)) = grid::ragged(&widths, height) {
        return Err(match rows[index].as_ref().first() {
            Some(first) => first.fault(fault),
            None => fault.on_line(line),
        });
    }
    let cells: Vec<_> = rows.iter().flat_map(AsRef::as_ref).collect();
    let symbol = |cell: &&Scalar| {
        let cause = || format!("{:?} in a cell, need a digit or a blank", clipped(&cell.text));
        cell.symbol().ok_or_else(|| cell.fault(Fault::new(cause())))
    };
    let symbols = cells.iter().map(symbol).collect::<Result<Vec<_>, _>>()?;
    Draft::of_symbols(&symbols, context.alphabet)
        .map_err(|(index, fault)| cells[index].fault(fault))
}
