//! The back, with its place for the barcode, and the spine.

use super::lettering::{Lines, Room};
use super::{Wrap, card, too_long};
use crate::RenderError;
use crate::drawing::{
    Align, Colour, Drawing, MeasureText, Path, Pen, Point, Rect, Style, on_one_line,
};
use crate::paper::INCH;
use crate::pdf::{Layer, Turn};

/// Where the printer puts the barcode: its size, and how far it is from the spine and the foot.
const BARCODE: Point = Point::new(2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f32 = 0.25 * INCH;
/// A thinner spine may not have text.
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
/// The fold may lie this far from where it should.
const FOLD_TOLERANCE: f32 = 0.0625 * INCH;

pub(super) fn back(wrap: &Wrap) -> Result<Drawing, RenderError> {
    let (design, palette, unit, ruler) = (wrap.design, wrap.palette, wrap.unit(), wrap.ruler);
    let corner = Point::new(wrap.back().right, wrap.back().bottom);
    let corner = (corner - BARCODE).moved(-BARCODE_MARGIN, -BARCODE_MARGIN);
    let area = Rect { bottom: corner.y - 5.0 * unit, ..wrap.back().inset(1.2 * wrap.margin()) };
    let mut drawing = wrap.blank();
    drawing.fill(Path::rect(Rect::new(corner, BARCODE.x, BARCODE.y)), Colour::WHITE);

    let style = Style::bold(8.0 * unit).coloured(palette.ink);
    let title =
        Lines::heading(ruler, &design.title, style, Room(area.width(), 0.17 * area.height()));
    let title = title.ok_or_else(|| too_long("title"))?;
    title.draw(&mut drawing, Point::new(area.left, area.top), Align::Left);
    let rule = Point::new(area.left + 0.5 * unit, area.top + title.height_with(5.5 * unit));
    drawing
        .stroke(Path::line(rule, rule.moved(14.0 * unit, 0.0)), Pen::square(unit, palette.accent));

    let mut top = rule.y + 5.5 * unit;
    let usual = [design.subtitle.as_str(), &wrap.count, &wrap.range];
    let usual = Vec::from_iter(usual.into_iter().filter(|line| !line.is_empty())).join("\n");
    let text = if design.cover.back.is_empty() { &usual } else { &design.cover.back };
    let size = (3.1 * unit).max(if design.large_print { 16.0 } else { 10.0 });
    let style = Style::regular(size).coloured(palette.ink);
    let text = Lines::prose(ruler, text, style, Room(area.width(), area.bottom - top));
    let text = text.ok_or_else(|| too_long("cover.back"))?;
    text.draw(&mut drawing, Point::new(area.left, top), Align::Left);

    // Two more of the puzzles go side by side in the room that is left, if they can be made out.
    top += text.height_with(7.0 * unit);
    let (samples, gap) = (wrap.samples.iter().skip(1), 4.0 * unit);
    let side = ((area.width() - gap) / 2.0).min(area.bottom - top);
    for (place, record) in samples.enumerate().filter(|_| side >= 1.25 * INCH) {
        let at = Point::new(area.left + place as f32 * (side + gap), top);
        drawing.insert(card::with_puzzle(record, side, palette), at, 1.0);
    }
    Ok(drawing)
}

/// The title and the author, which read from the top down.
pub(super) fn spine(wrap: &Wrap) -> Option<Layer> {
    if wrap.pages < FEWEST_PAGES_FOR_SPINE_TEXT {
        return None;
    }
    let (length, unit) = (wrap.front().height() - 2.0 * wrap.margin(), wrap.unit());
    let [title, author] =
        [&wrap.design.title, &wrap.design.author].map(|it| on_one_line(it).to_uppercase());
    // Capitals fill a narrow spine best. Accents and tails reach beyond their height.
    let is_level =
        |c: char| c.is_ascii_alphanumeric() && !"JQ".contains(c) || " .:-&'!?".contains(c);
    let height = if title.chars().chain(author.chars()).all(is_level) { 0.74 } else { 1.2 };
    let styles = |size: f32| [Style::bold(size), Style::regular(size.min(3.0 * unit))];
    let largest = ((wrap.spine - 2.0 * FOLD_TOLERANCE) / height).min(5.0 * unit);
    let fits = |&size: &f32| {
        let [bold, regular] = styles(size);
        wrap.ruler.width(&title, bold) + 2.0 * size + wrap.ruler.width(&author, regular) <= length
    };
    let size = std::iter::successors(Some(largest), |size| Some(0.96 * size)).find(fits)?;
    let mut drawing = Drawing::new(length, wrap.spine);
    let title_place =
        if author.is_empty() { (length / 2.0, Align::Centre) } else { (0.0, Align::Left) };
    let places = [(title, title_place), (author, (length, Align::Right))];
    for ((text, (x, align)), style) in places.into_iter().zip(styles(size)) {
        let at = Point::new(x, (wrap.spine + style.cap_height()) / 2.0);
        drawing.text(text, at, align, style.coloured(wrap.palette.ink));
    }
    Some(Layer::Drawing { drawing, centre: wrap.size() * 0.5, turn: Turn::QUARTER })
}
