//! Innies and outies: what is left of the sum of some houses when the cages there are taken away.

use clewdoku_core::rules::Model;

use super::clue::{Leftover, StatedRule};
use super::equation::equation;
use super::value;
use crate::Candidate;
use crate::reasoning::board::{Board, Cells, Layout};

/// The most boxes that are added up. Any run of rows, or of columns, is.
const MAX_BOXES: usize = 4;

/// A rule whose cells add up to a total: a cage, most often.
#[derive(Clone, Copy)]
pub(super) struct Total<C> {
    pub(super) rule: usize,
    pub(super) cells: C,
    pub(super) total: i32,
}

/// Houses that share no cell, and rules with totals there that share none either.
#[derive(Clone)]
pub(super) struct Area<C> {
    houses: Vec<usize>,
    cells: C,
    inside: Vec<usize>,
    /// The rules that lie partly inside.
    crossing: Vec<Total<C>>,
    /// The cells that the rules inside leave, and their sum.
    rest: C,
    rest_total: i32,
    /// The cells that any of its sums may have.
    reach: C,
}

/// That the `innies` of an area add up to `difference` more than its `outies`.
#[derive(Clone, Copy)]
pub(crate) struct HouseSum<C> {
    area: usize,
    /// A bit for each of the area's crossing rules that is taken away.
    taken: u64,
    pub(super) houses: usize,
    pub(super) innies: C,
    pub(super) outies: C,
    difference: i32,
}

pub(super) fn totals<C: Cells>(layout: &Layout<C>) -> Vec<Total<C>> {
    let geometry = layout.geometry();
    Vec::from_iter(Model::of(geometry).tests().filter_map(|test| {
        let is_plain = |terms: &[(_, i32)]| terms.iter().all(|&(_, weight)| weight == 1);
        let sum = equation(geometry, test).filter(|sum| sum.total > 0 && is_plain(&sum.terms))?;
        let cells = sum.terms.iter().map(|&(cell, _)| cell).collect::<C>();
        Some(Total { rule: test.rule(), cells, total: sum.total })
    }))
}

/// The areas that a rule with a total touches, those of the fewest houses first.
pub(super) fn areas<C: Cells>(layout: &Layout<C>) -> Vec<Area<C>> {
    let mut totals = totals(layout);
    if totals.is_empty() {
        return Vec::new();
    }
    // Where rules overlap, the larger leaves less over.
    totals.sort_by_key(|total| std::cmp::Reverse(total.cells.len()));
    let areas = house_sets(layout).into_iter().map(|houses| Area::new(layout, houses, &totals));
    areas.filter(|area| !area.inside.is_empty() || !area.crossing.is_empty()).collect()
}

/// Each house, each run of rows or of columns, and each few boxes that hang together.
fn house_sets<C: Cells>(layout: &Layout<C>) -> Vec<Vec<usize>> {
    let size = layout.shape().size();
    let mut sets = Vec::from_iter(layout.boxes_first().map(|house| vec![house.index]));
    let mut touching = vec![0_u32; size];
    let box_at = |row, column| layout.box_of(layout.shape().cell(row, column)).index - 2 * size;
    for (line, at) in (0..size).flat_map(|line| (1..size).map(move |at| (line, at))) {
        for (a, b) in
            [(box_at(line, at - 1), box_at(line, at)), (box_at(at - 1, line), box_at(at, line))]
        {
            touching[a] |= 1 << b;
            touching[b] |= 1 << a;
        }
    }
    let members = |boxes: u32| (0..size).filter(move |one| boxes >> one & 1 == 1);
    let mut clusters = Vec::from_iter((0..size).map(|one| 1_u32 << one));
    for count in 2..size {
        for first in (0..=size - count).flat_map(|line| [line, size + line]) {
            sets.push((first..first + count).collect());
        }
        if count <= MAX_BOXES {
            let grown = clusters.iter().flat_map(|&boxes| {
                let near = members(boxes).fold(0, |near, one| near | touching[one]);
                members(near & !boxes).map(move |one| boxes | 1 << one)
            });
            clusters = grown.collect();
            clusters.sort_unstable();
            clusters.dedup();
            sets.extend(clusters.iter().map(|&it| members(it).map(|one| 2 * size + one).collect()));
        }
    }
    sets
}

fn sum_of_houses<C: Cells>(layout: &Layout<C>, count: usize) -> i32 {
    count as i32 * layout.shape().digits().iter().map(value).sum::<i32>()
}

