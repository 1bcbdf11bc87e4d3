//! A grid's place in a picture, and the straightened picture that it gives.

use crate::Picture;
use crate::point::Point;

/// The pixels to a cell in a straightened picture, and around the grid.
pub(crate) const CELL: usize = 64;
pub(crate) const MARGIN: usize = 16;

/// Where a point, in cells from the grid's top left corner, is in a straightened picture.
pub(crate) fn straight(x: f32, y: f32) -> Point {
    Point::new(x, y) * CELL as f32 + Point::new(MARGIN as f32, MARGIN as f32)
}

/// The crossings of all the lines of a grid.
pub(crate) struct Mesh {
    pub(crate) size: usize,
    /// Row by row.
    pub(super) crossings: Vec<Point>,
}

impl Mesh {
    /// Where a point, in cells from the top left corner, is in the picture.
    pub(super) fn at(&self, x: f32, y: f32) -> Point {
        let [column, row] = [x, y].map(|place| (place as usize).min(self.size - 1));
        let on_line = |row: usize| {
            let left = row * (self.size + 1) + column;
            self.crossings[left].towards(self.crossings[left + 1], x - column as f32)
        };
        on_line(row).towards(on_line(row + 1), y - row as f32)
    }

    /// In pixels.
    pub(super) fn area(&self) -> f32 {
        let end = self.size as f32;
        (self.at(end, end) - self.at(0.0, 0.0)).cross(self.at(0.0, end) - self.at(end, 0.0)) / 2.0
    }

    /// The same grid, with its rows running as nearly left to right as they can.
    pub(super) fn levelled(mut self) -> Mesh {
        let (end, nodes) = (self.size as f32, self.size + 1);
        for _ in 0..3 {
            let row = self.at(end, end / 2.0) - self.at(0.0, end / 2.0);
            if row.x >= row.y.abs() {
                break;
            }
            let turned = (0..nodes * nodes).map(|i| (self.size - i % nodes) * nodes + i / nodes);
            self.crossings = turned.map(|index| self.crossings[index]).collect();
        }
        self
    }

    /// With each cell cut into `parts` rows and columns.
    pub(super) fn divided(&self, parts: usize) -> Mesh {
        let (size, step) = (self.size * parts, 1.0 / parts as f32);
        let row = |y: usize| (0..=size).map(move |x| self.at(x as f32 * step, y as f32 * step));
        Mesh { size, crossings: (0..=size).flat_map(row).collect() }
    }

    /// The grid alone, with square cells.
    pub(crate) fn straighten(&self, picture: &Picture) -> Picture {
        let cell = self.area().sqrt() / self.size as f32;
        // Sampling a much larger picture would miss its thin lines.
        let factor = ((cell / (0.8 * CELL as f32)) as usize).max(1);
        let shrunk = (factor > 1).then(|| picture.shrunk(factor));
        let source = shrunk.as_ref().unwrap_or(picture);
        let side = self.size * CELL + 2 * MARGIN;
        let in_cells = |pixel: usize| (pixel as f32 + 0.5 - MARGIN as f32) / CELL as f32;
        let pixels = (0..side * side).map(|index| {
            let point = self.at(in_cells(index % side), in_cells(index / side));
            source.at(point * (1.0 / factor as f32)).map(|part| (part + 0.5) as u8)
        });
        Picture { width: side, height: side, pixels: pixels.collect() }
    }
}
