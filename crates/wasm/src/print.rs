//! Books.

use clewdoku::job::Obstructed;
use clewdoku::{Book, BookError, Design};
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
}

/// Answers a line of JSON with a PDF file.
pub fn printer(message: &[u8]) -> Result<Vec<u8>> {
    let (puzzles, order): (Vec<String>, BookDesign) = request(message)?;
    let mut design = Design::default();
    design.title = order.title.unwrap_or(design.title);
    design.page = order.page.map_or(Ok(design.page), |page| page.parse())?;
    design.per_page = order.per_page;
    // A book from the page is printed at home, and needs no room for a binding.
    design.printer = false;
    let mut book = Book::new(design);
    for (number, puzzle) in (1..).zip(&puzzles) {
        add(&mut book, puzzle)
            .map_err(|error| Failure::with_prefix(&format!("puzzle {number}: "), &*error))?;
    }
    Ok(book.pdf()?)
}

fn add(book: &mut Book, puzzle: &str) -> Result<()> {
    let record = text::read_one(puzzle)?;
    book.add(&record).map_err(|error| match error {
        BookError::Obstacle(obstacle) => Failure::from(Obstructed::new(obstacle, &record)).into(),
        BookError::Duplicate { index, .. } => {
            format!("it is the same as puzzle {}, up to isomorphism", index + 1).into()
        }
        _ => error.into(),
    })
}
