//! What a value looks like, whatever its name.

use serde_json::Value;

use crate::fields;

/// A value, with the JSON that a string holds taken as such.
pub(super) fn parsed(json: &str) -> Value {
    match serde_json::from_str(json) {
        Ok(Value::String(text)) if text.starts_with(['[', '{']) => {
            serde_json::from_str(&text).unwrap_or(Value::String(text))
        }
        Ok(value) => value,
        Err(_) => json.into(),
    }
}

pub(super) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub(super) fn is_off(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(is_off),
        Value::Object(object) => object.is_empty(),
        _ => {
            let text = text_of(value).trim().to_ascii_lowercase();
            ["", "0", "-", "null", "none", "nan", "n/a", "false", "no", "n", "off"]
                .contains(&&*text)
        }
    }
}

pub(super) fn is_on(value: &Value) -> bool {
    ["true", "1", "yes", "y", "on", "both"].contains(&&*text_of(value).to_ascii_lowercase())
}

/// Whether a value is a list of numbers that is longer than a shape, and too short for a map.
pub(super) fn is_few_numbers(value: &Value) -> bool {
    let is_list = |items: &Vec<Value>| (3..16).contains(&items.len());
    value
        .as_array()
        .filter(|items| is_list(items))
        .is_some_and(|it| it.iter().all(Value::is_number))
}

/// Whether some items are lists, as of the cells of houses, and not the rows of a grid.
pub(super) fn are_groups(items: &[Value]) -> bool {
    let length = |item: &Value| item.as_array().map_or(0, Vec::len);
    items.iter().all(|item| length(item) > 1)
        && items.iter().any(|item| length(item) != items.len())
}

pub(super) fn names_cell(text: &str) -> bool {
    let is_cell = |w: &[u8]| matches!(w, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.as_bytes().windows(4).any(is_cell)
}

/// Whether a value is more than a number, a word or a pair of them, or names a cell.
pub(super) fn lists_cells(value: &Value) -> bool {
    let is_nested = |item: &Value| item.is_array() || item.is_object();
    value.as_array().is_some_and(|items| items.len() > 2 || items.iter().any(is_nested))
        || names_cell(&text_of(value))
}

/// Whether a text is a list of short numbers or coordinates, or has a mark for each cell.
pub(super) fn may_be_cells(text: &str) -> bool {
    let items = || fields::words(text, fields::is_separator).map(|span| &text[span]);
    let is_cell = |item: &str| item.len() <= 4 && item.contains(|c: char| c.is_ascii_digit());
    (text.starts_with('[') || items().count() > 1) && items().all(is_cell) && !text.contains('.')
        || text.len() == 81 && !text.contains(' ')
}
