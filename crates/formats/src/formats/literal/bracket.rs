//! An open bracket: which of its values are cells, which are rows, and which are whole puzzles.

use std::mem;

use super::matrix::{self, Scalar, Value};
use crate::collector::Collector;
use crate::formats::json::{self, Object, Role};

/// The values, or rows, that are kept of one list: more than any puzzle has.
const LONGEST_LIST: usize = 1000;

#[derive(Default)]
pub(super) struct Bracket {
    pub(super) closer: char,
    pub(super) line: u64,
    pub(super) role: Role,
    /// The key of the value that comes next.
    pub(super) key: Option<String>,
    pub(super) object: Option<Object>,
    pub(super) values: Vec<Scalar>,
    pub(super) rows: Vec<Vec<Scalar>>,
    /// The collector's count, and the bytes held, when it opened.
    pub(super) count_before: u64,
    pub(super) held_before: usize,
    /// Its own key in the bracket around it, and its values so far as JSON.
    pub(super) name: Option<String>,
    pub(super) json: String,
}

impl Bracket {
    /// Keeps a value as JSON, for the fields of a record.
    pub(super) fn record(&mut self, key: Option<String>, json: String) {
        if self.json.len() > crate::limits::PUZZLE_LINE {
            return;
        }
        self.json += if self.json.is_empty() { "" } else { "," };
        self.json.extend(key.iter().map(|key| crate::text::json_string(key) + ":"));
        self.json += &json;
        if let (Some(object), Some(name)) = (&mut self.object, key) {
            object.members.push(crate::metadata::Field { name, json });
        }
    }

    /// The role of the value that comes next.
    pub(super) fn next_role(&self) -> Role {
        let by_key = self.object.as_ref().zip(self.key.as_ref());
        self.role.max(by_key.map_or(Role::Wanted, |(object, key)| object.role(key)))
    }

    /// Returns whether the value is kept.
    pub(super) fn take(&mut self, value: Value, out: &mut Collector) -> bool {
        let key = self.key.take();
        if self.role == Role::Ignored || self.role == Role::Surplus && key.is_some() {
            return false;
        }
        if let Some(key) = key {
            return self.object.as_mut().is_some_and(|object| object.take(&key, value, out));
        }
        let has_puzzles = out.count() > self.count_before;
        let is_item = match &value {
            Value::Scalar(scalar) if scalar.is_quoted => has_puzzles || scalar.is_puzzle(),
            Value::Scalar(scalar) => has_puzzles && scalar.is_null() && self.closer != ')',
            Value::List(row) if value.is_row() => {
                has_puzzles && row.len() == 16 && out.size() == Some(4)
            }
            _ => true,
        };
        let is_kept = match value {
            Value::Scalar(scalar) if !is_item => keep(&mut self.values, scalar),
            Value::List(row) if !is_item => keep(&mut self.rows, row),
            _ => {
                if self.role == Role::Wanted && (has_puzzles || value.resembles_puzzle()) {
                    self.release_damaged(out);
                    json::add(&value, out);
                }
                return false;
            }
        };
        // No grid has so many rows, and the list must not overflow.
        if self.values.len() + self.rows.len() == matrix::WIDEST_ROW {
            self.release_small_puzzles(out);
        }
        is_kept
    }

    /// Once a list has a puzzle, it is clear that the nulls and short strings stood for others.
    pub(super) fn release_damaged(&mut self, out: &mut Collector) {
        let is_tuple = self.closer == ')';
        let is_damaged = |scalar: &Scalar| scalar.is_remains() || scalar.is_null() && !is_tuple;
        let damaged = self.values.extract_if(.., |scalar| is_damaged(scalar));
        damaged.for_each(|scalar| json::add(&Value::Scalar(scalar), out));
    }

    /// Items of 16 cells with nothing above 4 are 4x4 puzzles, and not the rows of a 16x16.
    pub(super) fn release_small_puzzles(&mut self, out: &mut Collector) {
        if self.role != Role::Wanted || out.size().is_some_and(|size| size != 4) {
            return;
        }
        if self.values.is_empty() && matrix::are_small_puzzles(&self.rows) {
            if out.size().is_none() {
                out.warn("a list of 16 values was read as 4x4");
            }
            self.rows.drain(..).for_each(|row| json::add(&Value::List(row), out));
        } else if self.rows.is_empty() && matrix::is_strings(&self.values) {
            let cells: Vec<_> = self.values.iter().map(Scalar::cells).collect();
            if matrix::are_small_puzzles(&cells) {
                self.values.drain(..).for_each(|text| json::add(&Value::Scalar(text), out));
            }
        }
    }

    pub(super) fn end_row(&mut self) {
        if !self.values.is_empty() {
            keep(&mut self.rows, mem::take(&mut self.values));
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

fn keep<T>(list: &mut Vec<T>, item: T) -> bool {
    let has_room = list.len() < LONGEST_LIST;
    list.extend(has_room.then_some(item));
    has_room
}
