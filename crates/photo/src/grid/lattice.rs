//! The crossings of a grid's lines, found one by one from a seed.
//!
//! Each is expected where its neighbours point, and nothing is assumed of the grid as a whole. So
//! perspective and curl are followed alike, and a gap in a line is gone round.

use std::collections::{BTreeMap, VecDeque};

use super::lines::{Frame, LineFinder};
use super::seeds::Seed;
use crate::point::Point;

/// A crossing's column and row, counted from the seed.
pub(super) type Node = (i32, i32);

/// No node is further from the seed than this. It is enough to tell that a grid is too large.
const REACH: i32 = 11;
/// A crossing that is so many cells from where the others point is a mistake.
const MISFIT: f32 = 0.16;

#[derive(Clone)]
pub(super) struct Lattice(BTreeMap<Node, Point>);

impl Lattice {
    /// The four crossings around a seed, and the sum of their contrasts.
    pub(super) fn of_seed(lines: &LineFinder, seed: Seed) -> Option<(Lattice, f32)> {
        // The lines' middles lie a little outside the paper.
        let centre = seed[0].towards(seed[2], 0.5);
        let corners = seed.map(|corner| centre.towards(corner, 1.14));
        let mut lattice =
            Lattice([(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().zip(corners).collect());
        let mut contrast = 0.0;
        for _ in 0..2 {
            let mut moved = BTreeMap::new();
            for &node in lattice.0.keys() {
                let (point, found) = lines.crossing(lattice.frame(node))?;
                moved.insert(node, point);
                contrast += found;
            }
            lattice.0 = moved;
        }
        let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|node| lattice.0[&node]);
        (((b - a) - (c - d)).length() < 0.2 * (b - a).length()).then_some((lattice, contrast))
    }

    /// Adds crossings outwards for as long as there are any.
    pub(super) fn grow(&mut self, lines: &LineFinder) {
        let mut waiting = VecDeque::from_iter(self.0.keys().flat_map(|&node| neighbours(node)));
        while let Some(node) = waiting.pop_front() {
            if self.0.contains_key(&node) || node.0.abs().max(node.1.abs()) > REACH {
                continue;
            }
            let frame = self.expected(node);
            if let Some((point, _)) = lines.crossing(frame)
                && misfit(frame, point) < MISFIT
            {
                self.0.insert(node, point);
                waiting.extend(neighbours(node));
            }
        }
    }

    /// Keeps the square of `size` cells from `corner`, and finds its crossings again, now that
    /// each can be expected from all sides. The result is their places, row by row.
    pub(super) fn settle(mut self, lines: &LineFinder, corner: Node, size: i32) -> Vec<Point> {
        let nodes = (0..=size).flat_map(|y| (0..=size).map(move |x| (corner.0 + x, corner.1 + y)));
        let nodes = Vec::from_iter(nodes);
        self.0.retain(|node, _| nodes.contains(node));
        for _ in 0..2 {
            let mut found = BTreeMap::new();
            for &node in &nodes {
                let frame = self.expected(node);
                let point = lines.crossing(frame).map(|(point, _)| point);
                found.extend(point.filter(|&p| misfit(frame, p) < MISFIT).map(|p| (node, p)));
            }
            if 2 * found.len() > nodes.len() {
                self.0 = found;
            }
        }
        nodes.iter().map(|&node| self.frame(node).origin).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.0.keys().copied()
    }

    /// Whether a point is within a cell of some crossing.
    pub(super) fn covers(&self, point: Point, cell: f32) -> bool {
        self.0.values().any(|&crossing| (crossing - point).length() < 0.8 * cell)
    }

    /// The frame at a node: where it was found, or else where it is expected.
    pub(super) fn frame(&self, node: Node) -> Frame {
        let expected = self.expected(node);
        Frame { origin: self.0.get(&node).copied().unwrap_or(expected.origin), ..expected }
    }

    /// The frame that best fits the other crossings, the near ones above all.
    fn expected(&self, node: Node) -> Frame {
        let others = self.0.iter().filter(|&(&other, _)| other != node).map(|(other, &point)| {
            let (x, y) = ((other.0 - node.0) as f32, (other.1 - node.1) as f32);
            let distance = x * x + y * y + 1.0;
            (1.0 / (distance * distance * distance), x, y, point)
        });
        // Weighted least squares, about the weighted means.
        let (mut total, mut mean_x, mut mean_y, mut mean) = (0.0, 0.0, 0.0, Point::default());
        for (weight, x, y, point) in others.clone() {
            (total, mean) = (total + weight, mean + point * weight);
            (mean_x, mean_y) = (mean_x + x * weight, mean_y + y * weight);
        }
        let (mean_x, mean_y, mean) = (mean_x / total, mean_y / total, mean * (1.0 / total));
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut by_x, mut by_y) = (Point::default(), Point::default());
        for (weight, x, y, point) in others {
            let (weight, x, y, point) = (weight / total, x - mean_x, y - mean_y, point - mean);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (by_x, by_y) = (by_x + point * (weight * x), by_y + point * (weight * y));
        }
        let inverse = 1.0 / (xx * yy - xy * xy).max(1e-9);
        let (across, down) = ((by_x * yy - by_y * xy) * inverse, (by_y * xx - by_x * xy) * inverse);
        Frame { origin: mean - across * mean_x - down * mean_y, across, down }
    }
}

fn neighbours((x, y): Node) -> [Node; 4] {
    [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
}

/// How far a point is from a frame's origin, in cells.
fn misfit(frame: Frame, point: Point) -> f32 {
    let (offset, area) = (point - frame.origin, frame.across.cross(frame.down));
    (offset.cross(frame.down) / area).abs().max((frame.across.cross(offset) / area).abs())
}
