//! The glyphs of a grid's rules as figures, laid out once for pictures, books and the web page.
//!
//! The unit is a cell's side, and the origin is the grid's top left corner.

mod cages;
mod lines;
mod marks;
mod outside;
mod paint;

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{Cell, Shape};
use clewdoku_formats::Alphabet;

use crate::drawing::{EstimatedWidths, MeasureText, Path, Point, Rect, Style};
pub(crate) use paint::Paint;

/// The size of the numbers outside the grid.
const CLUE_SIZE: f32 = 0.48;
/// The width of outlines.
const FINE: f32 = 0.022;

pub(crate) enum Figure {
    Fill(Path, Paint),
    /// Its ends and corners are round.
    Stroke {
        path: Path,
        width: f32,
        dashes: Option<[f32; 2]>,
        paint: Paint,
    },
    Text {
        text: String,
        centre: Point,
        size: f32,
        paint: Paint,
    },
}

/// All that rules add to a grid, but for the walls, shades and diagonals that are part of it.
pub(crate) struct Artwork {
    /// What lies under the grid's lines.
    pub(crate) under: Vec<Figure>,
    /// What lies over them.
    pub(crate) over: Vec<Figure>,
    /// The grid with the clues around it.
    pub(crate) bounds: Rect,
    /// The part of any cell that cages, dots and small print leave free.
    pub(crate) free: Rect,
}

/// How a medium wants its artwork.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub(crate) alphabet: Alphabet,
    /// The size of totals, tags and other small print. `None` leaves it out.
    pub(crate) small_print: Option<f32>,
    /// Whether pencil marks will be written over it.
    pub(crate) is_marked: bool,
}

impl Artwork {
    pub(crate) fn new(glyphs: &Glyphs, shape: Shape, finish: Finish) -> Artwork {
        let side = shape.size() as f32;
        let bounds = Rect::new(Point::default(), side, side);
        let mut canvas = Canvas { shape, finish, bounds, figures: Vec::new(), taken: Vec::new() };
        let all = Vec::from_iter(glyphs.iter());
        lines::draw(&mut canvas, &all);
        let under = std::mem::take(&mut canvas.figures);
        // What has only one place comes first, and the rest keeps out of its way.
        let labels = cages::outline(&mut canvas, &all);
        marks::on_edges(&mut canvas, &all);
        marks::on_corners(&mut canvas, &all);
        cages::label(&mut canvas, &labels);
        cages::note(&mut canvas, &all);
        lines::tag(&mut canvas, &all);
        outside::draw(&mut canvas, &all);
        let top = 0.055 + 0.85 * finish.small_print.unwrap_or(0.1);
        let free = Rect { left: 0.16, top, right: 0.84, bottom: 0.88 };
        Artwork { under, over: canvas.figures, bounds: canvas.bounds, free }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.under.is_empty() && self.over.is_empty()
    }

    /// The size of its smallest text, if it has any.
    #[cfg(feature = "pdf")]
    pub(crate) fn smallest_text(&self) -> Option<f32> {
        let sizes = self.over.iter().filter_map(|figure| match figure {
            Figure::Text { size, .. } => Some(*size),
            Figure::Fill(..) | Figure::Stroke { .. } => None,
        });
        sizes.reduce(f32::min)
    }
}

/// An artwork while it is made.
struct Canvas {
    shape: Shape,
    finish: Finish,
    bounds: Rect,
    figures: Vec<Figure>,
    /// Where there is a mark or text, which nothing else may cover.
    taken: Vec<Rect>,
}

impl Canvas {
    fn centre(&self, cell: Cell) -> Point {
        let at = self.shape.coordinates(cell);
        Point::new(at.column as f32 + 0.5, at.row as f32 + 0.5)
    }

    fn fill(&mut self, path: Path, paint: Paint) {
        self.figures.push(Figure::Fill(path, paint));
    }

    fn stroke(&mut self, path: Path, width: f32, paint: Paint) {
        self.dash(path, width, None, paint);
    }

    fn dash(&mut self, path: Path, width: f32, dashes: Option<[f32; 2]>, paint: Paint) {
        if !path.0.is_empty() {
            self.figures.push(Figure::Stroke { path, width, dashes, paint });
        }
    }

    fn outlined(&mut self, path: Path, inside: Paint, edge: Paint) {
        self.fill(path.clone(), inside);
        self.stroke(path, FINE, edge);
    }

    fn text(&mut self, text: &str, centre: Point, size: f32, paint: Paint) {
        self.figures.push(Figure::Text { text: text.to_owned(), centre, size, paint });
    }

    /// Takes the first of some places that is free, or else the first of all.
    fn take(&mut self, mut places: impl Iterator<Item = Rect> + Clone) -> Option<Rect> {
        let is_free = |place: &Rect| self.taken.iter().all(|other| !other.meets(*place));
        let place = places.clone().find(is_free).or_else(|| places.next());
        self.taken.extend(place);
        place
    }
}

/// The room that small print takes around a point.
fn text_box(text: &str, size: f32, centre: Point) -> Rect {
    let (width, height) =
        (EstimatedWidths.width(text, Style::regular(size)) + 0.1 * size, 0.92 * size);
    Rect::new(centre.moved(-width / 2.0, -height / 2.0), width, height)
}

/// An open arrowhead at `tip`, which reaches `back` against its `direction` and as far to each side.
fn arrowhead(tip: Point, direction: Point, back: f32) -> Path {
    let (neck, barb) = (tip - direction * back, direction.turned() * (0.8 * back));
    Path::through([neck + barb, tip, neck - barb])
}
