//! A puzzle as a list with an object for each cell: all the cells in order, row by row, or some of
//! them with their coordinates.
//!
//! ```text
//! [{"row": 0, "col": 1, "value": 6, "fixed": true, "notes": []}, …]
//! ```

use clewdoku_core::{Cell, Digit, DigitSet, Grid, Shape};
use serde_json::{Map, Value};

use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::formats::mask;
use crate::formats::solution::is_full;
use crate::labels::{self, Label, is_among};
use crate::marks::Marks;
use crate::metadata::Field;
use crate::symbols::SIZES;

type Object = Map<String, Value>;

const VALUE: &str = "value val v digit number num n";
const GIVEN: &str = "given fixed clue initial original readonly locked prefilled preset constant";
const EDITABLE: &str = "editable mutable changeable";
const NOTES: &str = "note candidate mark earmark pencilmark";

/// Whether a list under this key may be a puzzle's cells, and not its moves or its hints.
pub(super) fn may_be_under(key: &str) -> bool {
    matches!(Label::of(key), Label::Puzzle | Label::Board)
        || labels::words(key).last().is_some_and(|word| {
            is_among(word, "cell square clue given value row field tile data state board grid")
        })
}

/// Reads a list, if it is one of cells.
pub(super) fn attempt(json: &str) -> Option<Attempt> {
    let list: Vec<Value> = serde_json::from_str(json).ok()?;
    let items = list
        .iter()
        .flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice));
    let none = Object::new();
    let cells = items.map(|item| item.as_object().or(item.is_null().then_some(&none)));
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    (cells.len() >= 4 && cells.iter().any(|cell| value(cell).is_some())).then(|| read(&cells))
}

/// The value of the first key that has one of these names, with or without `is` before it.
fn get<'a>(cell: &'a Object, names: &str) -> Option<&'a Value> {
    let is_wanted = |key: &str| {
        let key = key.replace(['_', '-'], "").to_ascii_lowercase();
        is_among(&key, names) || key.strip_prefix("is").is_some_and(|key| is_among(key, names))
    };
    cell.iter().find(|(key, _)| is_wanted(key)).map(|(_, value)| value)
}

fn number(value: &Value) -> Option<usize> {
    value
        .as_u64()
        .and_then(|number| number.try_into().ok())
        .or_else(|| value.as_str()?.parse().ok())
}

fn value(cell: &Object) -> Option<&Value> {
    get(cell, VALUE).or_else(|| get(cell, GIVEN).filter(|given| given.is_number()))
}

/// `None` if the cell does not say.
fn is_given(cell: &Object) -> Option<bool> {
    let is_true = |flag: &Value| match flag {
        Value::String(text) => text.eq_ignore_ascii_case("true") || number(flag) > Some(0),
        _ => flag.as_bool().unwrap_or(number(flag) > Some(0)),
    };
    get(cell, GIVEN).map(is_true).or_else(|| get(cell, EDITABLE).map(|flag| !is_true(flag)))
}

fn coordinates(cell: &Object) -> Option<[usize; 2]> {
    match get(cell, "position pos coord coordinate cell") {
        Some(Value::Array(pair)) if pair.len() == 2 => Some([number(&pair[0])?, number(&pair[1])?]),
        Some(Value::Object(inner)) => coordinates(inner),
        _ => Some([
            number(get(cell, "row r y rowindex")?)?,
            number(get(cell, "column col c x colindex columnindex")?)?,
        ]),
    }
}

