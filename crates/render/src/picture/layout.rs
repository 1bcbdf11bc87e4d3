//! Where the parts of a picture go: title, grid, legend, caption and rules, from the top down.

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{HouseKind, HouseName, Rules};
use clewdoku_logic::Notation;

use super::pattern::StepOverlay;
use super::print::{Measures, blacken};
use super::sign::BLUE;
use super::{Picture, legend, marks};
use crate::artwork::{Artwork, Finish};
use crate::board::Board;
use crate::drawing::{
    Align, Colour, Drawing, EstimatedWidths, MeasureText, Path, Pen, Point, Rect, Style,
};

/// The width that the row numbers take, and the height that the column numbers take.
const COORDINATES: Point = Point::new(20.0, 14.0);
/// The size of totals and tags, in a cell of side 1.
const SMALL_PRINT: f32 = 0.21;
/// The least size of a heading on paper, and of other text.
const SMALLEST_TYPE: [f32; 2] = [8.0, 7.0];
/// The part of a picture's width that an inset takes, and the gap beside it.
const INSET: [f32; 2] = [0.48, 0.04];
/// In a narrower space than this, in points, words would break. So an inset is no narrower, and the
/// text goes under it if less is left.
const NARROWEST_TEXT: f32 = 60.0;

impl Picture {
    pub(crate) fn draw(&self) -> Drawing {
        let geometry = self.puzzle.geometry();
        let keys = self.notation.map_or(0, |_| marks::keypad_columns(geometry.shape().size()));
        let inset = if self.has_coordinates { COORDINATES } else { Point::default() };
        let (glyphs, is_marked) = (Glyphs::of(geometry), self.notation.is_some());
        let finish = Finish { alphabet: self.alphabet, small_print: Some(SMALL_PRINT), is_marked };
        let artwork = Artwork::new(&glyphs, geometry.shape(), finish);
        // Pencil marks keep their size where the rules take the rim of each cell.
        let cell = if artwork.is_empty() {
            14.0 * keys.max(3) as f32 + 6.0
        } else {
            21.0 * keys.max(3) as f32 + 1.0
        };
        let Rect { left, top, right, bottom } = artwork.bounds;
        let before = Point::new((-left * cell).ceil(), (-top * cell).ceil());
        let [right, bottom] = [right, bottom].map(|end| (end * cell).ceil());
        let Measures { scale, margin, thin, thick } =
            self.print.measures(inset.x + before.x + right);
        let is_black = self.print.is_black;
        let mut board = Board {
            geometry,
            glyphs,
            artwork,
            alphabet: self.alphabet,
            has_colour: !is_black,
            origin: (inset + before).moved(margin, margin),
            cell,
            thin: Pen::square(thin, if is_black { Colour::BLACK } else { Colour::HAIRLINE }),
            thick,
            is_marked,
            smallest: 0.0,
        };
        let mut column = Rect::new(Point::new(inset.x + margin, margin), before.x + right, 0.0);
        let mut drawing = Drawing::new(column.right + margin, 0.0);

        board.origin.y += self.draw_heading(&mut drawing, column, scale);
        let pattern = StepOverlay::new(self, &board);
        self.draw_grid(&mut drawing, &board, &pattern);
        if self.has_coordinates {
            number_lines(&mut drawing, &board, &pattern, before);
        }

        let foot = board.origin.y + bottom;
        column.top = foot + 8.0;
        let symbol = |digit| self.alphabet.symbol(digit);
        column.top += legend::draw(&mut drawing, &pattern, self.notation, symbol, column);
        column.top = self.draw_foot(&mut drawing, &board, column, scale);
        drawing.height = match self.print.width {
            None => (column.top - 4.0).max(foot + 4.0).ceil() + 8.0,
            Some(_) if column.top > foot + 8.0 => column.top,
            Some(_) => foot + margin,
        };
        if is_black {
            blacken(&mut drawing);
        }
        if self.print.width.is_none() {
            return drawing;
        }
        let mut on_paper = Drawing::new(drawing.width * scale, drawing.height * scale);
        on_paper.insert(drawing, Point::default(), scale);
        on_paper
    }

    /// On paper, type goes by the picture's width, so that any two grids in a column have the same.
    fn type_scale(&self, column: Rect) -> f32 {
        const CLASSIC_WIDTH: f32 = 432.0;
        self.print.width.map_or(1.0, |_| column.width() / CLASSIC_WIDTH)
    }

    /// Draws the title and the stars from the top of `column`, and returns the height that they take.
    fn draw_heading(&self, drawing: &mut Drawing, mut column: Rect, scale: f32) -> f32 {
        let usual: f32 = if self.stars > 0 { 26.0 } else { 18.0 };
        let style = Style::bold((usual * self.type_scale(column)).max(SMALLEST_TYPE[0] / scale));
        let places = if self.stars > 0 { self.stars.max(5) } else { 0 };
        let pitch = (0.95 * style.size).min(0.5 * column.width() / f32::from(places.max(1)));
        column.right -= pitch * f32::from(places);
        for place in 0..places {
            let centre = Point::new(
                column.right + pitch * (f32::from(place) + 0.5),
                column.top + 0.72 * style.size,
            );
            let star = Path::star(centre, 0.42 * pitch);
            if place < self.stars {
                drawing.fill(star.clone(), Colour::BLACK);
            }
            drawing.stroke(star, Pen::round(0.05 * pitch, Colour::BLACK));
        }
        let height = paragraph(drawing, &self.title, style, column);
        let height = if places > 0 { height.max(style.leading().ceil()) } else { height };
        if height > 0.0 { height + 6.0 } else { 0.0 }
    }

