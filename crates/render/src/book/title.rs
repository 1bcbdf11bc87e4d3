//! The title page, and its back.

use super::frame::Frame;
use super::phrasebook::Phrasebook;
use super::{Entry, grids};
use crate::RenderError;
use crate::drawing::{Align, Colour, Drawing, MeasureText, Path, Point, Rect, Style};

/// Centred lines, each with its style.
#[derive(Default)]
struct CentredLines(Vec<(String, Style)>);

impl CentredLines {
    /// Adds text in lines that are about as long as each other.
    fn add(&mut self, frame: &Frame, text: &str, style: Style, width: f32) {
        let wrap = |part: u8| frame.ruler.wrap(text, style, width * f32::from(part) / 20.0);
        let (count, longest) = (wrap(20).len(), longest_word(frame, text, style));
        let is_as_good =
            |&part: &u8| width * f32::from(part) / 20.0 >= longest && wrap(part).len() == count;
        let lines = wrap((10..20).find(is_as_good).unwrap_or(20));
        self.0.extend(lines.into_iter().map(|line| (line, style)));
    }

    fn height(&self) -> f32 {
        self.0.iter().map(|(_, style)| line_spacing(*style)).sum()
    }

    fn draw(self, page: &mut Drawing, mut top: Point) {
        for (line, style) in self.0 {
            page.text(
                line,
                top.moved(0.0, line_spacing(style) - 0.3 * style.size),
                Align::Centre,
                style,
            );
            top.y += line_spacing(style);
        }
    }
}

/// Large type needs less room between its lines.
fn line_spacing(style: Style) -> f32 {
    1.1 * style.size + 5.0
}

fn longest_word(frame: &Frame, text: &str, style: Style) -> f32 {
    let words = frame.ruler.words(text).into_iter();
    words.map(|word| frame.ruler.width(word.trim_end(), style)).fold(0.0, f32::max)
}

pub(super) fn pages(frame: &Frame, entries: &[&Entry]) -> Result<Vec<Drawing>, RenderError> {
    let too_long =
        |what| RenderError::Layout(format!("{what}: it does not fit its page; shorten it"));
    let mut pages = vec![front(frame, entries).ok_or_else(|| too_long("title"))?];
    // In a bound book the contents belong on a right-hand page.
    if frame.design.printer || !frame.design.imprint.is_empty() {
        pages.push(back(frame).ok_or_else(|| too_long("imprint"))?);
    }
    Ok(pages)
}

fn front(frame: &Frame, entries: &[&Entry]) -> Option<Drawing> {
    let (design, area, em) = (frame.design, frame.area(1), frame.em);
    let mut foot = CentredLines::default();
    foot.add(frame, &design.author, Style::bold(1.3 * em), area.width());
    let mut summary = CentredLines::default();
    summary.add(
        frame,
        &self::summary(&frame.words, entries),
        Style { size: 1.15 * em, ..frame.small },
        area.width(),
    );
    let room = area.height() - foot.height() - summary.height();

    // The title is as large as it can be with its words whole, in the upper part of the page.
    let largest = 0.14 * area.width().min(area.height());
    let sizes = std::iter::successors(Some(largest), |size| Some(0.92 * size));
    let heads = sizes.take_while(|&size| size > 1.2 * em).chain([1.2 * em]).map(|size| {
        let (style, mut head) = (Style::bold(size), CentredLines::default());
        head.add(frame, &design.title, style, area.width());
        let is_whole = longest_word(frame, &design.title, style) <= area.width();
        let subtitle = Style::regular((0.3 * size).max(1.2 * em));
        if !design.subtitle.is_empty() {
            head.0.push((String::new(), Style::regular(0.15 * size)));
            head.add(frame, &design.subtitle, subtitle, 0.9 * area.width());
        }
        (is_whole && head.height() <= 0.34 * room, head)
    });
    let mut head = CentredLines::default();
    for (is_good, tried) in heads {
        head = tried;
        if is_good {
            break;
        }
    }
    let room = Some(room - head.height()).filter(|&room| room >= 0.0)?;

    let side = (0.58 * area.width()).min(0.62 * room);
    let (space, middle) = (room - side, area.centre().x);
    let (mut page, mut top) = (frame.blank_page(), area.top + 0.3 * space);
    let next = top + head.height() + 0.16 * space;
    head.draw(&mut page, Point::new(middle, top));
    top = next;
    if side >= 6.0 * em {
        emblem(
            &mut page,
            frame,
            entries[0],
            Rect::new(Point::new(middle - side / 2.0, top), side, side),
        );
    }
    summary.draw(&mut page, Point::new(middle, top + side + 0.1 * space));
    let top = area.bottom - 0.12 * space - foot.height();
    foot.draw(&mut page, Point::new(middle, top));
    Some(page)
}

/// How many puzzles there are, and how hard.
pub(super) fn summary(words: &Phrasebook, entries: &[&Entry]) -> String {
    format!("{}\n{}", words.counted("count", entries.len()), words.ranks(entries))
}

/// The pattern of a puzzle's clues as a mosaic, so that each book has an emblem of its own. A puzzle
/// with few clues shows its low digits instead.
fn emblem(page: &mut Drawing, frame: &Frame, entry: &Entry, square: Rect) {
    let (geometry, puzzle) = (entry.bare_geometry(), entry.record.puzzle());
    let board = grids::board(frame, &geometry, entry.record.alphabet(), square);
    let (givens, size) = (puzzle.givens(), geometry.shape().size());
    let has_few = givens.filled().count() < size * size / 5;
    let is_black = |cell| match has_few {
        true => entry.solution.get(cell).is_some_and(|digit| digit.index() < size / 3),
        false => givens.get(cell).is_some(),
    };
    for (black, colour) in [(false, Colour::SHADE), (true, Colour::BLACK)] {
        let cells = puzzle.geometry().shape().cells();
        let cells = cells.filter(|&cell| is_black(cell) == black);
        let tiles = cells.map(|cell| Path::rect(board.square(cell).inset(0.06 * board.cell)));
        page.fill(tiles.collect(), colour);
    }
}

fn back(frame: &Frame) -> Option<Drawing> {
    let (mut page, area, style) = (frame.blank_page(), frame.area(2), frame.small);
    let lines = frame.ruler.wrap(&frame.design.imprint, style, area.width());
    let top =
        Some(area.bottom - lines.len() as f32 * style.leading()).filter(|&top| top >= area.top)?;
    for (index, line) in lines.into_iter().enumerate() {
        let baseline = top + index as f32 * style.leading() + 1.05 * style.size;
        page.text(line, Point::new(area.centre().x, baseline), Align::Centre, style);
    }
    Some(page)
}
