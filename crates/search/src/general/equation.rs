//! A linear sum: bounds that know which cells differ, and every sum tried once few cells are open.

use clewdoku_core::rules::Sum;

use super::board::Board;
use super::cells::Cells;
use super::digits::{Digits, MAX_SIZE, greatest, indices, least, lowest, sum, up_to};
use super::network::Network;

/// With up to so many open cells, every sum is tried.
const FEW: usize = 4;

pub(super) struct Equation<const W: usize> {
    pub(super) cells: Cells<W>,
    parts: Vec<Part>,
    total: i32,
}

/// Cells of one weight that all differ. With a negative weight, the digits count from the top:
/// a part sees the digit `d` as `MAX_SIZE + 1 - d`, so that every weight is positive.
struct Part {
    cells: Vec<u8>,
    weight: i32,
    is_reversed: bool,
}

/// The least and the greatest digits that a part's cells can have together.
#[derive(Clone, Copy, Default)]
pub(super) struct Extremes {
    union: Digits,
    low: Digits,
    high: Digits,
}

impl<const W: usize> Equation<W> {
    pub(super) fn new(sum: &Sum, network: &Network<W>) -> Equation<W> {
        let cells_where = |weight| {
            Cells::from_iter(sum.terms.iter().filter(|t| t.1 == weight).map(|t| t.0.index()))
        };
        let cells = Cells::from_iter(sum.terms.iter().map(|(cell, _)| cell.index()));
        let (mut parts, mut total, mut left) = (Vec::new(), sum.total, cells);
        for &(cell, weight) in &sum.terms {
            while left.contains(cell.index()) {
                let part = large_clique(left & cells_where(weight), network);
                left -= part;
                total -= weight.min(0) * (MAX_SIZE as i32 + 1) * part.len() as i32;
                parts.push(Part {
                    cells: part.map(|cell| cell as u8).collect(),
                    weight: weight.abs(),
                    is_reversed: weight < 0,
                });
            }
        }
        Equation { cells, parts, total }
    }

    /// `false` if it cannot hold.
    #[inline(always)]
    pub(super) fn filter(
        &self,
        board: &mut Board<W>,
        network: &Network<W>,
        extremes: &mut Vec<Extremes>,
    ) -> bool {
        let (mut rise, mut fall) = (self.total, -self.total);
        extremes.clear();
        for part in &self.parts {
            let found = part.extremes(board);
            if found.low.count_ones().min(found.high.count_ones()) < part.cells.len() as u32 {
                return false;
            }
            rise -= part.weight * sum(found.low);
            fall += part.weight * sum(found.high.reverse_bits());
            extremes.push(found);
        }
        if rise.min(fall) < 0 {
            return false;
        }
        for (part, found) in self.parts.iter().zip(extremes.iter()) {
            if rise.min(fall) < part.weight * (greatest(found.union) - least(found.union)) {
                let per_digit = |slack| if part.weight == 1 { slack } else { slack / part.weight };
                part.bound(board, network, found, per_digit(rise), per_digit(fall));
            }
        }
        let open = (self.cells & board.open).len();
        !(2..=FEW).contains(&open) || self.try_every_sum(board, network)
    }

    /// Keeps the candidates that some sum of the others' candidates completes.
    #[inline(always)]
    fn try_every_sum(&self, board: &mut Board<W>, network: &Network<W>) -> bool {
        let (mut terms, mut count, mut excess) = ([(0, 0, &self.parts[0]); FEW + 1], 0, self.total);
        for part in &self.parts {
            for &cell in &part.cells {
                let digits = part.view(board.digits[cell.into()]);
                excess -= part.weight * least(digits);
                terms[count] = (usize::from(cell), digits, part);
                count += usize::from(board.open.contains(cell.into()) && digits != 0);
            }
        }
        if !(0..64).contains(&excess) {
            return excess >= 0;
        }
        // Bit `s` says that the terms so far can exceed their least sum by `s`.
        let offset = |digits: Digits, part: &Part, index: usize| {
            (part.weight * (index as i32 + 1 - least(digits))) as u32
        };
        let mut reached = [1_u64; FEW + 1];
        for (i, &(_, digits, part)) in terms[..count].iter().enumerate() {
            let shifted = |index| reached[i].unbounded_shl(offset(digits, part, index));
            reached[i + 1] = indices(digits).fold(0, |all, index| all | shifted(index));
        }
        let mut wanted = 1_u64 << excess;
        if reached[count] & wanted == 0 {
            return false;
        }
        for (i, &(cell, digits, part)) in terms[..count].iter().enumerate().rev() {
            let (mut before, mut kept) = (0, 0);
            for index in indices(digits) {
                let from = wanted.unbounded_shr(offset(digits, part, index)) & reached[i];
                before |= from;
                kept |= Digits::from(from != 0) << index;
            }
            board.restrict(network, cell, part.view(kept));
            wanted = before;
        }
        true
    }
}

impl Part {
    /// Digits as this part counts them. It is its own inverse.
    #[inline(always)]
    fn view(&self, digits: Digits) -> Digits {
        if self.is_reversed { digits.reverse_bits() } else { digits }
    }

    /// Each cell in turn takes the first free digit from its own least one up. In any order that
    /// gives the same set. `high` is the same for the reversed digits.
    #[inline(always)]
    fn extremes<const W: usize>(&self, board: &Board<W>) -> Extremes {
        let union =
            self.view(self.cells.iter().fold(0, |all, &cell| all | board.digits[cell.into()]));
        let (mut low, mut high, reversed) = (0, 0, union.reverse_bits());
        for &cell in &self.cells {
            let digits = self.view(board.digits[cell.into()]);
            low |= lowest(union & !low & !up_to(least(digits) - 1));
            high |= lowest(reversed & !high & !up_to(MAX_SIZE as i32 - greatest(digits)));
        }
        Extremes { union, low, high }
    }

    /// The part's sum can be `rise` above its least, and `fall` below its greatest.
    #[inline(always)]
    fn bound<const W: usize>(
        &self,
        board: &mut Board<W>,
        network: &Network<W>,
        found: &Extremes,
        rise: i32,
        fall: i32,
    ) {
        // Without one cell, the others give up the top of the run of taken digits that it is in.
        let ceiling = |first: i32, union: Digits, taken: Digits, slack| {
            let run = lowest(union & !taken & !up_to(first - 1)).wrapping_sub(1);
            greatest(taken & run) + slack
        };
        for &cell in &self.cells {
            let digits = self.view(board.digits[cell.into()]);
            let most = ceiling(least(digits), found.union, found.low, rise);
            let top = MAX_SIZE as i32 + 1;
            let fewest =
                top - ceiling(top - greatest(digits), found.union.reverse_bits(), found.high, fall);
            board.restrict(network, cell.into(), self.view(up_to(most) & !up_to(fewest - 1)));
        }
    }
}

/// Many of some cells that all differ. It keeps the cell with the most peers among them, and repeats.
fn large_clique<const W: usize>(mut among: Cells<W>, network: &Network<W>) -> Cells<W> {
    let mut clique = Cells::EMPTY;
    while let Some(cell) = among.max_by_key(|&cell| (among & network.peers[cell]).len()) {
        clique |= Cells::of(cell);
        among &= network.peers[cell];
    }
    clique
}
