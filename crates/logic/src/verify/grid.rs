//! The checker's own candidate grid: slow and plain, and safe to ask about cells that do not exist.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use clewdoku_core::rules::{Invariances, Model};
use clewdoku_core::{
    Budget, Cell, Coordinates, Digit, DigitSet, Geometry, Grid, HouseKind, HouseName, Meter,
};

use super::{Fault, require};
use crate::{Candidate, Position};

/// Cells by name.
pub(crate) type CellNames = BTreeSet<Coordinates>;

#[derive(Clone)]
pub(crate) struct CheckerGrid {
    geometry: Geometry,
    givens: CellNames,
    filled: BTreeMap<Coordinates, Digit>,
    blanks: BTreeMap<Coordinates, DigitSet>,
    /// Shared with the copies that some checks work on.
    pub(super) meter: Rc<RefCell<Meter>>,
}

impl CheckerGrid {
    pub(super) fn new(position: &Position) -> CheckerGrid {
        let geometry = position.puzzle().geometry().clone();
        let (shape, placed) = (geometry.shape(), position.placed());
        let blanks = shape.cells().filter(|&cell| placed.get(cell).is_none());
        let givens = position.puzzle().givens().filled();
        CheckerGrid {
            givens: givens.map(|(cell, _)| shape.coordinates(cell)).collect(),
            filled: placed.filled().map(|(cell, digit)| (shape.coordinates(cell), digit)).collect(),
            blanks: blanks
                .map(|cell| (shape.coordinates(cell), position.candidates(cell)))
                .collect(),
            geometry,
            meter: Rc::new(RefCell::new(Meter::start(&Budget::default()))),
        }
    }

    /// Fails once the meter has run out. Asking for a house or for a cell's candidates calls this, so
    /// only a check that can work long without those has to.
    pub(crate) fn spend(&self) -> Result<(), Fault> {
        self.meter.borrow_mut().spend().map_err(|why| Fault(why.to_string()))
    }

    /// Whether the rules let the digits of a deadly pattern change places.
    pub(super) fn allows_swaps(&self) -> bool {
        Invariances(self.geometry.rules()).swapping()
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Every digit of the grid.
    pub(crate) fn digits(&self) -> DigitSet {
        self.geometry.shape().digits()
    }

    pub(crate) fn house_names(&self) -> impl Iterator<Item = HouseName> {
        self.geometry.houses().iter().map(|house| house.name())
    }

    pub(crate) fn house(&self, name: HouseName) -> Result<CellNames, Fault> {
        self.spend()?;
        let house = self.geometry.houses().iter().find(|house| house.name() == name);
        let house = house.ok_or_else(|| Fault(format!("this grid has no {name}")))?;
        Ok(self.named(house.cells()).collect())
    }

    /// The cells that are in any of `houses`.
    pub(crate) fn cells_of(&self, houses: &[HouseName]) -> Result<CellNames, Fault> {
        houses.iter().try_fold(CellNames::new(), |all, &house| Ok(&all | &self.house(house)?))
    }

    /// The cells that must differ from `cell`.
    pub(crate) fn peers(&self, cell: Coordinates) -> impl Iterator<Item = Coordinates> {
        let shape = self.geometry.shape();
        let exists = cell.row.max(cell.column) < shape.size();
        self.named(if exists {
            self.geometry.peers(shape.cell(cell.row, cell.column))
        } else {
            &[]
        })
    }

    pub(crate) fn sees(&self, a: Coordinates, b: Coordinates) -> bool {
        self.peers(a).any(|peer| peer == b)
    }

    /// Whether two cells of the grid lie in one box, or in one region of a jigsaw.
    pub(crate) fn share_a_box(&self, a: Coordinates, b: Coordinates) -> bool {
        let boxes = self
            .house_names()
            .filter(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region));
        boxes
            .flat_map(|house| self.house(house))
            .any(|cells| cells.contains(&a) && cells.contains(&b))
    }

