//! How many grids go on a page, how large they are, and where.

use clewdoku_core::Geometry;
use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_formats::Alphabet;

use super::Entry;
use super::frame::{Frame, LARGE_PRINT};
use super::grids::SMALL_PRINT;
use super::printer::SMALLEST_TYPE;
use crate::RenderError;
use crate::artwork::{Artwork, Finish};
use crate::board::digit_scale;
use crate::drawing::{MeasureText, Point, Rect, clipped, on_one_line};

/// The most puzzles on a page, unless more are asked for.
pub(super) const MOST_PER_PAGE: usize = 4;
/// The most lines of notes under a grid. Those of a puzzle with constraints are never cut short.
const MOST_NOTE_LINES: usize = 3;
/// Below this size a digit is illegible, even if the book is not for a printer.
const SMALLEST_DIGIT: f32 = 3.0;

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

    /// The numbers that a page may have, most first.
    fn counts(self) -> &'static [usize] {
        if self == Kind::Puzzles { &[6, 4, 2, 1] } else { &[12, 9, 6, 4, 2, 1] }
    }
}

/// The places for grids on a page. Each has a label above, and perhaps notes below.
pub(super) struct Slots {
    pub(super) per_page: usize,
    columns: usize,
    /// A grid's side, with its frame.
    pub(super) side: f32,
    /// The size of a label's type.
    pub(super) label: f32,
    pub(super) note_lines: usize,
    /// A slot's height, from its label to its notes.
    height: f32,
    gap: f32,
}

/// The side of a cell and the width of the frame, where a grid with these bounds has this side.
pub(super) fn cell_and_frame(side: f32, bounds: Rect) -> (f32, f32) {
    let span = bounds.width().max(bounds.height());
    let frame = (0.095 * side / span).clamp(1.7, 3.6);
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

/// What is said under a puzzle: its further rules, and its annotation. Constraints are explained
/// there too, unless the book has a page for that.
pub(super) fn note(frame: &Frame, entry: &Entry) -> String {
    let (design, rules) = (frame.design, entry.record.puzzle().geometry().rules());
    let sentences = design.wording.sentences(rules);
    let rules = sentences.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let title = design.wording.title(alike[0].0);
        let text = Vec::from_iter(alike.iter().map(|(_, sentence)| sentence.as_str())).join(" ");
        let is_enough = design.rules || rules.constraints.is_empty();
        if is_enough { title.to_owned() } else { format!("{title}: {text}") }
    });
    let annotation = clipped(entry.record.annotation().trim_start_matches(['#', ' ']), 300);
    let annotation =
        Some(annotation.trim().to_owned()).filter(|text| design.annotations && !text.is_empty());
    on_one_line(&Vec::from_iter(rules.chain(annotation)).join(" · "))
}

/// What one grid needs of its slot.
#[derive(PartialEq)]
struct Needs {
    /// The grid with the clues around it, in cells.
    bounds: Rect,
    /// The size of its digits, or of its candidates, in a cell of side 1.
    digits: f32,
    /// That of its smallest text, which may be a digit.
    smallest: f32,
    note: String,
    most_note_lines: usize,
}

impl Needs {
    fn of(frame: &Frame, entry: &Entry, kind: Kind) -> Needs {
        let (geometry, alphabet) = (entry.record.puzzle().geometry(), entry.record.alphabet());
        let is_puzzle = kind == Kind::Puzzles;
        let small_print = is_puzzle.then_some(SMALL_PRINT[1]);
        let finish = Finish { alphabet, small_print, is_marked: false };
        let artwork = Artwork::new(&Glyphs::of(geometry), geometry.shape(), finish);
        let digits = match entry.record.puzzle().candidates().filter(|_| is_puzzle) {
            Some(_) => mark_size(1.0, geometry, alphabet),
            None => digit_scale(geometry, alphabet),
        };
        let has_constraints = !geometry.rules().constraints.is_empty();
        Needs {
            bounds: artwork.bounds,
            digits,
            smallest: artwork.smallest_text().map_or(digits, |size| size.min(digits)),
            note: if is_puzzle { note(frame, entry) } else { String::new() },
            most_note_lines: if has_constraints { usize::MAX } else { MOST_NOTE_LINES },
        }
    }
}

