//! What the model sees in each cell of a straightened grid.

use std::array;

use crate::Picture;
use crate::grid::{CELL, straight};
use crate::model::predict;
use crate::plane::Plane;
use crate::point::Point;
use crate::statistics::{mean, quantile};
use crate::view::{self, CLOSE_UP, Polarity, WHOLE_CELL, skewed_view, view};

/// The cells are asked which way is up, from the one with most ink on, until one way leads by this.
const CLEAR_LEAD: f32 = 30.0;
/// The width of a whole cell's view, in pixels.
const WIDE: f32 = WHOLE_CELL * CELL as f32;

/// Each close-up's width, height, slant and offset. They go on until the digit is clear.
const CLOSE_UPS: [(f32, f32, f32, Point); 11] = [
    (1.0, 1.0, 0.0, Point::new(0.0, 0.0)),
    (0.95, 0.95, 0.0, Point::new(0.0, 0.0)),
    (1.06, 1.06, 0.0, Point::new(0.02, 0.02)),
    (0.85, 1.0, 0.1, Point::new(0.03, 0.02)),
    (0.85, 1.0, -0.1, Point::new(-0.03, -0.02)),
    (1.05, 0.92, -0.1, Point::new(0.03, -0.02)),
    (1.05, 0.92, 0.1, Point::new(-0.03, 0.02)),
    (0.9, 0.9, -0.18, Point::new(0.0, 0.03)),
    (0.8, 0.92, 0.0, Point::new(0.0, -0.03)),
    (0.95, 1.07, -0.15, Point::new(0.02, 0.0)),
    (0.9, 0.9, 0.05, Point::new(-0.02, 0.0)),
];
/// The first ones are square. The others would make print look written, and are not for it.
const SQUARE_CLOSE_UPS: usize = 3;

/// One cell, as the model sees it.
pub(crate) struct Look {
    /// The probability of a blank, and then of each digit.
    pub(crate) digits: [f32; 10],
    /// The log odds that the digit is handwritten, by its form alone.
    pub(crate) written: f32,
    /// The log odds that a cage, a line or a dot is drawn in the cell.
    pub(crate) rule: f32,
    /// The digit's centre and height, in pixels.
    pub(crate) centre: Point,
    pub(crate) height: f32,
    /// How far the digit's centre is below the cell's, in pixels.
    pub(crate) drop: f32,
    pub(crate) polarity: Polarity,
}

impl Look {
    pub(crate) fn has_digit(&self) -> bool {
        self.digits[0] < 0.5
    }
}

/// A cell before the model has seen it.
struct Patch {
    centre: Point,
    polarity: Polarity,
    /// How far its ink stands out, in grey levels.
    contrast: f32,
}

/// The picture, turned so that its digits are the right way up.
pub(crate) fn upright(picture: Picture, size: usize) -> Picture {
    let plane = picture.grey();
    let mut patches = patches(&plane, size);
    patches.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    // Most pictures are upright already.
    let mut scores = [2.0, 0.0, 0.0, 0.0];
    for patch in patches.iter().take(4 * size) {
        let mut view = view(&plane, patch.centre, WIDE, patch.polarity);
        for score in &mut scores {
            let seen = predict(&view);
            *score += (1.0 - softmax(seen.digits)[0]) * seen.upright.clamp(-6.0, 6.0);
            view = view::turned(&view);
        }
        let mut sorted = scores;
        sorted.sort_by(f32::total_cmp);
        if sorted[3] - sorted[2] > CLEAR_LEAD {
            break;
        }
    }
    let turns = (0..4).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0);
    (0..turns).fold(picture, |picture, _| picture.turned())
}

/// Each cell of an upright grid, row by row.
pub(crate) fn looks(plane: &Plane, size: usize) -> Vec<Look> {
    patches(plane, size).iter().map(|patch| look(plane, patch)).collect()
}

/// The whole cell shows whether it has a digit, and where. Close-ups then show best which.
fn look(plane: &Plane, &Patch { centre, polarity, .. }: &Patch) -> Look {
    let whole = predict(&view(plane, centre, WIDE, polarity));
    let mut look = Look {
        digits: softmax(whole.digits),
        written: whole.written,
        rule: whole.rule,
        centre: centre + Point::new(whole.x, whole.y) * WIDE,
        height: whole.height.clamp(0.25, 0.85) * WIDE,
        drop: whole.y * WIDE,
        polarity,
    };
    let blank = look.digits[0];
    if blank > 0.99 {
        return look;
    }
    let mut seen = Vec::new();
    for (wide, high, slant, offset) in CLOSE_UPS {
        let (centre, width) = (look.centre + offset * look.height, look.height / CLOSE_UP);
        let sides = [Point::new(wide, 0.0), Point::new(slant, high)].map(|side| side * width);
        let close = predict(&skewed_view(plane, centre, sides, polarity));
        if seen.is_empty() {
            look.centre = centre + Point::new(close.x, close.y) * width;
            look.height = close.height.clamp(0.5, 0.8) * width;
        }
        seen.push(close);
        // Each close-up counts twice as much as the whole cell.
        let all = || seen.iter().chain(&seen).chain([&whole]);
        let digits: [f32; 9] = softmax(array::from_fn(|i| mean(all().map(|s| s.digits[i + 1]))));
        look.digits =
            array::from_fn(|i| if i == 0 { blank } else { (1.0 - blank) * digits[i - 1] });
        if seen.len() <= SQUARE_CLOSE_UPS {
            look.written = mean(all().map(|seen| seen.written));
        }
        let is_print = seen.len() == SQUARE_CLOSE_UPS && look.written < 0.0;
        if is_print || digits.iter().any(|&probability| probability > 0.995) {
            break;
        }
    }
    look
}

/// An app may show one cell in the opposite way to the rest, to select it.
fn patches(plane: &Plane, size: usize) -> Vec<Patch> {
    let centres =
        (0..size * size).map(|i| straight((i % size) as f32 + 0.5, (i / size) as f32 + 0.5));
    let extremes = Vec::from_iter(centres.map(|centre| (centre, extremes(plane, centre))));
    let is_light_ink = mean(extremes.iter().map(|(_, (dark, light))| light - dark)) > 0.0;
    let usual = if is_light_ink { Polarity::LightOnDark } else { Polarity::DarkOnLight };
    let patch = |(centre, (dark, light))| {
        let (with, against): (f32, f32) = if is_light_ink { (light, dark) } else { (dark, light) };
        match against > 3.0 * with + 40.0 {
            true => Patch { centre, polarity: usual.opposite(), contrast: against },
            false => Patch { centre, polarity: usual, contrast: with },
        }
    };
    extremes.into_iter().map(patch).collect()
}

/// How far the darkest and the lightest parts of a cell's inside are from its usual level.
fn extremes(plane: &Plane, centre: Point) -> (f32, f32) {
    let offsets = (-10..=10).flat_map(|y| (-10..=10).map(move |x| Point::new(x as f32, y as f32)));
    let mut levels = Vec::from_iter(offsets.map(|offset| plane.at(centre + offset * 2.0)));
    let [dark, usual, light] = [0.02, 0.5, 0.98].map(|share| quantile(&mut levels, share));
    (usual - dark, light - usual)
}

fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - best).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
