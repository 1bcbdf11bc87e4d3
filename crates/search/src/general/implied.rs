//! Innies and outies: the sums that follow because each house adds up to a known total.
//!
//! Take some houses, and subtract each sum that lies mostly inside them. What is left is the cells
//! inside that no such sum covers, less the cells that those sums have outside.

use clewdoku_core::Cell;
use clewdoku_core::rules::Sum;

use super::cells::Cells;
use super::network::{Network, plain_total};

/// Cells that add up to a total.
#[derive(Clone, Copy)]
struct Area<const W: usize> {
    cells: Cells<W>,
    total: i32,
}

/// Some cells, less some others, add up to a total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difference<const W: usize> {
    plus: Cells<W>,
    minus: Cells<W>,
    total: i32,
}

/// Longer sums than these prune less than they cost. A house's own innies are kept at any length,
/// since they all differ.
const MOST_ON_ONE_SIDE: usize = 6;
const MOST_ON_BOTH_SIDES: usize = 4;

pub(super) fn implied_sums<const W: usize>(network: &Network<W>, sums: &[&Sum]) -> Vec<Sum> {
    let area = |sum: &&Sum| {
        let cells = sum.terms.iter().map(|(cell, _)| cell.index()).collect();
        Some(Area { cells, total: plain_total(sum)? })
    };
    let known = Vec::from_iter(sums.iter().filter_map(area));
    if known.is_empty() {
        return Vec::new();
    }
    let (mut found, mut crossing) = (Vec::new(), Vec::new());
    for region in regions(network) {
        let mut innies = Difference::of(region);
        crossing.clear();
        for area in known.iter().filter(|area| !(area.cells & region.cells).is_empty()) {
            if (area.cells - innies.plus).is_empty() {
                innies.subtract(area)
            } else {
                crossing.push(area)
            }
        }
        let (mut outies, mut nearest) = (innies, innies);
        for area in &crossing {
            let inside = area.cells & region.cells;
            if outies.can_subtract(area, region) {
                outies.subtract(area);
            }
            if nearest.can_subtract(area, region) && 2 * inside.len() > area.cells.len() {
                nearest.subtract(area);
            }
        }
        let is_house = region.cells.len() == network.size;
        let candidates = [
            (innies, is_house || innies.len() <= MOST_ON_ONE_SIDE),
            (outies, outies.plus.is_empty() && outies.len() <= MOST_ON_ONE_SIDE),
            (nearest, nearest.len() <= MOST_ON_BOTH_SIDES),
        ];
        let useful =
            candidates.into_iter().filter(|(sum, is_short)| *is_short && sum.plus != region.cells);
        found.extend(useful.map(|(sum, _)| sum.normalised()));
    }
    found.extend(crowded_unions(network, &known).into_iter().map(Difference::of));
    found.sort_unstable_by_key(|&sum| (sum.len(), sum));
    found.dedup();
    found.retain(|&sum| {
        sum != Difference::NOTHING && known.iter().all(|&area| sum != Difference::of(area))
    });
    found.into_iter().map(Difference::to_sum).collect()
}

/// Areas that are joined because together their cells crowd each other, as those of two adjacent
/// diagonals do in their boxes. Each area is joined to its best partner while that pays.
fn crowded_unions<const W: usize>(network: &Network<W>, areas: &[Area<W>]) -> Vec<Area<W>> {
    const MOST_AREAS: usize = 40;
    const MOST_JOINED: usize = 4;
    const MOST_SLACK: i32 = 30;
    // How far the total is from the least or the greatest that the cells can have.
    let slack = |Area { cells, total }: Area<W>| {
        let least: usize =
            network.cliques(cells).map(|clique| clique.len() * (clique.len() + 1) / 2).sum();
        (total - least as i32).min((cells.len() * (network.size + 1) - least) as i32 - total)
    };
    let mut unions = Vec::new();
    let seeds =
        areas.iter().filter(|area| areas.len() <= MOST_AREAS && !network.all_differ(area.cells));
    for mut union in seeds.copied() {
        for _ in 0..MOST_JOINED {
            let others = areas.iter().filter(|other| (other.cells & union.cells).is_empty());
            let joined = others.map(|other| Area {
                cells: union.cells | other.cells,
                total: union.total + other.total,
            });
            let Some((least, best)) =
                joined.map(|area| (slack(area), area)).min_by_key(|&(slack, _)| slack)
            else {
                break;
            };
            if least > MOST_SLACK.min(slack(union) + 1) {
                break;
            }
            union = best;
            unions.push(union);
        }
    }
    unions
}

impl<const W: usize> Difference<W> {
    const NOTHING: Difference<W> = Difference { plus: Cells::EMPTY, minus: Cells::EMPTY, total: 0 };

    fn of(Area { cells, total }: Area<W>) -> Difference<W> {
        Difference { plus: cells, minus: Cells::EMPTY, total }
    }

    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    /// Whether no cell of an area has been subtracted from the region already.
    fn can_subtract(self, area: &Area<W>, region: Area<W>) -> bool {
        (area.cells & ((region.cells - self.plus) | self.minus)).is_empty()
    }

    fn subtract(&mut self, area: &Area<W>) {
        self.minus |= area.cells - self.plus;
        self.plus -= area.cells;
        self.total -= area.total;
    }

    /// This or its negative, so that equal sums look alike.
    fn normalised(self) -> Difference<W> {
        let Difference { plus, minus, total } = self;
        if plus < minus { Difference { plus: minus, minus: plus, total: -total } } else { self }
    }

    fn to_sum(self) -> Sum {
        let terms =
            |cells: Cells<W>, weight| cells.map(move |cell| (Cell::from_index(cell), weight));
        Sum::new(terms(self.plus, 1).chain(terms(self.minus, -1)), self.total)
    }
}

/// Each house, each run of rows or of columns, and each two boxes or regions that touch.
fn regions<const W: usize>(network: &Network<W>) -> Vec<Area<W>> {
    let size = network.size;
    let area =
        |cells, houses: usize| Area { cells, total: (houses * size * (size + 1) / 2) as i32 };
    let mut all = Vec::from_iter(network.houses.iter().map(|&house| area(house, 1)));
    for lines in network.houses.chunks(size).take(2) {
        for (first, mut run) in lines.iter().copied().enumerate() {
            for (count, &line) in (2..).zip(&lines[first + 1..]) {
                run |= line;
                all.push(area(run, count));
            }
        }
    }
    let boxes = Vec::from_iter(network.houses.iter().copied().skip(2 * size).take(size));
    let below_and_right = |cell: usize| {
        let right = (!(cell + 1).is_multiple_of(size)).then_some(cell + 1);
        right.into_iter().chain((cell + size < size * size).then_some(cell + size))
    };
    for &one in &boxes {
        let beyond = one.flat_map(below_and_right).collect::<Cells<W>>() - one;
        let touching = boxes.iter().filter(|&&other| !(other & beyond).is_empty());
        all.extend(touching.map(|&other| area(one | other, 2)));
    }
    all
}
