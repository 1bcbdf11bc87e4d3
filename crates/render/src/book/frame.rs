//! What all pages share: margins, sizes of type, the head and the foot.

use super::phrasebook::Phrasebook;
use super::printer::{SMALLEST_TYPE, THINNEST_LINE};
use super::{Design, Manuscript, Rank};
use crate::RenderError;
use crate::drawing::{
    Align, Colour, Drawing, MeasureText, Path, Pen, Point, Rect, Style, on_one_line,
};
use crate::fonts::Typesetter;

pub(super) const LARGE_PRINT: f32 = 16.0;
/// Keeps the ends of lines, and letters that overhang, out of the margins.
const CLEARANCE: f32 = 1.0;
/// From one dot of a rank to the next, beside text of size 1.
const DOT_SPACING: f32 = 0.62;

pub(super) struct Frame<'a> {
    pub(super) design: &'a Design,
    pub(super) words: Phrasebook<'a>,
    pub(super) ruler: &'a Typesetter<'a>,
    /// How many dots show a rank.
    dots: usize,
    margin: f32,
    gutter: f32,
    /// The size of running text, of which all spaces are multiples.
    pub(super) em: f32,
    /// For secondary text.
    pub(super) small: Style,
    /// The least size of any text.
    pub(super) smallest: f32,
}

