//! A book of puzzles that have been checked, rated and put in order.
//!
//! A `Plan` settles what goes on each page, and so the page numbers. Only then is anything drawn.
//! Books have black ink alone.

mod design;
mod frame;
mod grids;
mod mix;
mod pages;
mod plan;
mod printer;
mod prose;
mod slots;
mod texts;
mod title;
mod wording;

use clewdoku_core::{Cancel, Coordinates, GaveUp, Grid};
use clewdoku_formats::Record;
use clewdoku_logic::{Level, Technique};

pub use design::{Design, Sources};
pub use mix::Mix;
pub use printer::check_count;
pub use wording::Wording;

use crate::drawing::{Weight, on_one_line};
use crate::fonts::Typesetter;
use crate::pdf::{Document, Metadata};
use crate::{Fonts, RenderError};
use pages::Page;
use plan::Plan;

/// The most characters of a title, an imprint or a phrase.
const LONGEST_TEXT: usize = 4000;

/// A puzzle of a book.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its givens are printed, in its alphabet.
    pub record: Record,
    /// Its only solution.
    pub solution: Grid,
    /// Its section.
    pub level: Level,
    /// The first cell that can be filled, if the book has hints.
    pub start: Option<Coordinates>,
    /// The hardest technique that it needs, if the book has hints.
    pub hardest: Option<Technique>,
}

/// The number of pages, if a book of such entries can be made. None is drawn.
pub fn page_count(
    design: &Design,
    entries: &[&Entry],
    fonts: &Fonts,
) -> Result<usize, RenderError> {
    Ok(plan(design, entries, &Typesetter::new(fonts))?.page_numbers.total)
}

/// One page as SVG, by its number.
pub fn page_svg(
    design: &Design,
    entries: &[&Entry],
    fonts: &Fonts,
    number: usize,
) -> Result<String, RenderError> {
    let page = plan(design, entries, &Typesetter::new(fonts))?.page(number)?;
    Ok(crate::svg::write(&page.drawing, &format!("{}, {number}", design.title)))
}

/// The PDF file of some entries, which are in order of level.
pub fn write(
    design: &Design,
    entries: &[&Entry],
    fonts: &Fonts,
    cancel: Option<&Cancel>,
) -> Result<Vec<u8>, RenderError> {
    let typesetter = Typesetter::new(fonts);
    let plan = plan(design, entries, &typesetter)?;
    let mut document = Document::new(&typesetter);
    for number in 1..=plan.page_numbers.total {
        if cancel.is_some_and(Cancel::is_cancelled) {
            return Err(GaveUp::Cancelled.into());
        }
        let Page { drawing, opens, shows } = plan.page(number)?;
        opens.into_iter().for_each(|part| document.bookmark(part));
        shows.into_iter().for_each(|puzzles| document.sub_bookmark(puzzles));
        document.add(&drawing)?;
    }
    document.finish(&Metadata {
        title: &on_one_line(&design.title),
        subject: &on_one_line(&design.subtitle),
        author: &on_one_line(&design.author),
        language: &design.language,
        is_bound: design.printer,
    })
}

fn plan<'a>(
    design: &'a Design,
    entries: &'a [&'a Entry],
    typesetter: &'a Typesetter<'a>,
) -> Result<Plan<'a>, RenderError> {
    if entries.is_empty() {
        return Err(RenderError::Layout("a book needs at least one puzzle".to_owned()));
    }
    let texts = [&design.title, &design.subtitle, &design.author, &design.imprint];
    for text in texts.into_iter().chain(design.wording.replaced()) {
        if text.chars().count() > LONGEST_TEXT {
            let start = crate::drawing::clipped(text, 30);
            return Err(RenderError::Layout(format!(
                "{start:?} has over {LONGEST_TEXT} characters"
            )));
        }
        for line in text.lines() {
            typesetter.complete_line(&on_one_line(line), Weight::Regular)?;
        }
    }
    printer::plan(design, |frame| Plan::new(frame, entries), typesetter)
}
