//! SudokuWiki's two packed forms, which have two characters for each cell.

use clewdoku_core::{Digit, DigitSet, Grid, Shape, Variant};

use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::marks::Marks;

const SHAPE: Shape = Shape::CLASSIC;
const LENGTH: usize = 162;

/// Reads a value that is in one of them.
pub(crate) fn attempt(value: &str) -> Option<Attempt> {
    match value.as_bytes() {
        [kind @ b'A'..=b'Z', b'9', b'B', cells @ ..]
            if ![LENGTH, 100, 144, 256, 625].contains(&value.len())
                && cells.iter().all(|&byte| byte.is_ascii_digit() || byte.is_ascii_lowercase()) =>
        {
            Some(version_b(*kind, &value[3..]))
        }
        _ => (value.len() == LENGTH && value.chars().all(|c| c.is_digit(32)))
            .then(|| version_a(value)),
    }
}

fn numbers(cells: &str, base: u32) -> impl Iterator<Item = u32> {
    (0..LENGTH).step_by(2).filter_map(move |at| u32::from_str_radix(&cells[at..at + 2], base).ok())
}

/// In base 32, bit 0 marks a given, and bit *d* the digit *d*.
fn version_a(cells: &str) -> Attempt {
    let (mut draft, mut sets) = (Draft::new(Grid::blank(SHAPE)), Vec::new());
    for (cell, bits) in SHAPE.cells().zip(numbers(cells, 32)) {
        let set = DigitSet::from_bits(bits >> 1);
        match (bits & 1 == 1, set.single()) {
            (true, None) => {
                let (cell, count) = (SHAPE.coordinates(cell), set.len());
                return Err(Fault::new(format!(
                    "the packed given in {cell} has {count} digits, need 1"
                )));
            }
            (true, digit) => draft.givens.set(cell, digit),
            (false, digit) => draft.enter(cell, digit)?,
        }
        sets.push(set);
    }
    draft.notes = sets.iter().any(|set| set.len() > 1).then_some(Marks::Partial(sets));
    Ok(draft)
}

/// After a letter for the rules and `9B`, in base 36: 1 to 9 for a given, 10 to 18 for an entry, and
/// from 19 a mask of candidates plus 18.
fn version_b(kind: u8, cells: &str) -> Attempt {
    let (mut draft, mut sets) = (Draft::new(Grid::blank(SHAPE)), vec![DigitSet::EMPTY; 81]);
    let name = format!("SudokuWiki's {}9B", char::from(kind));
    match kind {
        b'S' => {}
        b'X' => draft.tag.variants.push(Variant::Diagonal),
        _ => {
            let fault = Fault::new(format!(
                "{name} is for a jigsaw, a killer or another variant, and is not read"
            ));
            return Err(fault.help("give its 81 digits, and its rules in a #rules= tag"));
        }
    }
    if cells.len() != LENGTH {
        let fault =
            Fault::new(format!("{name} has {} characters after it, need {LENGTH}", cells.len()));
        return Err(fault.help("was all of it copied?"));
    }
    for (cell, number) in SHAPE.cells().zip(numbers(cells, 36)) {
        match number {
            0..=9 => draft.givens.set(cell, Digit::new(number as u8)),
            10..=18 => draft.enter(cell, Digit::new(number as u8 - 9))?,
            19..=529 => sets[cell.index()] = DigitSet::from_bits(number - 18),
            _ => {
                let cell = SHAPE.coordinates(cell);
                return Err(Fault::new(format!("{name} has {number} for {cell}, need 0 to 529")));
            }
        }
    }
    let is_marked = |set: &DigitSet| !set.is_empty() && *set != SHAPE.digits();
    draft.notes = sets.iter().any(is_marked).then_some(Marks::Partial(sets));
    Ok(draft)
}
