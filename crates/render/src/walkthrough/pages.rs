//! A walkthrough on paper.

use super::{Figure, Part, Walkthrough};
use crate::drawing::{Align, Colour, Drawing, MeasureText, Path, Pen, Point, Rect, Style};
use crate::fonts::Typesetter;
use crate::pdf::{Document, Metadata};
use crate::{Fonts, PageSize, RenderError};

const TITLE: Style = Style::bold(20.0);
const HEADING: Style = Style::bold(12.5);
const BODY: Style = Style::regular(9.5);
const DETAIL: Style = Style::muted(8.5);
const GAP: f32 = 12.0;
/// Pictures are made for a screen. At this scale their marks are still nearly 7 points.
const SCALE: f32 = 0.6;
/// On a narrow page a picture shrinks this far to have its text beside it, so that two fit a page.
const LEAST_SCALE: f32 = 0.46;
/// Text that would have less room beside its picture goes below it.
const LEAST_COLUMN: f32 = 115.0;

pub(super) fn write(
    walkthrough: &Walkthrough,
    size: PageSize,
    fonts: &Fonts,
) -> Result<Vec<u8>, RenderError> {
    let typesetter = Typesetter::new(fonts);
    let area = Rect::new(Point::default(), size.width, size.height);
    let area = area.inset(0.08 * size.width.min(size.height));
    let area = Rect { bottom: area.bottom - GAP, ..area };
    let mut flow = PageFlow {
        typesetter: &typesetter,
        document: Document::new(&typesetter),
        page: Drawing::new(size.width, size.height),
        area,
        top: area.top,
    };
    flow.paragraph(&walkthrough.title, TITLE, area.left)?;
    for part in walkthrough.parts() {
        match part {
            Part::Figure(figure) => flow.figure(*figure)?,
            Part::Singles(steps) => flow.singles(&steps)?,
        }
    }
    flow.turn_page()?;
    flow.document.finish(&Metadata {
        title: &walkthrough.title,
        language: "en",
        ..Metadata::default()
    })
}

/// Fills pages from the top down.
struct PageFlow<'a> {
    typesetter: &'a Typesetter<'a>,
    document: Document<'a>,
    page: Drawing,
    area: Rect,
    /// Where the next thing goes.
    top: f32,
}

/// A picture that text flows around.
#[derive(Clone, Copy)]
struct Float {
    /// Where the text beside it starts.
    right: f32,
    foot: f32,
    page: usize,
}

