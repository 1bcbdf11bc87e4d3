//! Which part of a lattice is the grid. Its outer border may be missing, or out of the picture.

use std::collections::BTreeMap;

use super::lattice::{Lattice, Node};
use super::lines::{FAINTEST, Frame, LineFinder};
use crate::statistics::{mean, median};

/// The size of a lattice that has only the heavy lines of a 9x9.
pub(super) const BOXES: i32 = 3;

/// The top left corner and the size of the grid, if the lattice is one that can be read.
pub(super) fn extent(lattice: &Lattice, lines: &LineFinder) -> Option<(Node, i32)> {
    let sizes: &[i32] = if skips_lines(lattice, lines) { &[BOXES] } else { &[9, 6, 4, BOXES] };
    let borders = Borders::measure(lattice, lines);
    let (corner, size) = sizes.iter().find_map(|&size| {
        let squares = borders.0.keys().filter(|&&corner| borders.are_whole(corner, size));
        let best =
            squares.max_by(|&&a, &&b| borders.total(a, size).total_cmp(&borders.total(b, size)));
        best.map(|&corner| (corner, size))
    })?;
    (!borders.go_on(corner, size)).then_some((corner, size))
}

/// Whether its cells are really two or more, as when its seed was a box.
fn skips_lines(lattice: &Lattice, lines: &LineFinder) -> bool {
    let frames = Vec::from_iter(lattice.nodes().map(|node| lattice.frame(node)));
    [|frame| frame, Frame::transposed].into_iter().any(|turned| {
        let contrast_at = |share: f32| {
            let frames = frames.iter().map(|&frame| turned(frame));
            median(frames.map(|f| lines.border(Frame { origin: f.origin + f.down * share, ..f })))
        };
        contrast_at(0.5).max(contrast_at(1.0 / 3.0)) > 0.2 * contrast_at(0.0) + 2.0 * FAINTEST
    })
}

/// The contrast of the borders that run across and down from each node. A clear one has 1 or more.
struct Borders(BTreeMap<Node, [f32; 2]>);

impl Borders {
    fn measure(lattice: &Lattice, lines: &LineFinder) -> Borders {
        let mut contrasts = BTreeMap::new();
        for (x, y) in lattice.nodes() {
            for node in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy))) {
                contrasts.entry(node).or_insert_with(|| {
                    let frame = lattice.frame(node);
                    [lines.border(frame), lines.border(frame.transposed())]
                });
            }
        }
        let usual = median(lattice.nodes().flat_map(|node| contrasts[&node]));
        let clear = (0.25 * usual).max(1.5 * FAINTEST);
        contrasts.values_mut().flatten().for_each(|value| *value /= clear);
        Borders(contrasts)
    }

    /// The border that is on the square's line `line`, beside its cell `cell`.
    fn at(&self, (x, y): Node, axis: usize, line: i32, cell: i32) -> f32 {
        let node = if axis == 0 { (x + cell, y + line) } else { (x + line, y + cell) };
        self.0.get(&node).map_or(0.0, |borders| borders[axis])
    }

    /// How surely the inner lines part a row or column into cells.
    fn strip(&self, corner: Node, size: i32, axis: usize, strip: i32) -> f32 {
        mean((1..size).map(|line| self.at(corner, axis, line, strip).min(1.0)))
    }

    fn are_whole(&self, corner: Node, size: i32) -> bool {
        let strips =
            (0..2).flat_map(|axis| (0..size).map(move |i| self.strip(corner, size, axis, i)));
        strips.clone().all(|strip| strip > 0.4) && mean(strips) > 0.75
    }

    fn total(&self, corner: Node, size: i32) -> f32 {
        let line =
            |axis, line| (0..size).map(move |cell| self.at(corner, axis, line, cell).min(1.0));
        (0..2).flat_map(|axis| (0..=size).flat_map(move |i| line(axis, i))).sum()
    }

    /// Whether the lines go on into another row or column, about as strong as they were. They
    /// do not if another grid merely stands close by.
    fn go_on(&self, corner: Node, size: i32) -> bool {
        let goes_on = |axis: usize, inside: i32, outside: i32| {
            let border = |line, strip| self.at(corner, axis, line, strip);
            median((1..size).map(|line| border(line, outside) / border(line, inside).max(1.0)))
                > 0.55
        };
        (0..2).any(|axis| goes_on(axis, 0, -1) || goes_on(axis, size - 1, size))
    }
}
