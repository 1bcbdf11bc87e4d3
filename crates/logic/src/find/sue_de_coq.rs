//! Sue de Coq: some cells where two houses cross, the core, have at least two more digits than
//! cells. Each house adds a wing of other cells, and no digit of the core is in both wings. If the
//! cells are then as many as the digits, every digit is used, and leaves the rest of its house.
//!
//! All the extended forms count: a wing may be of any size, may take a cell of the crossing that
//! the core leaves, and may bring digits of its own. One that both wings bring counts twice.

use clewdoku_core::DigitSet;

use super::almost::{Subset, subsets};
use super::shortlist::Shortlist;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::sue_de_coq::{SueDeCoq, Variety, Wing};

pub(crate) fn sue_de_coq(board: &Board, sink: &mut Sink) -> Flow {
    let undecided = board.open() - board.cells_with::<1>();
    let (mut shortlist, mut cores) = (Shortlist::new(sink.appetite), Vec::new());
    let mut wings = [Vec::new(), Vec::new()];
    for houses in crossing_houses(board, undecided) {
        sink.meter.spend()?;
        let [one, other] = houses.map(|house| board.houses()[house].cells & undecided);
        subsets(board, one & other, &mut cores);
        for &core in cores.iter().filter(|c| c.size >= 2 && c.digits.len() >= c.size + 2) {
            let mut sides = wings.iter_mut().zip([one, other]);
            if !sides.all(|(wings, house)| find_wings(board, core, house, wings)) {
                continue;
            }
            for (&a, &b) in wings[0].iter().flat_map(|a| wings[1].iter().map(move |b| (a, b))) {
                let pattern = Pattern { houses, core, wings: [a, b] };
                if pattern.is_locked() {
                    shortlist.offer(pattern.effect(board), core.size + a.size + b.size, pattern);
                }
            }
        }
    }
    shortlist.report(sink, |pattern| pattern.evidence(board))
}

/// The pairs of houses, by index, that share at least two of `cells`.
fn crossing_houses(board: &Board, cells: Bitboard) -> impl Iterator<Item = [usize; 2]> {
    let houses = board.houses();
    let pairs = (0..houses.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    pairs.filter(move |&[a, b]| {
        let shared = houses[a].cells & houses[b].cells & cells;
        !shared.is_empty() && shared.single().is_none()
    })
}

/// Lists the wings that add more cells than digits to the core, and says whether there are any.
fn find_wings(board: &Board, core: Subset, house: Bitboard, wings: &mut Vec<Subset>) -> bool {
    subsets(board, house - core.cells, wings);
    // The other wing needs two of the core's digits to itself, or it would be a locked set.
    wings.retain(|wing| {
        let spare = core.digits - wing.digits;
        !spare.is_empty()
            && spare.single().is_none()
            && wing.size > (wing.digits - core.digits).len()
    });
    !wings.is_empty()
}

struct Pattern {
    houses: [usize; 2],
    core: Subset,
    wings: [Subset; 2],
}

impl Pattern {
    fn is_locked(&self) -> bool {
        let Pattern { core, wings: [a, b], .. } = self;
        (a.digits & b.digits & core.digits).is_empty()
            && !a.cells.meets(b.cells)
            && core.size + a.size + b.size
                == (core.digits | a.digits).len() + (b.digits - core.digits).len()
    }

    fn effect(&self, board: &Board) -> Effect {
        let cleared = |side: usize| {
            let (core, wing, other) = (self.core, self.wings[side], self.wings[1 - side]);
            let rest = board.houses()[self.houses[side]].cells - core.cells - wing.cells;
            CandidateSet::product(rest, wing.digits | (core.digits - other.digits))
        };
        Effect::removing((cleared(0) | cleared(1)) & *board.all_candidates())
    }

    fn evidence(&self, board: &Board) -> SueDeCoq {
        let Pattern { houses, core, wings: [a, b] } = *self;
        let brought: DigitSet = (a.digits | b.digits) - core.digits;
        let is_basic = a.size == 1 && b.size == 1 && brought.is_empty();
        SueDeCoq {
            variety: if is_basic { Variety::Basic } else { Variety::Extended },
            cells: board.names(core.cells),
            digits: core.digits,
            wings: [(houses[0], a), (houses[1], b)].map(|(house, wing)| Wing {
                house: board.houses()[house].name,
                cells: board.names(wing.cells),
                digits: wing.digits,
            }),
        }
    }
}
