//! A linear sum, filtered by bounds that know which of its cells differ.

use std::ops::Range;

use super::board::Board;
use super::cells::Cells;
use super::digits::{Digits, greatest, indices, least, lowest, up_to};
use super::network::Network;

pub(super) struct Equation<const W: usize> {
    pub(super) cells: Cells<W>,
    /// Those of each clique follow each other, and the others come last.
    terms: Vec<Term>,
    /// The places in `terms` of several cells that all differ, and have one weight.
    cliques: Vec<Range<usize>>,
    total: i32,
    /// How much the cliques usually take from the slack.
    crowding: i32,
}

#[derive(Clone, Copy)]
struct Term {
    cell: u8,
    weight: i32,
}

/// How far a sum can rise above its least value, and fall below its greatest.
#[derive(Clone, Copy)]
struct Slack {
    rise: i32,
    fall: i32,
}

/// The least and the greatest digits that the cells of a clique can have together.
#[derive(Clone, Copy)]
pub(super) struct Extremes {
    union: Digits,
    low: Digits,
    high: Digits,
}

impl<const W: usize> Equation<W> {
    /// Each of the `parts` is some cells, and the weight that they all have.
    pub(super) fn new(parts: &[(Cells<W>, i32)], total: i32, network: &Network<W>) -> Equation<W> {
        let cells = parts.iter().fold(Cells::EMPTY, |all, part| all | part.0);
        let (mut terms, mut cliques) = (Vec::with_capacity(cells.len()), Vec::new());
        let terms_of =
            |cells: Cells<W>, weight| cells.map(move |cell| Term { cell: cell as u8, weight });
        let (mut alone, mut crowding) = (cells, 0);
        for &(cells, weight) in parts {
            for clique in network.cliques(cells).filter(|clique| clique.len() > 1) {
                let count = clique.len();
                crowding += weight.abs() * (count * (count - 1) / 2) as i32;
                cliques.push(terms.len()..terms.len() + count);
                terms.extend(terms_of(clique, weight));
                alone -= clique;
            }
        }
        terms.extend(parts.iter().flat_map(|&(cells, weight)| terms_of(cells & alone, weight)));
        Equation { cells, terms, cliques, total, crowding }
    }

    /// `false` if it cannot hold. `extremes` is scratch.
    #[inline(always)]
    pub(super) fn filter(
        &self,
        board: &mut Board<W>,
        network: &Network<W>,
        extremes: &mut Vec<Extremes>,
    ) -> bool {
        let (mut slack, mut widest) = (Slack { rise: self.total, fall: -self.total }, 0);
        for term in &self.terms {
            let (low, high) = term.range(board);
            slack = Slack { rise: slack.rise - low, fall: slack.fall + high };
            widest = widest.max(high - low);
        }
        if slack.least() < 0 {
            return false;
        } else if (self.cells & board.open).len() == 2 {
            return self.match_last_two(board, network, slack.rise);
        } else if slack.least() >= widest + self.crowding {
            return true;
        }

        extremes.clear();
        for clique in &self.cliques {
            let terms = &self.terms[clique.clone()];
            let Some((found, taken)) = Extremes::of(terms, board) else { return false };
            let taken = taken.toward(terms[0].weight);
            slack.rise -= terms[0].weight.abs() * taken.rise;
            slack.fall -= terms[0].weight.abs() * taken.fall;
            extremes.push(found);
        }
        if slack.least() < 0 {
            return false;
        }
        for (clique, found) in self.cliques.iter().zip(extremes.iter()) {
            for term in &self.terms[clique.clone()] {
                term.bound(board, network, slack, found.share_of(board.digits[term.cell.into()]));
            }
        }
        for term in &self.terms[self.cliques.last().map_or(0, |clique| clique.end)..] {
            let digits = board.digits[term.cell.into()];
            term.bound(board, network, slack, (least(digits), greatest(digits)));
        }
        true
    }

