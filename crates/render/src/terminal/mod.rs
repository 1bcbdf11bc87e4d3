//! Grids and sentences for a terminal.

mod borders;
mod diagram;
mod frame;
mod markings;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use clewdoku_core::{Cell, CellSet, Geometry, Grid};
use clewdoku_formats::Record;
use clewdoku_logic::{Notation, Step, Symbols};

use frame::{Frame, Ink};
use markings::Markings;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = Style::new().bold().invert();

/// The text of one answer.
pub struct Page<'a> {
    out: &'a mut Vec<u8>,
    colour: bool,
    /// How pencil marks are written.
    notation: Notation,
}

impl<'a> Page<'a> {
    const WIDTH: usize = 100;

    /// A page that appends to `out`.
    pub fn new(out: &'a mut Vec<u8>, colour: bool, notation: Notation) -> Page<'a> {
        Page { out, colour, notation }
    }

    /// Writes a line as it is.
    pub fn say(&mut self, sentence: impl Display) {
        let _ = writeln!(self.out, "{sentence}");
    }

    /// Says something long, in lines that hang from `lead`.
    pub fn paragraph(&mut self, lead: &str, text: impl Display) {
        let hanging = " ".repeat(lead.chars().count());
        let options = textwrap::Options::new(Page::WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.say(textwrap::fill(
            &text.to_string(),
            options.initial_indent(lead).subsequent_indent(&hanging),
        ));
    }

    /// Says a step in full, in lines that hang from `lead`.
    pub fn step(&mut self, record: &Record, lead: &str, step: &Step) {
        let symbols = Symbols::new(|digit| record.alphabet().symbol(digit));
        let spelled = step.spelled(&symbols);
        match step.pencil() {
            // The paper method has words of its own for what it does.
            Some(_) => self.paragraph(lead, &spelled),
            None => self.paragraph(lead, format_args!("{}: {spelled}", step.technique().name())),
        }
        for line in spelled.eureka().into_iter().chain(spelled.proof()) {
            let depth = line.len() - line.trim_start().len();
            self.paragraph(&" ".repeat(lead.len() + depth), line.trim_start());
        }
    }

    /// Draws the record's givens.
    pub fn givens(&mut self, record: &Record) {
        self.grid(record, record.puzzle().givens(), CellSet::EMPTY);
    }

    /// Draws a grid of the record's puzzle, with the givens and the `marked` cells standing out.
    /// Where there is no colour, those get a star.
    pub fn grid(&mut self, record: &Record, grid: &Grid, marked: CellSet) {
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
    fn frame(&mut self, geometry: &Geometry, cells: &[Vec<Ink>], labels: Option<[Vec<String>; 2]>) {
        let (markings, indent) =
            (Markings::of(geometry), if labels.is_some() { "     " } else { "" });
        Frame::new(&markings, cells, labels).lines().iter().for_each(|line| self.say(line));
        markings.legend().for_each(|text| self.paragraph(indent, text));
    }

    fn styled(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }
}

fn digit_style(record: &Record, cell: Cell) -> Style {
    if record.puzzle().givens().get(cell).is_some() { GIVEN } else { FOUND }
}
