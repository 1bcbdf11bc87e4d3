//! A grid of any size and rules at some place in a drawing: its lines, its shading and its digits.

use clewdoku_core::rules::glyph::{Glyph, Glyphs, pieces};
use clewdoku_core::{Cell, CellSet, Geometry, Grid};
use clewdoku_formats::Alphabet;

use crate::artwork::{Artwork, Figure, Paint};
use crate::drawing::{Align, Colour, Drawing, Path, Pen, Point, Rect, Style, rounded};
use crate::edges;

pub(crate) struct Board<'a> {
    pub(crate) geometry: &'a Geometry,
    pub(crate) glyphs: Glyphs,
    pub(crate) artwork: Artwork,
    pub(crate) alphabet: Alphabet,
    /// Whether there is more than black ink.
    pub(crate) has_colour: bool,
    /// The top left corner, in the middle of the frame's line.
    pub(crate) origin: Point,
    /// The side of a cell.
    pub(crate) cell: f32,
    /// For the lines between cells.
    pub(crate) thin: Pen,
    /// The width of those between boxes.
    pub(crate) thick: f32,
    /// Whether the blanks have pencil marks.
    pub(crate) is_marked: bool,
    /// The least size of type.
    pub(crate) smallest: f32,
}

/// The size of a digit in a cell of side 1. It leaves room for what the rules put around it.
pub(crate) fn digit_scale(geometry: &Geometry, alphabet: Alphabet) -> f32 {
    let is_wide = geometry.shape().digits().iter().any(|digit| alphabet.symbol(digit).len() > 1);
    let room = if geometry.rules().constraints.is_empty() { 1.0 } else { 0.86 };
    room * if is_wide { 0.56 } else { 0.66 }
}

