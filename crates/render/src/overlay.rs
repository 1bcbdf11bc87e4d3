//! A grid's rules as SVG paths and text, for a page that draws its own cells and digits.

use std::fmt::Write;

use clewdoku_core::rules::glyph::{Glyph, Glyphs};
use clewdoku_core::{Cell, Geometry};
use clewdoku_formats::Alphabet;

use crate::artwork::{Artwork, Figure, Finish, Paint};
use crate::drawing::{Path, Point, Rect, Segment};
use crate::edges;

/// Lengths are thousandths of a cell's side, from the grid's top left corner.
pub struct Overlay {
    /// The room that clues take to the left of the grid, above it, to its right and below it.
    pub margins: [i32; 4],
    /// The left, top, right and bottom of the part of a cell that is free for pencil marks, unless
    /// all of it is.
    pub pad: Option<[i32; 4]>,
    /// The path of the heavy lines.
    pub walls: String,
    /// The path of the diagonals that are houses.
    pub diagonals: String,
    /// Tints on whole cells, through which the cell's own colour should show.
    pub shades: Vec<OverlayItem>,
    /// What lies under the grid's lines.
    pub under: Vec<OverlayItem>,
    /// What lies over them.
    pub over: Vec<OverlayItem>,
}

/// A path that is filled or stroked, or some text.
#[derive(Default)]
pub struct OverlayItem {
    /// Empty for text.
    pub path: String,
    /// Empty for a path.
    pub text: String,
    /// The middle of the text.
    pub at: [i32; 2],
    /// The size of the text, or the width of a round pen. A path of size 0 is filled.
    pub size: i32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[i32; 2]>,
    /// `paper`, `ink`, `white`, `black`, or a hue.
    pub colour: &'static str,
    /// So many hundredths of the colour are mixed with the paper.
    pub strength: u8,
}

impl Overlay {
    /// That of a geometry, whose digits have these symbols.
    pub fn new(geometry: &Geometry, alphabet: Alphabet) -> Overlay {
        let (glyphs, shape) = (Glyphs::of(geometry), geometry.shape());
        let finish = Finish { alphabet, small_print: Some(0.24), is_marked: true };
        let Artwork { under, over, bounds, free } = Artwork::new(&glyphs, shape, finish);
        let square = |&cell: &Cell| {
            let at = shape.coordinates(cell);
            Rect::new(Point::new(at.column as f32, at.row as f32), 1.0, 1.0)
        };
        let (side, regions) = (shape.size() as f32, glyphs.regions());
        let (mut shades, mut diagonals) = (Vec::new(), String::new());
        for glyph in glyphs.iter() {
            if let Glyph::Shade(cells, hue) = glyph {
                let path = cells.iter().map(square).map(Path::rect).collect();
                shades.push(item(Figure::Fill(path, Paint::shade(*hue))));
            } else if let Glyph::Diagonal(cells) = glyph {
                let start = if cells[0].index() == 0 { 0.0 } else { side };
                diagonals +=
                    &data(&Path::line(Point::new(start, 0.0), Point::new(side - start, side)));
            }
        }
        let is_bare = under.is_empty() && over.is_empty();
        Overlay {
            margins: [-bounds.left, -bounds.top, bounds.right - side, bounds.bottom - side]
                .map(units),
            pad: (!is_bare).then(|| [free.left, free.top, free.right, free.bottom].map(units)),
            walls: data(&edges::between(shape, |a, b| regions[a.index()] != regions[b.index()])),
            diagonals,
            shades,
            under: under.into_iter().map(item).collect(),
            over: over.into_iter().map(item).collect(),
        }
    }
}

fn item(figure: Figure) -> OverlayItem {
    let painted = |paint| {
        let (colour, strength) = match paint {
            Paint::Paper => ("paper", 100),
            Paint::Ink => ("ink", 100),
            Paint::White => ("white", 100),
            Paint::Black => ("black", 100),
            Paint::Tint(hue, strength) => (hue.name(), strength),
        };
        OverlayItem { colour, strength, ..OverlayItem::default() }
    };
    match figure {
        Figure::Fill(path, paint) => OverlayItem { path: data(&path), ..painted(paint) },
        Figure::Stroke { path, width, dashes, paint } => {
            let dashes = dashes.map(|lengths| lengths.map(units));
            OverlayItem { path: data(&path), size: units(width), dashes, ..painted(paint) }
        }
        Figure::Text { text, centre, size, paint } => {
            let at = [centre.x, centre.y].map(units);
            OverlayItem { text, at, size: units(size), ..painted(paint) }
        }
    }
}

fn data(path: &Path) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        let (letter, points) = match segment {
            Segment::Move(to) => ('M', std::slice::from_ref(to)),
            Segment::Line(to) => ('L', std::slice::from_ref(to)),
            Segment::Curve(points) => ('C', &points[..]),
            Segment::Close => ('Z', &[][..]),
        };
        data.push(letter);
        points.iter().for_each(|at| _ = write!(data, "{} {} ", units(at.x), units(at.y)));
    }
    data
}

fn units(length: f32) -> i32 {
    (1000.0 * length).round() as i32
}
