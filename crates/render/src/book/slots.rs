//! How many grids go on a page, how large they are, and where.

use std::collections::BTreeMap;
use std::ops::Range;

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{Geometry, Puzzle};
use clewdoku_formats::Alphabet;

use super::frame::{Frame, LARGE_PRINT};
use super::grids::SMALL_PRINT;
use super::printer::SMALLEST_TYPE;
use super::{Design, Entry};
use crate::RenderError;
use crate::artwork::{Artwork, Finish};
use crate::board::digit_scale;
use crate::drawing::{MeasureText, Point, Rect};

/// The most puzzles on a page, unless more are asked for.
pub(super) const MOST_PER_PAGE: usize = 4;
/// The most lines of notes under a grid. Those of a puzzle with constraints are never cut short.
const MOST_NOTE_LINES: usize = 3;
/// Below this size a digit is illegible, even if the book is not for a printer.
const SMALLEST_DIGIT: f32 = 3.0;
/// The least and the most width of a grid's frame.
const FRAME: [f32; 2] = [1.7, 3.6];
/// How far grids may shrink to share a page with an introduction.
const LEAST_SHRINKAGE: f32 = 0.88;

/// Whether the grids are puzzles or answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Puzzles,
    Answers,
}

impl Kind {
    fn noun(self) -> &'static str {
        if self == Kind::Puzzles { "puzzles" } else { "answers" }
    }

    /// The key of a design that says how many a page has.
    fn key(self) -> &'static str {
        if self == Kind::Puzzles { "per-page" } else { "answers-per-page" }
    }

    /// The numbers that a page may have, most first.
    fn counts(self) -> &'static [usize] {
        if self == Kind::Puzzles { &[6, 4, 2, 1] } else { &[12, 9, 6, 4, 2, 1] }
    }

    /// The number on a page that is asked for a section, and the section if the wish is its own.
    fn wanted(self, design: &Design, section: Option<usize>) -> Option<(usize, Option<usize>)> {
        let pick = |puzzles, answers| if self == Kind::Puzzles { puzzles } else { answers };
        let own = section.map(|index| &design.sections[index]);
        let own = own.and_then(|own| pick(own.per_page, own.answers_per_page));
        let of_book = pick(design.per_page, design.answers_per_page);
        own.map(|count| (count, section)).or(of_book.map(|count| (count, None)))
    }
}

/// The side of a cell and the width of the frame, where a grid with these bounds has this side.
pub(super) fn cell_and_frame(side: f32, bounds: Rect) -> (f32, f32) {
    let span = bounds.width().max(bounds.height());
    let frame = (0.095 * side / span).clamp(FRAME[0], FRAME[1]);
    ((side - frame) / span, frame)
}

/// The columns in which a cell's candidates are set.
pub(super) fn keypad_columns(geometry: &Geometry) -> usize {
    (geometry.shape().size() - 1).isqrt() + 1
}

/// The size of a candidate's type in a cell of this side.
pub(super) fn mark_size(cell: f32, geometry: &Geometry, alphabet: Alphabet) -> f32 {
    1.25 * cell * digit_scale(geometry, alphabet) / keypad_columns(geometry) as f32
}

/// The side that a puzzle's grid needs for all its text to have the book's least size.
pub(super) fn least_side(frame: &Frame, puzzle: &Puzzle) -> f32 {
    let Needs { bounds, smallest, .. } = Needs::of(puzzle, Alphabet::default(), "", Kind::Puzzles);
    bounds.width().max(bounds.height()) * frame.smallest / smallest + FRAME[1]
}

/// What one grid needs of its slot.
#[derive(PartialEq)]
struct Needs<'a> {
    /// The grid with the clues around it, in cells.
    bounds: Rect,
    /// The size of its digits, or of its candidates, in a cell of side 1.
    digits: f32,
    /// That of its smallest text, which may be a digit.
    smallest: f32,
    note: &'a str,
    most_note_lines: usize,
}

