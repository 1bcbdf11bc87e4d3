//! What every layout makes and every format takes: fills, strokes and lines of text.
//!
//! Lengths are points, and `y` grows downwards. Nothing is transparent, since print services ask
//! for that.

mod path;
mod text;

use std::borrow::Cow;

pub(crate) use path::{Path, Point, Rect, Segment};
pub(crate) use text::{
    Align, EstimatedWidths, MeasureText, Style, Text, Weight, clipped, on_one_line,
};

/// A picture or a page. Later items cover earlier ones.
#[derive(Clone)]
pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) items: Vec<Item>,
}

#[derive(Clone)]
pub(crate) enum Item {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Colour = Colour::grey(0);
    /// For secondary text. It is dark enough to print crisply.
    pub(crate) const MUTED: Colour = Colour::grey(85);
    pub(crate) const HAIRLINE: Colour = Colour::grey(140);
    /// Printers lose a tint of much under a tenth.
    #[cfg(feature = "pdf")]
    pub(crate) const SHADE: Colour = Colour::grey(224);
    pub(crate) const WHITE: Colour = Colour::grey(255);

    pub(crate) const fn grey(lightness: u8) -> Colour {
        Colour([lightness; 3])
    }

    pub(crate) const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red, green, blue])
    }

    /// How light it looks, from 0 for black to 255 for white.
    pub(crate) fn lightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) width: f32,
    pub(crate) colour: Colour,
    /// The lengths of a dash and of a gap.
    pub(crate) dashes: Option<[f32; 2]>,
    /// Whether ends and corners are round, or square.
    pub(crate) is_round: bool,
}

impl Pen {
    pub(crate) const fn square(width: f32, colour: Colour) -> Pen {
        Pen { width, colour, dashes: None, is_round: false }
    }

    pub(crate) const fn round(width: f32, colour: Colour) -> Pen {
        Pen { is_round: true, ..Pen::square(width, colour) }
    }

    pub(crate) const fn dashed(self, dash: f32, gap: f32) -> Pen {
        Pen { dashes: Some([dash, gap]), ..self }
    }
}

impl Drawing {
    pub(crate) fn new(width: f32, height: f32) -> Drawing {
        Drawing { width, height, items: Vec::new() }
    }

    pub(crate) fn fill(&mut self, path: Path, colour: Colour) {
        if !path.0.is_empty() {
            self.items.push(Item::Fill(path, colour));
        }
    }

    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.0.is_empty() {
            self.items.push(Item::Stroke(path, pen));
        }
    }

    /// Writes one line, with `at` on its baseline.
    pub(crate) fn text(
        &mut self,
        text: impl Into<Cow<'static, str>>,
        at: Point,
        align: Align,
        style: Style,
    ) {
        let text = text.into();
        if !text.is_empty() {
            self.items.push(Item::Text(Text { text, at, align, style }));
        }
    }

    /// Writes a digit's symbol around `centre`.
    pub(crate) fn symbol(&mut self, symbol: &'static str, centre: Point, style: Style) {
        self.text(symbol, centre.moved(0.0, style.cap_height() / 2.0), Align::Centre, style);
    }

    /// Adds another drawing, scaled, with its top left corner at `origin`.
    pub(crate) fn insert(&mut self, other: Drawing, origin: Point, scale: f32) {
        let place = |point: Point| origin + point * scale;
        self.items.extend(other.items.into_iter().map(|item| match item {
            Item::Fill(path, colour) => Item::Fill(path.map(place), colour),
            Item::Stroke(path, pen) => {
                let dashes = pen.dashes.map(|lengths| lengths.map(|length| length * scale));
                Item::Stroke(path.map(place), Pen { width: pen.width * scale, dashes, ..pen })
            }
            Item::Text(text) => {
                let style = Style { size: text.style.size * scale, ..text.style };
                Item::Text(Text { at: place(text.at), style, ..text })
            }
        }));
    }
}

/// A length as files have it. A hundredth of a point is finer than any printer.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
