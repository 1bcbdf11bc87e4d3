//! The sums that follow from those that are stated, because each house adds up to a known total.

use clewdoku_core::rules::Sum;

use super::cells::Cells;
use super::network::Network;

/// Cells that add up to a total.
#[derive(Clone, Copy)]
pub(super) struct Area<const W: usize> {
    pub(super) cells: Cells<W>,
    pub(super) total: i32,
}

/// Some cells, less some others, add up to a total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Difference<const W: usize> {
    pub(super) total: i32,
    pub(super) plus: Cells<W>,
    pub(super) minus: Cells<W>,
}

/// Those that follow from some `areas` and are worth their cost, the shortest first.
pub(super) fn implied_sums<const W: usize>(
    network: &Network<W>,
    areas: &[Area<W>],
) -> Vec<Difference<W>> {
    // The work of joining areas grows with the cube of their number.
    const MOST_TO_JOIN: usize = 40;
    if areas.is_empty() {
        return Vec::new();
    }
    let mut found = innies_and_outies(network, areas);
    if areas.len() <= MOST_TO_JOIN {
        for &seed in areas.iter().filter(|area| !network.all_differ(area.cells)) {
            add_crowded_unions(network, areas, seed, &mut found);
            add_leftovers(network, areas, seed, &mut found);
        }
    }
    let mut new = Vec::with_capacity(found.len());
    for sum in found.into_iter().filter(|&sum| sum != Difference::NOTHING) {
        if !new.contains(&sum) && areas.iter().all(|&area| sum != Difference::of(area)) {
            new.push(sum);
        }
    }
    new.sort_by_cached_key(|sum| sum.len());
    new
}