impl PageFlow<'_> {
    fn figure(
        &mut self,
        Figure { heading, picture, text, details }: Figure,
    ) -> Result<(), RenderError> {
        let (picture, area) = (picture.draw(), self.area);
        let scale_beside = (area.width() - GAP - LEAST_COLUMN) / picture.width;
        let is_beside = scale_beside >= LEAST_SCALE;
        let widest = if is_beside { scale_beside } else { area.width() / picture.width };
        let scale = SCALE.min(widest).min(0.85 * area.height() / picture.height);
        let (width, height) = (scale * picture.width, scale * picture.height);
        let left = if is_beside { area.left + width + GAP } else { area.left };
        let lead =
            self.height(&heading, HEADING, left) + self.height(&text, BODY, left) + 2.0 * GAP;
        let below = match is_beside {
            true => (lead - height).max(0.0) * (area.right - left) / area.width(),
            false => lead,
        };

        self.make_room(2.0 * GAP + height + below)?;
        self.separate();
        self.document.bookmark(heading.clone());
        self.page.insert(picture, Point::new(area.left, self.top), scale);
        let (foot, page) = (self.top + height, self.document.page_count());
        let float = Float { right: left, foot, page };
        self.top = if is_beside { self.top + GAP } else { foot };
        self.paragraph(&heading, HEADING, left)?;
        for paragraph in text.lines() {
            self.top += GAP / 3.0;
            self.around(float, paragraph, BODY, 0.0)?;
        }
        self.top += GAP / 3.0;
        for (depth, line) in details {
            self.around(float, &line, DETAIL, 3.0 * depth as f32)?;
        }
        if self.document.page_count() == page {
            self.top = self.top.max(foot);
        }
        Ok(())
    }

    /// Lists them in as many columns as there is room for, each as long as the next.
    fn singles(&mut self, steps: &[(usize, String)]) -> Result<(), RenderError> {
        const NUMBERS: f32 = 26.0;
        let columns = ((self.area.width() / 230.0) as usize).max(1);
        let width = self.area.width() / columns as f32;
        let wrap = |(_, text): &(_, String)| self.typesetter.wrap(text, BODY, width - NUMBERS);
        let texts = Vec::from_iter(steps.iter().map(wrap));
        let mut lines_left: usize = texts.iter().map(Vec::len).sum();
        let mut steps = steps.iter().map(|(number, _)| number).zip(texts).peekable();
        self.make_room(2.0 * GAP + 2.0 * BODY.leading())?;
        self.separate();
        while steps.peek().is_some() {
            let (top, share) = (self.top, lines_left.div_ceil(columns));
            let room = ((self.area.bottom - top) / BODY.leading()) as usize;
            for column in 0..columns {
                let (left, mut used) = (self.area.left + column as f32 * width, 0);
                while let Some((number, lines)) = steps.next_if(|(_, lines)| {
                    used < share
                        && (used + lines.len() <= room || (used == 0 && top == self.area.top))
                }) {
                    let at = |x, line| {
                        Point::new(left + x, top + BODY.size + line as f32 * BODY.leading())
                    };
                    let style = BODY.coloured(Colour::MUTED);
                    self.page.text(
                        format!("{number}."),
                        at(NUMBERS - 5.0, used),
                        Align::Right,
                        style,
                    );
                    for line in lines {
                        self.page.text(line, at(NUMBERS, used), Align::Left, BODY);
                        used += 1;
                    }
                }
                lines_left -= used;
                self.top = self.top.max(top + used as f32 * BODY.leading());
            }
            if steps.peek().is_some() {
                self.turn_page()?;
            }
        }
        Ok(())
    }

    /// A paragraph that takes the whole width once it has passed its picture.
    fn around(
        &mut self,
        float: Float,
        text: &str,
        style: Style,
        indent: f32,
    ) -> Result<(), RenderError> {
        let Rect { left, right, .. } = self.area;
        let [beside, below] = [float.right, left].map(|x| x + indent.min((right - x) / 2.0));
        let mut rest = text;
        for line in self.typesetter.wrap(text, style, right - beside) {
            if self.top > float.foot || self.document.page_count() > float.page {
                return self.paragraph(rest.trim_start(), style, below);
            }
            rest = line
                .split_whitespace()
                .fold(rest, |rest, word| rest.split_once(word).map_or(rest, |(_, after)| after));
            self.line(line, style, beside)?;
        }
        Ok(())
    }

    fn paragraph(&mut self, text: &str, style: Style, left: f32) -> Result<(), RenderError> {
        let lines = self.typesetter.wrap(text, style, self.area.right - left);
        lines.into_iter().try_for_each(|line| self.line(line, style, left))
    }

    fn line(&mut self, line: String, style: Style, left: f32) -> Result<(), RenderError> {
        self.make_room(style.leading())?;
        self.page.text(line, Point::new(left, self.top + style.size), Align::Left, style);
        self.top += style.leading();
        Ok(())
    }

    fn height(&self, text: &str, style: Style, left: f32) -> f32 {
        self.typesetter.wrap(text, style, self.area.right - left).len() as f32 * style.leading()
    }

    /// Rules off what came before on this page.
    fn separate(&mut self) {
        if self.top > self.area.top {
            let [from, to] =
                [self.area.left, self.area.right].map(|x| Point::new(x, self.top + GAP * 0.75));
            self.page.stroke(Path::line(from, to), Pen::square(0.75, Colour::grey(200)));
            self.top += 1.5 * GAP;
        }
    }

    fn make_room(&mut self, height: f32) -> Result<(), RenderError> {
        let fits = self.top + height <= self.area.bottom || self.top == self.area.top;
        if fits { Ok(()) } else { self.turn_page() }
    }

    fn turn_page(&mut self) -> Result<(), RenderError> {
        let foot = Point::new(self.area.centre().x, self.area.bottom + 1.5 * GAP);
        let number = self.document.page_count() + 1;
        self.page.text(number.to_string(), foot, Align::Centre, DETAIL);
        self.document.add(&self.page)?;
        self.page.items.clear();
        self.top = self.area.top;
        Ok(())
    }
}