impl<C: Cells> Area<C> {
    fn new(layout: &Layout<C>, houses: Vec<usize>, totals: &[Total<C>]) -> Area<C> {
        let cells = houses.iter().fold(C::EMPTY, |all, &house| all | layout.houses()[house].cells);
        let (mut rest, mut rest_total) = (cells, sum_of_houses(layout, houses.len()));
        let (mut inside, mut crossing, mut crossed) = (Vec::new(), Vec::new(), C::EMPTY);
        for total in totals {
            if total.cells.is_within(rest) {
                (rest, rest_total) = (rest - total.cells, rest_total - total.total);
                inside.push(total.rule);
            }
        }
        for &total in totals.iter().filter(|total| total.cells.meets(rest)) {
            if !total.cells.meets(crossed | (cells - rest)) && crossing.len() < u64::BITS as usize {
                crossed = crossed | total.cells;
                crossing.push(total);
            }
        }
        Area { houses, cells, inside, crossing, rest, rest_total, reach: rest | crossed }
    }

    /// The sum that is left if each crossing rule is taken away when `takes` says so, given its
    /// blanks inside and outside.
    fn sum(&self, area: usize, open: C, takes: impl Fn(C, C) -> bool) -> HouseSum<C> {
        let (mut innies, mut outies) = (self.rest, C::EMPTY);
        let (mut taken, mut difference) = (0, self.rest_total);
        for (index, Total { cells, total, .. }) in self.crossing.iter().enumerate() {
            if takes(*cells & open & self.cells, (*cells & open) - self.cells) {
                (innies, outies) = (innies - *cells, outies | (*cells - self.cells));
                (taken, difference) = (taken | 1 << index, difference - total);
            }
        }
        HouseSum { area, taken, houses: self.houses.len(), innies, outies, difference }
    }
}

/// The sums with up to `most` blanks that may have changed with `changed`, those of the fewest
/// blanks first. Of sums with the same blanks, only the one of the fewest houses is kept.
pub(super) fn sums<C: Cells>(board: &Board<C>, most: usize, changed: C) -> Vec<HouseSum<C>> {
    let (open, mut sums) = (board.open(), Vec::<HouseSum<C>>::new());
    for (index, area) in board.clues().areas(board).iter().enumerate() {
        if !area.reach.meets(changed) {
            continue;
        }
        // A rule with blanks on both sides leaves at least one, whether it is taken or not.
        let is_cut = |it: &&Total<C>| {
            (it.cells & open).meets(area.cells) && !(it.cells & open).is_within(area.cells)
        };
        if area.crossing.iter().filter(is_cut).count() > most {
            continue;
        }
        for sum in [
            area.sum(index, open, |inside, outside| outside.is_empty() && !inside.is_empty()),
            area.sum(index, open, |inside, _| !inside.is_empty()),
            area.sum(index, open, |inside, outside| inside.len() > outside.len()),
            area.sum(index, open, |inside, outside| inside.len() >= outside.len().max(1)),
        ] {
            let blanks = sum.cells() & open;
            let has_rules = sum.taken != 0 || !area.inside.is_empty();
            if has_rules
                && (1..=most).contains(&blanks.len())
                && sums.iter().all(|known| known.cells() & open != blanks)
            {
                sums.push(sum);
            }
        }
    }
    sums.sort_by_key(|sum| (sum.cells() & open).len());
    sums
}

impl<C: Cells> HouseSum<C> {
    pub(super) fn cells(&self) -> C {
        self.innies | self.outies
    }

    /// How much more its blank innies add up to than its blank outies.
    pub(super) fn difference_of_blanks(&self, board: &Board<C>) -> i32 {
        self.difference - board.sum_of(self.innies) + board.sum_of(self.outies)
    }

    /// `board` must be the one on which it was found.
    pub(super) fn evidence(&self, board: &Board<C>) -> Leftover {
        let area = &board.clues().areas(board)[self.area];
        let taken = area.crossing.iter().enumerate().filter(|(bit, _)| self.taken >> bit & 1 == 1);
        let mut rules = area.inside.clone();
        rules.extend(taken.map(|(_, total)| total.rule));
        rules.sort_unstable();
        let stated = Model::of(board.geometry()).rules();
        Leftover {
            houses: area.houses.iter().map(|&house| board.houses()[house].name).collect(),
            total: sum_of_houses(board, area.houses.len()) as u32,
            rules: rules.into_iter().map(|rule| StatedRule(stated[rule].clone())).collect(),
            innies: board.names(self.innies),
            outies: board.names(self.outies),
            placed: board.entries_in(self.cells()),
        }
    }
}

impl<C: Cells> Board<'_, C> {
    /// The digits that are placed in `cells`, by name.
    pub(super) fn entries_in(&self, cells: C) -> Vec<Candidate> {
        cells.iter().filter_map(|cell| Some(self.candidate(cell, self.digit(cell)?))).collect()
    }

    /// The sum of the digits that are placed in `cells`.
    pub(super) fn sum_of(&self, cells: C) -> i32 {
        self.digits().map(|digit| value(digit) * (self.filled(digit) & cells).len() as i32).sum()
    }
}
