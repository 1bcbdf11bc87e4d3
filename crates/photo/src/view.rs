//! The squares that the model is shown. `training/cells.py` draws its own to match.

use std::array;

use crate::plane::Plane;
use crate::point::Point;
use crate::statistics::mean;

/// The pixels on a side of a view.
pub(crate) const SIDE: usize = 32;
/// A view of a whole cell is this many cells wide, so that it shows the borders.
pub(crate) const WHOLE_CELL: f32 = 1.1;
/// The share of a close-up that the digit's height takes.
pub(crate) const CLOSE_UP: f32 = 0.64;

/// Ink is positive, the mean is 0, and the deviation is about 1.
pub(crate) type View = [f32; SIDE * SIDE];

/// Whether ink is darker or lighter than what it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Polarity {
    DarkOnLight,
    LightOnDark,
}

impl Polarity {
    /// A level of grey, or of one colour, as it would be if the ink were dark.
    pub(crate) fn as_dark(self, level: f32) -> f32 {
        match self {
            Polarity::DarkOnLight => level,
            Polarity::LightOnDark => 255.0 - level,
        }
    }

    pub(crate) fn opposite(self) -> Polarity {
        match self {
            Polarity::DarkOnLight => Polarity::LightOnDark,
            Polarity::LightOnDark => Polarity::DarkOnLight,
        }
    }
}

/// The square of `width` pixels around `centre`.
pub(crate) fn view(plane: &Plane, centre: Point, width: f32, polarity: Polarity) -> View {
    skewed_view(plane, centre, [Point::new(width, 0.0), Point::new(0.0, width)], polarity)
}

/// The parallelogram around `centre` that has these sides.
pub(crate) fn skewed_view(
    plane: &Plane,
    centre: Point,
    sides: [Point; 2],
    polarity: Polarity,
) -> View {
    let corner = centre - (sides[0] + sides[1]) * 0.5;
    let [across, down] = sides.map(|side| side * (1.0 / SIDE as f32));
    let levels: View = array::from_fn(|index| {
        let (x, y) = ((index % SIDE) as f32, (index / SIDE) as f32);
        let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
        let points = quarters.map(|(u, v)| corner + across * (x + u) + down * (y + v));
        polarity.as_dark(mean(points.map(|point| plane.at(point))))
    });
    let middle = mean(levels);
    let deviation = mean(levels.map(|level| (level - middle) * (level - middle))).sqrt();
    levels.map(|level| (middle - level) / (deviation + 2.0))
}

/// Turned a quarter clockwise.
pub(crate) fn turned(view: &View) -> View {
    array::from_fn(|index| view[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE])
}