impl Slots {
    /// As many as are asked for, or else as many as leave the digits a good size.
    pub(super) fn new(frame: &Frame, entries: &[&Entry], kind: Kind) -> Result<Slots, RenderError> {
        let design = frame.design;
        let (wanted, most, good) = match (kind, design.large_print) {
            (Kind::Puzzles, false) => (design.per_page, MOST_PER_PAGE, 15.0),
            (Kind::Puzzles, true) => (design.per_page, 2, 1.5 * LARGE_PRINT),
            (Kind::Answers, false) => (design.answers_per_page, 12, SMALLEST_TYPE + 0.5),
            (Kind::Answers, true) => (design.answers_per_page, 12, LARGE_PRINT),
        };
        let (noun, counts) = (kind.noun(), kind.counts());
        if let Some(count) = wanted.filter(|count| !counts.contains(count)) {
            let known = Vec::from_iter(counts[1..].iter().rev().map(usize::to_string)).join(", ");
            let cause = format!("a page has {known} or {} {noun}, not {count}", counts[0]);
            return Err(RenderError::Layout(cause));
        }
        let mut needs = Vec::from_iter(entries.iter().map(|entry| Needs::of(frame, entry, kind)));
        needs.dedup();
        let (least, refuse): (_, fn(_) -> _) = match (design.large_print, design.printer) {
            (true, _) => (LARGE_PRINT, RenderError::Layout),
            (false, true) => (SMALLEST_TYPE, RenderError::Unprintable),
            (false, false) => (SMALLEST_DIGIT, RenderError::Layout),
        };
        let fitting = |digits, smallest, most| {
            counts.iter().copied().filter(|&count| count <= most).find(|&count| {
                let slots = Slots::of(count, frame, &needs, kind);
                slots.least(&needs, |grid| grid.digits) >= digits
                    && slots.least(&needs, |grid| grid.smallest) >= smallest
            })
        };
        let count = wanted.or_else(|| fitting(good, frame.smallest, most)).unwrap_or(1);
        let slots = Slots::of(count, frame, &needs, kind);
        let size = slots.least(&needs, |grid| grid.smallest);
        if size >= least {
            return Ok(slots);
        }
        let fewer = fitting(least, least, count).map(|fewer| format!("{fewer} on a page, or "));
        let text = if size < slots.least(&needs, |grid| grid.digits) { "clues" } else { "digits" };
        Err(refuse(format!(
            "{noun} at {count} on a page have {text} of {} pt, and the least is {least}; use {}a larger page",
            (10.0 * size.max(0.0)).floor() / 10.0,
            fewer.unwrap_or_default(),
        )))
    }

    /// The square of the grid in a slot.
    pub(super) fn square(&self, index: usize, body: Rect) -> Rect {
        let (columns, rows) = (self.columns as f32, (self.per_page / self.columns) as f32);
        // Columns keep to the margins unless that leaves wide gaps between them. Rows are spread
        // evenly.
        let spare = body.width() - columns * self.side;
        let across = (spare / (columns - 1.0).max(1.0)).min(self.gap.max(0.3 * self.side));
        let left = body.left + (spare - (columns - 1.0) * across) / 2.0;
        let slack = (body.height() - rows * (self.height + self.gap) + self.gap) / (rows + 0.8);
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let top = body.top + 0.8 * slack + row * (self.height + self.gap + slack);
        let corner = Point::new(left + column * (self.side + across), top + self.label_height());
        Rect::new(corner, self.side, self.side)
    }

    fn label_height(&self) -> f32 {
        1.5 * self.label
    }

    /// The largest slots of that number, with as many lines under them as the notes need.
    fn of(count: usize, frame: &Frame, needs: &[Needs], kind: Kind) -> Slots {
        let mut slots = Slots::with_notes(0, count, frame, kind);
        // A line more makes the slots narrower, and so the notes before it may need more too.
        let is_short = |slots: &Slots, grid: &Needs| {
            slots.note_lines < grid.most_note_lines
                && frame.ruler.wrap(&grid.note, frame.small, slots.side).len() > slots.note_lines
        };
        while slots.side > 0.0 && needs.iter().any(|grid| is_short(&slots, grid)) {
            slots = Slots::with_notes(slots.note_lines + 1, count, frame, kind);
        }
        slots
    }

    fn with_notes(note_lines: usize, per_page: usize, frame: &Frame, kind: Kind) -> Slots {
        let (label, gap) = match kind {
            Kind::Puzzles if per_page <= 2 => (1.2 * frame.em, 1.8 * frame.em),
            Kind::Puzzles => (frame.em, 1.8 * frame.em),
            Kind::Answers => (frame.small.size, 1.2 * frame.em),
        };
        let mut slots =
            Slots { per_page, columns: 1, side: f32::MIN, label, note_lines, height: 0.0, gap };
        let extra = slots.label_height() + note_lines as f32 * frame.small.leading();
        let (body, share) =
            (frame.body(1), |length: f32, parts: usize| (length + gap) / parts as f32 - gap);
        for columns in (1..=per_page).filter(|&columns| per_page.is_multiple_of(columns)) {
            let side =
                share(body.width(), columns).min(share(body.height(), per_page / columns) - extra);
            if side > slots.side {
                slots = Slots { columns, side, height: side + extra, ..slots };
            }
        }
        slots
    }

    /// The least size in the book of some text, given its size in a cell of side 1.
    fn least(&self, needs: &[Needs], scale: impl Fn(&Needs) -> f32) -> f32 {
        let sizes = needs.iter().map(|grid| cell_and_frame(self.side, grid.bounds).0 * scale(grid));
        sizes.fold(f32::MAX, f32::min)
    }
}
