//! The front: from the top down the title, a puzzle or a picture with a badge, and the author.

use super::lettering::{Lines, Room};
use super::{BLEED, Wrap, card, too_long};
use crate::RenderError;
use crate::drawing::{Align, Drawing, Path, Pen, Point, Rect, Style};
use crate::pdf::{Layer, Turn};

/// Four degrees to the left, and five to the right.
const CARD_TURN: Turn = Turn(0.997_56, -0.069_76);
const BACKING_TURN: Turn = Turn(0.996_19, 0.087_16);

pub(super) struct Front {
    lettering: Drawing,
    badge: Option<Drawing>,
    /// What the lettering leaves free, from side to side of the trimmed front.
    stage: Rect,
}

impl Front {
    pub(super) fn new(wrap: &Wrap) -> Result<Front, RenderError> {
        let (area, unit, ruler) = (wrap.front().inset(wrap.margin()), wrap.unit(), wrap.ruler);
        let (design, ink, middle) = (wrap.design, wrap.palette.ink, area.centre().x);
        let mut lettering = wrap.blank();
        if !design.cover.lettering {
            return Ok(Front { lettering, badge: None, stage: wrap.front() });
        }
        let heading = |key, text: &str, style: Style, share: f32| {
            let room = Room(area.width(), share * area.height());
            Lines::heading(ruler, text, style.coloured(ink), room).ok_or_else(|| too_long(key))
        };
        let title = heading("title", &design.title, Style::bold(24.0 * unit), 0.21)?;
        let size = (5.2 * unit).min(0.6 * title.size());
        let subtitle = heading("subtitle", &design.subtitle, Style::regular(size), 0.085)?;
        let author = heading("author", &design.author, Style::bold(4.6 * unit), 0.06)?;

        let mut top = area.top + unit;
        title.draw(&mut lettering, Point::new(middle, top), Align::Centre);
        top += title.height_with(0.22 * title.size() + 2.6 * unit);
        subtitle.draw(&mut lettering, Point::new(middle, top), Align::Centre);
        top += subtitle.height_with(4.6 * unit);
        top += range_pill(&mut lettering, wrap, Point::new(middle, top))?;
        author.draw(
            &mut lettering,
            Point::new(middle, area.bottom - author.height()),
            Align::Centre,
        );
        let bottom = match author.height() > 0.0 {
            true => area.bottom - author.height_with(5.5 * unit),
            false => wrap.front().bottom,
        };
        Ok(Front { lettering, badge: badge(wrap)?, stage: Rect { top, bottom, ..wrap.front() } })
    }

    /// The stage, and the bleed wherever that reaches an outer edge.
    pub(super) fn picture_area(&self, wrap: &Wrap) -> Rect {
        let (Rect { left, top, right, bottom }, front) = (self.stage, wrap.front());
        let top = if top == front.top { top - BLEED } else { top };
        let bottom = if bottom == front.bottom { bottom + BLEED } else { bottom };
        Rect { left, top, right: right + BLEED, bottom }
    }

    pub(super) fn layers(self, wrap: &Wrap) -> Result<Vec<Layer>, RenderError> {
        let (safe, area) = (wrap.front().inset(wrap.margin()), self.picture_area(wrap));
        let stage = Rect { bottom: self.stage.bottom.min(safe.bottom), ..self.stage };
        let mut layers = Vec::new();
        let mut corner = Point::new(safe.right, stage.bottom - 4.0 * wrap.unit());
        if let Some(picture) = wrap.picture {
            layers.push(Layer::Image {
                image: picture.cut_for(area, wrap.palette.background)?,
                area,
            });
        } else {
            // Turned, a card needs a twelfth more room.
            let (side, centre) = (stage.height().min(safe.width()) / 1.085, stage.centre());
            let cards = [
                (card::blank(side, wrap.palette.accent), BACKING_TURN),
                (card::with_puzzle(wrap.samples[0], side, wrap.palette), CARD_TURN),
            ];
            layers.extend(cards.map(|(drawing, turn)| Layer::Drawing { drawing, centre, turn }));
            corner.x =
                (centre.x + 0.5 * side + 12.0 * wrap.unit()).min(safe.right + wrap.margin() / 3.0);
            corner.y = centre.y + 0.55 * side;
        }
        layers.extend(self.badge.map(|drawing| {
            let centre = corner - Point::new(drawing.width, drawing.height) * 0.5;
            Layer::Drawing { drawing, centre, turn: BACKING_TURN }
        }));
        layers.push(Layer::upright(self.lettering));
        Ok(layers)
    }
}

/// Draws how hard the puzzles are below `top`, and returns the height that it takes with its gap.
fn range_pill(drawing: &mut Drawing, wrap: &Wrap, top: Point) -> Result<f32, RenderError> {
    let (unit, palette) = (wrap.unit(), wrap.palette);
    let style = Style::bold(3.7 * unit).coloured(palette.on_accent);
    let text = Lines::heading(wrap.ruler, &wrap.range, style, Room(66.0 * unit, 7.0 * unit));
    let text = text.ok_or_else(|| too_long("wording"))?;
    if text.height() == 0.0 {
        return Ok(unit);
    }
    let (radius, reach) = (text.height() / 2.0 + 2.1 * unit, text.width(wrap.ruler) / 2.0 + unit);
    let ends = [-reach, reach].map(|x| top.moved(x, radius));
    drawing.fill(Path::stadium(ends[0], ends[1], radius), palette.accent);
    text.draw(drawing, top.moved(0.0, 2.0 * unit), Align::Centre);
    Ok(2.0 * radius + 5.0 * unit)
}

/// A disc with a few words. If the first is a number, that is large.
fn badge(wrap: &Wrap) -> Result<Option<Drawing>, RenderError> {
    let text = wrap.design.cover.badge.as_deref().unwrap_or(&wrap.count).trim();
    if text.is_empty() {
        return Ok(None);
    }
    let (radius, palette) = (12.5 * wrap.unit(), wrap.palette);
    let is_number = |(first, _): &(&str, &str)| first.starts_with(|c: char| c.is_ascii_digit());
    let (number, words) = text.split_once(' ').filter(is_number).unwrap_or(("", text));
    let heading = |text, size: f32, room| {
        let style = Style::bold(size * radius).coloured(palette.on_accent);
        Lines::heading(wrap.ruler, text, style, room).ok_or_else(|| too_long("cover.badge"))
    };
    let (size, height) = if number.is_empty() { (0.42, 0.95) } else { (0.29, 0.5) };
    let words = heading(words, size, Room(1.32 * radius, height * radius))?;
    let number = heading(number, 0.74, Room(1.36 * radius, radius))?;
    let (mut disc, centre) = (Drawing::new(2.0 * radius, 2.0 * radius), Point::new(radius, radius));
    disc.fill(Path::circle(centre, radius), palette.accent);
    disc.stroke(Path::circle(centre, radius), Pen::round(0.07 * radius, palette.background));
    let above = number.height_with(0.13 * radius);
    let top = centre.moved(0.0, -(above + words.height()) / 2.0);
    number.draw(&mut disc, top, Align::Centre);
    words.draw(&mut disc, top.moved(0.0, above), Align::Centre);
    Ok(Some(disc))
}
