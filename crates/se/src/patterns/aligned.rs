//! Aligned exclusion: try every way to fill two or three cells, and drop those that would empty an
//! *excluder*, a small cell that sees them all. A candidate that no remaining way uses is false.

use crate::bits::Nine;
use crate::board::Board;
use crate::layout::{Cells, House, peer_order, peers};
use crate::{Rule, Step};

pub(crate) fn pair(board: &Board) -> Option<Step> {
    let small = board.cells_of_size(|size| size == 2);
    find_pair(board, small, |cells, excluders| exclude(board, Rule::AlignedPair, cells, excluders))
}

/// The third cell is small, and sees one of the first two.
pub(crate) fn triplet(board: &Board) -> Option<Step> {
    let small = board.cells_of_size(|size| matches!(size, 2 | 3));
    find_pair(board, small, |[p, q], excluders| {
        let beside_q = peer_order(q).filter(|&cell| !peers(p).contains(cell));
        let thirds = peer_order(p).chain(beside_q);
        thirds.filter(|&r| small.contains(r) && r != p && r != q).find_map(|r| {
            let excluders = excluders & peers(r);
            (excluders.len() >= 2)
                .then(|| exclude(board, Rule::AlignedTriplet, [p, q, r], excluders))?
        })
    })
}

/// Visits the pairs of cells that have two excluders or more, in colex order.
fn find_pair(
    board: &Board,
    small: Cells,
    mut visit: impl FnMut([usize; 2], Cells) -> Option<Step>,
) -> Option<Step> {
    let usable = board.cells_of_size(|size| size >= 2);
    usable.iter().find_map(|q| {
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for seen in (small & peers(q)).iter().map(peers) {
            (once, twice) = (once | seen, twice | (once & seen));
        }
        let mut partners = (usable & twice).iter().take_while(|&p| p < q);
        partners.find_map(|p| visit([p, q], small & peers(p) & peers(q)))
    })
}

fn exclude<const N: usize>(
    board: &Board,
    rule: Rule,
    cells: [usize; N],
    excluders: Cells,
) -> Option<Step> {
    let choices = cells.map(|cell| board.digits(cell));
    let offered = choices.iter().fold(Nine::EMPTY, |union, &digits| union | digits);
    let at_risk = excluders.iter().filter(|&cell| (board.digits(cell) - offered).is_empty());
    let at_risk: Cells = at_risk.collect();
    // What one house can tell, naked and hidden sets have told already.
    let involved = at_risk | cells.into_iter().collect();
    if at_risk.is_empty() || House::around(cells[0], involved).next().is_some() {
        return None;
    }
    let mut trial = Trial { board, cells, at_risk, used: [Nine::EMPTY; N] };
    trial.fill(0, choices, Nine::EMPTY);
    let unused = cells.into_iter().zip(trial.used.map(|used| Nine::ALL - used));
    Step::remove(rule, unused.flat_map(|(cell, digits)| board.among(cell, digits)))
}

struct Trial<'a, const N: usize> {
    board: &'a Board,
    cells: [usize; N],
    at_risk: Cells,
    /// For each cell, its digits in the permitted ways found so far.
    used: [Nine; N],
}

impl<const N: usize> Trial<'_, N> {
    /// Tries the `choices` of the cells from `index` on, the earlier cells having `taken` theirs.
    /// Tells whether any way is permitted.
    fn fill(&mut self, index: usize, choices: [Nine; N], taken: Nine) -> bool {
        let mut permitted = choices[index];
        for left in self.at_risk.iter().map(|cell| self.board.digits(cell) - taken) {
            if left.is_single() {
                permitted = permitted - left;
            }
        }
        if index + 1 < N {
            for digit in permitted.iter().map(Nine::only) {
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
