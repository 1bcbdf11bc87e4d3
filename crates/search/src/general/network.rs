//! A geometry's primitives, laid out for propagation.

use clewdoku_core::rules::{Automaton, Model, Primitive, Sum, combinations};
use clewdoku_core::{Cell, DigitSet, Geometry};

use super::cells::{Cells, HouseCounts, PerCell};
use super::digits::{Digits, up_to};
use super::equation::Equation;
use super::group::Group;
use super::implied::implied_sums;
use super::table::TableArc;

/// All that stays the same throughout a search.
///
/// Groups, equations and automata are *filters*, numbered in that order, which is also the order in
/// which those that are due get their turn.
pub(super) struct Network<const W: usize> {
    pub(super) size: usize,
    pub(super) all_cells: Cells<W>,
    pub(super) houses: Vec<Cells<W>>,
    pub(super) peers: PerCell<Cells<W>, W>,
    /// 1 for each house that holds the cell.
    pub(super) houses_of: PerCell<HouseCounts<W>, W>,
    /// A bit for each of the first 64 groups that holds the cell.
    pub(super) groups_of: PerCell<u64, W>,
    /// The digits that the rules leave each cell from the start.
    pub(super) masks: PerCell<Digits, W>,
    /// The tables that lead from each cell, if any cell has one.
    pub(super) arcs: Vec<Vec<TableArc>>,
    pub(super) groups: Vec<Group<W>>,
    pub(super) equations: Vec<Equation<W>>,
    pub(super) automata: Vec<Automaton>,
    /// For each 64 filters and each cell, a bit for each filter that reads the cell.
    pub(super) readers: Vec<PerCell<u64, W>>,
    /// The cells that each filter reads.
    pub(super) scopes: Vec<Cells<W>>,
    /// How many groups are the combinations of a total.
    pub(super) cages: usize,
}

impl<const W: usize> Network<W> {
    pub(super) fn new(geometry: &Geometry) -> Network<W> {
        let mut network = Network::of_peers(geometry);
        let mut sums = Vec::new();
        for (_, primitive) in Model::primitives(geometry) {
            match primitive {
                Primitive::Sum(sum) => sums.push(sum),
                _ => network.add(primitive),
            }
        }
        let implied = implied_sums(&network, &sums);
        sums.into_iter().chain(&implied).for_each(|sum| network.add_sum(sum));
        network.list_readers();
        network
    }

    /// The houses and peers, and just these primitives.
    pub(super) fn of_some<'a>(
        geometry: &Geometry,
        primitives: impl Iterator<Item = &'a Primitive>,
    ) -> Network<W> {
        let mut network = Network::of_peers(geometry);
        primitives.for_each(|primitive| network.add(primitive));
        network.list_readers();
        network
    }

    fn of_peers(geometry: &Geometry) -> Network<W> {
        let (shape, model) = (geometry.shape(), Model::of(geometry));
        let mut network = Network {
            size: shape.size(),
            all_cells: (0..shape.cell_count()).collect(),
            houses: Vec::new(),
            peers: PerCell::filled_with(Cells::EMPTY),
            houses_of: PerCell::filled_with(HouseCounts::new(|_| 0)),
            groups_of: PerCell::filled_with(0),
            masks: PerCell::filled_with(up_to(shape.size() as i32)),
            arcs: Vec::new(),
            groups: Vec::new(),
            equations: Vec::new(),
            automata: Vec::new(),
            readers: Vec::new(),
            scopes: Vec::new(),
            cages: 0,
        };
        for cells in model.distinct_groups().map(set_of) {
            cells.for_each(|cell| network.peers[cell] |= cells - Cells::of(cell));
        }
        for (index, house) in model.houses().iter().enumerate() {
            let cells = set_of(house.cells());
            if index < HouseCounts::<W>::HOUSES {
                cells.for_each(|cell| network.houses_of[cell].increment(index));
                network.houses.push(cells);
            } else {
                network.groups.push(Group::new(cells, &[shape.digits()]));
            }
        }
        network
    }

    fn add(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Mask(cell, digits) => self.masks[cell.index()] &= digits.bits() as Digits,
            // Cells that need only differ are peers already.
            Primitive::Distinct(cells, None) if cells.len() < self.size => {}
            Primitive::Distinct(cells, None) => {
                let all = (cells.len() == self.size).then_some(DigitSet::up_to(self.size));
                self.groups.push(Group::new(set_of(cells), all.as_slice()));
            }
            Primitive::Distinct(cells, Some(sets)) => {
                self.groups.push(Group::new(set_of(cells), sets))
            }
            Primitive::Table(table) => {
                self.arcs.resize_with(self.size * self.size, Vec::new);
                for table in [table, &table.reversed()] {
                    self.arcs[table.cells[0].index()].push(TableArc::new(table));
                }
            }
            Primitive::Sum(sum) => self.add_sum(sum),
            Primitive::Automaton(automaton) => self.automata.push(automaton.clone()),
        }
    }

    /// A plain total of cells that all differ is a group, which is filtered far more sharply.
    fn add_sum(&mut self, sum: &Sum) {
        let cells = Cells::from_iter(sum.terms.iter().map(|(cell, _)| cell.index()));
        match plain_total(sum).filter(|_| self.all_differ(cells)) {
            Some(total) => {
                let sets = combinations(DigitSet::up_to(self.size), cells.len(), total);
                self.groups.push(Group::of_total(cells, &sets));
                self.cages += 1;
            }
            None => self.equations.push(Equation::new(sum, self)),
        }
    }

    pub(super) fn all_differ(&self, cells: Cells<W>) -> bool {
        cells.into_iter().all(|cell| cells - self.peers[cell] == Cells::of(cell))
    }

    /// Parts some cells into few sets that all differ. Each set is grown from the cell with the most
    /// peers among those that can still join it.
    pub(super) fn cliques(&self, mut cells: Cells<W>) -> impl Iterator<Item = Cells<W>> {
        std::iter::from_fn(move || {
            let (mut clique, mut among) = (Cells::EMPTY, cells);
            while let Some(cell) = among.max_by_key(|&cell| (among & self.peers[cell]).len()) {
                clique |= Cells::of(cell);
                among &= self.peers[cell];
            }
            cells -= clique;
            (!clique.is_empty()).then_some(clique)
        })
    }

    fn list_readers(&mut self) {
        let groups = self.groups.iter().map(|group| group.cells);
        let equations = self.equations.iter().map(|equation| equation.cells);
        let automata = self.automata.iter().map(|automaton| set_of(&automaton.cells));
        self.scopes = groups.chain(equations).chain(automata).collect();
        self.readers = vec![PerCell::filled_with(0); self.scopes.len().div_ceil(64)];
        for (filter, &cells) in self.scopes.iter().enumerate() {
            cells.for_each(|cell| self.readers[filter / 64][cell] |= 1 << (filter % 64));
        }
        for (index, group) in self.groups.iter().enumerate().take(64) {
            group.cells.for_each(|cell| self.groups_of[cell] |= 1 << index);
        }
    }
}

fn set_of<const W: usize>(cells: &[Cell]) -> Cells<W> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// What the cells of a sum add up to, if it has some and all have the weight 1 or all -1.
pub(super) fn plain_total(sum: &Sum) -> Option<i32> {
    let &(_, sign) = sum.terms.first().filter(|(_, weight)| weight.abs() == 1)?;
    sum.terms.iter().all(|&(_, weight)| weight == sign).then_some(sign * sum.total)
}