impl<'a> Frame<'a> {
    pub(super) fn new(
        manuscript: &Manuscript<'a>,
        ruler: &'a Typesetter<'a>,
        margin: f32,
        gutter: f32,
    ) -> Result<Frame<'a>, RenderError> {
        let (design, words) = (manuscript.design, Phrasebook::new(manuscript.design));
        let dots =
            manuscript.entries.iter().map(|entry| entry.rank.scale_length()).fold(0, usize::max);
        let side = design.page.width.min(design.page.height);
        let em = (side / 44.0).clamp(8.5, 11.0_f32.max(side / 60.0));
        let (em, small, smallest) = match design.large_print {
            true => (em.max(LARGE_PRINT), Style::regular(LARGE_PRINT), LARGE_PRINT),
            false => (em, Style::muted(0.85 * em), SMALLEST_TYPE),
        };
        let frame = Frame { design, words, ruler, dots, margin, gutter, em, small, smallest };
        let body = frame.body(1);
        if body.width().min(body.height()) < 9.0 * em {
            let cause =
                "page: the margins leave too little of it; use a larger one, or narrower margins";
            return Err(RenderError::Layout(cause.to_owned()));
        }
        Ok(frame)
    }

    /// What lies within the margins of a page. Odd pages have the spine on their left.
    pub(super) fn area(&self, number: usize) -> Rect {
        let (page, margin) = (self.design.page, self.margin);
        let left = if number % 2 == 1 { self.gutter } else { margin };
        let (width, height) = (page.width - margin - self.gutter, page.height - 2.0 * margin);
        Rect::new(Point::new(left, margin), width, height).inset(CLEARANCE)
    }

    /// What lies between the head and the foot.
    pub(super) fn body(&self, number: usize) -> Rect {
        let area = self.area(number);
        let top = area.top + 1.4 * self.heading().size + self.em;
        Rect { top, bottom: area.bottom - 2.9 * self.small.size, ..area }
    }

    pub(super) fn blank_page(&self) -> Drawing {
        Drawing::new(self.design.page.width, self.design.page.height)
    }

    /// A page with its head and its number. The first of a part has a heading, and the others a
    /// running head.
    pub(super) fn page(
        &self,
        number: usize,
        part: &str,
        is_first: bool,
        rank: Option<Rank>,
    ) -> Drawing {
        let (mut page, area) = (self.blank_page(), self.area(number));
        let [(inner, inwards), (outer, outwards)] = self.edges(number);
        let (heading, strong) = (self.heading(), Style::bold(self.small.size));
        let (baseline, rule) = (area.top + heading.size, area.top + 1.4 * heading.size);
        let weight = if is_first {
            let end = Point::new(area.right, baseline);
            let dots = rank.map_or(0.0, |rank| self.dots(&mut page, rank, end, 0.8 * heading.size));
            let (part, style) = self.fit(part, heading, area.width() - dots - self.em);
            page.text(part, Point::new(area.left, baseline), Align::Left, style);
            0.2 * self.em
        } else {
            let (part, style) = self.fit(part, strong, area.width());
            let room = area.width() - self.ruler.width(&part, style) - 2.0 * self.em;
            let title = self.shorten(&on_one_line(&self.design.title), self.small, room);
            page.text(part, Point::new(outer, baseline), outwards, style);
            page.text(title, Point::new(inner, baseline), inwards, self.small);
            THINNEST_LINE
        };
        let [from, to] = [area.left + weight / 2.0, area.right - weight / 2.0];
        let line = Path::line(Point::new(from, rule), Point::new(to, rule));
        page.stroke(
            line,
            Pen::square(weight, if is_first { Colour::BLACK } else { Colour::HAIRLINE }),
        );
        page.text(number.to_string(), Point::new(outer, self.foot()), outwards, strong);
        page
    }

    /// Writes a remark at the foot of a page, across from its number.
    pub(super) fn footnote(&self, page: &mut Drawing, number: usize, text: &str) {
        let [(inner, inwards), _] = self.edges(number);
        let (text, style) = self.fit(text, self.small, self.area(number).width() - 3.5 * self.em);
        page.text(text, Point::new(inner, self.foot()), inwards, style);
    }

    /// A line that is made smaller to fit a width, and if that is not enough, shorter.
    pub(super) fn fit(&self, text: &str, style: Style, width: f32) -> (String, Style) {
        let text = on_one_line(text);
        let fitting = 0.999 * style.size * width / self.ruler.width(&text, style);
        let style = Style { size: fitting.min(style.size).max(self.smallest), ..style };
        (self.shorten(&text, style, width), style)
    }

    /// As much of a line as fits a width, with an ellipsis for the rest.
    pub(super) fn shorten(&self, text: &str, style: Style, width: f32) -> String {
        if self.ruler.width(text, style) <= width {
            return text.to_owned();
        }
        let room = width - self.ruler.width("…", style);
        let start = (room > style.size).then(|| self.ruler.wrap(text, style, room).swap_remove(0));
        start.map_or_else(String::new, |start| start + "…")
    }

    /// The style of running text.
    pub(super) fn text(&self) -> Style {
        Style::regular(1.05 * self.em)
    }

    /// The room that [`Frame::dots`] take beside text of a size.
    pub(super) fn dots_width(&self, size: f32) -> f32 {
        DOT_SPACING * size * self.dots as f32
    }

    /// Shows a rank as a row of dots that ends at `end`, beside text of a size. Returns their width.
    pub(super) fn dots(&self, drawing: &mut Drawing, rank: Rank, end: Point, size: f32) -> f32 {
        let radius = 0.23 * size;
        let dot = |number: usize| {
            let before = radius + (self.dots - number) as f32 * DOT_SPACING * size;
            Path::circle(end.moved(-before, -0.34 * size), radius)
        };
        drawing.fill((1..=rank.number()).map(dot).collect(), Colour::BLACK);
        drawing.fill((rank.number() + 1..=self.dots).map(dot).collect(), Colour::grey(205));
        self.dots_width(size)
    }

    fn heading(&self) -> Style {
        Style::bold(if self.design.large_print { 1.5 } else { 1.9 } * self.em)
    }

    fn foot(&self) -> f32 {
        self.area(1).bottom - 0.3 * self.small.size
    }

    /// The edge at the spine and the outer one, each with how text is set against it.
    fn edges(&self, number: usize) -> [(f32, Align); 2] {
        let area = self.area(number);
        let [left, right] = [(area.left, Align::Left), (area.right, Align::Right)];
        if number % 2 == 1 { [left, right] } else { [right, left] }
    }
}
