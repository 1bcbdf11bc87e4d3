//! Simple Sudoku's `.ss`: rows such as `.61|9..|2..`, and then the player's moves.
//!
//! Cells are numbered from 0. `I003` puts 3 in cell 0, and `E04008` strikes 8 from cell 4.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet};

use super::grid::Row;
use super::hodoku;
use crate::draft::Draft;
use crate::error::Fault;
use crate::marks::Marks;
use crate::symbols::is_number;
use crate::{Alphabet, Record, tag};

#[derive(Clone, Copy)]
pub(crate) struct Move {
    is_entry: bool,
    cell: usize,
    value: usize,
}

impl Move {
    pub(crate) fn of(text: &str) -> Option<Move> {
        let (is_entry, digits) = match text.split_at_checked(1)? {
            ("I", digits) if digits.len() == 3 => (true, digits),
            ("E", digits) if digits.len() == 5 => (false, digits),
            _ => return None,
        };
        let (cell, value) = is_number(digits).then(|| digits.split_at(2))?;
        Some(Move { is_entry, cell: cell.parse().ok()?, value: value.parse().ok()? })
    }

    pub(crate) fn apply(self, draft: &mut Draft) -> Result<(), Fault> {
        let Move { is_entry, cell, value } = self;
        if cell > 80 || value > 9 || draft.givens.size() != 9 {
            let cause = format!("a move of {value} in cell {cell}, need 1 to 9 in cell 0 to 80");
            return Err(Fault::new(cause));
        }
        let digit = Digit::new(value as u8);
        if is_entry {
            return draft.enter(Cell::from_index(cell), digit);
        }
        let notes = draft.notes.get_or_insert_with(|| Marks::Struck(vec![DigitSet::EMPTY; 81]));
        match (notes, digit) {
            (Marks::Struck(struck), Some(digit)) => struck[cell].insert(digit),
            (Marks::Complete(left) | Marks::Partial(left), Some(digit)) => left[cell].remove(digit),
            (_, None) => {}
        }
        Ok(())
    }
}

/// Whether a grid has bars and no spaces, so that moves may follow it.
pub(crate) fn is_its_layout(rows: &[Row]) -> bool {
    let is_tight = |row: &Row| row.has_bars() && !row.line.text().trim().contains(' ');
    rows.len() == 9 && rows.iter().all(is_tight)
}

/// Appends a 9x9 and the moves that lead to its entries and candidates.
pub(crate) fn write(record: &Record, candidates: &Candidates, out: &mut Vec<u8>) {
    let mut text = tag::heading(record, Alphabet::Digits);
    for (index, &value) in record.puzzle().givens().values().iter().enumerate() {
        text += Alphabet::Digits.cell(Digit::new(value));
        text += match index + 1 {
            27 | 54 => "\n-----------\n",
            written if written % 9 == 0 => "\n",
            written if written % 3 == 0 => "|",
            _ => "",
        };
    }
    let entries = record.entries().into_iter().flat_map(|entries| entries.filled());
    let entries = entries.map(|(cell, digit)| format!("I{:02}{digit}\n", cell.index()));
    let removed = hodoku::removed(record, candidates).into_iter();
    let removed = removed.map(|(cell, digit)| format!("E{:02}00{digit}\n", cell.index()));
    let moves: String = entries.chain(removed).collect();
    out.extend([text.as_str(), if moves.is_empty() { "" } else { "\n" }, &moves].concat().bytes());
}
