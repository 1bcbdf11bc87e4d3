//! Grids and puzzles as the text that replies have.

use serde::{Serialize, Serializer};

use crate::internal::write_rules;
use crate::{Alphabet, Grid, Record, Target};

/// A grid that serialises as one line, in the symbols of its record.
#[derive(Clone, Debug)]
pub struct GridText {
    pub grid: Grid,
    alphabet: Alphabet,
}

impl GridText {
    #[inline]
    pub fn new(grid: &Grid, record: &Record) -> GridText {
        GridText { grid: grid.clone(), alphabet: record.alphabet() }
    }

    pub fn text(&self) -> String {
        text_of(|out| self.alphabet.write(&self.grid, out))
    }
}

impl Serialize for GridText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

/// What `write` appends, as a string.
pub fn text_of(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Vec::with_capacity(96);
    write(&mut bytes);
    String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into())
}

/// Appends a record's puzzle with its rules: the givens, or a Sukaku for a candidate grid.
#[inline]
pub(super) fn write_puzzle(record: &Record, out: &mut Vec<u8>) {
    let marked = record.puzzle().candidates().map(|_| record.clone().without_annotation());
    match marked.map(|marked| Target::Sukaku.write(&marked, out)) {
        Some(Ok(_)) => _ = out.pop(),
        _ => {
            record.alphabet().write(record.puzzle().givens(), out);
            write_rules(record, out);
        }
    }
}

/// The same without the rules, which a reply has in a field of their own.
pub(super) fn cells_text(record: &Record) -> String {
    let mut line = text_of(|out| write_puzzle(record, out));
    line.truncate(line.find(" #").unwrap_or(line.len()));
    line
}

pub(super) fn as_cells<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&cells_text(record))
}