    /// Draws the inset, the caption and the rules from the top of `column`, and returns where they end.
    fn draw_foot(&self, drawing: &mut Drawing, board: &Board, mut column: Rect, scale: f32) -> f32 {
        let (mut end, type_scale) = (column.top, self.type_scale(column));
        if let Some(inset) = &self.inset {
            let [width, gap] = INSET.map(|part| part * column.width());
            let width = width.max(NARROWEST_TEXT / scale).min(column.width());
            let small = Picture::clone(inset).for_print(self.print.for_inset(width * scale)).draw();
            column.top += 4.0;
            end = column.top + small.height / scale;
            drawing.insert(small, Point::new(column.right - width, column.top), 1.0 / scale);
            match (column.width() - width - gap) * scale < NARROWEST_TEXT {
                true => column.top = end + 4.0,
                false => column.right -= width + gap,
            }
        }
        let rules = self.puzzle.geometry().rules();
        let (unseen, sentences) = match self.explains_rules && !rules.constraints.is_empty() {
            true => (String::new(), sentences(rules)),
            false => (unseen_rules(board), String::new()),
        };
        let size = |usual: f32| (usual * type_scale).max(SMALLEST_TYPE[1] / scale);
        column.top += paragraph(drawing, &unseen, Style::muted(size(12.0)), column);
        column.top += paragraph(drawing, &self.caption, Style::regular(size(14.0)), column);
        column.top += paragraph(drawing, &sentences, Style::muted(size(12.0)), column);
        end.max(column.top)
    }

    fn draw_grid(&self, drawing: &mut Drawing, board: &Board, pattern: &StepOverlay) {
        let (shape, givens) = (board.geometry.shape(), self.puzzle.givens());
        board.ground(drawing);
        pattern.tint(drawing);
        board.rule(drawing, &self.placed);
        pattern.connect(drawing);
        board.write(drawing, &self.placed, |cell| match givens.get(cell) {
            _ if self.placed.get(cell).is_some_and(|digit| pattern.covers(cell, digit)) => None,
            Some(_) => Some(Style::bold(0.92 * board.digit_size())),
            None => Some(Style::regular(0.92 * board.digit_size()).coloured(BLUE)),
        });
        for cell in shape.cells().filter(|&cell| self.placed.get(cell).is_none()) {
            let Some(notation) = self.notation_in(cell) else { continue };
            let left = self.candidates[cell] & shape.digits();
            let written = if notation == Notation::Negative { shape.digits() - left } else { left };
            for digit in written.iter().filter(|&digit| !pattern.covers(cell, digit)) {
                let spot = marks::spot(board, cell, digit);
                marks::write(drawing, notation, spot, self.alphabet.symbol(digit));
            }
        }
        pattern.draw_signs(drawing);
    }
}

/// A paragraph for each kind of rule.
fn sentences(rules: &Rules) -> String {
    let sentences = rules.sentences();
    let paragraphs = sentences.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let text = Vec::from_iter(alike.iter().map(|(_, sentence)| sentence.as_str()));
        format!("{}: {}\n", alike[0].0.title(), text.join(" "))
    });
    paragraphs.collect()
}

/// Names the rules that the grid does not show.
fn unseen_rules(board: &Board) -> String {
    let unseen = board.glyphs.by_rule().iter().filter(|(_, glyphs)| glyphs.is_empty());
    let names = Vec::from_iter(unseen.map(|(rule, _)| rule.to_string())).join(", ");
    if names.is_empty() { names } else { format!("Further rules: {names}") }
}

/// Writes text from the top of `column`, and returns its height in whole points.
fn paragraph(drawing: &mut Drawing, text: &str, style: Style, column: Rect) -> f32 {
    let mut height = 0.0;
    for line in EstimatedWidths.wrap(text, style, column.width()) {
        let at = Point::new(column.left, column.top + height + 1.05 * style.size);
        drawing.text(line, at, Align::Left, style);
        height += style.leading();
    }
    height.ceil()
}

/// Names the rows and columns. Those that the step is about are bold. `clues` is the room that
/// outside clues take to the left of the grid and above it.
fn number_lines(drawing: &mut Drawing, board: &Board, pattern: &StepOverlay, clues: Point) {
    for index in 0..board.geometry.shape().size() {
        let style = |kind| {
            let mut houses = pattern.highlights.houses.iter();
            let is_named = houses.any(|&(house, _)| house == HouseName { kind, index });
            if is_named { Style::bold(12.0) } else { Style::muted(12.0) }
        };
        let (along, number) = ((index as f32 + 0.5) * board.cell, index + 1);
        let (beside, above) = (
            board.origin.moved(-7.0 - clues.x, along + 4.3),
            board.origin.moved(along, -8.0 - clues.y),
        );
        drawing.text(format!("r{number}"), beside, Align::Right, style(HouseKind::Row));
        drawing.text(format!("c{number}"), above, Align::Centre, style(HouseKind::Column));
    }
}
