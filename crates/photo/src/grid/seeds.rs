//! Patches of paper that are enclosed by ink, and shaped like a cell. One is enough to find a grid.

use crate::plane::Plane;
use crate::point::Point;
use crate::statistics::median;
use crate::view::Polarity;

/// The pixels that a patch may have. Other sizes are met in other levels of the pyramid.
const AREAS: std::ops::Range<usize> = 90..6000;

/// The corners of a patch, clockwise.
pub(super) type Seed = [Point; 4];

/// The largest come first. `surroundings` is `plane`, blurred.
pub(super) fn seeds(plane: &Plane, surroundings: &Plane, polarity: Polarity) -> Vec<Seed> {
    let mut paper = paper(plane, surroundings, polarity);
    let (mut found, mut patch) = (Vec::new(), Vec::new());
    for start in 0..paper.len() {
        if paper[start] {
            take_patch(&mut paper, plane.width, start, &mut patch);
            if AREAS.contains(&patch.len()) {
                found.extend(corners(&patch, plane.width).map(|seed| (patch.len(), seed)));
            }
        }
    }
    found.sort_by_key(|&(area, _)| usize::MAX - area);
    found.into_iter().map(|(_, seed)| seed).collect()
}

/// For each pixel, whether it is free of ink.
fn paper(plane: &Plane, surroundings: &Plane, polarity: Polarity) -> Vec<bool> {
    // Beside a heavy line, a faint one is no darker than its surroundings. It still is a groove.
    let filled = match polarity {
        Polarity::DarkOnLight => plane.spread(f32::max).spread(f32::min),
        Polarity::LightOnDark => plane.spread(f32::min).spread(f32::max),
    };
    let depth = |pixel: usize| (filled.values[pixel] - plane.values[pixel]).abs();
    let pixels = 0..plane.values.len();
    let grain = 2.5 + 3.0 * median(pixels.clone().step_by(17).map(depth));
    let is_paper = |pixel: usize| {
        let (level, around) = (plane.values[pixel], surroundings.values[pixel]);
        depth(pixel) < grain
            && polarity.as_dark(level) > polarity.as_dark(around) - 1.0 - 0.008 * around
    };
    pixels.map(is_paper).collect()
}

/// Moves the pixels that are joined to `start` from `paper` to `patch`.
fn take_patch(paper: &mut [bool], width: usize, start: usize, patch: &mut Vec<usize>) {
    patch.clear();
    patch.push(start);
    paper[start] = false;
    let mut done = 0;
    while let Some(&pixel) = patch.get(done) {
        let x = pixel % width;
        let (left, right) = (pixel - usize::from(x > 0), pixel + usize::from(x + 1 < width));
        for next in [left, right, pixel.wrapping_sub(width), pixel + width] {
            if paper.get(next) == Some(&true) {
                paper[next] = false;
                patch.push(next);
            }
        }
        done += 1;
    }
}

/// The corners of a patch, if it is close to a parallelogram that a tilted square could be.
fn corners(patch: &[usize], width: usize) -> Option<Seed> {
    let point =
        |&pixel: &usize| Point::new((pixel % width) as f32 + 0.5, (pixel / width) as f32 + 0.5);
    let points = Vec::from_iter(patch.iter().map(point));
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        points.iter().map(|&p| (measure(p), p)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, p)| p)
    };
    let centre =
        points.iter().fold(Point::default(), |sum, &p| sum + p) * (1.0 / points.len() as f32);
    let a = furthest(&|p| (p - centre).length())?;
    let c = furthest(&|p| (p - a).length())?;
    let (b, d) = (furthest(&|p| (p - a).cross(c - a))?, furthest(&|p| (c - a).cross(p - a))?);
    let (across, down) = ((b - a).towards(c - d, 0.5), (d - a).towards(c - b, 0.5));
    let (wide, high, area) = (across.length(), down.length(), across.cross(down));
    let is_cell = (0.5..2.0).contains(&(wide / high))
        && area > 0.75 * wide * high
        && ((b - a) - (c - d)).length() < 0.25 * wide.min(high)
        && (0.65..1.4).contains(&(points.len() as f32 / area));
    is_cell.then_some([a, b, c, d])
}
