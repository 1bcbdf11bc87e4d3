//! What the heavy lines of a straightened grid say of its boxes.

use clewdoku_core::Shape;

use super::straight;
use crate::plane::Plane;
use crate::statistics::{mean, median, quantile};

pub(crate) struct Boxes {
    pub(crate) shape: Shape,
    /// Whether the heavy lines mark out other regions than boxes.
    pub(crate) are_irregular: bool,
}

/// A border between two cells.
struct Border {
    is_vertical: bool,
    /// The rows or columns before it.
    line: usize,
    /// How much ink it has.
    weight: f32,
}

impl Border {
    fn is_of_box(&self, shape: Shape) -> bool {
        self.line.is_multiple_of(if self.is_vertical {
            shape.box_width()
        } else {
            shape.box_height()
        })
    }
}

/// `usual` has wide boxes.
pub(crate) fn boxes(plane: &Plane, usual: Shape) -> Boxes {
    let size = usual.size();
    let mut borders = Vec::new();
    for (is_vertical, line) in (1..size).flat_map(|line| [(false, line), (true, line)]) {
        let weights = (0..size).map(|cell| weight(plane, is_vertical, line, cell));
        borders.extend(weights.map(|weight| Border { is_vertical, line, weight }));
    }
    let of_boxes = |shape| mean(borders.iter().filter(|b| b.is_of_box(shape)).map(|b| b.weight));
    let tall = Shape::with_box(usual.box_width(), usual.box_height()).unwrap_or(usual);
    let shape = if of_boxes(tall) > 1.15 * of_boxes(usual) { tall } else { usual };

    let mut weights = Vec::from_iter(borders.iter().map(|border| border.weight));
    let (thin, heavy) = (quantile(&mut weights, 0.25), quantile(&mut weights, 0.88));
    let misplaced = |is_of_box: bool| {
        let is_heavy = |border: &Border| border.weight > (thin + heavy) / 2.0;
        borders
            .iter()
            .filter(|b| b.is_of_box(shape) == is_of_box && is_heavy(b) != is_of_box)
            .count()
    };
    let are_irregular =
        heavy > 1.8 * thin && misplaced(true) >= size / 2 && misplaced(false) > size / 2;
    Boxes { shape, are_irregular }
}

fn weight(plane: &Plane, is_vertical: bool, line: usize, cell: usize) -> f32 {
    median([0.2, 0.35, 0.5, 0.65, 0.8].map(|along| {
        let level = |step: i32| {
            let (x, y) = (cell as f32 + along, line as f32 + step as f32 / 64.0);
            plane.at(if is_vertical { straight(y, x) } else { straight(x, y) })
        };
        let (paper, all) = ((level(-9) + level(9)) / 2.0, mean((-8..=8).map(level)));
        // As a share of the light, so that a shadow does not matter.
        (paper - all).abs() / (paper.max(all) + 20.0)
    }))
}