impl<'a> Needs<'a> {
    fn of(puzzle: &Puzzle, alphabet: Alphabet, note: &'a str, kind: Kind) -> Needs<'a> {
        let (geometry, is_puzzle) = (puzzle.geometry(), kind == Kind::Puzzles);
        let small_print = is_puzzle.then_some(SMALL_PRINT[1]);
        let finish = Finish { alphabet, small_print, is_marked: false };
        let artwork = Artwork::new(&Glyphs::of(geometry), geometry.shape(), finish);
        let digits = match puzzle.candidates().filter(|_| is_puzzle) {
            Some(_) => mark_size(1.0, geometry, alphabet),
            None => digit_scale(geometry, alphabet),
        };
        let has_constraints = !geometry.rules().constraints.is_empty();
        Needs {
            bounds: artwork.bounds,
            digits,
            smallest: artwork.smallest_text().map_or(digits, |size| size.min(digits)),
            note: if is_puzzle { note } else { "" },
            most_note_lines: if has_constraints { usize::MAX } else { MOST_NOTE_LINES },
        }
    }

    /// The sizes of its digits and of its smallest text in some slots.
    fn sizes(&self, slots: &Slots) -> (f32, f32) {
        let (cell, _) = cell_and_frame(slots.side, self.bounds);
        (cell * self.digits, cell * self.smallest)
    }
}

/// Consecutive entries, and their places on one page.
pub(super) struct GridPage {
    pub(super) entries: Range<usize>,
    pub(super) slots: Slots,
}

/// The puzzles or the answers of a book, before they are dealt to pages.
pub(super) struct Grids<'a> {
    frame: &'a Frame<'a>,
    kind: Kind,
    needs: Vec<Needs<'a>>,
    /// For each, the most grids that a page with it may have.
    counts: Vec<usize>,
}

