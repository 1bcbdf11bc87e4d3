//! Pages of text: blocks that fill one column after another, and never split.

use unicode_bidi::{Direction, get_base_direction};

use super::frame::Frame;
use crate::drawing::{Align, Drawing, MeasureText, Point, Rect, Style};

const HEADING: &str = "# ";
const ITEM: &str = "- ";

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

    pub(super) fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// Starts a new column unless this much is left of the last.
    pub(super) fn keep(&mut self, height: f32) {
        if height > self.room() {
            self.used = self.height;
        }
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
        // A short paragraph stays in one column, and a long one leaves no line alone at the foot.
        let is_short = lines.len() <= if number.is_empty() { 4 } else { 10 };
        self.keep(if is_short { lines.len() } else { 2 } as f32 * style.leading());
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

    /// Adds a heading, in a column that also has room for so much of what follows.
    pub(super) fn heading(&mut self, frame: &Frame, text: &str, following: f32) {
        let style = Style::bold(1.15 * frame.em);
        self.skip(0.7 * frame.em);
        self.keep(style.leading() + 0.15 * frame.em + following);
        self.paragraph(frame, text, style);
        self.skip(0.15 * frame.em);
    }

    /// Adds a paragraph of running text, and the space after it.
    pub(super) fn text(&mut self, frame: &Frame, text: &str) {
        self.paragraph(frame, text, frame.text());
        self.skip(0.6 * frame.em);
    }

    /// Adds a publisher's text, which is written as [`TextPage::body`](super::TextPage::body) says.
    pub(super) fn markup(&mut self, frame: &Frame, text: &str) {
        for block in blocks(text) {
            if let Some(heading) = block.strip_prefix(HEADING) {
                self.heading(frame, heading, 3.0 * frame.text().leading());
            } else if let Some(item) = block.strip_prefix(ITEM) {
                self.numbered(frame, item, frame.text(), 1.7 * frame.em, "•");
                self.skip(0.4 * frame.em);
            } else {
                self.text(frame, &block);
            }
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

/// The headings, items and paragraphs of a publisher's text, each with its lines joined.
fn blocks(text: &str) -> Vec<String> {
    let (mut blocks, mut is_open) = (Vec::<String>::new(), false);
    for line in text.lines().map(str::trim) {
        let starts_block = line.starts_with(HEADING) || line.starts_with(ITEM);
        match blocks.last_mut().filter(|_| is_open && !starts_block) {
            _ if line.is_empty() => {}
            Some(block) => {
                let is_broken = block.ends_with('\\');
                block.truncate(block.len() - usize::from(is_broken));
                block.extend([if is_broken { "\n" } else { " " }, line]);
            }
            None => blocks.push(line.to_owned()),
        }
        is_open = !line.is_empty() && !line.starts_with(HEADING);
    }
    blocks
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_join_until_an_empty_one_a_heading_or_an_item() {
        let text = "# Hello\nOne\r\n  two.\n\n\nThree\\\nfour\n- a\n  b\n- c\n#1";
        assert_eq!(super::blocks(text), ["# Hello", "One two.", "Three\nfour", "- a b", "- c #1"]);
    }
}
