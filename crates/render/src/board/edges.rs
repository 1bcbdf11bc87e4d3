//! The straight stretches of a grid's lines that have some property.

use clewdoku_core::{Cell, Shape};

use crate::drawing::Point;

/// The two ways that lines run.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub(super) const BOTH: [Axis; 2] = [Axis::Across, Axis::Down];

    /// The cell so far along a row or a column, if the grid has it.
    pub(super) fn cell(self, shape: Shape, line: isize, along: isize) -> Option<Cell> {
        let within = |index| usize::try_from(index).ok().filter(|&index| index < shape.size());
        let (line, along) = (within(line)?, within(along)?);
        Some(match self {
            Axis::Across => shape.cell(line, along),
            Axis::Down => shape.cell(along, line),
        })
    }

    pub(super) fn point(self, line: f32, along: f32) -> Point {
        match self {
            Axis::Across => Point::new(along, line),
            Axis::Down => Point::new(line, along),
        }
    }
}

/// Where each unbroken stretch of `0..length` that `holds` starts, and where it has ended.
pub(super) fn stretches(length: isize, holds: impl Fn(isize) -> bool) -> Vec<(isize, isize)> {
    let mut stretches: Vec<(isize, isize)> = Vec::new();
    for index in (0..length).filter(|&index| holds(index)) {
        match stretches.last_mut() {
            Some((_, end)) if *end == index => *end += 1,
            _ => stretches.push((index, index + 1)),
        }
    }
    stretches
}
