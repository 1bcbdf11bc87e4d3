//! Any page of a plan, by its number.

use std::ops::Range;

use super::plan::Plan;
use super::prose::TextColumns;
use super::{grids, texts};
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
        let (page_numbers, design) = (&self.page_numbers, self.frame.design);
        if !(1..=page_numbers.total).contains(&number) {
            let cause = format!("there is no page {number}: the book has {}", page_numbers.total);
            return Err(RenderError::Layout(cause));
        }
        let grids = |drawing, part: &str, start: usize, shown: &Range<usize>| Page {
            drawing,
            opens: (number == start).then(|| design.wording.get(part).to_owned()),
            shows: Some(texts::range(&design.wording, shown)),
        };
        let section = page_numbers.sections.iter().rfind(|section| section.folio <= number);
        Ok(match section {
            None if number < page_numbers.contents => Page {
                drawing: self.title_pages[number - 1].clone(),
                opens: (number == 1).then(|| on_one_line(&design.title)),
                shows: None,
            },
            None if number < page_numbers.rules => {
                self.prose("contents", &self.contents, page_numbers.contents, number)
            }
            None => self.prose("rules", &self.rules, page_numbers.rules, number),
            Some(section) if number < page_numbers.hints => {
                let shown = share(&section.entries, self.puzzles.per_page, number - section.folio);
                let drawing = grids::puzzle_page(self, section, shown.clone())?;
                grids(drawing, section.level.name(), section.folio, &shown)
            }
            Some(_) if number < page_numbers.answers => {
                self.prose("hints", &self.hints, page_numbers.hints, number)
            }
            Some(_) => match share(
                &(0..self.entries.len()),
                self.answers.per_page,
                number - page_numbers.answers,
            ) {
                none if none.is_empty() => {
                    Page { drawing: self.frame.blank_page(), opens: None, shows: None }
                }
                shown => grids(
                    grids::answer_page(self, shown.clone())?,
                    "answers",
                    page_numbers.answers,
                    &shown,
                ),
            },
        })
    }

    fn prose(&self, part: &str, prose: &TextColumns, start: usize, number: usize) -> Page {
        let heading = self.frame.design.wording.get(part);
        let mut drawing = self.frame.page(number, heading, number == start, None);
        prose.draw(number - start, &mut drawing, self.frame.body(number));
        Page { drawing, opens: (number == start).then(|| heading.to_owned()), shows: None }
    }
}

/// The entries that fall on one page of their section.
fn share(entries: &Range<usize>, per_page: usize, index: usize) -> Range<usize> {
    let first = entries.start + index * per_page;
    first..entries.end.min(first + per_page)
}
