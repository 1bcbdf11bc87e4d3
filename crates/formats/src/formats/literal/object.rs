//! An object: which of its values is the puzzle, and what the others are to it.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use clewdoku_core::Grid;
use serde_json::value::RawValue;

use super::found::Found;
use super::matrix::Value;
use crate::context::Context;
use crate::draft::{Draft, Item};
use crate::error::{Fault, ReadError};
use crate::formats::{embedded, foreign, fpuzzles, json, mask, solution};
use crate::labels::Label;
use crate::metadata::{self, Field, belongs_to};
use crate::unread::{Outer, Stated};
use crate::{map, symbols};

/// With this many puzzles under other keys, an object is a collection and need not be seen whole.
const COLLECTION: usize = 16;
const FURTHER: &str =
    "an object has further puzzles beside the one that it names; they were not read";

/// What becomes of the puzzles within a value, from the most heeded to the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    #[default]
    Wanted,
    /// The object has its puzzle. Any other is not read, but there is a warning.
    Surplus,
    /// It is a solution, a rule, or something else that is known to be no puzzle.
    Ignored,
}

#[derive(Default)]
pub(super) struct Object {
    /// Every key with its value, but for those that have turned out to hold puzzles.
    pub(super) fields: Vec<Field>,
    /// The values that are, or are meant for, grids.
    grids: Vec<(String, Value)>,
    /// The first few grids that lie deeper, in an object that names its puzzle.
    surplus: Vec<Value>,
    /// Whether one of the grids is under a key such as `"puzzle"` or `"board"`.
    has_puzzle: bool,
    /// Whether it has such a key, whatever the value.
    pub(super) names_puzzle: bool,
    pub(super) is_collection: bool,
    /// Whether it has puzzles under a name in the plural, which no column of a data frame has.
    pub(super) has_list: bool,
    /// How many of the fields had been read when some of its puzzles had to be handed on.
    pub(super) fields_applied: Option<usize>,
}

impl Object {
    /// The role of what lies within the value of a key.
    pub(super) fn role(&self, key: &str) -> Role {
        let label = Label::of(key);
        // `"diagonal": […]` may be a list of such puzzles, and `"groups": […]` may have any.
        let is_rule =
            label.may_state_rules() && !matches!(label, Label::Rule | Label::Kind | Label::Regions);
        match self.has_puzzle {
            _ if label == Label::Solution || json::is_own_key(key) => Role::Ignored,
            true if label.may_state_rules() || json::is_answer(&self.fields) => Role::Ignored,
            true => Role::Surplus,
            false if is_rule => Role::Ignored,
            // A blank grid of f-puzzles comes near the start, and all after it is about that.
            false if self.fields.iter().take(COLLECTION).any(fpuzzles::is_grid) => Role::Ignored,
            false => Role::Wanted,
        }
    }

    /// Takes the value of a key, and returns whether it is kept.
    pub(super) fn take(&mut self, key: &str, value: Value, found: &mut Found) -> bool {
        let label = Label::of(key);
        let is_named = matches!(label, Label::Puzzle | Label::Board);
        self.names_puzzle |= is_named;
        let is_rule = label.may_state_rules() && !value.is_string();
        if json::is_own_key(key)
            || is_rule
            || value.is_null()
            || !is_named && !value.resembles_puzzle()
        {
            return false;
        }
        let field =
            self.fields.last().filter(|field| field.name == key && map::may_be_in(&field.json));
        if !is_named
            && field
                .and_then(|field| map::names(&field.text()))
                .is_some_and(|names| map::is_map(&names))
        {
            return false;
        }
        self.has_puzzle |= is_named && value.resembles_puzzle();
        if self.has_puzzle && self.grids.len() > COLLECTION {
            return false;
        }
        self.grids.push((key.into(), value));
        self.is_collection |= self.grids.len() == COLLECTION && !self.has_puzzle;
        if self.is_collection {
            for (key, value) in mem::take(&mut self.grids) {
                self.fields.retain(|field| field.name != key);
                if Label::of(&key) != Label::Solution && value.resembles_puzzle() {
                    found.add(&value);
                }
            }
        }
        !self.is_collection
    }