/// The grid's size, and the index of each cell.
fn places(cells: &[&Object]) -> Result<(usize, Vec<usize>), Fault> {
    let Some(pairs) = cells.iter().map(|cell| coordinates(cell)).collect::<Option<Vec<_>>>() else {
        let fault = Fault::new(format!(
            "{} objects for cells, need 81 or a row and a column in each",
            cells.len()
        ));
        let size = SIZES.into_iter().find(|size| size * size == cells.len()).ok_or(fault)?;
        let indices: Option<Vec<_>> =
            cells.iter().map(|cell| number(get(cell, "index idx")?)).collect();
        let indices = indices.unwrap_or_else(|| (0..cells.len()).collect());
        let first = usize::from(!indices.contains(&0));
        return Ok((size, indices.iter().map(|index| index - first).collect()));
    };
    let all = || pairs.iter().flatten().copied();
    let (first, last) = (usize::from(all().min() != Some(0)), all().max().unwrap_or(0));
    let largest = cells.iter().filter_map(|cell| number(value(cell)?)).max().unwrap_or(0);
    // Eight rows and digits are likelier a sparse 9x9 than an 8x8.
    let fits =
        |&size: &usize| size > last - first && size >= largest && (size != 8 || cells.len() == 64);
    match SIZES.into_iter().find(fits) {
        Some(size) if first == 0 || last == size => Ok((
            size,
            pairs.iter().map(|[row, column]| (row - first) * size + column - first).collect(),
        )),
        _ => Err(Fault::new("the cells' rows and columns do not show the grid's edges")
            .help("list the blank cells too")),
    }
}

fn read(cells: &[&Object]) -> Attempt {
    let (size, places) = places(cells)?;
    let shape = Shape::of_jigsaw(size).map_err(Fault::new)?;
    let has_flags = cells.iter().any(|cell| get(cell, GIVEN).is_some());
    let (mut draft, mut in_order) = (Draft::new(Grid::blank(shape)), vec![None; size * size]);
    let mut notes = vec![DigitSet::EMPTY; size * size];
    let digit = |value: &Value| Digit::new(number(value).filter(|&number| number <= size)? as u8);
    for (&object, place) in cells.iter().zip(places) {
        if in_order.get_mut(place).is_none_or(|slot| slot.replace(object).is_some()) {
            return Err(Fault::new("two objects are for one cell, or one is outside the grid"));
        }
        let (cell, value) = (Cell::from_index(place), value(object).unwrap_or(&Value::Null));
        let is_blank = ["null", "0", "-1", r#""""#, r#"".""#, r#""0""#, r#"" ""#]
            .contains(&&*value.to_string());
        match digit(value) {
            None if is_blank => {}
            None => {
                let (cell, value) = (shape.coordinates(cell), value.to_string());
                return Err(Fault::new(format!(
                    "{value:.40} in {cell}, need 1 to {size} or a blank"
                )));
            }
            digit if is_given(object).unwrap_or(!has_flags) => draft.givens.set(cell, digit),
            digit => draft.enter(cell, digit)?,
        }
        let marks = get(object, NOTES).and_then(Value::as_array);
        notes[place] = marks.into_iter().flatten().filter_map(digit).collect();
    }
    draft.notes = notes.iter().any(|set| !set.is_empty()).then_some(Marks::Partial(notes));
    // Where every cell has its digit, a flag of any name may tell the clues.
    if is_full(&draft.givens) {
        let flags = columns(&in_order, |label| !label.may_state_rules());
        if let Some((flag, mask)) = flags.iter().find_map(|flag| Some((flag, mask::of(flag)?))) {
            draft = mask::apply(draft, &mask, &flag.name)?;
        }
    }
    Ok(draft.under(columns(&in_order, Label::may_state_rules)))
}

/// Each of the wanted keys, with the values of all the cells as one list.
fn columns(cells: &[Option<&Object>], is_wanted: fn(Label) -> bool) -> Vec<Field> {
    let mut keys = Vec::from_iter(cells.iter().flatten().flat_map(|cell| cell.keys()));
    keys.sort_unstable();
    keys.dedup();
    keys.retain(|key| is_wanted(Label::of(key)));
    let field = |key: &String| {
        let values = cells.iter().map(|&cell| cell.and_then(|cell| cell.get(key)).cloned());
        let name = if Label::of(key) == Label::Box { "boxes" } else { key };
        Field { name: name.into(), json: Value::from_iter(values).to_string() }
    };
    keys.into_iter().map(field).collect()
}
