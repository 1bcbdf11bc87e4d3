//! Cages, and the small print along the top of a cell: labels from the left, notes from the right.

use std::collections::BTreeMap;

use clewdoku_core::rules::glyph::{Glyph, Hue};
use clewdoku_core::{Cell, CellSet};

use super::{Canvas, FINE, Paint, text_box};
use crate::drawing::{Path, Point};
use crate::edges;

/// How far inside its cells a cage is drawn, and its dashes. One that overlaps another goes deeper.
const DEPTHS: [(f32, [f32; 2]); 3] =
    [(0.09, [0.07, 0.08]), (0.15, [0.01, 0.06]), (0.21, [0.16, 0.07])];

/// A cage's label, and where its outline is.
pub(super) struct Label<'a> {
    text: &'a str,
    cells: &'a [Cell],
    depth: usize,
}

pub(super) fn outline<'a>(canvas: &mut Canvas, glyphs: &[&'a Glyph]) -> Vec<Label<'a>> {
    let (mut caged, mut labels) = ([CellSet::EMPTY; DEPTHS.len()], Vec::new());
    let mut outlines: [Vec<Path>; DEPTHS.len()] = Default::default();
    for glyph in glyphs {
        let Glyph::Cage(cells, text) = glyph else { continue };
        let own = CellSet::from_iter(cells.iter().copied());
        let free = caged.iter().position(|&others| (others & own).is_empty());
        let depth = free.unwrap_or(DEPTHS.len() - 1);
        caged[depth] = caged[depth] | own;
        outlines[depth].push(edges::outline(canvas.shape, own, 1.0, DEPTHS[depth].0));
        labels.extend((!text.is_empty()).then_some(Label { text, cells, depth }));
    }
    for (outlines, (_, dashes)) in outlines.into_iter().zip(DEPTHS) {
        canvas.dash(Path::from_iter(outlines), FINE, Some(dashes), Paint::Ink);
    }
    labels
}

/// A label is in the corner of its outline, or else further along the top, or else along the foot.
pub(super) fn label(canvas: &mut Canvas, labels: &[Label]) {
    let Some(size) = canvas.finish.small_print else { return };
    for &Label { text, cells, depth } in labels {
        let (room, inset) = (text_box(text, size, Point::default()), DEPTHS[depth].0 - 0.535);
        let (row, drawn) = (canvas.shape.size(), &*canvas);
        // The cells at the top of the cage, or at its foot, and which way that is.
        let rim = |way: isize| {
            let is_beyond = move |cell: Cell, other: &Cell| {
                other.index() as isize == cell.index() as isize + way * row as isize
            };
            let cells = cells
                .iter()
                .filter(move |&&cell| !cells.iter().any(|other| is_beyond(cell, other)));
            cells.map(move |&cell| {
                drawn.centre(cell).moved(inset + room.right, -(way as f32) * (inset + room.bottom))
            })
        };
        let corners = Vec::from_iter(rim(-1).chain(rim(1)));
        let places = corners.iter().flat_map(|&first| {
            let shifts = (0..8).map(|step| 0.08 * step as f32);
            let shifts =
                shifts.filter(move |shift| *shift == 0.0 || inset + shift + room.width() < 0.5);
            shifts.map(move |shift| text_box(text, size, first.moved(shift, 0.0)))
        });
        if let Some(place) = canvas.take(places) {
            canvas.fill(Path::rect(place), Paint::Paper);
            canvas.text(text, place.centre(), size, Paint::Ink);
        }
    }
}

pub(super) fn note(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let Some(size) = canvas.finish.small_print else { return };
    let mut notes: BTreeMap<Cell, Vec<&str>> = BTreeMap::new();
    for glyph in glyphs {
        if let Glyph::Note(cell, text) = glyph {
            notes.entry(*cell).or_default().push(text);
        }
    }
    let is_caged =
        |cell| glyphs.iter().any(|g| matches!(g, Glyph::Cage(of, _) if of.contains(&cell)));
    for (cell, texts) in notes {
        let reach = if is_caged(cell) { 0.4 } else { 0.45 };
        for text in texts {
            let (room, centre) = (text_box(text, size, Point::default()), canvas.centre(cell));
            let corners = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
                let way = Point::new(x * (reach - room.right), y * (reach - room.bottom));
                text_box(text, size, centre + way)
            });
            if let Some(place) = canvas.take(corners.into_iter()) {
                canvas.text(text, place.centre(), size, Paint::Tint(Hue::Grey, 100));
            }
        }
    }
}
