//! What goes on which page.

use std::ops::Range;

use super::frame::Frame;
use super::prose::TextColumns;
use super::slots::{GridPage, Grids, Kind};
use super::{Binding, Entry, Manuscript, Placement, Rank, contents, glossary, hints, rules, title};
use crate::RenderError;
use crate::drawing::{Drawing, on_one_line};

pub(super) struct Plan<'a> {
    pub(super) frame: Frame<'a>,
    pub(super) entries: &'a [&'a Entry],
    /// What is said under each puzzle.
    pub(super) notes: Vec<String>,
    pub(super) title_pages: Vec<Drawing>,
    /// The contents, and then all that they list.
    pub(super) parts: Vec<Part>,
    pub(super) pages: Vec<PageKind>,
    /// The number of the page that has each puzzle.
    pub(super) puzzle_pages: Vec<usize>,
    /// The same for its answer.
    pub(super) answer_pages: Vec<usize>,
}

/// What has a heading and a bookmark: text, and then any grids.
pub(super) struct Part {
    pub(super) title: String,
    /// That of its puzzles, if they all have the same.
    pub(super) rank: Option<Rank>,
    /// What the contents say under its title.
    pub(super) about: String,
    pub(super) text: TextColumns,
    pub(super) grids: Vec<GridPage>,
    pub(super) kind: Kind,
    /// The index of the page on which its grids start, which may be the last of its text.
    pub(super) grids_from: usize,
    /// The number of its first page.
    pub(super) folio: usize,
}

#[derive(Clone, Copy)]
pub(super) enum PageKind {
    Title,
    /// A page of the part with this index.
    Part(usize),
    Blank,
}

impl Part {
    fn of_text(title: &str, text: TextColumns) -> Part {
        Part {
            title: on_one_line(title),
            rank: None,
            about: String::new(),
            grids_from: text.page_count(),
            text,
            grids: Vec::new(),
            kind: Kind::Puzzles,
            folio: 0,
        }
    }

    fn page_count(&self) -> usize {
        self.grids_from + self.grids.len()
    }
}

impl<'a> Plan<'a> {
    pub(super) fn new(frame: Frame<'a>, book: &'a Manuscript<'a>) -> Result<Plan<'a>, RenderError> {
        let notes = Vec::from_iter(
            sections(&book.entries)
                .flat_map(|section| rules::notes(&frame, &book.entries[section])),
        );
        let mut parts = parts(&frame, book, &notes)?;
        let title_pages = title::pages(&frame, &book.entries)?;
        // The contents take the same room whatever their numbers are.
        let contents = |parts: &[Part]| contents::list(&frame, parts);
        parts.insert(0, Part::of_text(frame.words.get("contents"), contents(&parts)));

        let mut pages = vec![PageKind::Title; title_pages.len()];
        let (mut puzzle_pages, mut answer_pages) = (Vec::new(), Vec::new());
        for (index, part) in parts.iter_mut().enumerate() {
            part.folio = pages.len() + 1;
            pages.extend(vec![PageKind::Part(index); part.page_count()]);
            let numbers =
                if part.kind == Kind::Puzzles { &mut puzzle_pages } else { &mut answer_pages };
            for (number, page) in (part.folio + part.grids_from..).zip(&part.grids) {
                numbers.extend(page.entries.clone().map(|_| number));
            }
        }
        parts[0].text = contents(&parts[1..]);
        // A printed book has an even number of pages.
        if frame.design.printer && pages.len() % 2 == 1 {
            pages.push(PageKind::Blank);
        }
        let entries = &book.entries;
        Ok(Plan { frame, entries, notes, title_pages, parts, pages, puzzle_pages, answer_pages })
    }

    pub(super) fn binding(&self) -> Binding {
        Binding::of(self.frame.design, self.pages.len())
    }
}

/// All that follows the contents, in order.
fn parts(frame: &Frame, book: &Manuscript, notes: &[String]) -> Result<Vec<Part>, RenderError> {
    let (design, words, entries) = (frame.design, &frame.words, &book.entries[..]);
    let puzzles = Grids::new(frame, entries, notes, Kind::Puzzles)?;
    let answers = Grids::new(frame, entries, notes, Kind::Answers)?;
    let texts = |place| {
        design.texts.iter().filter(move |page| page.place == place).map(|page| {
            let mut text = TextColumns::new(frame, 1);
            text.markup(frame, &page.body);
            // With no text it is a page for the reader's notes.
            Part { grids_from: text.page_count().max(1), ..Part::of_text(&page.title, text) }
        })
    };

    let mut parts = Vec::from_iter(texts(Placement::Front));
    parts.push(Part::of_text(words.get("rules"), rules::how_to_play(frame, entries)));
    parts.extend(sections(entries).map(|range| section(frame, book, &puzzles, range)));
    parts.push(Part::of_text(words.get("hints"), hints::list(frame, entries)));
    parts.push(Part::of_text(words.get("techniques"), glossary::list(frame, book)));
    parts.push(Part {
        grids: answers.pages(0..entries.len()),
        kind: Kind::Answers,
        ..Part::of_text(words.get("answers"), TextColumns::new(frame, 1))
    });
    parts.extend(texts(Placement::Back));
    parts.retain(|part| part.page_count() > 0);
    Ok(parts)
}

/// The entries of each section: one of the design's, or else that of a rank.
fn sections<'a>(entries: &'a [&'a Entry]) -> impl Iterator<Item = Range<usize>> {
    let together = |a: &&Entry, b: &&Entry| {
        a.section == b.section && (a.section.is_some() || a.rank == b.rank)
    };
    entries.chunk_by(together).scan(0, |end, alike| {
        *end += alike.len();
        Some(*end - alike.len()..*end)
    })
}

fn section(frame: &Frame, book: &Manuscript, puzzles: &Grids, range: Range<usize>) -> Part {
    let (words, entries) = (&frame.words, &book.entries[range.clone()]);
    let Entry { rank, section, .. } = *entries[0];
    let mut text = TextColumns::new(frame, 1);
    let (title, about) = match section {
        Some(index) => {
            rules::open_section(&mut text, frame, book, index, entries);
            (frame.design.sections[index].title.as_str(), words.ranks(entries))
        }
        None => (words.rank(rank), words.get(&format!("about-{}", rank.key())).to_owned()),
    };
    let room = text.room() - 0.6 * frame.em;
    let shared = (!text.is_empty()).then(|| puzzles.page_within(range.clone(), room)).flatten();
    let rest = shared.as_ref().map_or(range.start, |page| page.entries.end)..range.end;
    Part {
        rank: entries.iter().all(|entry| entry.rank == rank).then_some(rank),
        about: format!("{}\n{about}", words.range(&range)),
        grids_from: text.page_count() - usize::from(shared.is_some()),
        grids: shared.into_iter().chain(puzzles.pages(rest)).collect(),
        ..Part::of_text(title, text)
    }
}
