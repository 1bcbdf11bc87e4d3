//! Long reasoning, cut into lines that can be followed one at a time on the board.
//!
//! A line is about whatever its words name. So it works for every technique, and a picture of a line
//! cannot disagree with its text.

use clewdoku_core::{Coordinates, DigitSet, HouseName};

use super::{Spelled, Symbols};
use crate::Position;

/// A chain of this many links is followed link by link.
const MANY_LINKS: usize = 4;
/// So is a text of this many bytes.
const LONG_TEXT: usize = 420;

/// One line of a step's reasoning, and what it names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofLine {
    /// The number by which later lines cite it, if it has one.
    pub number: Option<usize>,
    /// How many inner suppositions it is within.
    pub depth: usize,
    /// A sentence, or a clause of one.
    pub text: String,
    /// The cells that it names.
    pub cells: Vec<Coordinates>,
    /// The digits that it names.
    pub digits: DigitSet,
    /// The houses that it names one by one.
    pub houses: Vec<HouseName>,
}

impl Spelled<'_> {
    /// The proof or else the text, line by line, down to the conclusion. There are no lines if the
    /// step can be taken in at a glance.
    pub fn outline(&self, position: &Position) -> Vec<ProofLine> {
        let (mut lines, text) = (self.proof(), self.to_string());
        if !lines.is_empty() {
            lines.push(self.0.conclusion().to_string());
        } else if text.len() >= LONG_TEXT || self.0.step.highlights().links.len() >= MANY_LINKS {
            lines = clauses(&text);
        } else {
            return Vec::new();
        }
        let houses = position.puzzle().geometry().houses().iter().map(|house| house.name());
        let houses = Vec::from_iter(houses.map(|house| (house, padded(&house.to_string()))));
        let shape = position.puzzle().geometry().shape();
        let digits = shape.digits();
        let mut lines = Vec::from_iter(
            lines.iter().map(|line| ProofLine::read(line, self.0.symbols, digits, &houses)),
        );
        for line in &mut lines {
            line.cells.retain(|cell| cell.row.max(cell.column) < shape.size());
        }
        lines
    }
}

impl ProofLine {
    fn read(
        line: &str,
        symbols: &Symbols,
        digits: DigitSet,
        houses: &[(HouseName, String)],
    ) -> ProofLine {
        let numbered = line.split_once(". ");
        let (number, indented) = numbered
            .and_then(|(number, rest)| Some((Some(number.trim().parse().ok()?), rest)))
            .unwrap_or((None, line));
        let text = indented.trim_start();
        // The numbers of earlier lines and of houses are no digits.
        let mut words = padded(text.split(" (from ").next().unwrap_or(text));
        let houses = Vec::from_iter(houses.iter().filter(|(_, name)| words.contains(name)));
        for (_, name) in &houses {
            words = words.replace(name, " ");
        }
        let mut cells = Vec::from_iter(words.split(' ').filter_map(Coordinates::parse));
        cells.sort();
        cells.dedup();
        let is_named = |symbol: &str| words.split(' ').any(|word| word == symbol);
        ProofLine {
            number,
            depth: (indented.len() - text.len()) / 2,
            text: text.to_owned(),
            cells,
            digits: digits.iter().filter(|&digit| is_named(symbols.of(digit))).collect(),
            houses: houses.iter().map(|(house, _)| *house).collect(),
        }
    }
}

/// A text's sentences, with a list of moves cut at its semicolons.
fn clauses(text: &str) -> Vec<String> {
    text.replace(". ", ".\n").replace("; ", ";\n").lines().map(str::to_owned).collect()
}

/// The words of a text without its punctuation, each between two spaces.
fn padded(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    format!(" {} ", Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))
}

#[cfg(test)]
mod tests {
    use clewdoku_core::{Digit, HouseKind, Shape};

    use super::*;

    #[test]
    fn the_numbers_of_lines_and_houses_are_no_digits() {
        let row = HouseName { kind: HouseKind::Row, index: 3 };
        let text = "Then the 7 of row 4 must go in r4c8 (from 1 and 2).";
        let (digits, houses) = (Shape::CLASSIC.digits(), [(row, padded("row 4"))]);
        let line = ProofLine::read(&format!(" 3.   {text}"), &Symbols::USUAL, digits, &houses);
        let expected = ProofLine {
            number: Some(3),
            depth: 1,
            text: text.to_owned(),
            cells: vec![Coordinates { row: 3, column: 7 }],
            digits: Digit::from_index(6).into(),
            houses: vec![row],
        };
        assert_eq!(line, expected);
    }
}
