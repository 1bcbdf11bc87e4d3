//! SadMan Sudoku's `.sdk`: nine plain rows, or a saved game in sections. Its `#A` headers are
//! comments like any other.

use clewdoku_core::{Digit, Grid};

use crate::{Alphabet, Record, tag};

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
