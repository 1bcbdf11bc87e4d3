//! Drawings, which often repeat a rule and sometimes stand for one.

use clewdoku_core::{Constraint, Coordinates, RuleKind};
use serde_json::Value;

use super::{KEYS, Object, grid, is_off, items, place};
use crate::formats::setting::{RuleList, at};

pub(super) const KINDS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// What SudokuPad reads from the value of a cage, such as `solution: 123…`, and does not draw.
pub(super) fn remark(entry: &Value) -> Option<(&str, &str)> {
    let text = entry["value"].as_str()?;
    let (name, text) = text.split_once(':').unwrap_or((text, ""));
    let names = "title author rules solution source msgcorrect msgincorrect fow foglight";
    let is_known = names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    is_known.then_some((name, text.trim()))
}

/// The first drawing that repeats none of the rules, as a phrase.
pub(super) fn unmatched(file: &Object, rules: &RuleList) -> Option<String> {
    let constraints = &rules.tag.constraints;
    for kind in KINDS {
        for entry in file.get(kind).map_or(&[][..], items) {
            let lists = items(&entry["lines"]).iter().chain(entry.get("cells"));
            let repeats = |list: &Value| {
                let cells = cell_set(list);
                let is_same = |rule: &Constraint| is_drawn_as(rule, kind, &cells);
                is_off(&entry["value"]) && constraints.iter().any(is_same)
            };
            let stray = lists.filter(|list| !is_off(list)).find(|list| !repeats(list));
            if let Some(list) = stray.filter(|_| !is_copy(entry, file) && remark(entry).is_none()) {
                let cell = list[0].as_str().unwrap_or("?").to_ascii_lowercase();
                return Some(format!("the {kind} drawn at {cell:.8}"));
            }
        }
    }
    let cells = rules.shape.cells().map(|cell| rules.shape.coordinates(cell));
    let is_coloured = |cell: &Value| {
        [&cell["c"], &cell["cArray"]].iter().any(|colour| !is_off(colour) && **colour != "#FFFFFF")
    };
    let is_in_area = |cell| constraints.iter().any(|it| is_area(it) && it.cells().contains(&cell));
    let mut cells = cells.zip(grid::cells(file.get("grid")?));
    let (cell, _) = cells.find(|&(cell, object)| is_coloured(object) && !is_in_area(cell))?;
    Some(format!("the colour of {cell}"))
}

/// Whether a script has made it from the entries of a key that is read.
fn is_copy(entry: &Value, file: &Object) -> bool {
    let key = entry["fromConstraint"].as_str().unwrap_or("").replace(' ', "").to_ascii_lowercase();
    KEYS.iter().any(|(own, ..)| *own == key) && file.get(&key).is_some_and(|list| !is_off(list))
}

fn is_area(rule: &Constraint) -> bool {
    use RuleKind::{Cage, Clone, ColumnIndex, ExtraRegion, RowIndex};
    matches!(rule.kind(), Cage | Clone | ColumnIndex | ExtraRegion | RowIndex)
}

/// Whether a drawing of this kind on these cells, in typewriter order, shows a rule.
fn is_drawn_as(rule: &Constraint, kind: &str, cells: &[Coordinates]) -> bool {
    let is_same = |own: &[Coordinates]| {
        own.len() >= cells.len()
            && own.iter().all(|cell| cells.binary_search(cell).is_ok())
            && cells.iter().all(|cell| own.contains(cell))
    };
    let own = rule.cells();
    match (kind, rule.kind()) {
        ("cage", RuleKind::Clone) => own.chunks(own.len() / 2).any(is_same),
        ("cage", _) => is_area(rule) && is_same(own),
        ("line", _) => !is_area(rule) && !own.is_empty() && is_same(own),
        _ => false,
    }
}

/// Cells outside the grid get places that no rule has.
fn cell_set(list: &Value) -> Vec<Coordinates> {
    let places = items(list).iter().map(|name| place(name).unwrap_or((-1, -1)));
    let mut cells = Vec::from_iter(places.map(|(row, column)| at(row as usize, column as usize)));
    cells.sort_unstable();
    cells.dedup();
    cells
}
