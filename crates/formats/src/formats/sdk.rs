//! SadMan Sudoku's `.sdk`: nine plain rows, or a saved game in sections. Its `#A` headers are
//! comments like any other.

use clewdoku_core::{Digit, DigitSet, Grid};

use crate::symbols::is_blank_mark;
use crate::{Alphabet, Record, fields, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    /// The givens.
    Puzzle,
    /// The givens and the player's digits.
    State,
    /// Pencil marks, colours, the solution and the like.
    Other,
}

impl Section {
    /// The section that a line starts. Outside a game, other words in brackets are mere text.
    pub(crate) fn of(text: &str, in_game: bool) -> Option<Section> {
        let name = text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        let is_word = name.len() > 4 && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ');
        match name.as_str() {
            "puzzle" => Some(Section::Puzzle),
            "state" => Some(Section::State),
            _ => (in_game && is_word).then_some(Section::Other),
        }
    }
}

/// The pencil marks of a section with nine rows of nine cells, or one of 81. Between separators a cell
/// may be empty, and between spaces it is then a blank.
pub(crate) fn marks(section: &str) -> Option<Vec<DigitSet>> {
    let cell = |text: &str| {
        let marks = text.trim().chars().filter(|&c| !is_blank_mark(c));
        marks.map(|c| Digit::new(c.to_digit(10)? as u8)).collect::<Option<DigitSet>>()
    };
    let mut sets = Vec::new();
    for row in section.lines() {
        let mut cells = match fields::separator(row) {
            Some(separator) => Vec::from_iter(row.split(char::from(separator))),
            None => row.split([' ', '|']).filter(|cell| !cell.is_empty()).collect(),
        };
        let is_extra = cells.len() % 9 == 1;
        cells.pop_if(|last| is_extra && last.trim().is_empty());
        sets.extend(cells.into_iter().map(cell).collect::<Option<Vec<_>>>()?);
        if sets.len() % 9 != 0 {
            return None;
        }
    }
    (sets.len() == 81).then_some(sets)
}

/// Appends a 9x9. Without entries it is the bare rows, which any program reads.
pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    out.extend(tag::heading(record, Alphabet::Digits).bytes());
    if record.entries().is_some() {
        out.extend(b"[Puzzle]\n");
        write_rows(record.puzzle().givens(), out);
        out.extend(b"[State]\n");
    }
    write_rows(&record.placed(), out);
}

fn write_rows(grid: &Grid, out: &mut Vec<u8>) {
    for row in grid.values().chunks(9) {
        out.extend(row.iter().flat_map(|&value| Alphabet::Digits.cell(Digit::new(value)).bytes()));
        out.push(b'\n');
    }
}