    pub(super) fn take_surplus(&mut self, value: &Value) {
        if self.surplus.len() < COLLECTION {
            self.surplus.push(value.clone());
        }
    }

    /// Whether it has a puzzle to add.
    pub(super) fn holds_puzzle(&self) -> bool {
        self.grids.iter().any(|(key, value)| is_puzzle(key, value))
    }

    /// Adds its puzzles. If it has none, that is an error only if it `must_have` one.
    pub(super) fn finish(&mut self, line: u64, must_have: bool, found: &mut Found) {
        let special = fpuzzles::read_fields(&self.fields).or_else(|| {
            let draft = mask::puzzle(&mut self.fields)?;
            Some(draft.and_then(|draft| json::complete(draft, &self.fields, found.context)))
        });
        if let Some(draft) = special {
            return found.push(Item::of(line, draft.map_err(|fault| fault.on_line(line))));
        }
        let holds_puzzle = self.holds_puzzle();
        let foreign = foreign::of_keys(|key| self.fields.iter().any(|field| field.name == key));
        if let Some(fault) = foreign.filter(|_| !holds_puzzle) {
            return found.push(Item::Error(fault.on_line(line)));
        }
        self.grids.retain(|(key, value)| match holds_puzzle {
            true => is_puzzle(key, value) || Label::of(key) == Label::Solution,
            false => must_have && Label::of(key) != Label::Solution,
        });
        let has = |label| self.fields.iter().any(|field| Label::of(&field.name) == label);
        let is_first =
            must_have && found.count == 0 && found.context.is_first && !self.names_puzzle;
        if self.grids.is_empty() && is_first && has(Label::Rules) && !has(Label::Rule) {
            // JSON Lines may start with an object that is about all the others.
            let json = metadata::object(&self.fields);
            return found.push(Item::Apart(line, Field { name: "header".into(), json }));
        } else if self.grids.is_empty() {
            found.extend(
                must_have.then(|| Item::Error(json::lacks_puzzle(&self.fields).on_line(line))),
            );
            return;
        }
        let (tag, context) = json::own_rules(&mut self.fields, found.context);
        let (mut keys, values): (Vec<_>, Vec<_>) = mem::take(&mut self.grids).into_iter().unzip();
        let mut drafts = Vec::from_iter(values.iter().map(|value| value.read(line, context)));
        // Beside nothing but a full grid, the puzzle that it solves may lie deeper.
        if drafts.iter().all(|draft| givens(draft).is_some_and(solution::is_full)) {
            drafts.extend(self.surplus.iter().map(|value| value.read(line, context)));
            keys.resize(drafts.len(), String::new());
        }
        let grids = keys.iter().zip(&drafts).map(|(key, draft)| (Label::of(key), givens(draft)));
        let grids = Vec::from_iter(grids);
        let puzzles = match solution::puzzle_among(&grids) {
            Some(index) => vec![index],
            None => (0..keys.len()).filter(|&index| grids[index].0 != Label::Solution).collect(),
        };
        let mut position = None;
        if let [only] = puzzles[..]
            && let Some(puzzle) = grids[only].1
        {
            if self.has_others(&grids, puzzle, context) {
                found.push(Item::Warning(FURTHER));
            }
            let played = solution::position_among(&grids, only);
            position = played.and_then(|index| Some((index, grids[index].1?.clone())));
        }
        let is_used = |name: &String| {
            puzzles
                .iter()
                .chain(position.iter().map(|(index, _)| index))
                .any(|&index| keys[index] == *name)
        };
        self.fields.retain(|field| !is_used(&field.name));
        for &index in &puzzles {
            let draft = mem::replace(&mut drafts[index], Err(Fault::new("").on_line(line)));
            let complete = |mut draft: Draft| {
                position.iter().try_for_each(|(_, grid)| draft.enter_all(grid))?;
                draft.tag.join(tag.clone());
                json::complete(draft, &self.fields, context)
            };
            let draft =
                draft.and_then(|draft| complete(draft).map_err(|fault| fault.on_line(line)));
            let draft =
                draft.map(
                    |draft| if puzzles.len() > 1 { draft.under(kind(&keys[index])) } else { draft },
                );
            match draft {
                Ok(draft)
                    if Label::of(&keys[index]) == Label::Position
                        && found.has_puzzle_of(&draft.givens) =>
                {
                    found.push(Item::Warning(
                        "a saved game that lies apart from its puzzle was not read",
                    ));
                }
                draft => found.push(Item::of(line, draft)),
            }
        }
    }

