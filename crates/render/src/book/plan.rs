//! What goes on which page.

use std::ops::Range;

use clewdoku_logic::Level;

use super::frame::Frame;
use super::prose::Prose;
use super::slots::{Kind, Slots};
use super::{Entry, texts, title};
use crate::RenderError;
use crate::drawing::Drawing;

pub(super) struct Plan<'a> {
    pub(super) frame: Frame<'a>,
    pub(super) entries: &'a [&'a Entry],
    pub(super) title_pages: Vec<Drawing>,
    pub(super) contents: Prose,
    pub(super) rules: Prose,
    pub(super) puzzles: Slots,
    pub(super) hints: Prose,
    pub(super) answers: Slots,
    pub(super) folios: Folios,
}

/// The number of the page on which each part starts, from 1.
#[derive(Default)]
pub(super) struct Folios {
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
        let mut folios = Folios { sections: sections(entries), ..Folios::default() };
        // The contents take the same room whatever their numbers are.
        let contents = texts::contents(&frame, &folios).page_count();

        let mut used = title_pages.len();
        let mut take = |pages| {
            used += pages;
            used - pages + 1
        };
        folios.contents = take(contents);
        folios.rules = take(rules.page_count());
        for section in &mut folios.sections {
            section.folio = take(section.entries.len().div_ceil(puzzles.per_page));
        }
        folios.hints = take(hints.page_count());
        folios.answers = take(entries.len().div_ceil(answers.per_page));
        // A leaf has two sides.
        folios.total = if frame.design.printer { used.next_multiple_of(2) } else { used };
        let contents = texts::contents(&frame, &folios);
        Ok(Plan { frame, entries, title_pages, contents, rules, puzzles, hints, answers, folios })
    }

    pub(super) fn folio_of_puzzle(&self, index: usize) -> usize {
        let sections = &self.folios.sections;
        let section = &sections[sections.partition_point(|section| section.entries.end <= index)];
        section.folio + (index - section.entries.start) / self.puzzles.per_page
    }

    pub(super) fn folio_of_answer(&self, index: usize) -> usize {
        self.folios.answers + index / self.answers.per_page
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
