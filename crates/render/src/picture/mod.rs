//! A picture of one grid.

mod layout;
mod legend;
mod marks;
mod pattern;
mod print;
mod sign;

use clewdoku_core::{Candidates, Cell, Grid, Puzzle};
use clewdoku_formats::{Alphabet, Record};
use clewdoku_logic::{Notation, Position, Step};

pub use self::print::PrintStyle;
use crate::drawing::clipped;
#[cfg(feature = "fonts")]
use crate::{Fonts, RenderError, fonts::Typesetter};

/// A puzzle, its solution, a position with its marks, or a step, as SVG, PNG or PDF.
///
/// Givens are bold and black, and other digits light and blue. No part of a step is told by colour
/// alone.
#[derive(Clone, Debug)]
pub struct Picture {
    puzzle: Puzzle,
    placed: Grid,
    /// The blank cells' candidates.
    candidates: Candidates,
    notation: Option<Notation>,
    step: Option<Step>,
    alphabet: Alphabet,
    has_coordinates: bool,
    explains_rules: bool,
    title: String,
    caption: String,
    stars: u8,
    inset: Option<Box<Picture>>,
    print: PrintStyle,
}

impl Picture {
    /// The givens, and the marks of a candidate grid.
    pub fn puzzle(puzzle: &Puzzle) -> Picture {
        let notation = puzzle.candidates().map(|_| Notation::default());
        Picture { notation, ..Picture::position(&Position::new(puzzle)) }
    }

    /// A puzzle with the digits of `solution` in its blanks.
    pub fn solution(puzzle: &Puzzle, solution: &Grid) -> Picture {
        let (mut picture, shape) = (Picture::puzzle(puzzle), puzzle.geometry().shape());
        for cell in shape.cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
            picture.placed.set(cell, solution.get(cell).filter(|&d| shape.digits().contains(d)));
        }
        picture
    }

    /// A record as it was written: in its alphabet, with any entries and marks.
    pub fn record(record: &Record) -> Picture {
        let has_marks = record.notes().or(record.puzzle().candidates()).is_some();
        let mut picture = Picture::puzzle(record.puzzle()).with_alphabet(record.alphabet());
        picture.placed = record.placed();
        picture.candidates = record.candidates();
        Picture { notation: has_marks.then(Notation::default), ..picture }
    }

    /// The digits placed so far. [`Picture::with_marks`] adds the candidates.
    pub fn position(position: &Position) -> Picture {
        let shape = position.puzzle().geometry().shape();
        let mut candidates = Candidates::all(shape);
        shape.cells().for_each(|cell| candidates[cell] = position.candidates(cell));
        Picture {
            puzzle: position.puzzle().clone(),
            placed: position.placed().clone(),
            candidates,
            notation: None,
            step: None,
            alphabet: Alphabet::default(),
            has_coordinates: false,
            explains_rules: true,
            title: String::new(),
            caption: String::new(),
            stars: 0,
            inset: None,
            print: PrintStyle::default(),
        }
    }

    /// A step on the position in which it is made. It has marks unless it is a single.
    pub fn step(position: &Position, step: &Step) -> Picture {
        let needs_marks = !step.technique().is_single();
        let (notation, step) = (needs_marks.then(Notation::default), Some(step.clone()));
        Picture { notation, step, ..Picture::position(position).with_coordinates() }
    }

    /// This picture with its candidates marked in a notation.
    #[must_use]
    pub fn with_marks(self, notation: Notation) -> Picture {
        Picture { notation: Some(notation), ..self }
    }

    /// This picture with other symbols for the digits.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Picture {
        Picture { alphabet, ..self }
    }

    /// This picture with its rows and columns numbered, as that of a step has them anyway.
    #[must_use]
    pub fn with_coordinates(self) -> Picture {
        Picture { has_coordinates: true, ..self }
    }

    /// This picture without the sentences that explain its cages, lines and other constraints.
    #[must_use]
    pub fn without_sentences(self) -> Picture {
        Picture { explains_rules: false, ..self }
    }

    /// This picture with a heading, of up to 200 characters.
    #[must_use]
    pub fn with_title(self, title: &str) -> Picture {
        Picture { title: clipped(title, 200), ..self }
    }

    /// This picture with a paragraph below, of up to 4,000 characters.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Picture {
        Picture { caption: clipped(caption, 4000), ..self }
    }

    /// This picture with so many stars beside its heading, up to nine. Hollow ones make up five.
    #[must_use]
    pub fn with_stars(self, stars: u8) -> Picture {
        Picture { stars: stars.min(9), ..self }
    }

    /// This picture with another beside its caption, under half as wide, such as yesterday's solution.
    #[must_use]
    pub fn with_inset(self, inset: Picture) -> Picture {
        Picture { inset: Some(Box::new(Picture { inset: None, ..inset })), ..self }
    }

    /// This picture with a size on paper, other lines, or black ink alone.
    #[must_use]
    pub fn for_print(self, print: PrintStyle) -> Picture {
        Picture { print, ..self }
    }

    /// An `<svg>` element, which is also a whole file. Its text is in the viewer's sans-serif font.
    pub fn svg(&self) -> String {
        match self.print.width {
            Some(_) => crate::svg::write_for_paper(&self.draw(), &self.description()),
            None => crate::svg::write(&self.draw(), &self.description()),
        }
    }

    /// A PNG file so many pixels wide, or else as its [`PrintStyle`] says, or twice as wide as the SVG.
    #[cfg(feature = "png")]
    pub fn png(&self, width: Option<u32>, fonts: &Fonts) -> Result<Vec<u8>, RenderError> {
        // A width on paper holds with any number of pixels.
        let implied = width.zip(self.print.width).map(|(pixels, on_paper)| {
            (pixels as f32 * crate::paper::INCH / on_paper.0).round() as u32
        });
        let dpi = implied.or(self.print.dpi());
        let raster = crate::png::Raster { width, dpi, is_grey: self.print.is_black };
        crate::png::write(&self.draw(), &raster, &Typesetter::new(fonts))
    }

    /// A PDF file of one page, which is the size of the picture.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, RenderError> {
        let typesetter = Typesetter::new(fonts);
        let mut document = crate::pdf::Document::new(&typesetter);
        document.add(&self.draw())?;
        document.finish(&crate::pdf::Metadata { title: &self.description(), ..Default::default() })
    }

    /// How a blank is marked. The paper method leaves most of them alone.
    fn notation_in(&self, cell: Cell) -> Option<Notation> {
        let pencil = self.step.as_ref().and_then(Step::pencil);
        self.notation.filter(|_| pencil.is_none_or(|work| work.marked.contains(cell)))
    }

    /// The alternative text, for screen readers.
    fn description(&self) -> String {
        let size = self.placed.size();
        match &self.step {
            _ if !self.title.is_empty() => self.title.clone(),
            Some(step) => format!("{} in a {size}x{size} Sudoku", step.technique().name()),
            None => format!("A {size}x{size} Sudoku"),
        }
    }
}
