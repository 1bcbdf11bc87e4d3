//! Houses: the groups of cells that hold every digit once.

use std::fmt;

use crate::{Cell, Coordinates, Rules, Shape, Variant};

/// What makes some cells a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in typewriter order.
    Box,
    /// A jigsaw's region, numbered by its first cell.
    Region,
    /// The first falls from the top left corner, the second from the top right.
    Diagonal,
    /// An extra box of a windoku.
    Window,
    /// The cells that have the same place in their boxes.
    DisjointGroup,
}

impl HouseKind {
    const ALL: [HouseKind; 7] = [
        HouseKind::Row,
        HouseKind::Column,
        HouseKind::Box,
        HouseKind::Region,
        HouseKind::Diagonal,
        HouseKind::Window,
        HouseKind::DisjointGroup,
    ];

    /// What people call it: `row`, `disjoint group`.
    pub const fn name(self) -> &'static str {
        match self {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::Diagonal => "diagonal",
            HouseKind::Window => "window",
            HouseKind::DisjointGroup => "disjoint group",
        }
    }
}

/// Which house is meant. It prints as people count, from 1: `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HouseName {
    /// What makes it a house.
    pub kind: HouseKind,
    /// Its place among the houses of its kind, from 0.
    pub index: usize,
}

impl HouseName {
    /// The house that prints as `name`.
    pub fn parse(name: &str) -> Option<HouseName> {
        let (noun, number) = name.rsplit_once(' ')?;
        let kind = HouseKind::ALL.into_iter().find(|kind| kind.name() == noun)?;
        Some(HouseName { kind, index: number.parse::<usize>().ok()?.checked_sub(1)? })
    }
}

impl fmt::Display for HouseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.index + 1)
    }
}

/// A group of cells that holds every digit once. It prints as its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    name: HouseName,
    cells: Vec<Cell>,
}

impl House {
    /// Its kind, and its place among those of that kind.
    pub fn name(&self) -> HouseName {
        self.name
    }

    /// Its cells, in typewriter order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every house that the rules ask for: rows, columns, boxes or regions, then the variants'.
    pub(crate) fn all(rules: &Rules) -> Vec<House> {
        let shape = rules.shape;
        let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
        let mut houses = Vec::new();
        let mut add = |kind, count, holds: &dyn Fn(usize, Coordinates) -> bool| {
            houses.extend((0..count).map(|index| {
                let cells = shape.cells().filter(|&cell| holds(index, shape.coordinates(cell)));
                House { name: HouseName { kind, index }, cells: cells.collect() }
            }));
        };
        add(HouseKind::Row, size, &|i, at| at.row == i);
        add(HouseKind::Column, size, &|i, at| at.column == i);
        match &rules.regions {
            None => add(HouseKind::Box, size, &|i, at| box_of(shape, at) == i),
            Some(regions) => {
                add(HouseKind::Region, size, &|i, at| {
                    regions.of(shape.cell(at.row, at.column)) == i
                });
            }
        }
        for variant in &rules.variants {
            match variant {
                Variant::Diagonal => {
                    add(HouseKind::Diagonal, 2, &|i, at| {
                        at.column == [at.row, size - 1 - at.row][i]
                    });
                }
                Variant::Windoku => {
                    let count = (width - 1) * (width - 1);
                    add(HouseKind::Window, count, &|i, at| window_of(width, at) == Some(i));
                }
                Variant::Disjoint => add(HouseKind::DisjointGroup, size, &|i, at| {
                    at.row % height * width + at.column % width == i
                }),
                Variant::AntiKnight | Variant::AntiKing => {}
            }
        }
        houses
    }
}

fn box_of(shape: Shape, at: Coordinates) -> usize {
    at.row / shape.box_height() * shape.box_height() + at.column / shape.box_width()
}

/// Along each axis, one line outside the windows alternates with `side` lines inside one.
fn window_of(side: usize, at: Coordinates) -> Option<usize> {
    let along = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
    Some(along(at.row)? * (side - 1) + along(at.column)?)
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
