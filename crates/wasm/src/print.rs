//! Books.

use clewdoku::job::Obstructed;
use clewdoku::{Book, BookError, Design, Placement, Section, TextPage};
use serde::Deserialize;

use crate::{Failure, Result, request, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BookDesign {
    title: Option<String>,
    /// Such as `"a4"`, `"letter"` or `"6x9"`.
    page: Option<String>,
    /// 1, 2, 4 or 6.
    per_page: Option<usize>,
    /// Wording is built in for `"en"`, and model-translated for de, es, fr, it, nl and pt.
    language: Option<String>,
    /// The scale of the labels: by default levels, or grades if there are sections.
    #[cfg_attr(feature = "typescript", ts(optional, type = r#""grades" | "levels""#))]
    labels: Option<String>,
    /// Whether a page teaches the rules.
    rules: Option<bool>,
    /// Whether hints come before the answers, with the techniques that they name.
    hints: Option<bool>,
    /// Whether all type is black and at least 16 points.
    large_print: Option<bool>,
    /// They follow the puzzles that are in none.
    sections: Option<Vec<BookSection>>,
    texts: Option<Vec<BookText>>,
}

/// Puzzles under a title of their own. A variant's section opens with its rule and a worked example.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BookSection {
    title: String,
    introduction: Option<String>,
    puzzles: Vec<String>,
    per_page: Option<usize>,
}

/// Text of your own. An empty line parts paragraphs, `# ` starts a heading, and `- ` an item.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct BookText {
    title: String,
    body: String,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional, type = r#""front" | "back""#))]
    place: Placement,
}

/// A wrap-around cover. Its title and its size are the book's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BookCover {
    /// Its colour, such as `"#14375a"`.
    background: Option<String>,
    /// The text on the back.
    back: Option<String>,
}

/// Answers a line of JSON with a PDF file: the cover if one is asked for, or else the pages.
pub fn printer(message: &[u8]) -> Result<Vec<u8>> {
    let (puzzles, order, cover): (Vec<String>, BookDesign, Option<BookCover>) = request(message)?;
    let mut design = Design::default();
    design.title = order.title.unwrap_or(design.title);
    design.page = order.page.map_or(Ok(design.page), |page| page.parse())?;
    design.per_page = order.per_page;
    design.language = order.language.unwrap_or(design.language);
    design.labels = order.labels.map(|labels| labels.parse()).transpose()?;
    [design.rules, design.hints, design.large_print] =
        [order.rules, order.hints, order.large_print].map(Option::unwrap_or_default);
    // A book from the page is printed at home, and needs no room for a binding.
    design.printer = false;
    for BookText { title, body, place } in order.texts.unwrap_or_default() {
        let mut text = TextPage::default();
        (text.title, text.body, text.place) = (title, body, place);
        design.texts.push(text);
    }
    let mut puzzles = Vec::from_iter(puzzles.into_iter().map(|puzzle| (None, puzzle)));
    for (index, own) in order.sections.into_iter().flatten().enumerate() {
        let mut section = Section::default();
        (section.title, section.per_page) = (own.title, own.per_page);
        section.introduction = own.introduction.unwrap_or_default();
        design.sections.push(section);
        puzzles.extend(own.puzzles.into_iter().map(|puzzle| (Some(index), puzzle)));
    }
    if let Some(BookCover { background, back }) = &cover {
        let colour = background.as_deref().map(str::parse).transpose()?;
        design.cover.background = colour.unwrap_or(design.cover.background);
        design.cover.back = back.clone().unwrap_or_default();
    }
    let mut book = Book::new(design);
    for (number, (section, puzzle)) in (1..).zip(&puzzles) {
        add(&mut book, *section, puzzle)
            .map_err(|error| Failure::with_prefix(&format!("puzzle {number}: "), &*error))?;
    }
    Ok(if cover.is_some() { book.cover_pdf()? } else { book.pdf()? })
}

fn add(book: &mut Book, section: Option<usize>, puzzle: &str) -> Result<()> {
    let record = text::read_one(puzzle)?;
    let added = match section {
        Some(section) => book.add_to_section(section, std::slice::from_ref(&record), |_| {}),
        None => book.add(&record),
    };
    added.map_err(|error| match error {
        BookError::Obstacle(obstacle) => Failure::from(Obstructed::new(obstacle, &record)).into(),
        BookError::Duplicate { index, .. } => {
            format!("it is the same as puzzle {}, up to isomorphism", index + 1).into()
        }
        _ => error.into(),
    })
}
