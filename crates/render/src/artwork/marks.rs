//! Marks on the grid's lines: dots and signs on the sides of cells, and digits on their corners.

use std::collections::BTreeMap;

use clewdoku_core::rules::glyph::{EdgeMark, Glyph};
use clewdoku_core::{Cell, Digit};

use super::{Canvas, Paint, text_box};
use crate::drawing::{Path, Point, Rect};

const DOT: f32 = 0.115;
/// Half the height of a letter or a sign.
const SIGN: f32 = 0.11;

/// Several marks on one side stand next to each other.
pub(super) fn on_edges(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let mut sides: BTreeMap<[Cell; 2], Vec<(EdgeMark, Cell)>> = BTreeMap::new();
    for glyph in glyphs {
        if let &&Glyph::Edge([a, b], mark) = glyph {
            sides.entry([a.min(b), a.max(b)]).or_default().push((mark, b));
        }
    }
    for (cells, marks) in sides {
        let [a, b] = cells.map(|cell| canvas.centre(cell));
        let pitch = (1.0 / marks.len() as f32).min(0.36);
        for (index, &(mark, second)) in marks.iter().enumerate() {
            let along = pitch * (index as f32 - (marks.len() - 1) as f32 / 2.0);
            let centre = (a + b) * 0.5 + (b - a).turned() * along;
            edge_mark(canvas, mark, centre, if second == cells[1] { b - a } else { a - b });
        }
    }
}

fn edge_mark(canvas: &mut Canvas, mark: EdgeMark, centre: Point, towards: Point) {
    let at = |(x, y): (f32, f32)| centre + Point::new(0.8 * x, y) * SIGN;
    let sign = match mark {
        EdgeMark::WhiteDot(number) => {
            return dot(canvas, centre, number, [Paint::White, Paint::Black]);
        }
        EdgeMark::BlackDot(number) => {
            return dot(canvas, centre, number, [Paint::Black, Paint::White]);
        }
        EdgeMark::X => {
            Path::from_iter([-1.0, 1.0].map(|x| Path::line(at((x, -1.0)), at((-x, 1.0)))))
        }
        EdgeMark::V => Path::through([(-1.0, -1.0), (0.0, 1.0), (1.0, -1.0)].map(at)),
        // Wide and flat, so that one which points down is no V.
        EdgeMark::Angle => {
            let (neck, barb) = (centre - towards * 0.06, towards.turned() * 0.16);
            Path::through([neck + barb, centre + towards * 0.08, neck - barb])
        }
    };
    let room = Rect::around(centre, SIGN + 0.035);
    canvas.taken.push(room);
    // A letter hides the grid's line. A sign lies across it.
    if mark == EdgeMark::Angle {
        canvas.stroke(sign.clone(), 0.09, Paint::Paper);
    } else {
        canvas.fill(Path::circle(centre, SIGN + 0.055), Paint::Paper);
    }
    canvas.stroke(sign, 0.036, Paint::Ink);
}

fn dot(canvas: &mut Canvas, centre: Point, number: Option<u32>, [inside, ink]: [Paint; 2]) {
    let label = number.map(|number| number.to_string()).zip(canvas.finish.small_print);
    let radius = label.as_ref().map_or(DOT, |(text, size)| {
        (text_box(text, *size, centre).width() / 2.0 + 0.1 * size).max(0.62 * size)
    });
    canvas.taken.push(Rect::around(centre, radius));
    canvas.outlined(Path::circle(centre, radius), inside, Paint::Ink);
    if let Some((text, size)) = label {
        canvas.text(&text, centre, size, ink);
    }
}

/// Two circles on one corner become one, which has each digit as often as either has it.
pub(super) fn on_corners(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let mut corners: BTreeMap<Cell, Vec<Digit>> = BTreeMap::new();
    for glyph in glyphs {
        let Glyph::Corner(cell, digits) = glyph else { continue };
        let all = corners.entry(*cell).or_default();
        for digit in digits {
            let count = |among: &[Digit]| among.iter().filter(|&other| other == digit).count();
            if count(all) < count(digits) {
                all.push(*digit);
            }
        }
        all.sort_unstable();
    }
    for (cell, digits) in corners {
        let centre = canvas.centre(cell).moved(0.5, 0.5);
        let symbols = Vec::from_iter(digits.iter().map(|&d| canvas.finish.alphabet.symbol(d)));
        let gap = if symbols.iter().any(|symbol| symbol.len() > 1) { " " } else { "" };
        let rows = Vec::from_iter(symbols.chunks(2).map(|row| row.join(gap)));
        let size = canvas.finish.small_print.unwrap_or(0.2);
        let (pitch, height) = (0.86 * size, 0.86 * size * rows.len() as f32);
        let widths = rows.iter().map(|row| text_box(row, size, centre).width());
        let corner = Point::new(widths.fold(0.0, f32::max), height);
        let radius = (corner.length() / 2.0).max(1.05 * size);
        canvas.taken.push(Rect::around(centre, 0.9 * radius));
        canvas.outlined(Path::circle(centre, radius), Paint::Paper, Paint::Ink);
        for (index, row) in rows.iter().enumerate() {
            let down = (index as f32 + 0.5) * pitch - height / 2.0;
            if canvas.finish.small_print.is_some() {
                canvas.text(row, centre.moved(0.0, down), size, Paint::Ink);
            }
        }
    }
}
