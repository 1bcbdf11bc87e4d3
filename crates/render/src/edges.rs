//! The straight stretches of a grid's lines that have some property, and the outlines that they make.

use clewdoku_core::{Cell, CellSet, Shape};

use crate::drawing::{Path, Point};

/// The two ways that lines run.
#[derive(Clone, Copy)]
enum Axis {
    Across,
    Down,
}

impl Axis {
    const BOTH: [Axis; 2] = [Axis::Across, Axis::Down];

    /// The cell so far along a row or a column, if the grid has it.
    fn cell(self, shape: Shape, line: isize, along: isize) -> Option<Cell> {
        let within = |index| usize::try_from(index).ok().filter(|&index| index < shape.size());
        let (line, along) = (within(line)?, within(along)?);
        Some(match self {
            Axis::Across => shape.cell(line, along),
            Axis::Down => shape.cell(along, line),
        })
    }

    fn point(self, line: f32, along: f32) -> Point {
        match self {
            Axis::Across => Point::new(along, line),
            Axis::Down => Point::new(line, along),
        }
    }
}

/// Where each unbroken stretch of `0..length` that `holds` starts, and where it has ended.
fn stretches(length: isize, holds: impl Fn(isize) -> bool) -> Vec<(isize, isize)> {
    let mut stretches: Vec<(isize, isize)> = Vec::new();
    for index in (0..length).filter(|&index| holds(index)) {
        match stretches.last_mut() {
            Some((_, end)) if *end == index => *end += 1,
            _ => stretches.push((index, index + 1)),
        }
    }
    stretches
}

/// The border of some cells whose side is `cell`, drawn `inset` within them.
pub(crate) fn outline(shape: Shape, cells: CellSet, cell: f32, inset: f32) -> Path {
    let (size, mut sides) = (shape.size() as isize, Vec::new());
    for (axis, outwards) in Axis::BOTH.into_iter().flat_map(|axis| [(axis, -1), (axis, 1)]) {
        let has = |line, along| axis.cell(shape, line, along).is_some_and(|c| cells.contains(c));
        for line in 0..size {
            let across = (line as f32 + 0.5) * cell + outwards as f32 * (cell / 2.0 - inset);
            // At an inner corner a side reaches past its cells, and at an outer one falls short.
            let reach = |next| if has(line, next) { inset } else { -inset };
            let is_side = |along| has(line, along) && !has(line + outwards, along);
            for (start, end) in stretches(size, is_side) {
                let ends = [start as f32 * cell - reach(start - 1), end as f32 * cell + reach(end)];
                let [from, to] = ends.map(|along| axis.point(across, along));
                sides.push(Path::line(from, to));
            }
        }
    }
    Path::from_iter(sides)
}

/// The lines between those neighbours that `parts` picks, where a cell has a side of 1.
pub(crate) fn between(shape: Shape, parts: impl Fn(Cell, Cell) -> bool) -> Path {
    let (size, mut lines) = (shape.size() as isize, Vec::new());
    for (axis, line) in Axis::BOTH.into_iter().flat_map(|a| (1..size).map(move |l| (a, l))) {
        let at = |along| axis.point(line as f32, along as f32);
        let is_parted = |along| {
            let neighbours = axis.cell(shape, line - 1, along).zip(axis.cell(shape, line, along));
            neighbours.is_some_and(|(a, b)| parts(a, b))
        };
        let found = stretches(size, is_parted).into_iter();
        lines.extend(found.map(|(start, end)| Path::line(at(start), at(end))));
    }
    Path::from_iter(lines)
}
