//! How a board's rules look, and what they ask.

use clewdoku::internal::{Overlay, OverlayItem};
use clewdoku::{Picture, Record, Rules};
use serde::Deserialize;

use crate::json::{Drawing, Figure, Sentence};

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

/// The words above and below a picture.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Lettering {
    title: String,
    caption: String,
}

pub(crate) fn picture(record: &Record, Lettering { title, caption }: &Lettering) -> String {
    Picture::record(record).with_title(title).with_caption(caption).svg()
}
