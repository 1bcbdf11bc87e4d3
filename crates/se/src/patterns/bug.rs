//! The bivalue universal grave. A board on which every group has two candidates or none cannot have
//! exactly one solution, so one of the *surplus* candidates, which keep it from that, is true.

use super::subsets::Subsets;
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Cells, Group, House, common_peers, peer_order};
use crate::{Rule, Step};

pub(crate) fn first(board: &Board) -> Option<Step> {
    let grave = Grave::find(board)?;
    if grave.cells.len() == 1 {
        return Step::remove(Rule::Bug, grave.rest.among(grave.first, Set9::ALL));
    }
    let step = grave.one_digit().or_else(|| grave.locked_digit()).or_else(|| grave.naked_set());
    Some(step?.harder_by(1))
}

struct Grave<'a> {
    board: &'a Board,
    /// The board without its surplus.
    rest: Board,
    /// The cells with a surplus, the first of them to be found, and all their surplus digits.
    cells: Cells,
    first: usize,
    digits: Set9,
}

impl Grave<'_> {
    fn find(board: &Board) -> Option<Grave<'_>> {
        let is_even = |members: Set9| matches!(members.len(), 0 | 2);
        let mut rest = board.clone();
        let (mut cells, mut first, mut digits) = (Cells::EMPTY, None, Set9::EMPTY);
        let kinds = [House::boxed, House::row, House::column];
        for house in kinds.into_iter().flat_map(|kind| (0..9).map(kind)) {
            let crowded = Set9::such_that(|position| board.digits(house.cell(position)).len() > 2);
            for digit in Set9::such_that(|digit| !is_even(board.places(house, digit))).iter() {
                let suspects = board.places(house, digit) & crowded;
                if suspects.is_empty() {
                    return None;
                } else if suspects.is_single() {
                    let surplus = Group::places(house, digit).member(suspects.first());
                    rest.remove(surplus);
                    cells.insert(surplus.cell());
                    first.get_or_insert(surplus.cell());
                    digits = digits | Set9::only(digit);
                }
            }
        }
        let is_grave = rest.groups().iter().all(|&members| is_even(members))
            && cells.iter().all(|cell| !rest.digits(cell).is_empty());
        is_grave.then_some(Grave { board, rest, cells, first: first?, digits })
    }

    /// Type 2: the only surplus digit leaves the cells that see all its places.
    fn one_digit(&self) -> Option<Step> {
        let digit = self.digits.is_single().then(|| self.digits.first())?;
        Step::remove(Rule::Bug, self.board.within(common_peers(self.cells), digit))
    }

    /// Type 4: two cells of a house keep only their surplus and the digit that they share.
    fn locked_digit(&self) -> Option<Step> {
        House::around(self.first, self.cells).next()?;
        let in_all = self.cells.iter().fold(Set9::ALL, |all, cell| all & self.board.digits(cell));
        let shared = in_all - self.digits;
        if self.cells.len() != 2 || !shared.is_single() {
            return None;
        }
        let removals = self.cells.iter().flat_map(|cell| self.rest.among(cell, Set9::ALL - shared));
        Step::remove(Rule::Bug, removals)
    }

    /// Type 3: the surplus, as one cell, in a naked set.
    fn naked_set(&self) -> Option<Step> {
        if self.digits.is_single() {
            return None;
        }
        House::around(self.first, self.cells).find_map(|house| {
            let (mut cells, mut sets) = ([0; 9], [Set9::EMPTY; 9]);
            let others = house.cells() - self.cells;
            for (i, cell) in
                peer_order(self.first).filter(|&cell| others.contains(cell)).enumerate()
            {
                (cells[i], sets[i]) = (cell, self.board.digits(cell));
            }
            let unfilled = Set9::such_that(|i| !sets[i].is_empty());
            (2..=6).find_map(|size| {
                Subsets { sets, largest_union: size }.choose(size - 1, unfilled, |chosen, union| {
                    if union.len() != size || !(self.digits - union).is_empty() {
                        return None;
                    }
                    let targets = (unfilled - chosen).iter().map(|i| cells[i]);
                    let removals = targets.flat_map(|cell| self.board.among(cell, union));
                    Some(Step::remove(Rule::Bug, removals)?.harder_by(size - 1))
                })
            })
        })
    }
}