    pub(crate) fn is_given(&self, cell: Coordinates) -> bool {
        self.givens.contains(&cell)
    }

    /// The digit in a filled cell.
    pub(crate) fn digit(&self, cell: Coordinates) -> Option<Digit> {
        self.filled.get(&cell).copied()
    }

    /// The candidates of a cell, which must be blank.
    pub(crate) fn candidates(&self, cell: Coordinates) -> Result<DigitSet, Fault> {
        self.spend()?;
        self.blanks.get(&cell).copied().ok_or_else(|| Fault(format!("{cell} is not a blank cell")))
    }

    /// The digit of a filled cell, or the candidates of a blank.
    pub(crate) fn possible(&self, cell: Coordinates) -> Result<DigitSet, Fault> {
        self.digit(cell).map_or_else(|| self.candidates(cell), |digit| Ok(digit.into()))
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Coordinates> {
        self.blanks.keys().copied()
    }

    pub(crate) fn has(&self, cell: Coordinates, digit: Digit) -> bool {
        self.blanks.get(&cell).is_some_and(|digits| digits.contains(digit))
    }

    /// The cells among which a house must get a digit, which it must still lack.
    pub(crate) fn places(&self, house: HouseName, digit: Digit) -> Result<CellNames, Fault> {
        let cells = self.house(house)?;
        require!(self.digits().contains(digit), "this grid has no digit {digit}");
        let is_placed = cells.iter().any(|&cell| self.digit(cell) == Some(digit));
        require!(!is_placed, "{house} has its {digit} already");
        Ok(cells.into_iter().filter(|&cell| self.has(cell, digit)).collect())
    }

    /// The candidates that fall if `digit` is in one of `cells`.
    pub(crate) fn seeing_all(&self, cells: &CellNames, digit: Digit) -> Vec<Candidate> {
        let near = cells.first().into_iter().flat_map(|&first| self.peers(first));
        let seeing = near.filter(|&cell| cells.iter().all(|&other| self.sees(cell, other)));
        seeing.map(|cell| Candidate { cell, digit }).collect()
    }

    /// The candidates that fall whichever of `options` is true; none if there is no option.
    pub(crate) fn excluded_by_each(&self, options: &[Candidate]) -> Vec<Candidate> {
        let Some(&Candidate { cell, digit }) = options.first() else { return Vec::new() };
        let in_cell = self.digits().iter().map(|digit| Candidate { cell, digit });
        let near = in_cell.chain(self.peers(cell).map(|cell| Candidate { cell, digit }));
        let excludes = |by: &Candidate, other: &Candidate| match by.cell == other.cell {
            true => by.digit != other.digit,
            false => by.digit == other.digit && self.sees(by.cell, other.cell),
        };
        near.filter(|other| options.iter().all(|by| excludes(by, other))).collect()
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.blanks.entry(cell).and_modify(|digits| digits.remove(digit));
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.blanks.remove(&cell);
        self.filled.insert(cell, digit);
        for cell in self.peers(cell).collect::<Vec<_>>() {
            self.remove(Candidate { cell, digit });
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        let shape = self.geometry.shape();
        let mut grid = Grid::blank(shape);
        shape.cells().for_each(|cell| grid.set(cell, self.digit(shape.coordinates(cell))));
        self.blanks.is_empty() && Model::of(&self.geometry).is_kept_by(&grid)
    }

    fn named(&self, cells: &[Cell]) -> impl Iterator<Item = Coordinates> {
        cells.iter().map(|&cell| self.geometry.shape().coordinates(cell))
    }
}

/// The cells of a list that must name none twice.
pub(crate) fn distinct(cells: &[Coordinates]) -> Result<CellNames, Fault> {
    let names: CellNames = cells.iter().copied().collect();
    require!(names.len() == cells.len(), "a cell is named twice");
    Ok(names)
}
