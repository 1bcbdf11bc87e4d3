//! The cells: their digits, pencil marks and regions.

use clewdoku_core::{Digit, DigitSet, Grid, RuleKind};
use serde_json::Value;

use super::{is_off, items, number};
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::formats::setting::{self, RuleList};
use crate::marks::Marks;

const KEYS: [&str; 10] = [
    "value",
    "given",
    "region",
    "parity",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
    "cArray",
    "highlight",
];

pub(super) fn cells(grid: &Value) -> impl Iterator<Item = &Value> {
    items(grid).iter().flat_map(items)
}

fn keys(cell: &Value) -> impl Iterator<Item = (&String, &Value)> {
    cell.as_object().into_iter().flatten()
}

/// Other programs have a `value` in every cell, or have nothing else, or other keys.
pub(super) fn is_ours(grid: &Value, has_own_keys: bool) -> bool {
    let names = || cells(grid).flat_map(keys).map(|(name, _)| name.as_str());
    let has_blanks = cells(grid).any(|cell| cell.get("value").is_none());
    let has_only_values = names().next().is_some() && names().all(|name| name == "value");
    names().all(|name| KEYS.contains(&name)) && (has_own_keys || has_blanks && !has_only_values)
}

/// The digits and marks. A cell's own rules go to `rules`.
pub(super) fn read(grid: &Value, rules: &mut RuleList) -> Attempt {
    let (shape, size) = (rules.shape, rules.shape.size());
    if items(grid).len() != size || items(grid).iter().any(|row| items(row).len() != size) {
        return Err(Fault::new(format!("the grid is not {size}x{size}, as its size says")));
    }
    let mut draft = Draft::new(Grid::blank(shape));
    let mut candidates = vec![shape.digits(); shape.cell_count()];
    let mut notes = vec![DigitSet::EMPTY; shape.cell_count()];
    let (mut odd, mut even) = (Vec::new(), Vec::new());
    for (cell, object) in shape.cells().zip(cells(grid)) {
        let place = shape.coordinates(cell);
        let digit = |value: &Value| {
            let digit = number(value).filter(|&it| it as usize <= size);
            digit.and_then(|digit| Digit::new(digit as u8)).ok_or_else(|| {
                Fault::new(format!("{:.40} in {place}, need 1 to {size}", value.to_string()))
            })
        };
        let digits = |list: &Value| items(list).iter().map(digit).collect::<Result<DigitSet, _>>();
        for (key, value) in keys(object).filter(|(_, value)| !is_off(value)) {
            match key.as_str() {
                "value" if object["given"] == true => draft.givens.set(cell, Some(digit(value)?)),
                "value" if *value != 0 => draft.enter(cell, Some(digit(value)?))?,
                "givenPencilMarks" => candidates[cell.index()] = digits(value)?,
                // Given marks are repeated as centre marks, for the programs that lack them.
                "centerPencilMarks" | "cornerPencilMarks"
                    if is_off(&object["givenPencilMarks"]) =>
                {
                    notes[cell.index()] = notes[cell.index()] | digits(value).unwrap_or_default();
                }
                "parity" if *value == "Odd" => odd.push(place),
                "parity" if *value == "Even" => even.push(place),
                key if key != "parity" && KEYS.contains(&key) => {}
                key => return Err(setting::lacking(key)),
            }
        }
        if draft.givens.get(cell).is_some_and(|digit| !candidates[cell.index()].contains(digit)) {
            return Err(Fault::new(format!("the given in {place} is not among its given marks")));
        }
    }
    rules.mark(RuleKind::Odd, &odd)?;
    rules.mark(RuleKind::Even, &even)?;
    let binds = candidates.iter().any(|&digits| digits != shape.digits());
    draft.candidates = binds.then_some(Marks::Complete(candidates));
    draft.notes = notes.iter().any(|digits| !digits.is_empty()).then_some(Marks::Partial(notes));
    Ok(draft)
}

/// A cell names its region only if that is not its box. A size such as 7 has rows for boxes.
pub(super) fn read_regions(grid: &Value, rules: &mut RuleList) -> Result<(), Fault> {
    let shape = rules.shape;
    let region = |(cell, usual): (&Value, usize)| {
        let region = cell.get("region").map_or(Some(usual), |it| Some(number(it)? as usize));
        region.filter(|&region| region < shape.size())
    };
    let regions = Vec::from_iter(cells(grid).zip(setting::usual_regions(shape)).map(region));
    if regions.iter().all(Option::is_none) {
        rules.remove_boxes()
    } else if regions.contains(&None) {
        Err(setting::bad_rule("region", "leaves some cells in no region, which is not supported"))
    } else {
        rules.set_regions(regions.into_iter().flatten().map(setting::symbol))
    }
}