impl Board<'_> {
    pub(crate) fn side(&self) -> f32 {
        self.cell * self.geometry.shape().size() as f32
    }

    pub(crate) fn square(&self, cell: Cell) -> Rect {
        let at = self.geometry.shape().coordinates(cell);
        let corner = self.origin + Point::new(at.column as f32, at.row as f32) * self.cell;
        Rect::new(corner, self.cell, self.cell)
    }

    /// The part of a cell for pencil marks: all but a `margin`, or what the rules leave free.
    pub(crate) fn pad(&self, cell: Cell, margin: f32) -> Rect {
        let (square, free) = (self.square(cell), self.artwork.free);
        if self.artwork.is_empty() {
            return square.inset(margin);
        }
        let corner =
            Point::new(square.left, square.top) + Point::new(free.left, free.top) * self.cell;
        Rect::new(corner, free.width() * self.cell, free.height() * self.cell)
    }

    pub(crate) fn digit_size(&self) -> f32 {
        self.cell * digit_scale(self.geometry, self.alphabet)
    }

    /// Whether the rules have a grey of their own, for which any other tint could be taken.
    pub(crate) fn has_shading(&self) -> bool {
        !self.artwork.under.is_empty()
            || self.glyphs.iter().any(|glyph| matches!(glyph, Glyph::Shade(..)))
    }

    /// Draws the rules' shading.
    pub(crate) fn ground(&self, drawing: &mut Drawing) {
        for glyph in self.glyphs.iter() {
            if let Glyph::Shade(cells, hue) = glyph {
                let colour = Paint::shade(*hue).colour(self.has_colour);
                self.shade(drawing, cells.iter().copied().collect(), colour);
            }
        }
    }

    pub(crate) fn shade(&self, drawing: &mut Drawing, cells: CellSet, colour: Colour) {
        drawing.fill(cells.iter().map(|cell| Path::rect(self.square(cell))).collect(), colour);
    }

    /// Draws the lines, and the rest of the rules. Diagonals leave room for the digits in `placed`.
    pub(crate) fn rule(&self, drawing: &mut Drawing, placed: &Grid) {
        let regions = self.glyphs.regions();
        self.paint(drawing, &self.artwork.under);
        let is_wall = |a: Cell, b: Cell| regions[a.index()] != regions[b.index()];
        let frame = Path::rect(Rect::new(self.origin, self.side(), self.side()));
        // A fine line through a mark would seem to strike it out.
        let (weight, grey) = if self.is_marked { (5.0, 218) } else { (1.6, 145) };
        drawing.stroke(
            self.diagonals(placed),
            Pen::round(weight * self.thin.width, Colour::grey(grey)),
        );
        drawing.stroke(self.lines(|_, _| true), self.thin);
        let walls = Path::from_iter([self.lines(is_wall), frame]);
        drawing.stroke(walls, Pen::square(self.thick, Colour::BLACK));
        if self.has_a_region_in_pieces(&regions) {
            self.name_regions(drawing, &regions);
        }
        self.paint(drawing, &self.artwork.over);
    }

    /// Writes the digits to which `style` gives one, in typewriter order.
    pub(crate) fn write(
        &self,
        drawing: &mut Drawing,
        grid: &Grid,
        style: impl Fn(Cell) -> Option<Style>,
    ) {
        for cell in self.geometry.shape().cells() {
            if let Some((digit, style)) = grid.get(cell).zip(style(cell)) {
                drawing.symbol(self.alphabet.symbol(digit), self.square(cell).centre(), style);
            }
        }
    }

    /// The border of some cells, drawn `inset` within them.
    pub(crate) fn outline(&self, cells: CellSet, inset: f32) -> Path {
        edges::outline(self.geometry.shape(), cells, self.cell, inset).map(|at| self.origin + at)
    }

    fn paint(&self, drawing: &mut Drawing, figures: &[Figure]) {
        let place = |point: Point| self.origin + point * self.cell;
        let colour = |paint: &Paint| paint.colour(self.has_colour);
        for figure in figures {
            match figure {
                Figure::Fill(path, paint) => drawing.fill(path.clone().map(place), colour(paint)),
                Figure::Stroke { path, width, dashes, paint } => {
                    let pen = Pen::round(self.thin.width.max(width * self.cell), colour(paint));
                    // A pen that had to be wider would close its gaps.
                    let scale = self.cell.max(0.6 * pen.width / width);
                    let dashes = dashes.map(|lengths| lengths.map(|one| rounded(one * scale)));
                    drawing.stroke(path.clone().map(place), Pen { dashes, ..pen });
                }
                Figure::Text { text, centre, size, paint } => {
                    let style = Style::regular(size * self.cell).coloured(colour(paint));
                    let at = place(*centre).moved(0.0, style.cap_height() / 2.0);
                    drawing.text(text.clone(), at, Align::Centre, style);
                }
            }
        }
    }

    /// The lines between those neighbours that `parts` picks.
    fn lines(&self, parts: impl Fn(Cell, Cell) -> bool) -> Path {
        edges::between(self.geometry.shape(), parts).map(|at| self.origin + at * self.cell)
    }

    fn diagonals(&self, placed: &Grid) -> Path {
        let mut strokes = Vec::new();
        for glyph in self.glyphs.iter() {
            let Glyph::Diagonal(cells) = glyph else { continue };
            let slope = if cells[0].index() == 0 { 1.0 } else { -1.0 };
            let to_corner = Point::new(1.0, slope) * (self.cell / 2.0);
            for &cell in cells {
                let spans: &[_] = match placed.get(cell) {
                    Some(_) => &[(-1.0, -0.62), (0.62, 1.0)],
                    None => &[(-1.0, 1.0)],
                };
                let at = |part: f32| self.square(cell).centre() + to_corner * part;
                strokes.extend(spans.iter().map(|&(from, to)| Path::line(at(from), at(to))));
            }
        }
        Path::from_iter(strokes)
    }

    fn has_a_region_in_pieces(&self, regions: &[usize]) -> bool {
        let shape = self.geometry.shape();
        (0..shape.size()).any(|region| {
            let cells = shape.cells().filter(|cell| regions[cell.index()] == region);
            pieces(&Vec::from_iter(cells), shape).len() > 1
        })
    }

    /// Borders cannot show which pieces make a region, so each cell gets its region's letter.
    fn name_regions(&self, drawing: &mut Drawing, regions: &[usize]) {
        const LETTERS: &str = "abcdefghijklmnopqrstuvwxy";
        let style = Style::muted(0.22 * self.cell);
        if style.size < self.smallest {
            return;
        }
        for (cell, &region) in self.geometry.shape().cells().zip(regions) {
            let Rect { right, bottom, .. } = self.square(cell).inset(0.08 * self.cell);
            drawing.text(&LETTERS[region..=region], Point::new(right, bottom), Align::Right, style);
        }
    }
}
