//! Where the parts of a picture go: title, grid, legend, caption and rules, from the top down.

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{HouseKind, HouseName, Rules};
use clewdoku_logic::Notation;

use super::pattern::StepOverlay;
use super::sign::BLUE;
use super::{Picture, legend, marks};
use crate::artwork::{Artwork, Finish};
use crate::board::Board;
use crate::drawing::{
    Align, Colour, Drawing, EstimatedWidths, MeasureText, Pen, Point, Rect, Style,
};

/// The half puts lines of odd width on whole pixels.
const MARGIN: f32 = 12.5;
/// The width that the row numbers take, and the height that the column numbers take.
const COORDINATES: Point = Point::new(20.0, 14.0);
/// The size of totals and tags, in a cell of side 1.
const SMALL_PRINT: f32 = 0.21;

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
        let mut board = Board {
            geometry,
            glyphs,
            artwork,
            alphabet: self.alphabet,
            has_colour: true,
            origin: (inset + before).moved(MARGIN, MARGIN),
            cell,
            thin: Pen::square(1.0, Colour::HAIRLINE),
            thick: 3.0,
            is_marked,
            smallest: 0.0,
        };
        let mut column = Rect::new(Point::new(inset.x + MARGIN, MARGIN), before.x + right, 0.0);
        let mut drawing = Drawing::new(column.right + MARGIN, 0.0);

        let heading = paragraph(&mut drawing, &self.title, Style::bold(18.0), column);
        board.origin.y += if self.title.is_empty() { 0.0 } else { heading + 6.0 };
        let pattern = StepOverlay::new(self, &board);
        self.draw_grid(&mut drawing, &board, &pattern);
        if self.has_coordinates {
            number_lines(&mut drawing, &board, &pattern, before);
        }

        let foot = board.origin.y + bottom;
        column.top = foot + 8.0;
        let symbol = |digit| self.alphabet.symbol(digit);
        column.top += legend::draw(&mut drawing, &pattern, self.notation, symbol, column);
        let is_explained = self.explains_rules && !geometry.rules().constraints.is_empty();
        let (unseen, sentences) = match is_explained {
            true => (String::new(), sentences(geometry.rules())),
            false => (unseen_rules(&board), String::new()),
        };
        column.top += paragraph(&mut drawing, &unseen, Style::muted(12.0), column);
        column.top += paragraph(&mut drawing, &self.caption, Style::regular(14.0), column);
        column.top += paragraph(&mut drawing, &sentences, Style::muted(12.0), column);
        drawing.height = (column.top - 4.0).max(foot + 4.0).ceil() + 8.0;
        drawing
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
