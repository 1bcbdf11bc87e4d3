//! Grids and sentences for a terminal.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use clewdoku::{Cell, CellSet, Geometry, Grid, Notation, Record};

use super::frame::{Frame, Ink};
use super::markings::Markings;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = Style::new().bold().invert();

/// The text of one answer.
pub(crate) struct Page<'a> {
    out: &'a mut Vec<u8>,
    colour: bool,
    /// How pencil marks are written.
    pub(crate) notation: Notation,
}

impl<'a> Page<'a> {
    const WIDTH: usize = 100;

    pub(super) fn new(out: &'a mut Vec<u8>, colour: bool, notation: Notation) -> Page<'a> {
        Page { out, colour, notation }
    }

    pub(crate) fn say(&mut self, sentence: impl Display) {
        let _ = writeln!(self.out, "{sentence}");
    }

    /// Says something long, in lines that hang from `lead`.
    pub(crate) fn paragraph(&mut self, lead: &str, text: impl Display) {
        let hanging = " ".repeat(lead.chars().count());
        let options = textwrap::Options::new(Page::WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.say(textwrap::fill(
            &text.to_string(),
            options.initial_indent(lead).subsequent_indent(&hanging),
        ));
    }

    /// Draws a grid of the record's puzzle, with the givens and the `marked` cells standing out.
    /// Where there is no colour, those get a star.
    pub(crate) fn grid(&mut self, record: &Record, grid: &Grid, marked: CellSet) {
        let (geometry, alphabet) = (record.puzzle().geometry(), record.alphabet());
        let digits = geometry.shape().digits().iter();
        let width = digits.map(|digit| alphabet.symbol(digit).len()).max().unwrap_or(1);
        let ink = |cell: Cell| {
            let style = if marked.contains(cell) { MARKED } else { digit_style(record, cell) };
            let star = match (self.colour || marked.is_empty(), marked.contains(cell)) {
                (true, _) => "",
                (false, true) => "*",
                (false, false) => " ",
            };
            let symbol = grid.get(cell).map_or("·", |digit| alphabet.symbol(digit));
            vec![Ink::new(self.styled(style), &format!("{symbol:>width$}{star}"))]
        };
        let cells = Vec::from_iter(geometry.shape().cells().map(ink));
        self.frame(geometry, &cells, None);
    }

    /// Draws cells in their borders, with the rules and their legend. `labels` are those of the rows
    /// and of the columns.
    pub(super) fn frame(
        &mut self,
        geometry: &Geometry,
        cells: &[Vec<Ink>],
        labels: Option<[Vec<String>; 2]>,
    ) {
        let (markings, indent) =
            (Markings::of(geometry), if labels.is_some() { "     " } else { "" });
        Frame::new(&markings, cells, labels).lines().iter().for_each(|line| self.say(line));
        markings.legend().for_each(|text| self.paragraph(indent, text));
    }

    pub(super) fn styled(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }
}

pub(super) fn digit_style(record: &Record, cell: Cell) -> Style {
    if record.puzzle().givens().get(cell).is_some() { GIVEN } else { FOUND }
}
