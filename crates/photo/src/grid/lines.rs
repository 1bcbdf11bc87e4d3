//! Looking for a line near where one is expected.

use std::array;

use crate::plane::Plane;
use crate::point::Point;
use crate::view::Polarity;

/// The step between samples across a line, in cells.
const STEP: f32 = 0.026;
/// The steps from the middle of a line to the paper beside it.
const FLANK: usize = 5;
/// The steps to either side at which a line is looked for.
const REACH: usize = 10;
const OFFSETS: usize = 2 * REACH + 1;
/// The contrast, in grey levels, below which a line is taken for noise.
pub(super) const FAINTEST: f32 = 0.8;

/// A place in a grid, with the steps of one cell from there.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) origin: Point,
    pub(super) across: Point,
    pub(super) down: Point,
}

impl Frame {
    pub(super) fn transposed(self) -> Frame {
        Frame { across: self.down, down: self.across, ..self }
    }
}

/// One level of the pyramid, in which lines are sought. Points are those of the whole picture.
#[derive(Clone, Copy)]
pub(super) struct LineFinder<'a> {
    pub(super) plane: &'a Plane,
    /// The plane's size as a share of the picture's.
    pub(super) scale: f32,
    pub(super) polarity: Polarity,
}

impl LineFinder<'_> {
    /// Where two lines meet near the origin, and the sum of their contrasts.
    pub(super) fn crossing(&self, frame: Frame) -> Option<(Point, f32)> {
        if !self.plane.contains(frame.origin * self.scale) {
            return None;
        }
        let (down, first) = self.line(frame)?;
        let (across, second) = self.line(frame.transposed())?;
        Some((frame.origin + frame.across * across + frame.down * down, first + second))
    }

    /// The contrast of the border that runs one cell across from the origin.
    pub(super) fn border(&self, frame: Frame) -> f32 {
        let is_seen =
            |share| self.plane.contains((frame.origin + frame.across * share) * self.scale);
        // The picture's edge is drawn out for ever, and with it any line that reaches the edge.
        if !is_seen(0.35) || !is_seen(0.65) {
            return 0.0;
        }
        self.contrasts(frame, 0.85)[REACH - 3..=REACH + 3].iter().copied().fold(0.0, f32::max)
    }

    /// How far down from the origin a line runs across, in cells, and its contrast. It may end
    /// at the origin, as it does at the edge of a grid.
    fn line(&self, frame: Frame) -> Option<(f32, f32)> {
        let (ahead, behind) = (self.contrasts(frame, 0.7), self.contrasts(frame, -0.7));
        let both: [f32; OFFSETS] = array::from_fn(|i| ahead[i] + behind[i]);
        let offset = |i: usize| (i as f32 - REACH as f32) * STEP;
        let score = |i: usize| both[i] * (1.0 - 10.0 * offset(i) * offset(i));
        let peaks = (1..OFFSETS - 1).filter(|&i| both[i] > both[i - 1] && both[i] >= both[i + 1]);
        let best = peaks.max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
        let [before, peak, after] = [both[best - 1], both[best], both[best + 1]];
        let shift = 0.5 * (after - before) / (2.0 * peak - before - after);
        (peak > FAINTEST).then(|| (offset(best) + shift * STEP, peak))
    }

    /// For each offset, how much darker than its flanks a line of `length` cells would be. That is
    /// the least over three stretches, so that the stroke of a digit does not pass for a line.
    fn contrasts(&self, frame: Frame, length: f32) -> [f32; OFFSETS] {
        let mut least = [f32::MAX; OFFSETS];
        for stretch in [[0.18, 0.34], [0.5, 0.66], [0.83, 1.0]] {
            let profile: [f32; OFFSETS + 2 * FLANK] = array::from_fn(|i| {
                let start =
                    frame.origin + frame.down * ((i as f32 - (REACH + FLANK) as f32) * STEP);
                let [a, b] = stretch.map(|share| start + frame.across * (share * length));
                let level = (self.plane.at(a * self.scale) + self.plane.at(b * self.scale)) / 2.0;
                self.polarity.as_dark(level)
            });
            for (i, least) in least.iter_mut().enumerate() {
                let [above, line, below] = [profile[i], profile[i + FLANK], profile[i + 2 * FLANK]];
                // A change of tint counts for a little, since it can hide a thin line.
                let contrast = (above + below) / 2.0 - line - 0.38 * (above - below).abs();
                *least = least.min(contrast.max(0.0));
            }
        }
        least
    }
}
