//! Lines through cells, with the bulbs, circles and other badges on them.

use clewdoku_core::Cell;
use clewdoku_core::rules::glyph::{Badge, Glyph, Hue, Line, Stroke};

use super::{Canvas, FINE, Paint, arrowhead, text_box};
use crate::drawing::{Path, Point, Rect};

/// The radius of a ring or a pill.
const RING: f32 = 0.39;
/// How far the corners of a diamond are from its middle.
const DIAMOND: f32 = 0.47;
/// The strength of a band: light enough to write on, and dark enough to print over a shade.
const BAND: u8 = 38;

/// Wide things come first, so that they hide nothing.
pub(super) fn draw(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let mut badges = Vec::from_iter(glyphs.iter().filter_map(|glyph| match glyph {
        Glyph::Badge(cell, badge) => Some((*badge, *cell)),
        _ => None,
    }));
    badges.sort_unstable();
    badges.dedup();
    let mut lines = Vec::from_iter(lines(glyphs));
    lines.sort_by_key(|line| line.stroke);

    for &(badge, cell) in &badges {
        if let Some(outline) = parity_outline(badge, canvas.centre(cell)) {
            canvas.fill(outline, Paint::Tint(Hue::Grey, 26));
        }
    }
    let mut covered = Vec::new();
    for line in &lines {
        // Lines meet in the middle of a cell, or halfway between two.
        let steps = line.cells.array_windows().map(|step| step.map(|cell| canvas.centre(cell)));
        let points = Vec::from_iter(steps.flat_map(|[a, b]| [a, (a + b) * 0.5, b]));
        // The branches of a thermometer are one figure. Other lines must not seem to join.
        let is_apart = !line.tag.is_empty() && points.iter().any(|point| covered.contains(point));
        band(canvas, line, is_apart);
        covered.extend(points);
    }
    badges.iter().for_each(|&(figure, cell)| badge(canvas, figure, canvas.centre(cell)));
    for glyph in glyphs {
        if let Glyph::Pill(ends) = glyph {
            let [first, last] = ends.map(|cell| canvas.centre(cell));
            stroke_finely(canvas, Path::stadium(first, last, RING), Hue::Grey);
        }
    }
    for line in lines.iter().filter(|line| pen(line.stroke).is_none()) {
        fine_line(canvas, line, |cell| badges.binary_search(&(Badge::Diamond, cell)).is_ok());
    }
}

/// Writes each line's tag on it, between two of its cells, and if it can be where no other line is.
pub(super) fn tag(canvas: &mut Canvas, glyphs: &[&Glyph]) {
    let Some(size) = canvas.finish.small_print else { return };
    let halfway = |[a, b]: [Point; 2]| (a + b) * 0.5;
    let steps = lines(glyphs).flat_map(|line| line.cells.array_windows());
    let passed = Vec::from_iter(steps.map(|step| halfway(step.map(|cell| canvas.centre(cell)))));
    for Line { cells, hue, tag, .. } in lines(glyphs).filter(|line| !line.tag.is_empty()) {
        let mut steps = Vec::from_iter(cells.array_windows().map(|s| s.map(|c| canvas.centre(c))));
        let middle = steps.len() / 2;
        steps.rotate_left(middle);
        let is_shared =
            |&step: &[Point; 2]| passed.iter().filter(|&&at| at == halfway(step)).count() > 1;
        let (shared, mut steps): (Vec<_>, Vec<_>) = steps.into_iter().partition(is_shared);
        steps.extend(shared);
        let places = [0.5, 0.3, 0.7].into_iter().flat_map(|part| {
            steps.iter().map(move |&[from, to]| text_box(tag, size, from + (to - from) * part))
        });
        let Some(place) = canvas.take(places) else { continue };
        let (centre, reach) = (place.centre(), (place.width() / 2.0 - 0.35 * size).max(0.001));
        let ground = Path::line(centre.moved(-reach, 0.0), centre.moved(reach, 0.0));
        canvas.stroke(ground, 1.2 * size, Paint::Tint(*hue, BAND));
        canvas.text(tag, centre, size, Paint::Ink);
    }
}

fn lines<'a>(glyphs: &[&'a Glyph]) -> impl Iterator<Item = &'a Line> {
    glyphs.iter().filter_map(|glyph| match glyph {
        Glyph::Line(line) => Some(line),
        _ => None,
    })
}

/// The width and the dashes of a band. `None` is a fine line.
fn pen(stroke: Stroke) -> Option<(f32, Option<[f32; 2]>)> {
    match stroke {
        Stroke::Broad => Some((0.3, None)),
        Stroke::Hollow => Some((0.26, None)),
        Stroke::Dashed => Some((0.22, Some([0.2, 0.3]))),
        Stroke::Medium => Some((0.19, None)),
        Stroke::Dotted => Some((0.2, Some([0.01, 0.24]))),
        Stroke::Narrow => Some((0.12, None)),
        Stroke::Link | Stroke::Arrow | Stroke::DoubleArrow => None,
    }
}