    /// Whether some grid is neither the puzzle, nor a position or the solution of it.
    fn has_others(
        &self,
        grids: &[(Label, Option<&Grid>)],
        puzzle: &Grid,
        context: Context,
    ) -> bool {
        let is_other = |grid: Option<&Grid>| {
            grid.is_some_and(|grid| !belongs_to(grid, puzzle) && !mask::is_mask(grid))
        };
        !json::is_answer(&self.fields)
            && (grids.iter().any(|&(label, grid)| label != Label::Solution && is_other(grid))
                || self.surplus.iter().any(|value| is_other(givens(&value.read(1, context)))))
    }

    /// Its fields, for the puzzles that lie within it.
    pub(super) fn outer(&self) -> Arc<Outer> {
        Arc::new(Outer::new(self.fields.clone()))
    }
}

/// The key of a list of puzzles, or of one among several, may say which kind they are.
pub(super) fn kind(key: &str) -> Vec<Field> {
    vec![Field::of_text("category", key)]
}

/// The values of a field beside `count` puzzles, if it has one for each, as a data frame's column
/// does. `"variant": […]` is such a column, and `"variants": […]` is for every puzzle.
pub(super) fn column(field: &Field, count: u64, beside_list: bool) -> Option<Vec<Field>> {
    let values: Vec<String> = if field.json.starts_with("{\"0\":") {
        metadata::split_off_object(&field.json).1.into_iter().map(|row| row.json).collect()
    } else {
        let items: Vec<&RawValue> = serde_json::from_str(&field.json).ok()?;
        items.iter().map(|item| item.get().into()).collect()
    };
    let named = |json: &String| Field { name: field.name.clone(), json: json.clone() };
    let is_rule = |json| !Stated::of(vec![named(json)]).is_ok_and(|stated| stated.is_empty());
    let is_singular = !(field.name.ends_with('s') || beside_list && values.iter().all(is_rule));
    let is_no_list = || {
        let is_empty_or_list = |value: &String| value.starts_with(['[', 'n']) || value == "\"\"";
        values.iter().any(is_empty_or_list) || HashSet::<_>::from_iter(&values).len() < values.len()
    };
    let is_column = values.len() as u64 == count
        && match Label::of(&field.name) {
            Label::Solution => true,
            Label::Rules | Label::Kind | Label::Other => is_singular || is_no_list(),
            Label::Rule => is_singular,
            _ => false,
        };
    is_column.then(|| values.iter().map(named).collect())
}

fn givens(draft: &Result<Draft, ReadError>) -> Option<&Grid> {
    draft.as_ref().ok().map(|draft| &draft.givens)
}

/// A 4x4, or a puzzle that has lost much, is short for a puzzle but long for a number.
fn is_puzzle(key: &str, value: &Value) -> bool {
    let is_short = || matches!(value, Value::Scalar(s) if s.text.len() >= 16 && s.text.chars().all(symbols::is_cell));
    let has_rules = || matches!(value, Value::Scalar(s) if embedded::read_field(&s.text).is_some());
    Label::of(key) != Label::Solution && (value.resembles_puzzle() || is_short() || has_rules())
}