    /// Keeps the digits of the two open cells that have a partner, where bounds would leave gaps.
    #[inline(always)]
    fn match_last_two(&self, board: &mut Board<W>, network: &Network<W>, rise: i32) -> bool {
        let mut open = self.terms.iter().filter(|term| board.open.contains(term.cell.into()));
        let (Some(a), Some(b)) = (open.next(), open.next()) else { return true };
        let (total, differ) = (
            rise + a.range(board).0 + b.range(board).0,
            network.peers[a.cell.into()].contains(b.cell.into()),
        );
        let (mut of_a, mut of_b) = (0, 0);
        for index in indices(board.digits[a.cell.into()]) {
            let rest = total - a.weight * (index as i32 + 1);
            let value = if b.weight.abs() == 1 { rest * b.weight } else { rest / b.weight };
            let partner = up_to(value) & !up_to(value - 1) & board.digits[b.cell.into()];
            if value * b.weight == rest && partner != 0 && !(differ && partner == 1 << index) {
                (of_a, of_b) = (of_a | 1 << index, of_b | partner);
            }
        }
        board.restrict(network, a.cell.into(), of_a);
        board.restrict(network, b.cell.into(), of_b);
        of_a != 0
    }
}

impl Term {
    /// The least and the greatest that it can add.
    #[inline(always)]
    fn range<const W: usize>(self, board: &Board<W>) -> (i32, i32) {
        let digits = board.digits[self.cell.into()];
        let (a, b) = (self.weight * least(digits), self.weight * greatest(digits));
        (a.min(b), a.max(b))
    }

    /// `low` and `high` are the digits that the sum's extremes count for this cell.
    #[inline(always)]
    fn bound<const W: usize>(
        self,
        board: &mut Board<W>,
        network: &Network<W>,
        slack: Slack,
        (low, high): (i32, i32),
    ) {
        let Slack { rise, fall } = slack.toward(self.weight);
        let steps = |slack| if self.weight.abs() == 1 { slack } else { slack / self.weight.abs() };
        board.restrict(
            network,
            self.cell.into(),
            up_to(low + steps(rise)) & !up_to(high - steps(fall) - 1),
        );
    }
}

impl Slack {
    #[inline(always)]
    fn least(self) -> i32 {
        self.rise.min(self.fall)
    }

    /// A sum falls when a digit with a negative weight rises.
    #[inline(always)]
    fn toward(self, weight: i32) -> Slack {
        if weight > 0 { self } else { Slack { rise: self.fall, fall: self.rise } }
    }
}

impl Extremes {
    /// Each cell in turn takes the first free digit from its own least one up, which in any order
    /// gives the same set; and likewise downwards. Also gives how far they had to go in all.
    #[inline(always)]
    fn of<const W: usize>(clique: &[Term], board: &Board<W>) -> Option<(Extremes, Slack)> {
        let union = clique.iter().fold(0, |all, term| all | board.digits[term.cell.into()]);
        let (mut low, mut high, mut moved, mut fits) = (0, 0, Slack { rise: 0, fall: 0 }, true);
        for term in clique {
            let digits = board.digits[term.cell.into()];
            let above = lowest(union & !low & !lowest(digits).wrapping_sub(1));
            let below = greatest(union & !high & up_to(greatest(digits)));
            fits &= (above != 0) & (below != 0);
            (low, high) = (low | above, high | (1_u32 << below >> 1) as Digits);
            moved.rise += least(above) - least(digits);
            moved.fall += greatest(digits) - below;
        }
        fits.then_some((Extremes { union, low, high }, moved))
    }

    /// What the least and the greatest sum lose without a cell that has these candidates: the far
    /// end of the run of taken digits in which it starts.
    #[inline(always)]
    fn share_of(self, digits: Digits) -> (i32, i32) {
        let gap_above = lowest(self.union & !self.low & !lowest(digits).wrapping_sub(1));
        let gap_below = greatest(self.union & !self.high & up_to(greatest(digits)));
        (greatest(self.low & gap_above.wrapping_sub(1)), least(self.high & !up_to(gap_below)))
    }
}