fn band(canvas: &mut Canvas, line: &Line, is_apart: bool) {
    let Some((width, dashes)) = pen(line.stroke) else { return };
    let points = Vec::from_iter(line.cells.iter().map(|&cell| canvas.centre(cell)));
    let (paint, (runs, jumps)) = (Paint::Tint(line.hue, BAND), split(&points, &points));
    if is_apart {
        canvas.stroke(runs.clone(), width + 0.07, Paint::Paper);
    }
    canvas.dash(jumps, 0.06, JUMP, paint);
    if dashes.is_some() {
        canvas.stroke(runs.clone(), 0.06, paint);
    }
    canvas.dash(runs.clone(), width, dashes, paint);
    if line.stroke == Stroke::Hollow {
        canvas.stroke(runs, 0.42 * width, Paint::Paper);
    }
}

/// The dashes of a line where it passes over cells that are not on it.
const JUMP: Option<[f32; 2]> = Some([0.01, 0.12]);

/// A line through `points`, as its runs and its jumps. `centres` are those of its cells.
fn split(points: &[Point], centres: &[Point]) -> (Path, Path) {
    let (mut runs, mut jumps, mut start) = (Vec::new(), Vec::new(), 0);
    for end in 1..=points.len() {
        if centres.get(end).is_none_or(|&next| (next - centres[end - 1]).length() > 1.5) {
            // A run of one cell is a dot.
            let last = points[end - 1].moved(0.001, 0.0);
            let dot = (end - start == 1).then_some(last);
            runs.push(Path::through(points[start..end].iter().copied().chain(dot)));
            jumps.extend(points.get(end).map(|&next| Path::line(last, next)));
            start = end;
        }
    }
    (Path::from_iter(runs), Path::from_iter(jumps))
}

fn fine_line(canvas: &mut Canvas, line: &Line, is_diamond: impl Fn(Cell) -> bool) {
    let centres = Vec::from_iter(line.cells.iter().map(|&cell| canvas.centre(cell)));
    let (mut points, last, mut heads) = (centres.clone(), centres.len() - 1, Vec::new());
    for (end, next) in [(0, 1), (last, last - 1)] {
        let outwards = (centres[end] - centres[next]).unit();
        let is_tip = line.stroke == Stroke::Arrow && end == last;
        let short = match is_diamond(line.cells[end]) {
            _ if is_tip => -0.12,
            true => DIAMOND / (outwards.x.abs() + outwards.y.abs()),
            false => RING,
        };
        points[end] = centres[end] - outwards * short;
        if is_tip || line.stroke == Stroke::DoubleArrow {
            heads.push(arrowhead(points[end], outwards, 0.19));
        }
    }
    let (runs, jumps) = split(&points, &centres);
    canvas.dash(jumps, 0.05, JUMP, Paint::Tint(line.hue, 60));
    stroke_finely(canvas, [runs].into_iter().chain(heads).collect(), line.hue);
}

/// A dark line through a pencil mark would seem to strike it out.
fn stroke_finely(canvas: &mut Canvas, path: Path, hue: Hue) {
    let (width, strength) = if canvas.finish.is_marked { (0.05, 50) } else { (0.04, 76) };
    canvas.stroke(path, width, Paint::Tint(hue, strength));
}

/// A grey square or circle is filled under the bands, and outlined over them.
fn parity_outline(badge: Badge, centre: Point) -> Option<Path> {
    match badge {
        Badge::Square => Some(Path::rect(Rect::around(centre, 0.35))),
        Badge::Disc => Some(Path::circle(centre, 0.34)),
        _ => None,
    }
}

fn badge(canvas: &mut Canvas, badge: Badge, centre: Point) {
    let sides = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| Point::new(x, y));
    match badge {
        Badge::Bulb => canvas.fill(Path::circle(centre, 0.4), Paint::Tint(Hue::Grey, BAND)),
        Badge::Square | Badge::Disc => {
            let outline = parity_outline(badge, centre).unwrap_or_default();
            canvas.stroke(outline, FINE, Paint::Tint(Hue::Grey, 55));
        }
        Badge::Ring => stroke_finely(canvas, Path::circle(centre, RING), Hue::Grey),
        Badge::Diamond => {
            let corners = sides.map(|side| centre + side * DIAMOND);
            stroke_finely(canvas, Path::polygon(corners), Hue::Blue);
        }
        Badge::Inward | Badge::Outward => {
            let (reach, way) = if badge == Badge::Inward { (0.34, -1.0) } else { (0.44, 1.0) };
            let heads = sides.map(|side| arrowhead(centre + side * reach, side * way, 0.09));
            canvas.stroke(Path::from_iter(heads), 0.03, Paint::Tint(Hue::Grey, 100));
        }
    }
}