impl<'a> Grids<'a> {
    /// A grid that would be illegible at the number that is asked for gets more room. The number is
    /// refused if it suits none of the grids that it is meant for.
    pub(super) fn new(
        frame: &'a Frame<'a>,
        entries: &[&Entry],
        notes: &'a [String],
        kind: Kind,
    ) -> Result<Grids<'a>, RenderError> {
        let needs = entries.iter().zip(notes).map(|(Entry { record, .. }, note)| {
            Needs::of(record.puzzle(), record.alphabet(), note, kind)
        });
        let mut grids = Grids { frame, kind, needs: needs.collect(), counts: Vec::new() };
        // For each wish, the first grid that it does not suit, as long as it has suited none.
        let mut unsuited = BTreeMap::new();
        for (index, entry) in entries.iter().enumerate() {
            let wish = kind.wanted(frame.design, entry.section);
            let is_like_last = index > 0
                && entries[index - 1].section == entry.section
                && grids.needs[index - 1] == grids.needs[index];
            let count = match is_like_last {
                true => grids.counts[index - 1],
                false => grids.count_for(index, wish, entry.section)?,
            };
            grids.counts.push(count);
            if let Some((wanted, section)) = wish {
                let first = unsuited.entry((section, wanted)).or_insert(Some(index));
                *first = first.filter(|_| count != wanted);
            }
        }
        match unsuited.into_iter().find_map(|(wish, index)| Some((wish, index?))) {
            Some(((section, wanted), index)) => {
                let remedy = format!("{} on a page, or a larger page", grids.counts[index]);
                Err(grids.illegible(index, wanted, section, kind.key(), &remedy))
            }
            None => Ok(grids),
        }
    }

    /// Deals some entries to whole pages.
    pub(super) fn pages(&self, mut entries: Range<usize>) -> Vec<GridPage> {
        let mut pages = Vec::new();
        while !entries.is_empty() {
            let page = self.first_page(entries.clone());
            entries.start = page.entries.end;
            pages.push(page);
        }
        pages
    }

    /// The first of some entries in so much height at the foot of a page, if any fit.
    pub(super) fn page_within(&self, entries: Range<usize>, room: f32) -> Option<GridPage> {
        let GridPage { entries, slots: usual } = self.first_page(entries);
        let shrunk = self.slots(usual.columns * usual.rows, entries.clone(), room);
        if shrunk.side >= LEAST_SHRINKAGE * usual.side && self.is_legible(entries.clone(), &shrunk)
        {
            return Some(GridPage { entries, slots: shrunk });
        }
        let rows = (((room + usual.gap) / (usual.height + usual.gap)) as usize).min(usual.rows);
        let entries = entries.start..entries.end.min(entries.start + rows * usual.columns);
        (rows > 0).then_some(GridPage { entries, slots: Slots { rows, room, ..usual } })
    }

    /// As many of the entries as all allow each other on a page.
    fn first_page(&self, entries: Range<usize>) -> GridPage {
        let (start, room) = (entries.start, self.frame.body(1).height());
        let mut count = self.counts[start];
        let (mut end, mut slots) = (start + 1, self.slots(count, start..start + 1, room));
        while end < entries.end && end - start < count.min(self.counts[end]) {
            if self.counts[end] < count || self.needs[end] != self.needs[end - 1] {
                count = count.min(self.counts[end]);
                let shared = self.slots(count, start..end + 1, room);
                if !self.is_legible(start..end + 1, &shared) {
                    break;
                }
                slots = shared;
            }
            end += 1;
        }
        GridPage { entries: start..end, slots }
    }

    /// As many as are wanted and legible, or else as many as leave the digits a good size.
    fn count_for(
        &self,
        index: usize,
        wish: Option<(usize, Option<usize>)>,
        section: Option<usize>,
    ) -> Result<usize, RenderError> {
        let (design, counts, noun) = (self.frame.design, self.kind.counts(), self.kind.noun());
        let fitting = |most: usize, least_digits: f32, least_text: f32| {
            counts.iter().copied().filter(|&count| count <= most).find(|&count| {
                let (digits, text) = self.sizes(index, count);
                digits >= least_digits && text >= least_text
            })
        };
        let (usual, good) = match (self.kind, design.large_print) {
            (Kind::Puzzles, false) => (MOST_PER_PAGE, 15.0),
            (Kind::Puzzles, true) => (2, 1.5 * LARGE_PRINT),
            (Kind::Answers, false) => (12, SMALLEST_TYPE + 0.5),
            (Kind::Answers, true) => (12, LARGE_PRINT),
        };
        let count = match wish {
            Some((count, _)) if counts.contains(&count) => fitting(count, 0.0, self.least()),
            Some((count, section)) => {
                let fewer = Vec::from_iter(counts[1..].iter().rev().map(usize::to_string));
                let cause =
                    format!("a page has {} or {} {noun}, not {count}", fewer.join(", "), counts[0]);
                return Err(RenderError::Layout(design.blame(section, self.kind.key(), cause)));
            }
            None => fitting(usual, good, self.frame.smallest).or(fitting(1, 0.0, self.least())),
        };
        count.ok_or_else(|| self.illegible(index, 1, section, "page", "a larger page"))
    }

    fn illegible(
        &self,
        index: usize,
        count: usize,
        section: Option<usize>,
        key: &str,
        remedy: &str,
    ) -> RenderError {
        let (design, (digits, size)) = (self.frame.design, self.sizes(index, count));
        let cause = format!(
            "{} at {count} on a page have {} of {} pt, and the least is {}; use {remedy}",
            self.kind.noun(),
            if size < digits { "clues" } else { "digits" },
            (10.0 * size.max(0.0)).floor() / 10.0,
            self.least(),
        );
        match design.printer && !design.large_print {
            true => RenderError::Unprintable(design.blame(section, key, cause)),
            false => RenderError::Layout(design.blame(section, key, cause)),
        }
    }

    /// The least size of any text in a grid.
    fn least(&self) -> f32 {
        let Design { printer, large_print, .. } = *self.frame.design;
        if printer || large_print { self.frame.smallest } else { SMALLEST_DIGIT }
    }

    fn is_legible(&self, entries: Range<usize>, slots: &Slots) -> bool {
        self.needs[entries].iter().all(|needs| needs.sizes(slots).1 >= self.least())
    }

    /// Those of [`Needs::sizes`], on a page of so many grids like this one.
    fn sizes(&self, index: usize, count: usize) -> (f32, f32) {
        self.needs[index].sizes(&self.slots(count, index..index + 1, self.frame.body(1).height()))
    }

    /// The largest slots of that number, with as many lines under them as the notes need.
    fn slots(&self, count: usize, entries: Range<usize>, room: f32) -> Slots {
        let (frame, needs) = (self.frame, &self.needs[entries]);
        let mut slots = Slots::new(frame, self.kind, count, 0, room);
        // A line more makes the slots narrower, and so the notes before it may need more too.
        let is_short = |slots: &Slots, grid: &Needs| {
            slots.note_lines < grid.most_note_lines
                && frame.ruler.wrap(grid.note, frame.small, slots.side).len() > slots.note_lines
        };
        while slots.side > 0.0 && needs.iter().any(|grid| is_short(&slots, grid)) {
            slots = Slots::new(frame, self.kind, count, slots.note_lines + 1, room);
        }
        slots
    }
}

