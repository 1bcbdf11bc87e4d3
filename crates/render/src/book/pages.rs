//! Any page of a plan, by its number.

use super::grids;
use super::plan::{PageKind, Part, Plan};
use super::slots::Kind;
use crate::RenderError;
use crate::drawing::{Drawing, on_one_line};

pub(super) struct Page {
    pub(super) drawing: Drawing,
    /// The part of the book that starts on it.
    pub(super) opens: Option<String>,
    /// The puzzles that it shows, or answers.
    pub(super) shows: Option<String>,
}

impl Plan<'_> {
    pub(super) fn page(&self, number: usize) -> Result<Page, RenderError> {
        match number.checked_sub(1).and_then(|index| self.pages.get(index)) {
            Some(PageKind::Title) => Ok(Page {
                drawing: self.title_pages[number - 1].clone(),
                opens: (number == 1).then(|| on_one_line(&self.frame.design.title)),
                shows: None,
            }),
            Some(&PageKind::Part(index)) => self.page_of_part(&self.parts[index], number),
            Some(PageKind::Blank) => {
                Ok(Page { drawing: self.frame.blank_page(), opens: None, shows: None })
            }
            None => Err(RenderError::Layout(format!(
                "there is no page {number}: the book has {}",
                self.pages.len()
            ))),
        }
    }

    fn page_of_part(&self, part: &Part, number: usize) -> Result<Page, RenderError> {
        let index = number - part.folio;
        let mut drawing = self.frame.page(number, &part.title, index == 0, part.rank);
        part.text.draw(index, &mut drawing, self.frame.body(number));
        let shown = index.checked_sub(part.grids_from).map(|index| &part.grids[index]);
        match (shown, part.kind) {
            (Some(shown), Kind::Puzzles) => grids::draw_puzzles(&mut drawing, self, number, shown)?,
            (Some(shown), Kind::Answers) => grids::draw_answers(&mut drawing, self, number, shown)?,
            (None, _) => {}
        }
        Ok(Page {
            drawing,
            opens: (index == 0).then(|| part.title.clone()),
            shows: shown.map(|shown| self.frame.words.range(&shown.entries)),
        })
    }
}
