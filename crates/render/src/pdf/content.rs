//! A drawing as a page's operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::font_name;
use super::subset::{Subset, advance};
use crate::RenderError;
use crate::drawing::{Colour, Drawing, Item, Path, Pen, Point, Segment, Text, rounded};
use crate::fonts::{Glyph, Line, Typesetter};

pub(super) fn write(
    drawing: &Drawing,
    typesetter: &Typesetter,
    subsets: &mut [Subset],
) -> Result<Vec<u8>, RenderError> {
    let mut page = Page {
        content: Content::new(),
        height: drawing.height,
        typesetter,
        subsets,
        fill: Colour::BLACK,
        font: None,
    };
    let is_text = |item: &Item| matches!(item, Item::Text(_));
    for items in drawing.items.chunk_by(|a, b| is_text(a) == is_text(b)) {
        if is_text(&items[0]) {
            page.content.begin_text();
        }
        for item in items {
            match item {
                Item::Fill(path, colour) => page.fill(path, *colour),
                Item::Stroke(path, pen) => page.stroke(path, pen),
                Item::Text(text) => page.text(text)?,
            }
        }
        if is_text(&items[0]) {
            page.content.end_text();
        }
    }
    Ok(page.content.finish().into_vec())
}

struct Page<'a> {
    content: Content,
    height: f32,
    typesetter: &'a Typesetter<'a>,
    subsets: &'a mut [Subset],
    /// The colour, font and size that are in force.
    fill: Colour,
    font: Option<(usize, f32)>,
}

impl Page<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.choose_fill(colour);
        self.trace(path);
        self.content.fill_nonzero();
    }

    fn stroke(&mut self, path: &Path, pen: &Pen) {
        match Ink::of(pen.colour) {
            Ink::Grey(grey) => self.content.set_stroke_gray(grey),
            Ink::Rgb([red, green, blue]) => self.content.set_stroke_rgb(red, green, blue),
        };
        let (cap, join) = match pen.is_round {
            true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        };
        self.content.set_line_width(rounded(pen.width)).set_line_cap(cap).set_line_join(join);
        self.content.set_dash_pattern(pen.dashes.into_iter().flatten().map(rounded), 0.0);
        self.trace(path);
        self.content.stroke();
    }

    fn text(&mut self, text: &Text) -> Result<(), RenderError> {
        let (line, start) = self.typesetter.set(text)?;
        self.choose_fill(text.style.colour);
        // Where glyphs share characters, they alone cannot tell a reader what to copy or search.
        let shares_characters = shares_characters(&line);
        if shares_characters {
            let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&text.text));
        }
        for glyphs in line.glyphs.chunk_by(|a, b| a.font == b.font && a.at.y == b.at.y) {
            let (font, size) = (glyphs[0].font, rounded(text.style.size));
            if self.font.replace((font, size)) != Some((font, size)) {
                self.content.set_font(Name(font_name(font).as_bytes()), size);
            }
            let [x, y] = self.place(start + glyphs[0].at * size);
            self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
            self.show(glyphs, (!shares_characters).then_some(&text.text));
        }
        if shares_characters {
            self.content.end_marked_content();
        }
        Ok(())
    }

    /// Shows glyphs of one font and height, each where the typesetter put it.
    fn show(&mut self, glyphs: &[Glyph], source: Option<&str>) {
        let (font, subset) =
            (&self.typesetter.fonts[glyphs[0].font], &mut self.subsets[glyphs[0].font]);
        let mut shown = self.content.show_positioned();
        let (mut items, mut codes, mut pen) = (shown.items(), Vec::new(), glyphs[0].at.x);
        for glyph in glyphs {
            let kerning = (1000.0 * (pen - glyph.at.x)).round();
            if kerning != 0.0 {
                items.show(Str(&std::mem::take(&mut codes))).adjust(kerning);
            }
            let meaning = source.map(|text| &text[glyph.source.clone()]);
            codes.extend(subset.code(glyph.id, meaning).to_be_bytes());
            pen = glyph.at.x + advance(font, glyph.id);
        }
        items.show(Str(&codes));
    }

    fn choose_fill(&mut self, colour: Colour) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            match Ink::of(colour) {
                Ink::Grey(grey) => self.content.set_fill_gray(grey),
                Ink::Rgb([red, green, blue]) => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn trace(&mut self, path: &Path) {
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => {
                    let [x, y] = self.place(to);
                    self.content.move_to(x, y)
                }
                Segment::Line(to) => {
                    let [x, y] = self.place(to);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [[x1, y1], [x2, y2], [x, y]] = points.map(|point| self.place(point));
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }

    /// In PDF, `y` grows upwards.
    fn place(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(rounded)
    }
}

fn shares_characters(line: &Line) -> bool {
    line.glyphs.windows(2).any(|pair| pair[0].source == pair[1].source)
}

/// A grey is written as such, so that a press prints it with black ink alone.
enum Ink {
    Grey(f32),
    Rgb([f32; 3]),
}

impl Ink {
    fn of(Colour(parts): Colour) -> Ink {
        if parts == [parts[0]; 3] {
            return Ink::Grey(rounded(f32::from(parts[0]) / 255.0));
        }
        // Three decimals keep each of the 256 values, and so a publisher's own colour.
        Ink::Rgb(parts.map(|part| (f32::from(part) / 0.255).round() / 1000.0))
    }
}
