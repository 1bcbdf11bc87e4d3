//! A book of puzzles that have been checked, rated and put in order.
//!
//! A `Plan` settles what goes on each page, and so the page numbers. Only then is anything drawn.
//! Books have black ink alone.
//!
//! | Modules | Job |
//! |---|---|
//! | `design`, `section`, `sources`, `mix` | What the publisher asks for |
//! | `wording`, `phrasebook`, `languages/` | The book's own words |
//! | `printer`, `plan`, `slots` | Margins, and what goes on which page |
//! | `title`, `contents`, `rules`, `example`, `hints`, `glossary` | Each part that is text |
//! | `pages`, `frame`, `grids`, `prose` | Drawing a page |
//! | `cover/` | The cover, which is a file of its own, and in colour |

mod contents;
mod cover;
mod design;
mod example;
mod frame;
mod glossary;
mod grids;
mod hints;
mod mix;
mod pages;
mod phrasebook;
mod plan;
mod printer;
mod prose;
mod rank;
mod rules;
mod section;
mod slots;
mod sources;
mod title;
mod wording;

use std::collections::BTreeMap;

use clewdoku_core::{Cancel, GaveUp, Grid};
use clewdoku_formats::Record;
use clewdoku_logic::{Position, Step, Technique};

pub use cover::{Cover, CoverColour, CoverPicture, check_cover, write_cover};
pub use design::Design;
pub use example::{Reason, WorkedExample, WorkedStep};
pub use hints::{Hints, StickingPoint};
pub use mix::Mix;
pub use printer::{Binding, Paper, Printer, check_count};
pub use rank::{Labels, Rank};
pub use section::{Placement, Section, TextPage};
pub use sources::Sources;
pub use wording::Wording;

use crate::drawing::{Weight, clipped, on_one_line};
use crate::fonts::Typesetter;
use crate::pdf::{Document, Metadata};
use crate::{Fonts, RenderError};
use pages::Page;
use plan::Plan;

/// The most characters of a title, an imprint or a phrase.
const LONGEST_TEXT: usize = 4000;
/// The most characters of an introduction, or of a publisher's own pages.
const LONGEST_PROSE: usize = 100_000;

/// All that goes into a book.
pub struct Manuscript<'a> {
    /// How it looks, and what it says.
    pub design: &'a Design,
    /// Its puzzles in order. Those of a section are together.
    pub entries: Vec<&'a Entry>,
    /// For the design's sections that open with one, by their index.
    pub examples: &'a BTreeMap<usize, Option<WorkedExample>>,
    /// Gives a position and a step that show a technique.
    pub lesson: fn(Technique) -> (Position, Step),
}

/// A puzzle of a book.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its givens are printed, in its alphabet.
    pub record: Record,
    /// Its only solution.
    pub solution: Grid,
    /// What its label says.
    pub rank: Rank,
    /// The index of its section in the design. Without one, it goes in a section for its rank.
    pub section: Option<usize>,
    /// Empty unless the book has hints.
    pub hints: Hints,
}

/// Refuses a design that no puzzles could make into a book.
pub fn check(design: &Design, fonts: &Fonts) -> Result<(), RenderError> {
    check_with(design, &Typesetter::new(fonts))
}

/// The number of pages and whether they can be bound, if the book can be made. None is drawn.
pub fn binding(manuscript: &Manuscript, fonts: &Fonts) -> Result<Binding, RenderError> {
    Ok(plan(manuscript, &Typesetter::new(fonts))?.binding())
}

/// One page as SVG, by its number.
pub fn page_svg(
    manuscript: &Manuscript,
    fonts: &Fonts,
    number: usize,
) -> Result<String, RenderError> {
    let page = plan(manuscript, &Typesetter::new(fonts))?.page(number)?;
    Ok(crate::svg::write(&page.drawing, &format!("{}, {number}", manuscript.design.title)))
}

/// The PDF file.
pub fn write(
    manuscript: &Manuscript,
    fonts: &Fonts,
    cancel: Option<&Cancel>,
) -> Result<Vec<u8>, RenderError> {
    let (design, typesetter) = (manuscript.design, Typesetter::new(fonts));
    let plan = plan(manuscript, &typesetter)?;
    let mut document = Document::new(&typesetter);
    for number in 1..=plan.pages.len() {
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
    manuscript: &'a Manuscript<'a>,
    typesetter: &'a Typesetter<'a>,
) -> Result<Plan<'a>, RenderError> {
    let design = manuscript.design;
    check_with(design, typesetter)?;
    let is_empty = |&index: &usize| manuscript.entries.iter().all(|one| one.section != Some(index));
    if let Some(index) = (0..design.sections.len()).find(is_empty) {
        let cause =
            "there are none; give it `files`, a `mix` or a `count`. For text alone, use [[text]]";
        return Err(RenderError::Layout(design.blame(Some(index), "puzzles", cause)));
    }
    if manuscript.entries.is_empty() {
        return Err(RenderError::Layout("a book needs at least one puzzle".to_owned()));
    }
    printer::plan(manuscript, typesetter)
}

fn check_with(design: &Design, typesetter: &Typesetter) -> Result<(), RenderError> {
    let headings = [&design.title, &design.subtitle, &design.author, &design.imprint]
        .into_iter()
        .chain(design.wording.replaced.values())
        .chain(design.sections.iter().map(|section| &section.title))
        .chain(design.texts.iter().map(|text| &text.title));
    let prose = design.sections.iter().map(|section| &section.introduction);
    let prose = prose.chain(design.texts.iter().map(|text| &text.body));
    let texts = headings.map(|text| (text, LONGEST_TEXT));
    for (text, most) in texts.chain(prose.map(|text| (text, LONGEST_PROSE))) {
        if text.chars().count() > most {
            let start = clipped(text, 30);
            return Err(RenderError::Layout(format!("{start:?} has over {most} characters")));
        }
        for line in text.lines() {
            typesetter.complete_line(&on_one_line(line), Weight::Regular)?;
        }
    }
    design.check().map_err(RenderError::Layout)?;
    printer::check(design)
}
