//! Unique rectangles and loops. If a loop of cells, two in each house that it touches, held only
//! the same two digits, these could be swapped and the solution would not be unique. So one of the
//! loop's *roofs*, the cells with *extra* digits, takes an extra.

use std::array::from_fn;

use super::subsets::Subsets;
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Cells, House, common_peers};
use crate::{Rule, Step};

/// The step with the lowest rating, then the lowest type, and then the first met.
pub(crate) fn best(board: &Board) -> Option<Step> {
    let mut best = Best::default();
    let cells_with: [Cells; 9] = from_fn(|digit| board.cells_with(digit));
    let [bivalue, trivalue] = [2, 3].map(|wanted| board.cells_of_size(|size| size == wanted));
    for start in bivalue.iter() {
        let pair = board.digits(start);
        let hosts = cells_with[pair.first()] & cells_with[pair.last()];
        // If the start is its only bivalue cell, a loop has three roofs or more, and so one extra.
        let is_only_start = hosts & bivalue == Cells::only(start);
        let usable = if is_only_start { hosts & (bivalue | trivalue) } else { hosts };
        if let Some(partnered) = partnered(usable, start) {
            let path = Path::EMPTY.with(start, Set9::EMPTY)?;
            LoopSearch { board, pair, hosts, partnered, start, best: &mut best }.extend(
                &path,
                start,
                None,
                Set9::EMPTY,
            );
        }
    }
    best.0.map(|(_, step)| step)
}

