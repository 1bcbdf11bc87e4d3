//! Aligned exclusion: try every way to fill two or three cells, and drop those that would empty an
//! *excluder*, a small cell that sees them all. A candidate that no remaining way uses is false.

use std::array::from_fn;

use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Cells, House, peer_order, peers};
use crate::{Rule, Step};

pub(crate) fn pair(board: &Board) -> Option<Step> {
    let aligned = Aligned::new(board, Rule::AlignedPair, 2);
    aligned.find_pair(|cells, excluders| aligned.exclude(cells, excluders))
}

/// The third cell is small, and sees one of the first two.
pub(crate) fn triplet(board: &Board) -> Option<Step> {
    let aligned = Aligned::new(board, Rule::AlignedTriplet, 3);
    aligned.find_pair(|[p, q], excluders| {
        let thirds = aligned.small & seeing_two(excluders) & (peers(p) | peers(q));
        let thirds = thirds - Cells::from_iter([p, q]) - aligned.met_before(p, q);
        let with = |r| aligned.exclude([p, q, r], excluders & peers(r));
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
    rule: Rule,
    small: Cells,
    /// For each third of the digits and each subset of it, the cells with one of its other digits.
    beyond: [[Cells; 8]; 3],
}

impl Aligned<'_> {
    fn new(board: &Board, rule: Rule, largest: usize) -> Aligned<'_> {
        let cells_with: [Cells; 9] = from_fn(|digit| board.cells_with(digit));
        let beyond = |third: usize, subset: usize| {
            let others = (0..3).filter(|bit| subset >> bit & 1 == 0);
            others.fold(Cells::EMPTY, |cells, bit| cells | cells_with[3 * third + bit])
        };
        let small = board.cells_of_size(|size| (2..=largest).contains(&size));
        Aligned {
            board,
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
            let partners = usable & seeing_two(seen) & cells_before(q);
            partners.iter().find_map(|p| visit([p, q], seen & peers(p)))
        })
    }

    /// The third cells with which an earlier pair has made the same triplet.
    fn met_before(&self, p: usize, q: usize) -> Cells {
        let with_third = |third: usize, partner: usize, before: usize| {
            if !self.small.contains(third) {
                Cells::EMPTY
            } else if peers(third).contains(partner) {
                cells_before(before)
            } else {
                cells_before(before) & peers(third)
            }
        };
        with_third(q, p, q) | with_third(p, q, p)
    }

    #[inline]
    fn exclude<const N: usize>(&self, cells: [usize; N], excluders: Cells) -> Option<Step> {
        let choices = cells.map(|cell| self.board.digits(cell));
        let offered = usize::from(choices.into_iter().fold(Set9::EMPTY, |a, b| a | b).bits());
        let safe = |third: usize| self.beyond[third][offered >> (3 * third) & 7];
        let at_risk = excluders - safe(0) - safe(1) - safe(2);
        // Within one house, naked and hidden sets have already found all that this could.
        let involved = at_risk | Cells::from_iter(cells);
        if at_risk.is_empty() || House::around(cells[0], involved).next().is_some() {
            return None;
        }
        let mut trial = Trial { board: self.board, cells, at_risk, used: [Set9::EMPTY; N] };
        trial.fill(0, choices, Set9::EMPTY);
        if trial.used == choices {
            return None;
        }
        let unused = cells.into_iter().zip(trial.used.map(|used| Set9::ALL - used));
        Step::remove(self.rule, unused.flat_map(|(cell, digits)| self.board.among(cell, digits)))
    }
}

fn cells_before(cell: usize) -> Cells {
    Cells::from_u128((1 << cell) - 1)
}

struct Trial<'a, const N: usize> {
    board: &'a Board,
    cells: [usize; N],
    at_risk: Cells,
    /// For each cell, its digits in the permitted ways found so far.
    used: [Set9; N],
}

impl<const N: usize> Trial<'_, N> {
    /// Tries the `choices` of the cells from `index` on, the earlier cells having `taken` theirs.
    /// Tells whether any way is permitted.
    fn fill(&mut self, index: usize, choices: [Set9; N], taken: Set9) -> bool {
        let mut permitted = choices[index];
        for left in self.at_risk.iter().map(|cell| self.board.digits(cell) - taken) {
            if left.is_single() {
                permitted = permitted - left;
            }
        }
        if index + 1 < N {
            for digit in permitted.iter().map(Set9::only) {
                let mut choices = choices;
                for later in
                    (index + 1..N).filter(|&i| peers(self.cells[index]).contains(self.cells[i]))
                {
                    choices[later] = choices[later] - digit;
                }
                if !self.fill(index + 1, choices, taken | digit) {
                    permitted = permitted - digit;
                }
            }
        }
        self.used[index] = self.used[index] | permitted;
        !permitted.is_empty()
    }
}
