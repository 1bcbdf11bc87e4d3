//! How a board's rules look, and what they ask.

use clewdoku::internal::{Overlay, OverlayItem};
use clewdoku::{Record, Rules};
use serde::Serialize;

/// A grid's rules for SVG. Lengths are thousandths of a cell, from the grid's top left corner.
#[derive(Serialize)]
pub(crate) struct Drawing {
    /// The room that clues take to the left of the grid, above it, to its right and below it.
    margins: [i32; 4],
    /// The left, top, right and bottom of the part of a cell that is free for marks, unless all is.
    pad: Option<[i32; 4]>,
    /// The path of the heavy lines.
    walls: String,
    /// The path of the diagonals that are houses.
    diagonals: String,
    /// Tints on whole cells.
    shades: Vec<Figure>,
    /// What lies under the grid's lines.
    under: Vec<Figure>,
    /// What lies over them.
    over: Vec<Figure>,
}

/// A path that is filled or stroked, or some text.
#[derive(Serialize)]
pub(crate) struct Figure {
    /// Empty for text.
    path: String,
    /// Empty for a path.
    text: String,
    /// The middle of the text.
    at: [i32; 2],
    /// The size of the text, or the width of a round pen. A path of size 0 is filled.
    size: i32,
    /// The lengths of a dash and of a gap.
    dashes: Option<[i32; 2]>,
    /// paper, ink, white, black, grey, red, orange, yellow, green, teal, blue, violet or pink.
    colour: &'static str,
    /// So many hundredths of the colour are mixed with the paper.
    strength: u8,
}

/// What one kind of rule asks of a player.
#[derive(Serialize)]
pub(crate) struct Sentence {
    /// The rule's name, such as `cage`.
    kind: &'static str,
    /// Such as `Killer cages`.
    title: &'static str,
    text: String,
}

pub(crate) fn drawing(record: &Record) -> Drawing {
    let Overlay { margins, pad, walls, diagonals, shades, under, over } =
        Overlay::new(record.puzzle().geometry(), record.alphabet());
    let figure = |OverlayItem { path, text, at, size, dashes, colour, strength }| Figure {
        path,
        text,
        at,
        size,
        dashes,
        colour,
        strength,
    };
    let [shades, under, over] =
        [shades, under, over].map(|all| all.into_iter().map(figure).collect());
    Drawing { margins, pad, walls, diagonals, shades, under, over }
}

pub(crate) fn sentences(rules: &Rules) -> Vec<Sentence> {
    let each = rules.sentences().into_iter();
    each.map(|(kind, text)| Sentence { kind: kind.name(), title: kind.title(), text }).collect()
}
