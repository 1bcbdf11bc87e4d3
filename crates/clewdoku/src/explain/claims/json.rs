//! Claims as JSON.

use serde_json::{Map, Value};

use super::{ClaimList, Kind};
use crate::{Coordinates, Digit};

/// The keys that may stand beside a claim. Any other could reverse its meaning, as `"removed"` would.
const REMARKS: &[&str] =
    &["technique", "reason", "explanation", "text", "evidence", "eureka", "pencil", "step"];
const KINDS: [&str; 3] = ["kind", "type", "action"];
const ROWS: [&str; 2] = ["row", "r"];
const COLUMNS: [&str; 3] = ["column", "col", "c"];
const DIGITS: [&str; 3] = ["digit", "value", "digits"];

impl ClaimList {
    pub(super) fn read_json(&mut self, json: &Value) {
        self.read_value(json, None);
    }

    /// `kind` is that of the list that the value is in, if that says.
    fn read_value(&mut self, json: &Value, kind: Option<Kind>) {
        match json {
            Value::Null => {}
            Value::String(text) => self.read_string(text, kind),
            Value::Array(items) if !items.iter().any(Value::is_number) => {
                items.iter().for_each(|item| self.read_value(item, kind));
            }
            Value::Object(fields) if self.read_lists(fields) => {}
            _ => match self.statement_of(json, kind) {
                Some((kind, cell, digits)) => self.add(kind, &[cell], &digits),
                None => self.add_unreadable(&json.to_string()),
            },
        }
    }

    /// `"r1c2=5"` in a list of eliminations could mean either.
    fn read_string(&mut self, text: &str, kind: Option<Kind>) {
        let first = self.claims.len();
        self.read_text(text);
        let mut read = self.claims[first..].iter().flatten();
        if kind.is_some_and(|kind| read.any(|&claim| kind.of(claim.candidate()) != claim)) {
            self.claims.truncate(first);
            self.add_unreadable(text);
        }
    }

    /// Reads a step, or a list of steps, and says whether the object is one. A step's eliminations go
    /// first, since its placements would clear some of them.
    fn read_lists(&mut self, fields: &Map<String, Value>) -> bool {
        let lists: [(_, Option<Kind>); 4] = [
            ("claims", None),
            ("steps", None),
            ("eliminations", Some(Kind::Elimination)),
            ("placements", Some(Kind::Placement)),
        ];
        let present = lists.iter().filter_map(|&(key, kind)| Some((fields.get(key)?, kind)));
        present.map(|(list, kind)| self.read_value(list, kind)).count() > 0
    }

    /// One cell and its digits, from an object or from `[row, column, digit]`.
    fn statement_of(
        &self,
        json: &Value,
        kind: Option<Kind>,
    ) -> Option<(Kind, Coordinates, Vec<Digit>)> {
        let kind = kind.unwrap_or(Kind::Placement);
        if let Some([row, column, digit]) = json.as_array().map(Vec::as_slice) {
            return Some((kind, self.cell_at(row, column)?, self.digits_of(digit)?));
        }
        let fields = json.as_object()?;
        let known = [&KINDS[..], &ROWS, &COLUMNS, &DIGITS, &["cell"], REMARKS].concat();
        if !fields.keys().all(|key| known.contains(&key.as_str())) {
            return None;
        }
        let get = |keys: &[&str]| keys.iter().find_map(|&key| fields.get(key));
        let cell = match fields.get("cell") {
            Some(Value::String(name)) => Coordinates::parse(&name.to_lowercase())
                .filter(|at| at.row.max(at.column) < self.size)?,
            Some(Value::Array(pair)) if pair.len() == 2 => self.cell_at(&pair[0], &pair[1])?,
            Some(_) => return None,
            None => self.cell_at(get(&ROWS)?, get(&COLUMNS)?)?,
        };
        let kind = get(&KINDS).map_or(Some(kind), |name| kind_named(name.as_str()?))?;
        Some((kind, cell, self.digits_of(get(&DIGITS)?)?))
    }

    fn cell_at(&self, row: &Value, column: &Value) -> Option<Coordinates> {
        Some(Coordinates { row: self.index(row.as_u64()?)?, column: self.index(column.as_u64()?)? })
    }

    /// A number counts from 1 whatever the symbols, as in all our JSON.
    fn digits_of(&self, json: &Value) -> Option<Vec<Digit>> {
        let one = |json: &Value| match json {
            Value::String(symbol) => self.digit_named(symbol),
            number => self.index(number.as_u64()?).map(Digit::from_index),
        };
        match json {
            Value::Array(all) if !all.is_empty() => all.iter().map(one).collect(),
            json => Some(vec![one(json)?]),
        }
    }
}

fn kind_named(name: &str) -> Option<Kind> {
    match name.to_lowercase().as_str() {
        "placement" | "place" | "set" | "put" => Some(Kind::Placement),
        "elimination" | "eliminate" | "remove" => Some(Kind::Elimination),
        _ => None,
    }
}
