//! An illustrated solution.

mod html;
#[cfg(feature = "pdf")]
mod pages;

use clewdoku_formats::Alphabet;
use clewdoku_logic::{Notation, Position, Step, Symbols};

use crate::Picture;
#[cfg(feature = "pdf")]
use crate::{Fonts, PageSize, RenderError};

/// A path as a document: the start, every step in words, a picture of each step beyond singles, and
/// the end.
#[derive(Clone, Debug)]
pub struct Walkthrough<'a> {
    start: &'a Position,
    steps: &'a [Step],
    notation: Notation,
    alphabet: Alphabet,
    title: String,
    ending: String,
}

/// What both formats lay out, each in its own way.
enum Part {
    Figure(Box<Figure>),
    /// Consecutive singles, each with its number.
    Singles(Vec<(usize, String)>),
}

struct Figure {
    heading: String,
    picture: Picture,
    text: String,
    /// A chain in Eureka notation, or the lines of a proof, each with its depth.
    details: Vec<(usize, String)>,
}

impl<'a> Walkthrough<'a> {
    /// The walkthrough of some steps from a position.
    pub fn new(start: &'a Position, steps: &'a [Step]) -> Walkthrough<'a> {
        Walkthrough {
            start,
            steps,
            notation: Notation::default(),
            alphabet: Alphabet::default(),
            title: "A Sudoku, step by step".to_owned(),
            ending: String::new(),
        }
    }

    /// This walkthrough with its candidates marked in another notation.
    #[must_use]
    pub fn with_marks(self, notation: Notation) -> Walkthrough<'a> {
        Walkthrough { notation, ..self }
    }

    /// This walkthrough with other symbols for the digits.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Walkthrough<'a> {
        Walkthrough { alphabet, ..self }
    }

    /// This walkthrough under another title, of up to 200 characters.
    #[must_use]
    pub fn with_title(self, title: &str) -> Walkthrough<'a> {
        Walkthrough { title: crate::drawing::clipped(title, 200), ..self }
    }

    /// This walkthrough with a paragraph beside its last picture.
    #[must_use]
    pub fn with_ending(self, ending: &str) -> Walkthrough<'a> {
        Walkthrough { ending: ending.to_owned(), ..self }
    }

    /// A web page that needs no other file, and has no script.
    pub fn html(&self) -> String {
        html::write(self)
    }

    /// A PDF file, with a bookmark for each picture.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, page: PageSize, fonts: &Fonts) -> Result<Vec<u8>, RenderError> {
        pages::write(self, page, fonts)
    }

    /// The parts are made lazily, since a large grid's path has hundreds of pictures.
    fn parts(&self) -> impl Iterator<Item = Part> {
        let symbols = Symbols::new(|digit| self.alphabet.symbol(digit));
        let (mut position, mut taken) = (self.start.clone(), 0);
        let runs = self.steps.chunk_by(|a, b| is_single(a) && is_single(b));
        let middle = runs.map(move |steps| {
            let part = match steps {
                [step] if !is_single(step) => self.figure(taken + 1, step, &position, &symbols),
                _ => Part::Singles(
                    (taken + 1..).zip(steps.iter().map(|step| single(step, &symbols))).collect(),
                ),
            };
            steps.iter().for_each(|step| position.apply(step));
            taken += steps.len();
            part
        });
        [self.opening()].into_iter().chain(middle).chain([self.close()])
    }

    fn opening(&self) -> Part {
        let text = "Rows are numbered from the top and columns from the left, so r2c3 is the third \
                    cell of the second row. Boxes and regions are numbered in reading order. \
                    Two cells see each other when they must differ.\n\
                    Singles are only listed. Every other step has a picture, with the candidates \
                    as they stand before it.";
        self.still("The start", Picture::position(self.start), text)
    }

    fn close(&self) -> Part {
        let mut end = self.start.clone();
        self.steps.iter().for_each(|step| end.apply(step));
        let picture = Picture::position(&end).without_sentences();
        match end.is_full() {
            true => self.still("The solution", picture, &self.ending),
            false => {
                self.still("Where the steps end", picture.with_marks(self.notation), &self.ending)
            }
        }
    }

    fn still(&self, heading: &str, picture: Picture, text: &str) -> Part {
        Part::Figure(Box::new(Figure {
            heading: heading.to_owned(),
            picture: picture.with_alphabet(self.alphabet).with_coordinates(),
            text: text.to_owned(),
            details: Vec::new(),
        }))
    }

    fn figure(&self, number: usize, step: &Step, position: &Position, symbols: &Symbols) -> Part {
        let spelled = step.spelled(symbols);
        let with_depth =
            |line: String| (line.len() - line.trim_start().len(), line.trim_start().to_owned());
        Part::Figure(Box::new(Figure {
            heading: format!("{number}. {}", step.technique().name()),
            picture: Picture::step(position, step)
                .without_sentences()
                .with_marks(self.notation)
                .with_alphabet(self.alphabet),
            text: spelled.to_string(),
            details: spelled.eureka().into_iter().chain(spelled.proof()).map(with_depth).collect(),
        }))
    }
}

fn is_single(step: &Step) -> bool {
    step.technique().is_single()
}

fn single(step: &Step, symbols: &Symbols) -> String {
    step.spelled(symbols).to_string()
}