/// Takes some houses, and subtracts each area that lies mostly inside them. What is left is the
/// cells inside that no such area covers, less the cells that those areas have outside.
fn innies_and_outies<const W: usize>(
    network: &Network<W>,
    areas: &[Area<W>],
) -> Vec<Difference<W>> {
    // Longer sums than these prune less than they cost.
    const MOST_ON_ONE_SIDE: usize = 6;
    const MOST_ON_BOTH_SIDES: usize = 4;
    let (mut found, mut crossing) = (Vec::with_capacity(128), Vec::with_capacity(areas.len()));
    for region in regions(network) {
        let mut innies = Difference::of(region);
        crossing.clear();
        for area in areas.iter().filter(|area| !area.cells.is_disjoint(region.cells)) {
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
        let candidates = [
            (innies, innies.len() <= MOST_ON_ONE_SIDE),
            (outies, outies.plus.is_empty() && outies.len() <= MOST_ON_ONE_SIDE),
            (nearest, nearest.len() <= MOST_ON_BOTH_SIDES),
        ];
        let useful =
            candidates.into_iter().filter(|(sum, is_short)| *is_short && sum.plus != region.cells);
        found.extend(useful.map(|(sum, _)| sum.normalised()));
    }
    found
}

/// Areas that are joined because together their cells crowd each other, as those of two adjacent
/// diagonals do in their boxes. An area is joined to its best partner while that pays.
fn add_crowded_unions<const W: usize>(
    network: &Network<W>,
    areas: &[Area<W>],
    mut union: Area<W>,
    found: &mut Vec<Difference<W>>,
) {
    const MOST_JOINED: usize = 4;
    const MOST_SLACK: i32 = 30;
    let slack = |area| Difference::of(area).slack(network);
    for _ in 0..MOST_JOINED {
        let joined = union.joined_to_each(areas).map(|area| (slack(area), area));
        match joined.min_by_key(|&(slack, _)| slack) {
            Some((least, best)) if least <= MOST_SLACK.min(slack(union) + 1) => union = best,
            _ => break,
        }
        found.push(Difference::of(union));
    }
}

/// What is left of many areas together, less each box that they mostly cover. Eight adjacent
/// diagonals have 56 cells, but leave a sum of nine. An area is joined to the partner that covers
/// the most for what it leaves, again and again.
fn add_leftovers<const W: usize>(
    network: &Network<W>,
    areas: &[Area<W>],
    mut union: Area<W>,
    found: &mut Vec<Difference<W>>,
) {
    const MOST_CELLS: usize = 16;
    const MOST_SLACK: i32 = 20;
    let leftover = |area: Area<W>| {
        let mut sum = Difference::of(area);
        for &cells in
            boxes(network).iter().filter(|&&cells| 2 * (cells & area.cells).len() > network.size)
        {
            sum.subtract(&Area::of_houses(cells, 1, network));
        }
        sum
    };
    let waste = |&area: &Area<W>| 2 * leftover(area).len() as i32 - area.cells.len() as i32;
    while let Some(best) = union.joined_to_each(areas).min_by_key(waste) {
        union = best;
        let sum = leftover(union);
        if sum.plus != union.cells && sum.len() <= MOST_CELLS && sum.slack(network) <= MOST_SLACK {
            found.push(sum.normalised());
        }
    }
}

impl<const W: usize> Area<W> {
    /// That of a sum which has some cells, all with the weight 1 or all with -1.
    pub(super) fn of(sum: &Sum) -> Option<Area<W>> {
        let &(_, sign) = sum.terms.first().filter(|(_, weight)| weight.abs() == 1)?;
        let cells = sum.terms.iter().map(|(cell, _)| cell.index()).collect();
        sum.terms
            .iter()
            .all(|&(_, weight)| weight == sign)
            .then_some(Area { cells, total: sign * sum.total })
    }

    /// The cells of so many houses that have none in common.
    fn of_houses(cells: Cells<W>, count: usize, network: &Network<W>) -> Area<W> {
        Area { cells, total: (count * network.size * (network.size + 1) / 2) as i32 }
    }

    /// Its union with each of some areas that it does not overlap.
    fn joined_to_each(self, areas: &[Area<W>]) -> impl Iterator<Item = Area<W>> {
        let others = areas.iter().filter(move |other| other.cells.is_disjoint(self.cells));
        others.map(move |other| Area {
            cells: self.cells | other.cells,
            total: self.total + other.total,
        })
    }
}

impl<const W: usize> Difference<W> {
    const NOTHING: Difference<W> = Difference { plus: Cells::EMPTY, minus: Cells::EMPTY, total: 0 };

    fn of(Area { cells, total }: Area<W>) -> Difference<W> {
        Difference { plus: cells, minus: Cells::EMPTY, total }
    }

    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    /// How far the total is from the least or the greatest that the cells can make.
    fn slack(self, network: &Network<W>) -> i32 {
        let [plus, minus] = [self.plus, self.minus].map(|cells| {
            let least: usize =
                network.cliques(cells).map(|clique| clique.len() * (clique.len() + 1) / 2).sum();
            (least as i32, (cells.len() * (network.size + 1) - least) as i32)
        });
        (self.total - (plus.0 - minus.1)).min(plus.1 - minus.0 - self.total)
    }

    /// Whether no cell of an area has been subtracted from the region already.
    fn can_subtract(self, area: &Area<W>, region: Area<W>) -> bool {
        area.cells.is_disjoint((region.cells - self.plus) | self.minus)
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
}

/// The boxes, or a jigsaw's regions.
fn boxes<const W: usize>(network: &Network<W>) -> &[Cells<W>] {
    &network.houses[2 * network.size..3 * network.size]
}

/// Each house, each run of rows or of columns, and each two boxes or regions that touch.
fn regions<const W: usize>(network: &Network<W>) -> Vec<Area<W>> {
    let size = network.size;
    let area = |cells, count| Area::of_houses(cells, count, network);
    let mut all = Vec::from_iter(network.houses.iter().map(|&house| area(house, 1)));
    for lines in network.houses.chunks(size).take(2) {
        for (first, mut run) in lines.iter().copied().enumerate() {
            for (count, &line) in (2..).zip(&lines[first + 1..]) {
                run |= line;
                all.push(area(run, count));
            }
        }
    }
    let below_and_right = |cell: usize| {
        let right = (!(cell + 1).is_multiple_of(size)).then_some(cell + 1);
        right.into_iter().chain((cell + size < size * size).then_some(cell + size))
    };
    for &one in boxes(network) {
        let beyond = one.flat_map(below_and_right).collect::<Cells<W>>() - one;
        let touching = boxes(network).iter().filter(|other| !other.is_disjoint(beyond));
        all.extend(touching.map(|&other| area(one | other, 2)));
    }
    all
}
