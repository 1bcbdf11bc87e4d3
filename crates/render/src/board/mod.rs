//! A grid of any size and rules at some place in a drawing: its lines, its shading and its digits.

mod edges;

use clewdoku_core::{Cell, CellSet, Geometry, Grid, House, HouseKind};
use clewdoku_formats::Alphabet;

use crate::drawing::{Align, Colour, Drawing, Path, Pen, Point, Rect, Style};
use edges::{Axis, stretches};

pub(crate) struct Board<'a> {
    pub(crate) geometry: &'a Geometry,
    pub(crate) alphabet: Alphabet,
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

/// The size of a digit in a cell of side 1.
pub(crate) fn digit_scale(geometry: &Geometry, alphabet: Alphabet) -> f32 {
    let is_wide = geometry.shape().digits().iter().any(|digit| alphabet.symbol(digit).len() > 1);
    if is_wide { 0.56 } else { 0.66 }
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

    pub(crate) fn digit_size(&self) -> f32 {
        self.cell * digit_scale(self.geometry, self.alphabet)
    }

    /// The cells that the rules shade.
    pub(crate) fn windows(&self) -> CellSet {
        self.houses(&[HouseKind::Window]).flat_map(House::cells).copied().collect()
    }

    pub(crate) fn shade(&self, drawing: &mut Drawing, cells: CellSet, colour: Colour) {
        drawing.fill(cells.iter().map(|cell| Path::rect(self.square(cell))).collect(), colour);
    }

    /// Draws the lines. Those of the diagonals leave room for the digits in `placed`.
    pub(crate) fn rule(&self, drawing: &mut Drawing, placed: &Grid) {
        let mut regions = vec![0; self.geometry.shape().cell_count()];
        for house in self.houses(&[HouseKind::Box, HouseKind::Region]) {
            house.cells().iter().for_each(|cell| regions[cell.index()] = house.name().index);
        }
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
        if !self.houses(&[HouseKind::Region]).all(|region| self.is_in_one_piece(region)) {
            self.name_regions(drawing, &regions);
        }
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
        let shape = self.geometry.shape();
        let (size, mut sides) = (shape.size() as isize, Vec::new());
        for (axis, outwards) in Axis::BOTH.into_iter().flat_map(|axis| [(axis, -1), (axis, 1)]) {
            let has =
                |line, along| axis.cell(shape, line, along).is_some_and(|c| cells.contains(c));
            for line in 0..size {
                let across =
                    (line as f32 + 0.5) * self.cell + outwards as f32 * (self.cell / 2.0 - inset);
                // At an inner corner a side reaches past its cells, and at an outer one falls short.
                let reach = |next| if has(line, next) { inset } else { -inset };
                let is_side = |along| has(line, along) && !has(line + outwards, along);
                for (start, end) in stretches(size, is_side) {
                    let ends = [
                        start as f32 * self.cell - reach(start - 1),
                        end as f32 * self.cell + reach(end),
                    ];
                    let [from, to] = ends.map(|along| self.origin + axis.point(across, along));
                    sides.push(Path::line(from, to));
                }
            }
        }
        Path::from_iter(sides)
    }

    fn houses(&self, kinds: &[HouseKind]) -> impl Iterator<Item = &House> {
        self.geometry.houses().iter().filter(|house| kinds.contains(&house.name().kind))
    }

    /// The lines between those neighbours that `parts` picks.
    fn lines(&self, parts: impl Fn(Cell, Cell) -> bool) -> Path {
        let shape = self.geometry.shape();
        let (size, mut lines) = (shape.size() as isize, Vec::new());
        for (axis, line) in Axis::BOTH.into_iter().flat_map(|a| (1..size).map(move |l| (a, l))) {
            let at = |along| self.origin + axis.point(line as f32, along as f32) * self.cell;
            let is_parted = |along| {
                let neighbours =
                    axis.cell(shape, line - 1, along).zip(axis.cell(shape, line, along));
                neighbours.is_some_and(|(a, b)| parts(a, b))
            };
            let found = stretches(size, is_parted).into_iter();
            lines.extend(found.map(|(start, end)| Path::line(at(start), at(end))));
        }
        Path::from_iter(lines)
    }

    fn diagonals(&self, placed: &Grid) -> Path {
        let mut strokes = Vec::new();
        for house in self.houses(&[HouseKind::Diagonal]) {
            let slope = if house.name().index == 0 { 1.0 } else { -1.0 };
            let to_corner = Point::new(1.0, slope) * (self.cell / 2.0);
            for &cell in house.cells() {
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

    fn is_in_one_piece(&self, region: &House) -> bool {
        let touch = |a, b| {
            let [a, b] = [a, b].map(|cell| self.geometry.shape().coordinates(cell));
            a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
        };
        let mut unreached = region.cells().to_vec();
        let mut reached = Vec::from_iter(unreached.pop());
        while let Some(cell) = reached.pop() {
            reached.extend(unreached.extract_if(.., |other| touch(cell, *other)));
        }
        unreached.is_empty()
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
