//! Where a book says what its rules are: on a page of their own, at the start of a section, or under
//! a puzzle.

use std::collections::{BTreeMap, BTreeSet};

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{CellSet, Digit, Grid, RuleKind, Rules};

use super::frame::Frame;
use super::prose::TextColumns;
use super::{Entry, Manuscript, example, glossary, grids};
use crate::drawing::{Colour, Drawing, Point, Rect, Style, clipped, on_one_line};

impl Entry {
    fn rules(&self) -> &Rules {
        self.record.puzzle().geometry().rules()
    }
}

/// The rules of the grids that the book has, and no others. It leaves to sections what they explain.
pub(super) fn how_to_play(frame: &Frame, entries: &[&Entry]) -> TextColumns {
    let mut prose = TextColumns::new(frame, 1);
    if !frame.design.rules {
        return prose;
    }
    prose.paragraph(frame, frame.words.get("rules-aim"), frame.text());
    prose.paragraph(frame, &symbols(frame, entries), frame.text());
    if let Some(figure) = houses_figure(frame, entries[0], prose.width) {
        prose.skip(1.6 * frame.em);
        prose.push(figure);
        prose.skip(1.6 * frame.em);
    }
    prose.text(frame, frame.words.get("rules-advice"));
    let unexplained = entries.iter().copied().filter(|entry| entry.section.is_none());
    state(&mut prose, frame, unexplained.map(|entry| frame.words.sentences(entry.rules())), false);
    prose
}

/// A section's introduction, its rules, its worked example, and any technique that it is for.
pub(super) fn open_section(
    prose: &mut TextColumns,
    frame: &Frame,
    book: &Manuscript,
    index: usize,
    entries: &[&Entry],
) {
    let section = &frame.design.sections[index];
    prose.markup(frame, &section.introduction);
    if section.example == Some(true) {
        let aim = frame.words.get("rules-aim");
        prose.text(frame, &format!("{aim} {}", symbols(frame, entries).replace('\n', " ")));
    }
    state(prose, frame, entries.iter().map(|entry| frame.words.all_sentences(entry.rules())), true);
    if let Some(technique) = section.puzzles.requires {
        glossary::explain(prose, frame, book, technique);
    }
    if let Some(Some(example)) = book.examples.get(&index) {
        example::work_through(prose, frame, example);
        // A puzzle under it would pass for a part of it.
        prose.skip(prose.room());
    }
}

/// What is said under each puzzle of a section: its further rules, and its annotation. Constraints
/// are explained there unless a page does it, and a section of one kind names only what is not drawn.
pub(super) fn notes(frame: &Frame, entries: &[&Entry]) -> Vec<String> {
    let (design, is_introduced) = (frame.design, entries[0].section.is_some());
    let all_kinds = || BTreeSet::from_iter(entries.iter().flat_map(|one| one.rules().kinds()));
    let generated = entries[0].section.map(|index| &design.sections[index].puzzles);
    let is_of_one_kind = is_introduced
        && (generated.is_some_and(|sources| sources.files.is_empty() && sources.total() > 0)
            || all_kinds().len() == 1 && entries.iter().all(|one| !one.rules().is_standard()));
    let note = |entry: &&Entry| {
        let mut sentences = frame.words.sentences(entry.rules());
        if is_of_one_kind {
            let glyphs = Glyphs::of(entry.record.puzzle().geometry());
            let unseen = || glyphs.by_rule().iter().filter(|(_, drawn)| drawn.is_empty());
            sentences.retain(|(kind, _)| unseen().any(|(rule, _)| rule.kind() == *kind));
        }
        let is_title_enough = design.rules || is_introduced || entry.rules().constraints.is_empty();
        let rules = sentences.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            let title = frame.words.title(alike[0].0);
            let text = Vec::from_iter(alike.iter().map(|(_, text)| text.as_str())).join(" ");
            if is_title_enough { title.to_owned() } else { frame.words.labelled(title, &text) }
        });
        let annotation = clipped(entry.record.annotation().trim_start_matches(['#', ' ']), 300);
        let annotation = Some(annotation.trim().to_owned())
            .filter(|text| design.annotations && !text.is_empty());
        on_one_line(&Vec::from_iter(rules.chain(annotation)).join(" · "))
    };
    entries.iter().map(note).collect()
}

/// Each kind's sentences once, under its title. In a section of one kind, that is just "The rule".
fn state(
    prose: &mut TextColumns,
    frame: &Frame,
    sentences: impl Iterator<Item = Vec<(RuleKind, String)>>,
    is_in_section: bool,
) {
    let mut by_kind = BTreeMap::<RuleKind, Vec<String>>::new();
    for (kind, sentence) in sentences.flatten() {
        let alike = by_kind.entry(kind).or_default();
        if !alike.contains(&sentence) {
            alike.push(sentence);
        }
    }
    let is_alone = by_kind.len() == 1 && is_in_section;
    for (kind, sentences) in by_kind {
        let title = if is_alone { frame.words.get("rule") } else { frame.words.title(kind) };
        prose.heading(frame, title, 2.0 * frame.text().leading());
        prose.text(frame, &sentences.join(" "));
    }
}

/// A line for each size of grid, with its symbols.
fn symbols(frame: &Frame, entries: &[&Entry]) -> String {
    let grids = BTreeSet::from_iter(entries.iter().map(|entry| {
        let (shape, alphabet) = (entry.rules().shape, entry.record.alphabet());
        (shape.size(), Vec::from_iter(shape.digits().iter().map(|digit| alphabet.symbol(digit))))
    }));
    let lines = grids.iter().map(|(size, symbols)| {
        frame.words.fill("rules-symbols", &[("size", size), ("symbols", &symbols.join(", "))])
    });
    Vec::from_iter(lines).join("\n")
}

/// A grid like the entry's in which a row, a column and a box are filled in, if it can be legible.
/// It has none of the entry's constraints, which its other digits would break.
fn houses_figure(frame: &Frame, entry: &Entry, width: f32) -> Option<Drawing> {
    let geometry = entry.bare_geometry();
    let (shape, size) = (geometry.shape(), geometry.shape().size());
    let height = frame.body(1).height();
    let side = (0.5 * width.min(height)).max(1.9 * frame.smallest * size as f32);
    if side > width.min(0.7 * height) {
        return None;
    }
    let square = Rect::new(Point::new((width - side) / 2.0, 0.0), side, side);
    let board = grids::board(frame, &geometry, entry.record.alphabet(), square);
    let regions = board.glyphs.regions();
    let cells = CellSet::from_iter(shape.cells().filter(|&cell| {
        let at = shape.coordinates(cell);
        at.row == 1 || at.column == 1 || regions[cell.index()] == size - 1
    }));
    // Other digits, so that nothing of the entry's answer is given away.
    let mut digits = Grid::blank(shape);
    for (cell, digit) in entry.solution.filled().filter(|&(cell, _)| cells.contains(cell)) {
        digits.set(cell, Some(Digit::from_index((digit.index() + 1) % size)));
    }
    let mut figure = Drawing::new(width, side);
    if board.has_shading() {
        board.ground(&mut figure);
    } else {
        board.shade(&mut figure, cells, Colour::SHADE);
    }
    board.rule(&mut figure, &digits);
    board.write(&mut figure, &digits, |_| Some(Style::regular(board.digit_size())));
    Some(figure)
}
