//! One of the book's puzzles on a white card.

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{Cell, CellSet};
use clewdoku_formats::Record;

use super::design::{Palette, mix};
use crate::artwork::{Artwork, Finish};
use crate::board::Board;
use crate::drawing::{Colour, Drawing, Path, Pen, Point, Rect, Style};

/// A square with round corners.
pub(super) fn blank(side: f32, colour: Colour) -> Drawing {
    let (mut card, radius) = (Drawing::new(side, side), 0.03 * side);
    let inner = Path::rect(Rect::new(Point::default(), side, side).inset(radius));
    card.fill(inner.clone(), colour);
    card.stroke(inner, Pen::round(2.0 * radius, colour));
    card
}

pub(super) fn with_puzzle(record: &Record, side: f32, palette: Palette) -> Drawing {
    let (geometry, givens) = (record.puzzle().geometry(), record.puzzle().givens());
    let (glyphs, alphabet, shape) = (Glyphs::of(geometry), record.alphabet(), geometry.shape());
    let finish = Finish { alphabet, small_print: Some(0.25), is_marked: false };
    let artwork = Artwork::new(&glyphs, shape, finish);
    let (bounds, regions) = (artwork.bounds, glyphs.regions());
    let cell = 0.91 * side / bounds.width().max(bounds.height());
    let board = Board {
        geometry,
        glyphs,
        artwork,
        alphabet,
        has_colour: true,
        origin: Point::new(side, side) * 0.5 - bounds.centre() * cell,
        cell,
        thin: Pen::square(0.0022 * side, mix(palette.dark, Colour::WHITE, 45)),
        thick: 0.008 * side,
        is_marked: false,
        smallest: 0.0,
    };
    let mut card = blank(side, Colour::WHITE);
    board.ground(&mut card);
    // A tint would show the white behind the rules' labels, or pass for a rule.
    if board.artwork.is_empty() && !board.has_shading() {
        // The boxes in a chequer, or every other region of a jigsaw.
        let is_tinted = |cell: Cell| match geometry.rules().regions {
            Some(_) => regions[cell.index()].is_multiple_of(2),
            None => {
                let at = shape.coordinates(cell);
                (at.row / shape.box_height() + at.column / shape.box_width()).is_multiple_of(2)
            }
        };
        let tinted: CellSet = shape.cells().filter(|&cell| is_tinted(cell)).collect();
        board.shade(&mut card, tinted, mix(Colour::WHITE, palette.accent, 22));
    }
    board.rule(&mut card, givens);
    let style = Style::bold(board.digit_size()).coloured(palette.dark);
    board.write(&mut card, givens, |_| Some(style));
    card
}
