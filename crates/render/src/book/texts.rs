//! The pages of text in a book: its contents, its rules and its hints.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use clewdoku_core::{CellSet, Digit, Grid, RuleKind};
use clewdoku_logic::Level;

use super::frame::{Frame, LEVEL_DOTS_WIDTH, level_dots};
use super::plan::PageNumbers;
use super::prose::TextColumns;
use super::{Entry, Wording, grids};
use crate::drawing::{Align, Colour, Drawing, MeasureText, Point, Rect, Style};

/// Names some consecutive puzzles.
pub(super) fn range(wording: &Wording, entries: &Range<usize>) -> String {
    let (first, last) = (entries.start + 1, entries.end);
    match entries.len() {
        1 => wording.fill("puzzle", &[("number", &first)]),
        _ => wording.fill("puzzles", &[("first", &first), ("last", &last)]),
    }
}

pub(super) fn contents(frame: &Frame, page_numbers: &PageNumbers) -> TextColumns {
    let (design, wording, em) = (frame.design, &frame.design.wording, frame.em);
    let mut prose = TextColumns::new(frame, 1);
    let mut add = |key: &str, level: Option<Level>, folio: usize, about: &str| {
        let (style, width) = (Style::bold(1.25 * em), prose.width);
        let (mut line, baseline) = (Drawing::new(width, 3.2 * em), 2.7 * em);
        if prose.room() < line.height + 2.0 * frame.small.leading() {
            prose.skip(prose.room());
        }
        let pips_end = Point::new(width - 3.5 * em, baseline);
        let (name, style) =
            frame.fit(wording.get(key), style, pips_end.x - (LEVEL_DOTS_WIDTH + 0.5) * em);
        line.text(name, Point::new(0.0, baseline), Align::Left, style);
        level.into_iter().for_each(|level| _ = level_dots(&mut line, level, pips_end, em));
        line.text(
            folio.to_string(),
            Point::new(width, baseline),
            Align::Right,
            Style::regular(1.25 * em),
        );
        prose.push(line);
        prose.paragraph(frame, about, frame.small);
    };
    if design.rules {
        add("rules", None, page_numbers.rules, "");
    }
    for section in &page_numbers.sections {
        let name = section.level.name();
        let about = format!("{}\n{}", range(wording, &section.entries), wording.about(name));
        add(name, Some(section.level), section.folio, &about);
    }
    if design.hints {
        add("hints", None, page_numbers.hints, "");
    }
    add("answers", None, page_numbers.answers, "");
    prose
}

/// The rules of the grids that the book has, and no others.
pub(super) fn rules(frame: &Frame, entries: &[&Entry]) -> TextColumns {
    let (wording, body) = (&frame.design.wording, Style::regular(1.05 * frame.em));
    let mut prose = TextColumns::new(frame, 1);
    if !frame.design.rules {
        return prose;
    }
    let (mut grids, mut sentences) = (BTreeSet::new(), BTreeMap::<RuleKind, Vec<String>>::new());
    for Entry { record, .. } in entries {
        let rules = record.puzzle().geometry().rules();
        let symbols = rules.shape.digits().iter().map(|digit| record.alphabet().symbol(digit));
        grids.insert((rules.shape.size(), Vec::from_iter(symbols)));
        for (kind, sentence) in wording.sentences(rules) {
            let alike = sentences.entry(kind).or_default();
            if !alike.contains(&sentence) {
                alike.push(sentence);
            }
        }
    }
    prose.paragraph(frame, wording.get("rules-aim"), body);
    for (size, symbols) in &grids {
        let text =
            wording.fill("rules-symbols", &[("size", size), ("symbols", &symbols.join(", "))]);
        prose.paragraph(frame, &text, body);
    }
    if let Some(figure) = example(frame, entries[0], prose.width) {
        prose.skip(1.6 * frame.em);
        prose.push(figure);
        prose.skip(1.6 * frame.em);
    }
    prose.paragraph(frame, wording.get("rules-advice"), body);
    for (kind, sentences) in sentences {
        prose.skip(frame.em);
        prose.paragraph(frame, wording.title(kind), Style::bold(body.size));
        prose.paragraph(frame, &sentences.join(" "), body);
    }
    prose
}

/// A grid like the entry's in which a row, a column and a box are filled in, if it can be legible.
/// It has none of the entry's constraints, which its other digits would break.
fn example(frame: &Frame, entry: &Entry, width: f32) -> Option<Drawing> {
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

pub(super) fn hints(frame: &Frame, entries: &[&Entry]) -> TextColumns {
    let (wording, style) =
        (&frame.design.wording, Style::regular(frame.smallest.max(0.9 * frame.em)));
    let mut prose =
        TextColumns::new(frame, ((frame.body(1).width() / (18.5 * style.size)) as usize).max(1));
    let indent =
        frame.ruler.width(&entries.len().to_string(), Style::bold(style.size)) + 0.9 * style.size;
    for (number, entry) in (1usize..).zip(entries).filter(|_| frame.design.hints) {
        let start = entry.start.map(|cell| {
            wording.fill("hint", &[("row", &(cell.row + 1)), ("column", &(cell.column + 1))])
        });
        let hardest = entry.hardest.filter(|technique| technique.level() > Level::Easy);
        let hardest = hardest
            .map(|one| wording.fill("hint-technique", &[("technique", &wording.get(one.id()))]));
        let text = Vec::from_iter(start.into_iter().chain(hardest)).join("\n");
        prose.numbered(
            frame,
            if text.trim().is_empty() { "–" } else { &text },
            style,
            indent,
            &number.to_string(),
        );
        prose.skip(0.45 * style.size);
    }
    prose
}
