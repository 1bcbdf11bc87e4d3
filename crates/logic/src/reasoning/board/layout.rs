//! A geometry as sets of cells.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use clewdoku_core::{Cell, Coordinates, Digit, Geometry, HouseKind, HouseName, Shape};

use super::{Bitboard, Cells};
use crate::Candidate;
use crate::techniques::rules::find::Clues;

/// A house's name and cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HouseCells<C = Bitboard> {
    pub(crate) name: HouseName,
    pub(crate) cells: C,
    /// Its place in [`Layout::houses`].
    pub(crate) index: usize,
}

impl<C> HouseCells<C> {
    /// Whether it is a row, a column or a diagonal.
    pub(crate) fn is_line(&self) -> bool {
        matches!(self.name.kind, HouseKind::Row | HouseKind::Column | HouseKind::Diagonal)
    }
}

/// The houses and peers of a [`Geometry`], ready for set algebra.
#[derive(Clone)]
pub(crate) struct Layout<C = Bitboard> {
    geometry: Geometry,
    houses: Vec<HouseCells<C>>,
    peers: Vec<C>,
    names: Vec<Coordinates>,
    opposites: OnceLock<Vec<C>>,
    clues: OnceLock<Clues<C>>,
}

impl Layout {
    /// The layout of a grid up to 9x9. The classic one is built only once.
    pub(in crate::reasoning) fn small(geometry: &Geometry) -> Cow<'static, Layout> {
        static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Layout::new(&Geometry::CLASSIC));
        match geometry.is_classic() {
            true => Cow::Borrowed(&CLASSIC),
            false => Cow::Owned(Layout::new(geometry)),
        }
    }
}

impl<C: Cells> Layout<C> {
    pub(in crate::reasoning) fn new(geometry: &Geometry) -> Layout<C> {
        let (shape, set) = (geometry.shape(), |cells: &[Cell]| cells.iter().copied().collect());
        let houses = geometry.houses().iter().enumerate();
        Layout {
            geometry: geometry.clone(),
            houses: houses
                .map(|(index, h)| HouseCells { name: h.name(), cells: set(h.cells()), index })
                .collect(),
            peers: shape.cells().map(|cell| set(geometry.peers(cell))).collect(),
            names: shape.cells().map(|cell| shape.coordinates(cell)).collect(),
            opposites: OnceLock::new(),
            clues: OnceLock::new(),
        }
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        self.geometry.shape()
    }

    /// The rows, the columns, the boxes or regions, then the houses of the variants.
    #[inline]
    pub(crate) fn houses(&self) -> &[HouseCells<C>] {
        &self.houses
    }

    #[inline]
    pub(crate) fn rows(&self) -> &[HouseCells<C>] {
        &self.houses[..self.shape().size()]
    }

    #[inline]
    pub(crate) fn columns(&self) -> &[HouseCells<C>] {
        &self.houses[self.shape().size()..2 * self.shape().size()]
    }

    /// The boxes, or a jigsaw's regions.
    #[inline]
    pub(crate) fn boxes(&self) -> &[HouseCells<C>] {
        &self.houses[2 * self.shape().size()..3 * self.shape().size()]
    }

    /// Whether it is 9x9 and no jigsaw. It may have further rules.
    pub(crate) fn has_classic_boxes(&self) -> bool {
        self.shape() == Geometry::CLASSIC.shape() && self.boxes()[0].name.kind == HouseKind::Box
    }

    /// A cell's box, or its region in a jigsaw.
    #[inline]
    pub(crate) fn box_of(&self, cell: Cell) -> &HouseCells<C> {
        &self.houses[self.geometry.houses_of(cell)[2]]
    }

    /// The houses in the order in which the eye finds things: boxes first.
    #[inline]
    pub(crate) fn boxes_first(&self) -> impl Iterator<Item = &HouseCells<C>> {
        let (lines, others) = self.houses.split_at(2 * self.shape().size());
        others.iter().chain(lines)
    }

    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &HouseCells<C>> {
        self.geometry.houses_of(cell).iter().map(|&house| &self.houses[house])
    }

    /// The houses that hold all of `cells`; none if there is no cell.
    #[inline]
    pub(crate) fn houses_around(&self, cells: C) -> impl Iterator<Item = &HouseCells<C>> {
        let of_first = cells.iter().take(1).flat_map(|cell| self.houses_of(cell));
        of_first.filter(move |house| cells.is_within(house.cells))
    }

    /// The cells that see `cell`: those that must differ from it.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> C {
        self.peers[cell.index()]
    }

    /// The other two corners of the rectangle between two cells: first the one in the row of `corner`.
    #[inline]
    pub(crate) fn other_corners(&self, corner: Cell, opposite: Cell) -> [Cell; 2] {
        let (here, there) = (self.name(corner).column, self.name(opposite).column);
        [corner.index() - here + there, opposite.index() - there + here].map(Cell::from_index)
    }

    /// The far corners of the rectangles from `corner` that lie in two boxes, with a side in each.
    #[inline]
    pub(crate) fn opposites(&self, corner: Cell) -> C {
        let of = |corner: Cell| {
            let is_opposite = |&opposite: &Cell| {
                let [across, down] = self.other_corners(corner, opposite);
                let (ours, theirs) = (self.box_of(corner).cells, self.box_of(opposite).cells);
                let is_split = |near, far| ours.contains(near) && theirs.contains(far);
                is_split(across, down) || is_split(down, across)
            };
            self.shape().cells().filter(is_opposite).collect::<C>()
                - self.peers(corner)
                - C::of(corner)
        };
        self.opposites.get_or_init(|| self.shape().cells().map(of).collect())[corner.index()]
    }

    /// What the cages, lines and other such rules ask.
    pub(crate) fn clues(&self) -> &Clues<C> {
        self.clues.get_or_init(|| Clues::new(self))
    }

    /// The cells of `among` that see every one of `cells`.
    #[inline]
    pub(crate) fn seeing_all(&self, cells: C, mut among: C) -> C {
        for cell in cells.iter() {
            among = among & self.peers(cell);
            if among.is_empty() {
                break;
            }
        }
        among
    }

    #[inline]
    pub(crate) fn name(&self, cell: Cell) -> Coordinates {
        self.names[cell.index()]
    }

    pub(crate) fn names(&self, cells: C) -> Vec<Coordinates> {
        cells.iter().map(|cell| self.name(cell)).collect()
    }

    #[inline]
    pub(crate) fn candidate(&self, cell: Cell, digit: Digit) -> Candidate {
        Candidate { cell: self.name(cell), digit }
    }
}
