//! A puzzle that is given as its solution, and a mask that says which cells are clues.

use clewdoku_core::{Grid, Shape};

use super::solution::is_full;
use crate::alphabet::Alphabet;
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::fields::{is_separator, words};
use crate::labels::{self, Label};
use crate::metadata::{Field, Owner, grid_in};

/// Words that say what the ones of a mask stand for.
const CLUES: &str = "given clue fixed initial original readonly locked prefilled preset revealed \
    visible shown known observed keep kept input hint puzzle";
const BLANKS: &str = "hidden hide blank empty hole missing removed masked unknown editable mutable";

/// Whether a grid has only ones, and more of them than any puzzle can.
#[inline]
pub(crate) fn is_mask(grid: &Grid) -> bool {
    grid.values().iter().all(|&value| value <= 1) && grid.filled().count() > grid.size()
}

/// The mask that a field holds, as digits or as `true` and `false`.
pub(super) fn of(field: &Field) -> Option<Grid> {
    let mut ones = Vec::new();
    let text = Some(&field.json).filter(|json| json.len() >= 16)?;
    let start = text.trim_start_matches(['"', '[', ',', '0', '1', '.']);
    if start.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = field.text();
    for word in words(&text, |c| is_separator(c) || c == '\n') {
        match &text[word] {
            "true" | "True" | "1.0" => ones.push(1),
            "false" | "False" | "0.0" => ones.push(0),
            cells if cells.contains(|c| !matches!(c, '0' | '1' | '.')) => return None,
            cells => ones.extend(cells.bytes().map(|cell| u8::from(cell == b'1'))),
        }
    }
    let mask = Grid::from_values(&ones).filter(|_| ones.contains(&0) && ones.contains(&1))?;
    // A few ones may be the start of a puzzle, or a selection.
    let is_named = !matches!(Label::of(&field.name), Label::Puzzle | Label::Board)
        && marks_clues(&field.name).is_some();
    (is_named || is_mask(&mask)).then_some(mask)
}

/// Whether the ones of a mask with this name are the clues, if the name tells.
fn marks_clues(name: &str) -> Option<bool> {
    let has = |list| labels::has_word(name, list);
    (has(CLUES) != has(BLANKS)).then(|| has(CLUES))
}

/// Leaves the clues of a draft as its givens. Its other digits are a player's, unless it is full.
pub(super) fn apply(mut draft: Draft, mask: &Grid, name: &str) -> Attempt {
    let marks_clues = marks_clues(name);
    if marks_clues.is_none() {
        // Most puzzles have fewer clues than blanks.
        if 2 * mask.filled().count() > mask.values().len() {
            let fault = Fault::new("a full grid with a mask, whose ones may be clues or blanks");
            return Err(fault.help("call the mask's key or column \"clues\" or \"blanks\""));
        }
        draft.warning = Some("the ones of a mask were taken for the clues of the grid beside it");
    }
    let is_solution = is_full(&draft.givens);
    for (cell, _) in draft.givens.clone().filled() {
        match mask.get(cell).is_some() == marks_clues.unwrap_or(true) {
            true => {}
            false if is_solution => draft.givens.set(cell, None),
            false => draft.demote(cell)?,
        }
    }
    Ok(draft)
}

/// The puzzle of an object or a row that has a mask in its place. What the record then holds in
/// another form is taken out of the fields.
pub(crate) fn puzzle(fields: &mut Vec<Field>) -> Option<Attempt> {
    let masks = fields.iter().enumerate().filter(|(_, it)| !Label::of(&it.name).may_state_rules());
    let (index, mask) = masks
        .filter_map(|(index, field)| Some((index, of(field)?)))
        .min_by_key(|&(index, _)| marks_clues(&fields[index].name).is_none())?;
    let blank = Grid::blank(Shape::of_jigsaw(mask.size()).ok()?);
    let grids = fields.iter().enumerate().filter(|(_, field)| of(field).is_none());
    let grids = grids.filter_map(|(index, field)| {
        let read = |alphabet| {
            let (_, grid) = grid_in(&field.text(), Owner { givens: &blank, alphabet }, true)?;
            Some((index, Draft { alphabet, ..Draft::new(grid) }))
        };
        let is_large = mask.size() > 9;
        is_large.then(|| read(Alphabet::Numbers)).flatten().or_else(|| read(Alphabet::Digits))
    });
    let (source, draft) = grids.min_by_key(|(_, draft)| draft.givens.filled().count())?;
    let (name, label) = (fields[index].name.clone(), Label::of(&fields[source].name));
    let is_solution = is_full(&draft.givens);
    // A game in progress has a digit wherever its mask has a clue, and some more.
    let is_game = marks_clues(&name).is_some_and(|ones| {
        let cells = || draft.givens.values().iter().zip(mask.values());
        cells().all(|(&digit, &mark)| digit > 0 || (mark == 1) != ones)
            && cells().any(|(&digit, &mark)| digit > 0 && (mark == 1) != ones)
    });
    if !is_solution && (!is_game || label == Label::Puzzle) {
        return None;
    }
    fields.remove(index);
    if !is_solution {
        fields.remove(source - usize::from(index < source));
    }
    Some(apply(draft, &mask, &name))
}
