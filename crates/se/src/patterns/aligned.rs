//! Aligned exclusion: try every way to fill two or three cells, and drop those that would empty an
//! *excluder*, a small cell that sees them all. A candidate that no remaining way uses is false.

use std::array::from_fn;

use super::fillings::Fillings;
use crate::bits::Set9;
use crate::board::Board;
use crate::changes::Changes;
use crate::layout::{Cells, House, peer_order, peers};
use crate::{Rule, Step};

pub(crate) fn pair(board: &Board, changes: Changes) -> Option<Step> {
    let aligned = Aligned::new(board, changes, Rule::AlignedPair, 2);
    aligned.find_pair(|cells @ [p, q], excluders| {
        let at_risk = aligned.at_risk(cells, excluders)?;
        let left = at_risk.iter().map(|cell| board.digits(cell));
        let fillings = Fillings::of(cells.map(|cell| board.digits(cell)), peers(p).contains(q));
        aligned.step(cells, fillings.sparing(left).digits())
    })
}

/// The third cell is small, and sees one of the first two.
pub(crate) fn triplet(board: &Board, changes: Changes) -> Option<Step> {
    let aligned = Aligned::new(board, changes, Rule::AlignedTriplet, 3);
    aligned.find_pair(|[p, q], excluders| {
        let thirds = aligned.small & seeing_two(excluders) & (peers(p) | peers(q));
        let thirds = thirds - Cells::only(p) - Cells::only(q) - aligned.met_before(p, q);
        let with = |r| aligned.exclude_three([p, q, r], excluders & peers(r));
        thirds.iter().find_map(with)?;
        peer_order(p).chain(peer_order(q)).filter(|&r| thirds.contains(r)).find_map(with)
    })
}

/// The cells that see at least two of `cells`.
fn seeing_two(cells: Cells) -> Cells {
    let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
    for seen in cells.iter().map(peers) {
        (once, twice) = (once | seen, twice | (once & seen));
    }
    twice
}

struct Aligned<'a> {
    board: &'a Board,
    changes: Changes,
    rule: Rule,
    small: Cells,
    /// For each third of the digits and each subset of it, the cells with one of its other digits.
    beyond: [[Cells; 8]; 3],
}

impl Aligned<'_> {
    fn new(board: &Board, changes: Changes, rule: Rule, largest: usize) -> Aligned<'_> {
        let cells_with: [Cells; 9] = from_fn(|digit| board.cells_with(digit));
        let beyond = |third: usize, subset: usize| {
            let others = (0..3).filter(|bit| subset >> bit & 1 == 0);
            others.fold(Cells::EMPTY, |cells, bit| cells | cells_with[3 * third + bit])
        };
        let small = board.cells_of_size(|size| (2..=largest).contains(&size));
        Aligned {
            board,
            changes,
            rule,
            small,
            beyond: from_fn(|third| from_fn(|subset| beyond(third, subset))),
        }
    }

    /// Visits the pairs of cells that have two excluders or more, in colex order.
    fn find_pair(&self, mut visit: impl FnMut([usize; 2], Cells) -> Option<Step>) -> Option<Step> {
        let usable = self.board.cells_of_size(|size| size >= 2);
        usable.iter().find_map(|q| {
            let seen = self.small & peers(q);
            let partners = usable & seeing_two(seen) & Cells::below(q);
            partners.iter().find_map(|p| visit([p, q], seen & peers(p)))
        })
    }

    /// The third cells with which an earlier pair has made the same triplet.
    fn met_before(&self, p: usize, q: usize) -> Cells {
        let with_third = |third: usize, partner: usize, before: usize| {
            if !self.small.contains(third) {
                Cells::EMPTY
            } else if peers(third).contains(partner) {
                Cells::below(before)
            } else {
                Cells::below(before) & peers(third)
            }
        };
        with_third(q, p, q) | with_third(p, q, p)
    }

    /// The excluders that `cells` could empty. `None` if that cannot lead to a step.
    #[inline]
    fn at_risk<const N: usize>(&self, cells: [usize; N], excluders: Cells) -> Option<Cells> {
        let offered = cells.iter().fold(Set9::EMPTY, |all, &cell| all | self.board.digits(cell));
        let safe =
            |third: usize| self.beyond[third][usize::from(offered.bits()) >> (3 * third) & 7];
        let at_risk = excluders - safe(0) - safe(1) - safe(2);
        let involved = cells.iter().fold(at_risk, |all, &cell| all | Cells::only(cell));
        // Within one house, naked and hidden sets have already found all that this could.
        let is_in_one_house = || House::around(cells[0], involved).next().is_some();
        (!at_risk.is_empty() && self.changes.touch(excluders | involved) && !is_in_one_house())
            .then_some(at_risk)
    }

    /// Tries each digit of the third cell with all fillings of the first two.
    #[inline]
    fn exclude_three(&self, cells @ [p, q, r]: [usize; 3], excluders: Cells) -> Option<Step> {
        let (board, at_risk) = (self.board, self.at_risk(cells, excluders)?);
        let (mut permitted, mut thirds) = (Fillings::NONE, Set9::EMPTY);
        for third in board.digits(r).iter().map(Set9::only) {
            let choices = [p, q].map(|cell| {
                board.digits(cell) - if peers(r).contains(cell) { third } else { Set9::EMPTY }
            });
            let left = at_risk.iter().map(|cell| board.digits(cell) - third);
            let fillings = Fillings::of(choices, peers(p).contains(q)).sparing(left);
            if fillings != Fillings::NONE {
                (permitted, thirds) = (permitted | fillings, thirds | third);
            }
        }
        let [firsts, seconds] = permitted.digits();
        self.step(cells, [firsts, seconds, thirds])
    }

    /// Removes all but the `used` digits of each cell.
    #[inline]
    fn step<const N: usize>(&self, cells: [usize; N], used: [Set9; N]) -> Option<Step> {
        if used == cells.map(|cell| self.board.digits(cell)) {
            return None;
        }
        let unused = cells.into_iter().zip(used.map(|used| Set9::ALL - used));
        Step::remove(self.rule, unused.flat_map(|(cell, digits)| self.board.among(cell, digits)))
    }
}
