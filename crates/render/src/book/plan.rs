//! What goes on which page.

use std::ops::Range;

use clewdoku_logic::Level;

use super::frame::Frame;
use super::prose::TextColumns;
use super::slots::{Kind, Slots};
use super::{Entry, texts, title};
use crate::RenderError;
use crate::drawing::Drawing;

pub(super) struct Plan<'a> {
    pub(super) frame: Frame<'a>,
    pub(super) entries: &'a [&'a Entry],
    pub(super) title_pages: Vec<Drawing>,
    pub(super) contents: TextColumns,
    pub(super) rules: TextColumns,
    pub(super) puzzles: Slots,
    pub(super) hints: TextColumns,
    pub(super) answers: Slots,
    pub(super) page_numbers: PageNumbers,
}

/// The number of the page on which each part starts, from 1.
#[derive(Default)]
pub(super) struct PageNumbers {
    pub(super) contents: usize,
    pub(super) rules: usize,
    pub(super) sections: Vec<Section>,
    pub(super) hints: usize,
    pub(super) answers: usize,
    /// The number of pages.
    pub(super) total: usize,
}

pub(super) struct Section {
    pub(super) level: Level,
    pub(super) entries: Range<usize>,
    pub(super) folio: usize,
}

impl<'a> Plan<'a> {
    pub(super) fn new(frame: Frame<'a>, entries: &'a [&'a Entry]) -> Result<Plan<'a>, RenderError> {
        let puzzles = Slots::new(&frame, entries, Kind::Puzzles)?;
        let answers = Slots::new(&frame, entries, Kind::Answers)?;
        let title_pages = title::pages(&frame, entries)?;
        let (rules, hints) = (texts::rules(&frame, entries), texts::hints(&frame, entries));
        let mut page_numbers =
            PageNumbers { sections: sections(entries), ..PageNumbers::default() };
        // The contents take the same room whatever their numbers are.
        let contents = texts::contents(&frame, &page_numbers).page_count();

        let mut used = title_pages.len();
        let mut take = |pages| {
            used += pages;
            used - pages + 1
        };
        page_numbers.contents = take(contents);
        page_numbers.rules = take(rules.page_count());
        for section in &mut page_numbers.sections {
            section.folio = take(section.entries.len().div_ceil(puzzles.per_page));
        }
        page_numbers.hints = take(hints.page_count());
        page_numbers.answers = take(entries.len().div_ceil(answers.per_page));
        // A printed book has an even number of pages.
        page_numbers.total = if frame.design.printer { used.next_multiple_of(2) } else { used };
        let contents = texts::contents(&frame, &page_numbers);
        Ok(Plan {
            frame,
            entries,
            title_pages,
            contents,
            rules,
            puzzles,
            hints,
            answers,
            page_numbers,
        })
    }

    pub(super) fn page_of_puzzle(&self, index: usize) -> usize {
        let sections = &self.page_numbers.sections;
        let section = &sections[sections.partition_point(|section| section.entries.end <= index)];
        section.folio + (index - section.entries.start) / self.puzzles.per_page
    }

    pub(super) fn page_of_answer(&self, index: usize) -> usize {
        self.page_numbers.answers + index / self.answers.per_page
    }
}

fn sections(entries: &[&Entry]) -> Vec<Section> {
    let mut end = 0;
    let section = |alike: &[&Entry]| {
        end += alike.len();
        Section { level: alike[0].level, entries: end - alike.len()..end, folio: 0 }
    };
    entries.chunk_by(|a, b| a.level == b.level).map(section).collect()
}
