//! A geometry's primitives, laid out for propagation.

use std::sync::OnceLock;

use clewdoku_core::Geometry;
use clewdoku_core::rules::{Automaton, Model, Primitive, Sum};

use super::cells::{BitSet, Cells, PerCell};
use super::combinations::combinations;
use super::costs::{Costs, Estimator};
use super::digits::{Digits, MAX_SIZE, up_to};
use super::equation::Equation;
use super::filters::Filters;
use super::group::Group;
use super::houses::PerHouse;
use super::implied::{Area, implied_sums};
use super::sight::Sight;
use super::table::Table;

/// All that stays the same throughout a search.
pub(super) struct Network<const W: usize> {
    pub(super) size: usize,
    pub(super) all_cells: Cells<W>,
    pub(super) houses: Vec<Cells<W>>,
    /// For each house, the cell at each spot.
    pub(super) cells_of: Vec<[u8; MAX_SIZE]>,
    pub(super) peers: PerCell<Cells<W>, W>,
    pub(super) sights: Vec<Sight<W>>,
    /// The digits that the rules leave each cell from the start.
    pub(super) masks: PerCell<Digits, W>,
    pub(super) tables: Filters<Table, W>,
    pub(super) groups: Filters<Group<W>, W>,
    pub(super) equations: Filters<Equation<W>, W>,
    pub(super) automata: Filters<Automaton, W>,
    /// The bits of all filters.
    pub(super) filters: BitSet<W>,
    /// The bits of the filters that read each cell.
    pub(super) readers: PerCell<BitSet<W>, W>,
    /// The cells that any filter reads.
    pub(super) read_cells: Cells<W>,
    /// A bit for each of the first 64 groups that holds the cell.
    pub(super) groups_of: PerCell<u64, W>,
    /// The groups whose set the search may guess. That pays for a total, which leaves much open in
    /// each cell, but not for a run of digits, which one cell all but settles.
    pub(super) guessable: Vec<usize>,
    first_costs: OnceLock<Costs<W>>,
}

/// The most cells of an implied total whose set is worth guessing.
const MOST_IN_GUESSED_INNIES: usize = 4;

impl<const W: usize> Network<W> {
    pub(super) fn new(geometry: &Geometry) -> Network<W> {
        let mut network = Network::of_peers(geometry);
        let mut areas = Vec::new();
        for (_, primitive) in Model::primitives(geometry) {
            network.add(primitive);
            if let Primitive::Sum(sum) = primitive {
                areas.extend(Area::of(sum));
            }
        }
        for sum in implied_sums(&network, &areas) {
            if sum.minus.is_empty() && network.all_differ(sum.plus) {
                network.add_cage(sum.plus, sum.total, sum.plus.len() <= MOST_IN_GUESSED_INNIES);
            } else {
                let equation =
                    Equation::new(&[(sum.plus, 1), (sum.minus, -1)], sum.total, &network);
                network.equations.push(equation);
            }
        }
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
        let (size, model) = (geometry.shape().size(), Model::of(geometry));
        let mut peers = PerCell::filled_with(Cells::EMPTY);
        for cells in model.distinct_groups().map(Cells::of_all) {
            cells.for_each(|cell| peers[cell] |= cells - Cells::of(cell));
        }
        let mut houses =
            Vec::from_iter(model.houses().iter().map(|house| Cells::of_all(house.cells())));
        let mut groups = Filters::new();
        for cells in houses.drain(houses.len().min(PerHouse::<W>::HOUSES)..) {
            groups.push(Group::new(cells, &[up_to(size as i32)]));
        }
        let cells_of = Vec::from_iter(houses.iter().map(|house| house.first_sixteen()));
        Network {
            size,
            all_cells: (0..size * size).collect(),
            sights: Sight::of_all(size, &cells_of, &peers),
            houses,
            cells_of,
            peers,
            masks: PerCell::filled_with(up_to(size as i32)),
            tables: Filters::new(),
            groups,
            equations: Filters::new(),
            automata: Filters::new(),
            filters: BitSet::EMPTY,
            readers: PerCell::filled_with(BitSet::EMPTY),
            read_cells: Cells::EMPTY,
            groups_of: PerCell::filled_with(0),
            guessable: Vec::new(),
            first_costs: OnceLock::new(),
        }
    }

    fn add(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Mask(cell, digits) => self.masks[cell.index()] &= digits.bits() as Digits,
            // Cells that need only differ are peers already.
            Primitive::Distinct(cells, None) if cells.len() < self.size => {}
            Primitive::Distinct(cells, None) => {
                let all = (cells.len() == self.size).then_some(up_to(self.size as i32));
                self.groups.push(Group::new(Cells::of_all(cells), all.as_slice()));
            }
            Primitive::Distinct(cells, Some(sets)) => {
                let sets = Vec::from_iter(sets.iter().map(|set| set.bits() as Digits));
                self.groups.push(Group::new(Cells::of_all(cells), &sets));
            }
            Primitive::Table(table) => self.tables.push(Table::new(table)),
            Primitive::Sum(sum) => self.add_sum(sum),
            Primitive::Automaton(automaton) => self.automata.push(automaton.clone()),
        }
    }

    /// A plain total of cells that all differ is a group, which is filtered far more sharply.
    fn add_sum(&mut self, sum: &Sum) {
        if let Some(Area { cells, total }) =
            Area::of(sum).filter(|area| self.all_differ(area.cells))
        {
            return self.add_cage(cells, total, true);
        }
        let mut parts: Vec<(Cells<W>, i32)> = Vec::new();
        for &(cell, weight) in &sum.terms {
            match parts.iter_mut().find(|part| part.1 == weight) {
                Some((cells, _)) => *cells |= Cells::of(cell.index()),
                None => parts.push((Cells::of(cell.index()), weight)),
            }
        }
        let equation = Equation::new(&parts, sum.total, self);
        self.equations.push(equation);
    }

    fn add_cage(&mut self, cells: Cells<W>, total: i32, is_guessable: bool) {
        let group = Group::new(cells, combinations(self.size, cells.len(), total));
        self.guessable.extend((is_guessable && group.has_few_sets()).then_some(self.groups.len()));
        self.groups.push(group);
    }

    fn list_readers(&mut self) {
        let counts =
            [self.tables.len(), self.groups.len(), self.equations.len(), self.automata.len()];
        let bits = |sharing: u32| counts.map(|count| count.div_ceil(1 << sharing));
        let mut sharing = 0;
        while bits(sharing).iter().sum::<usize>() > BitSet::<W>::CAPACITY {
            sharing += 1;
        }
        let (taken, readers) = (&mut self.filters, &mut self.readers);
        self.tables.take_bits(taken, sharing, readers);
        self.groups.take_bits(taken, sharing, readers);
        self.equations.take_bits(taken, sharing, readers);
        self.automata.take_bits(taken, sharing, readers);
        self.read_cells = self.all_cells.filter(|&cell| !readers[cell].is_empty()).collect();
        for (index, group) in self.groups.iter().enumerate().take(64) {
            group.cells.for_each(|cell| self.groups_of[cell] |= 1 << index);
        }
    }

    /// The costs of guesses before any has been tried.
    #[inline(always)]
    pub(super) fn first_costs(&self) -> &Costs<W> {
        self.first_costs.get_or_init(|| Estimator::new(self).costs)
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
}