/// The places for grids on a page. Each has a label above, and perhaps notes below.
pub(super) struct Slots {
    columns: usize,
    rows: usize,
    /// A grid's side, with its frame.
    side: f32,
    /// The size of a label's type.
    pub(super) label: f32,
    pub(super) note_lines: usize,
    /// A slot's height, from its label to its notes.
    height: f32,
    gap: f32,
    /// The height that they share, at the foot of the page's body.
    room: f32,
}

impl Slots {
    fn new(frame: &Frame, kind: Kind, count: usize, note_lines: usize, room: f32) -> Slots {
        let (label, gap) = match kind {
            Kind::Puzzles if count <= 2 => (1.2 * frame.em, 1.8 * frame.em),
            Kind::Puzzles => (frame.em, 1.8 * frame.em),
            Kind::Answers => (frame.small.size, 1.2 * frame.em),
        };
        let mut slots = Slots {
            columns: 1,
            rows: count,
            side: f32::MIN,
            label,
            note_lines,
            height: 0.0,
            gap,
            room,
        };
        let extra = slots.label_height() + note_lines as f32 * frame.small.leading();
        let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
        for columns in (1..=count).filter(|&columns| count.is_multiple_of(columns)) {
            let rows = count / columns;
            let side = share(frame.body(1).width(), columns).min(share(room, rows) - extra);
            if side > slots.side {
                slots = Slots { columns, rows, side, height: side + extra, ..slots };
            }
        }
        slots
    }

    /// The square of the grid in a slot.
    pub(super) fn square(&self, index: usize, body: Rect) -> Rect {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        // Columns keep to the margins unless that leaves wide gaps between them. Rows are spread
        // evenly.
        let spare = body.width() - columns * self.side;
        let across = (spare / (columns - 1.0).max(1.0)).min(self.gap.max(0.3 * self.side));
        let left = body.left + (spare - (columns - 1.0) * across) / 2.0;
        let slack = (self.room - rows * (self.height + self.gap) + self.gap) / (rows + 0.8);
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let top = body.bottom - self.room + 0.8 * slack + row * (self.height + self.gap + slack);
        let corner = Point::new(left + column * (self.side + across), top + self.label_height());
        Rect::new(corner, self.side, self.side)
    }

    fn label_height(&self) -> f32 {
        1.5 * self.label
    }
}