/// The greatest part of `cells` in which each has a partner in each of its houses, if `start` is in it.
fn partnered(mut cells: Cells, start: usize) -> Option<Cells> {
    let is_alone = |cell: usize, cells: Cells| {
        let others = cells - Cells::only(cell);
        House::of(cell).iter().fold(false, |any, house| any | (others & house.cells()).is_empty())
    };
    while !is_alone(start, cells) {
        let before = cells;
        for cell in before.iter() {
            if is_alone(cell, cells) {
                cells = cells - Cells::only(cell);
            }
        }
        if cells == before {
            return Some(cells);
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Type {
    One,
    Two,
    Three,
    Four,
}

#[derive(Default)]
struct Best(Option<((u16, Type), Step)>);

impl Best {
    fn offer(&mut self, path: &Path, kind: Type, step: Option<Step>) {
        let Some(step) = step.map(|step| step.harder_by(path.length_bonus())) else { return };
        // The scale adds in floating point, and these two sums fall just short of their tenth.
        let tenths = step.rating().tenths();
        let falls_short = kind == Type::Three && path.length == 6 && matches!(tenths, 47 | 49);
        let key = (2 * u16::from(tenths) - u16::from(falls_short), kind);
        if self.0.as_ref().is_none_or(|(best, _)| key < *best) {
            self.0 = Some((key, step));
        }
    }
}

#[derive(Clone, Copy)]
struct Path {
    cells: Cells,
    length: usize,
    roofs: Cells,
    roof_count: usize,
    extras: Set9,
    /// A bit for each house that holds a cell of even index, and of odd index.
    houses: [u32; 2],
}

impl Path {
    const EMPTY: Path = Path {
        cells: Cells::EMPTY,
        length: 0,
        roofs: Cells::EMPTY,
        roof_count: 0,
        extras: Set9::EMPTY,
        houses: [0; 2],
    };

    /// The path with one more cell, unless that could never become a loop.
    fn with(mut self, cell: usize, extras: Set9) -> Option<Path> {
        let houses = House::of(cell).iter().fold(0, |bits, house| bits | 1 << house.index());
        let taken = &mut self.houses[self.length % 2];
        if *taken & houses != 0 {
            return None;
        }
        *taken |= houses;
        self.cells.insert(cell);
        self.length += 1;
        if !extras.is_empty() {
            self.roofs.insert(cell);
            self.roof_count += 1;
            self.extras = self.extras | extras;
        }
        Some(self)
    }

    fn is_loop(&self) -> bool {
        self.length >= 4 && self.houses[0] == self.houses[1]
    }

    fn rule(&self) -> Rule {
        if self.length == 4 { Rule::UniqueRectangle } else { Rule::UniqueLoop }
    }

    /// Tenths on top of the rule's base.
    fn length_bonus(&self) -> usize {
        match self.length {
            ..=6 => 0,
            7..=8 => 1,
            9.. => 4,
        }
    }
}

/// The depth-first search from one bivalue cell.
struct LoopSearch<'a> {
    board: &'a Board,
    pair: Set9,
    /// The cells that have both digits of the pair.
    hosts: Cells,
    /// Those of them that can be on a loop.
    partnered: Cells,
    start: usize,
    best: &'a mut Best,
}

impl LoopSearch<'_> {
    /// A third roof is let in only while `met` has one digit. As a quirk of the scale, `met` also
    /// gathers the extras of cells that were merely considered, so some loops are missed.
    fn extend(&mut self, path: &Path, last: usize, entry: Option<House>, mut met: Set9) {
        for house in House::of(last).into_iter().filter(|&house| Some(house) != entry) {
            for cell in (self.hosts & house.cells()).iter() {
                if cell == self.start && path.is_loop() {
                    self.examine(path);
                } else if !path.cells.contains(cell) {
                    let extras = self.board.digits(cell) - self.pair;
                    met = met | extras;
                    if self.partnered.contains(cell)
                        && (extras.is_empty() || path.roof_count < 2 || met.is_single())
                        && let Some(longer) = path.with(cell, extras)
                    {
                        self.extend(&longer, cell, Some(house), met);
                    }
                }
            }
        }
    }

    fn examine(&mut self, path: &Path) {
        let (board, rule) = (self.board, path.rule());
        let Some(roof) = path.roofs.iter().next() else { return };
        if path.roof_count == 1 {
            return self.best.offer(
                path,
                Type::One,
                Step::remove(rule, board.among(roof, self.pair)),
            );
        }
        let houses = House::around(roof, path.roofs);
        if path.extras.is_single() {
            let removals = board.within(common_peers(path.roofs), path.extras.first());
            self.best.offer(path, Type::Two, Step::remove(rule, removals));
        } else if path.roof_count == 2 {
            for size in path.extras.len()..=4 {
                for house in houses.clone() {
                    self.best.offer(path, Type::Three, self.naked_set(path, house, size));
                    self.best.offer(path, Type::Three, self.hidden_set(path, house, size));
                }
            }
        }
        let is_locked = |&digit: &usize| houses.clone().any(|h| board.places(h, digit).len() == 2);
        if path.roof_count == 2
            && let Some(locked) = self.pair.iter().find(is_locked)
        {
            let removals = board.within(path.roofs, (self.pair - Set9::only(locked)).first());
            self.best.offer(path, Type::Four, Step::remove(rule, removals));
        }
    }

    /// The two roofs, as one cell that holds their extras, in a naked set.
    fn naked_set(&self, path: &Path, house: House, size: usize) -> Option<Step> {
        let board = self.board;
        if board.unfilled(house).len() < 2 * size {
            return None;
        }
        let shared =
            path.roofs.iter().fold(path.extras, |shared, roof| shared & board.digits(roof));
        let sets: [Set9; 9] = from_fn(|position| board.digits(house.cell(position)));
        let others = Set9::such_that(|i| sets[i].len() >= 2 && !path.roofs.contains(house.cell(i)));
        Subsets { sets, largest_union: size }.choose(size - 1, others, |chosen, union| {
            let digits = union | path.extras;
            if digits.len() != size || union | shared != digits {
                return None;
            }
            let removals =
                (others - chosen).iter().flat_map(|i| board.among(house.cell(i), digits));
            Some(Step::remove(path.rule(), removals)?.harder_by(size - 1))
        })
    }

    /// The two roofs, as one cell that holds the pair, in a hidden set.
    fn hidden_set(&self, path: &Path, house: House, size: usize) -> Option<Step> {
        let board = self.board;
        if board.unfilled(house).len() <= 2 * size {
            return None;
        }
        let roofs = Set9::such_that(|position| path.roofs.contains(house.cell(position)));
        let sets: [Set9; 9] = from_fn(|digit| board.places(house, digit) - roofs);
        let of_pair = self.pair.iter().fold(Set9::EMPTY, |union, digit| union | sets[digit]);
        let others = Set9::such_that(|digit| !sets[digit].is_empty()) - path.extras - self.pair;
        Subsets { sets, largest_union: size - 1 }.choose(size - 2, others, |chosen, union| {
            let (positions, strangers) = (union | of_pair, Set9::ALL - chosen - self.pair);
            if positions.len() != size - 1 {
                return None;
            }
            let removals = positions.iter().flat_map(|i| board.among(house.cell(i), strangers));
            Some(Step::remove(path.rule(), removals)?.harder_by(size - 2))
        })
    }
}
