//! The formats of setters' programs within other text, such as a field of a table or of JSON.

use super::{fpuzzles, iss, killer};
use crate::draft::Attempt;

/// Reads a field that is one string, link or killer, and nothing else.
pub(crate) fn read_field(field: &str) -> Option<Attempt> {
    let field = field.trim();
    let found = iss::find(field).or_else(|| fpuzzles::find(field));
    found
        .filter(|(span, _)| span.len() == field.len())
        .map(|(_, it)| it)
        .or_else(|| killer::read(field))
}

/// Whether a line has a link of f-puzzles or starts with a killer, be it a damaged one.
pub(crate) fn is_in(text: &str) -> bool {
    fpuzzles::find(text).is_some()
        || text.split_whitespace().next().and_then(killer::read).is_some()
}
