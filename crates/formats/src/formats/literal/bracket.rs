//! An open bracket: which of its values are cells, which are rows, and which are whole puzzles.

use std::{iter, mem};

use super::found::Found;
use super::matrix::{self, Scalar, Value};
use super::object::{Object, Role};
use crate::draft::Item;
use crate::metadata::{self, Field};

/// The values, or rows, that are kept of one list: more than any puzzle has.
const LONGEST_LIST: usize = 1000;
/// The room that a list starts with: enough for the rows of a 9x9, or the cells of one.
const ROOM: usize = 9;

#[derive(Default)]
pub(super) struct Bracket {
    pub(super) closer: char,
    pub(super) line: u64,
    pub(super) role: Role,
    pub(super) is_under_rule: bool,
    /// The key of the value that comes next.
    pub(super) key: Option<String>,
    /// Boxed, since most brackets are lists, and each is moved when it opens and closes.
    pub(super) object: Option<Box<Object>>,
    pub(super) values: Vec<Scalar>,
    pub(super) rows: Vec<Vec<Scalar>>,
    /// The count of puzzles, and the bytes held, when it opened.
    pub(super) count_before: u64,
    pub(super) held_before: usize,
    /// The values of a list as JSON with no closing bracket, until it turns out to hold puzzles.
    pub(super) items: String,
}

impl Bracket {
    /// Keeps the next value as JSON, since it may be a field of a record.
    pub(super) fn note(&mut self, json: String) {
        match (&mut self.object, &self.key) {
            (Some(object), Some(name)) => object.fields.push(Field { name: name.clone(), json }),
            (None, None) => self.note_item(&json),
            _ => {}
        }
    }

    fn note_item(&mut self, json: &str) {
        self.start_item(json.len());
        self.items.push_str(json);
    }

    /// A digit or two are pushed sooner than they are copied. The mask shows that they are ASCII.
    #[inline]
    pub(super) fn note_number(&mut self, number: &str) {
        self.start_item(number.len());
        number.bytes().for_each(|digit| self.items.push(char::from(digit & 0x7f)));
    }

    #[inline]
    fn start_item(&mut self, length: usize) {
        if self.items.is_empty() {
            self.items = String::with_capacity(ROOM * (length + 1).min(24) + 1);
            self.items.push('[');
        } else {
            self.items.push(',');
        }
    }

    /// Returns whether the cell is kept.
    #[inline]
    pub(super) fn keep_cell(&mut self, cell: impl FnOnce() -> Scalar) -> bool {
        keep(&mut self.values, cell)
    }

    /// All that it has noted. A list gives that up.
    pub(super) fn take_json(&mut self) -> String {
        match &self.object {
            Some(object) => format!("{{{}}}", metadata::members(&object.fields)),
            None if self.items.is_empty() && self.closer == '}' => "{}".into(),
            None if self.items.is_empty() => "[]".into(),
            None => mem::take(&mut self.items) + "]",
        }
    }

    /// The role of the value that comes next.
    pub(super) fn next_role(&self) -> Role {
        let by_key = self.object.as_ref().zip(self.key.as_ref());
        self.role.max(by_key.map_or(Role::Wanted, |(object, key)| object.role(key)))
    }

    /// Returns whether the value is kept.
    pub(super) fn take(&mut self, value: Value, found: &mut Found) -> bool {
        let key = self.key.take();
        if self.role != Role::Wanted && key.is_some() {
            return false;
        }
        if let Some(key) = key {
            return self.object.as_mut().is_some_and(|object| object.take(&key, value, found));
        }
        let has_puzzles = found.count > self.count_before;
        // The lists under a name such as `cages` are rules, though its strings may be puzzles.
        if self.is_under_rule && !value.is_string() && !has_puzzles && !value.is_grid() {
            return false;
        }
        let is_item = match &value {
            Value::Scalar(scalar) if scalar.is_quoted => has_puzzles || scalar.is_puzzle(),
            Value::Scalar(scalar) => has_puzzles && scalar.is_null() && self.closer != ')',
            Value::List(row) if value.is_row() => {
                has_puzzles && row.len() == 16 && found.context.size == Some(4)
            }
            _ => true,
        };
        let is_kept = match value {
            Value::Scalar(scalar) if !is_item => keep(&mut self.values, || scalar),
            Value::List(row) if !is_item => keep(&mut self.rows, || row),
            _ => {
                if self.role == Role::Wanted && (has_puzzles || value.resembles_puzzle()) {
                    self.release_damaged(found);
                    found.add(&value);
                }
                return false;
            }
        };
        // No grid has so many rows, and the list must not overflow.
        if self.values.len() + self.rows.len() == matrix::WIDEST_ROW {
            self.release_small_puzzles(found);
        }
        is_kept
    }

    /// Once a list has a puzzle, it is clear that the nulls and short strings stood for others.
    pub(super) fn release_damaged(&mut self, found: &mut Found) {
        let is_tuple = self.closer == ')';
        let is_damaged =
            |scalar: &Scalar| scalar.is_damaged_puzzle() || scalar.is_null() && !is_tuple;
        let damaged = self.values.extract_if(.., |scalar| is_damaged(scalar));
        damaged.for_each(|scalar| found.add(&Value::Scalar(scalar)));
    }

    /// Items of 16 cells with nothing above 4 are 4x4 puzzles, and not the rows of a 16x16.
    pub(super) fn release_small_puzzles(&mut self, found: &mut Found) {
        if self.role != Role::Wanted || found.context.size.is_some_and(|size| size != 4) {
            return;
        }
        if self.values.is_empty() && matrix::are_small_puzzles(&self.rows) {
            if found.context.size.is_none() {
                found.push(Item::Warning("a list of 16 values was read as 4x4"));
            }
            self.rows.drain(..).for_each(|row| found.add(&Value::List(row)));
        } else if self.rows.is_empty() && matrix::is_strings(&self.values) {
            let cells: Vec<_> = self.values.iter().map(Scalar::cells).collect();
            if matrix::are_small_puzzles(&cells) {
                self.values.drain(..).for_each(|text| found.add(&Value::Scalar(text)));
            }
        }
    }

    pub(super) fn end_row(&mut self) {
        if !self.values.is_empty() {
            let row = mem::take(&mut self.values);
            keep(&mut self.rows, || row);
        }
    }

    /// What a closed list amounts to.
    pub(super) fn value(&mut self) -> Option<Value> {
        if !self.rows.is_empty() {
            self.end_row();
        }
        // Parentheses around one thing are those of a call, such as `int64(5)`.
        let is_call = self.closer == ')';
        Some(match (self.rows.len(), self.values.len()) {
            (0, 0) => return None,
            (0, 1) if is_call => Value::Scalar(self.values.pop()?),
            (0, _) => Value::List(mem::take(&mut self.values)),
            (1, _) if is_call => Value::List(self.rows.pop()?),
            _ => Value::Matrix(mem::take(&mut self.rows)),
        })
    }
}

/// Room is made before the item is, so that it is built in its place and never copied.
#[inline]
fn keep<T>(list: &mut Vec<T>, item: impl FnOnce() -> T) -> bool {
    if list.is_empty() {
        *list = Vec::with_capacity(ROOM);
    }
    let has_room = list.len() < LONGEST_LIST;
    if has_room {
        list.extend(iter::once_with(item));
    }
    has_room
}
