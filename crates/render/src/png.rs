//! A drawing as PNG.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::RenderError;
use crate::drawing::{Colour, Drawing, Item, Path, Pen, Segment, Text};
use crate::fonts::Typesetter;
use crate::paper::INCH;

const LEAST_WIDTH: u32 = 16;
/// A pixel takes four bytes.
const MOST_PIXELS: u64 = 64_000_000;

/// The pixels of a file.
pub(crate) struct Raster {
    /// By default as the resolution has it, or else two for each point.
    pub(crate) width: Option<u32>,
    /// To an inch. With it, the file states its size on paper.
    pub(crate) dpi: Option<u32>,
    /// Whether the drawing has only greys, and the file is to have no colours either.
    pub(crate) is_grey: bool,
}

pub(crate) fn write(
    drawing: &Drawing,
    raster: &Raster,
    typesetter: &Typesetter,
) -> Result<Vec<u8>, RenderError> {
    let by_dpi = raster.dpi.map(|dpi| (drawing.width / INCH * dpi as f32).round() as u32);
    let width = raster.width.or(by_dpi).unwrap_or((2.0 * drawing.width) as u32);
    let scale = width as f32 / drawing.width;
    let height = (drawing.height * scale).round() as u32;
    let is_allowed = width >= LEAST_WIDTH && u64::from(width) * u64::from(height) <= MOST_PIXELS;
    let Some(pixmap) = is_allowed.then(|| Pixmap::new(width, height)).flatten() else {
        let most = (MOST_PIXELS as f32 * drawing.width / drawing.height).sqrt() as u32 / 10 * 10;
        let cause = format!("this picture can be {LEAST_WIDTH} to {most} pixels wide, not {width}");
        return Err(RenderError::Layout(cause));
    };
    let mut canvas = Canvas { pixmap, view: Transform::from_scale(scale, scale) };
    canvas.pixmap.fill(tiny_skia::Color::WHITE);
    for item in &drawing.items {
        match item {
            Item::Fill(path, colour) => canvas.fill(trace(path), *colour, canvas.view),
            Item::Stroke(path, pen) => canvas.stroke(trace(path), pen),
            Item::Text(text) => canvas.text(text, typesetter)?,
        }
    }
    encode(canvas.pixmap, raster).map_err(|error| RenderError::Layout(error.to_string()))
}

fn encode(pixmap: Pixmap, raster: &Raster) -> Result<Vec<u8>, png::EncodingError> {
    const INCHES_IN_A_METRE: f64 = 1000.0 / 25.4;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_pixel_dims(raster.dpi.map(|dpi| {
        let pixels = (f64::from(dpi) * INCHES_IN_A_METRE).round() as u32;
        png::PixelDimensions { xppu: pixels, yppu: pixels, unit: png::Unit::Meter }
    }));
    // Every pixel is opaque, so its colour is not premultiplied.
    let (colours, pixels) = match raster.is_grey {
        true => (png::ColorType::Grayscale, pixmap.pixels().iter().map(|it| it.green()).collect()),
        false => (png::ColorType::Rgba, pixmap.take()),
    };
    encoder.set_color(colours);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

struct Canvas {
    pixmap: Pixmap,
    /// From points to pixels.
    view: Transform,
}

impl Canvas {
    fn fill(&mut self, path: PathBuilder, colour: Colour, view: Transform) {
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, view, None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, pen: &Pen) {
        let stroke = Stroke {
            width: pen.width,
            line_cap: if pen.is_round { LineCap::Round } else { LineCap::Square },
            line_join: if pen.is_round { LineJoin::Round } else { LineJoin::Miter },
            dash: pen.dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0)),
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint(pen.colour), &stroke, self.view, None);
        }
    }

    fn text(&mut self, text: &Text, typesetter: &Typesetter) -> Result<(), RenderError> {
        let (line, start) = typesetter.set(text)?;
        for glyph in &line.glyphs {
            let (font, mut outline) = (&typesetter.fonts[glyph.font], Outline(PathBuilder::new()));
            font.face.outline_glyph(GlyphId(glyph.id), &mut outline);
            let (at, scale) = (start + glyph.at * text.style.size, font.ems(1) * text.style.size);
            let view = self.view.pre_translate(at.x, at.y).pre_scale(scale, -scale);
            self.fill(outline.0, text.style.colour, view);
        }
        Ok(())
    }
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn trace(path: &Path) -> PathBuilder {
    let mut traced = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => traced.move_to(to.x, to.y),
            Segment::Line(to) => traced.line_to(to.x, to.y),
            Segment::Curve([a, b, to]) => traced.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => traced.close(),
        }
    }
    traced
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
