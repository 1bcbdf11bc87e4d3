//! Clues around the grid. One whose place is taken moves further out along its line.

use std::collections::BTreeSet;

use clewdoku_core::rules::glyph::{ClueStyle, Glyph};

use super::{CLUE_SIZE, Canvas, FINE, Paint, arrowhead, text_box};
use crate::drawing::{Path, Point, Rect};

pub(super) fn draw(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let mut clues = Vec::from_iter(glyphs.iter().filter_map(|glyph| match glyph {
        Glyph::Outside(clue) => Some(clue),
        _ => None,
    }));
    // A clue with an arrow shows its line from any distance, so it is the one to give way.
    clues.sort_by_key(|clue| clue.style == ClueStyle::Arrow);
    let mut taken = BTreeSet::new();
    for clue in clues {
        let (at, [down, right]) = (canvas.shape.coordinates(clue.cell), clue.step);
        let place = |back| (at.row as isize - back * down, at.column as isize - back * right);
        let mut back = 1;
        while !taken.insert(place(back)) {
            back += 1;
        }
        let step = Point::new(right as f32, down as f32);
        let (mut centre, text) =
            (canvas.centre(clue.cell) - step * back as f32, clue.number.to_string());
        canvas.bounds = canvas.bounds.with(Rect::around(centre, 0.45));
        let width = text_box(&text, CLUE_SIZE, centre).width();
        match clue.style {
            ClueStyle::Plain => {}
            ClueStyle::Circled => canvas.stroke(Path::circle(centre, 0.4), FINE, Paint::Ink),
            ClueStyle::Boxed => {
                canvas.stroke(Path::rect(Rect::around(centre, 0.34)), FINE, Paint::Ink);
            }
            ClueStyle::Arrow => {
                let (tail, tip) = (centre + step * 0.2, centre + step * 0.42);
                let arrow = [Path::line(tail, tip), arrowhead(tip, step.unit(), 0.1)];
                canvas.stroke(Path::from_iter(arrow), 0.03, Paint::Ink);
                centre = centre - step * 0.09;
            }
        }
        let room = if clue.style == ClueStyle::Plain { 0.92 } else { 0.74 };
        canvas.text(&text, centre, CLUE_SIZE * (room / width).min(1.0), Paint::Ink);
    }
}
