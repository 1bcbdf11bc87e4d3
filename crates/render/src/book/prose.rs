//! Pages of text: blocks that fill one column after another, and never split.

use unicode_bidi::{Direction, get_base_direction};

use super::frame::Frame;
use crate::drawing::{Align, Drawing, MeasureText, Point, Rect, Style};

pub(super) struct TextColumns {
    /// The width of a column.
    pub(super) width: f32,
    height: f32,
    gap: f32,
    per_page: usize,
    /// Each block with how far down it starts.
    columns: Vec<Vec<(f32, Drawing)>>,
    /// How much of the last column is taken.
    used: f32,
}

impl TextColumns {
    /// No text yet, in so many columns a page.
    pub(super) fn new(frame: &Frame, per_page: usize) -> TextColumns {
        let (body, gap) = (frame.body(1), 2.0 * frame.em);
        let width = (body.width() + gap) / per_page as f32 - gap;
        TextColumns { width, height: body.height(), gap, per_page, columns: Vec::new(), used: 0.0 }
    }

    pub(super) fn page_count(&self) -> usize {
        self.columns.len().div_ceil(self.per_page)
    }

    /// The height that is left in the last column.
    pub(super) fn room(&self) -> f32 {
        self.height - self.used
    }

    pub(super) fn skip(&mut self, height: f32) {
        self.used += height;
    }

    pub(super) fn push(&mut self, block: Drawing) {
        let height = block.height;
        match self.columns.last_mut() {
            Some(column) if self.used + height <= self.height => column.push((self.used, block)),
            _ => {
                self.columns.push(vec![(0.0, block)]);
                self.used = 0.0;
            }
        }
        self.used += height;
    }

    /// Adds text, whose lines are blocks.
    pub(super) fn paragraph(&mut self, frame: &Frame, text: &str, style: Style) {
        self.numbered(frame, text, style, 0.0, "");
    }

    /// The same, with a number in the indent of its first line.
    pub(super) fn numbered(
        &mut self,
        frame: &Frame,
        text: &str,
        style: Style,
        indent: f32,
        number: &str,
    ) {
        let lines = frame.ruler.wrap(text, style, self.width - indent);
        // A short paragraph stays in one column.
        let height = lines.len() as f32 * style.leading();
        if lines.len() <= 3 && height > self.room() {
            self.used = self.height;
        }
        let (x, align) = match get_base_direction(text) {
            Direction::Rtl => (self.width, Align::Right),
            _ => (indent, Align::Left),
        };
        for (index, line) in lines.into_iter().enumerate() {
            let mut block = Drawing::new(self.width, style.leading());
            if index == 0 {
                let at = Point::new(indent - 0.8 * style.size, 1.05 * style.size);
                block.text(number.to_owned(), at, Align::Right, Style::bold(style.size));
            }
            block.text(line, Point::new(x, 1.05 * style.size), align, style);
            self.push(block);
        }
    }

    pub(super) fn draw(&self, index: usize, page: &mut Drawing, body: Rect) {
        let columns = self.columns.iter().skip(index * self.per_page).take(self.per_page);
        for (place, column) in columns.enumerate() {
            let left = body.left + place as f32 * (self.width + self.gap);
            for (down, block) in column {
                page.insert(block.clone(), Point::new(left, body.top + down), 1.0);
            }
        }
    }
}
