//! Sukaku: for each cell, a place for each digit, which holds the digit if it is a candidate.
//!
//! ```text
//! ..3...7.......6...1........    {3,7} {6} {1}
//! ```

use clewdoku_core::{Candidates, Digit, DigitSet, Puzzle, Shape};

use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::symbols::{Located, Symbol};
use crate::{Alphabet, Record};

/// The sizes at which a Sukaku is as long as a puzzle: an 8x8, and a 16x16 in pairs.
const LOOK_ALIKES: [usize; 2] = [4, 8];

/// Reads `size` places for each cell. `None` if they are rather the cells of a larger puzzle.
pub(crate) fn attempt(places: &[Located], size: usize, context: Context) -> Option<Attempt> {
    let alphabet = context.alphabet.stated.filter(|&stated| is_one_character(stated));
    let alphabet = alphabet.unwrap_or_default();
    let sets = candidates(places, size, alphabet);
    let could_be_puzzle = context.size.is_none() && LOOK_ALIKES.contains(&size);
    if could_be_puzzle && !sets.as_ref().is_ok_and(|sets| is_plausible(sets)) {
        return None;
    }
    let shape = Shape::of_jigsaw(size).ok()?;
    Some(sets.map(|sets| Draft { alphabet, ..Draft::of_candidates(shape, sets) }))
}

/// The candidates of some cells, if every digit is in its own place.
pub(crate) fn candidates(
    places: &[Located],
    size: usize,
    alphabet: Alphabet,
) -> Result<Vec<DigitSet>, Fault> {
    let candidate = |(index, (symbol, span)): (usize, &Located)| {
        let digit = Digit::from_index(index);
        match symbol.value(alphabet, size) {
            Some(value) if value == digit.get() => Some(Ok(digit)),
            None if matches!(symbol, Symbol::Char('.' | '0')) => None,
            _ => {
                let need = alphabet.symbol(digit);
                let cause =
                    format!("place {} of a Sukaku cell must hold {need} or a dot", index + 1);
                let fault = Fault::new(cause).at(span.clone());
                Some(Err(fault.help("if these are several puzzles, put each on a line of its own")))
            }
        }
    };
    places
        .chunks(size)
        .map(|cell| cell.iter().enumerate().filter_map(candidate).collect())
        .collect()
}

/// A nearly empty grid has its few digits in their own places by chance.
pub(crate) fn is_plausible(sets: &[DigitSet]) -> bool {
    2 * sets.iter().filter(|set| set.is_empty()).count() < sets.len()
}

pub(crate) fn would_be_misread(candidates: &Candidates) -> bool {
    LOOK_ALIKES.contains(&candidates.sets().len().isqrt()) && !is_plausible(candidates.sets())
}

fn is_one_character(alphabet: Alphabet) -> bool {
    !matches!(alphabet, Alphabet::Numbers | Alphabet::Pairs)
}

/// A record with the givens that its Sukaku reads back with: every cell that has one candidate.
pub(crate) fn with_singles_given(record: &Record) -> Record {
    let geometry = record.puzzle().geometry();
    let draft = Draft::of_candidates(geometry.shape(), record.candidates().sets().to_vec());
    let puzzle = Puzzle::new(geometry.clone(), draft.givens);
    puzzle.map_or_else(
        |_| record.clone(),
        |puzzle| Record { puzzle, ..record.with_puzzle(record.puzzle().clone()) },
    )
}

pub(crate) fn write_places(candidates: &Candidates, out: &mut Vec<u8>) {
    let digits = DigitSet::up_to(candidates.sets().len().isqrt());
    for set in candidates.sets() {
        let places = digits.iter().map(|digit| set.contains(digit).then_some(digit));
        out.extend(places.flat_map(|place| Alphabet::Digits.cell(place).bytes()));
    }
}
