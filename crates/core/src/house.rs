//! Houses: the groups of cells that hold every digit once.

use std::fmt;

use crate::Cell;

crate::named! {
    /// What makes some cells a house. Its name is what people call it: `row`, `disjoint group`.
    #[derive(PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum HouseKind as "kind of house" {
        /// Numbered from the top.
        Row = "row",
        /// Numbered from the left.
        Column = "column",
        /// Numbered in typewriter order.
        Box = "box",
        /// A jigsaw's region, numbered by its first cell.
        Region = "region",
        /// The first falls from the top left corner, the second from the top right.
        Diagonal = "diagonal",
        /// An extra box of a windoku.
        Window = "window",
        /// The cells that have the same place in their boxes.
        DisjointGroup = "disjoint group",
        /// A region on top of the boxes, numbered in the order of the rules.
        ExtraRegion = "extra region",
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
        let kind = *HouseKind::ALL.iter().find(|kind| kind.name() == noun)?;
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
    pub(crate) fn new(name: HouseName, mut cells: Vec<Cell>) -> House {
        cells.sort_unstable();
        House { name, cells }
    }

    /// Its kind, and its place among those of that kind.
    pub fn name(&self) -> HouseName {
        self.name
    }

    /// Its cells, in typewriter order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
