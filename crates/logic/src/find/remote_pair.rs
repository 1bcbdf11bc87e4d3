//! Remote pairs: a chain of cells with the same two candidates, each of which sees the next. The
//! digits alternate along it, so a cell that sees an odd and an even one can have neither.

use clewdoku_core::{Cell, DigitSet};

use super::shortlist::Shortlist;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::chain::RemotePair;

/// Two such cells are a naked pair, and three are two of those.
const SHORTEST: usize = 4;

pub(crate) fn remote_pair(board: &Board, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink.appetite);
    let mut left = board.cells_with::<2>();
    while let Some(cell) = left.iter().next() {
        let digits = board.candidates(cell);
        let alike = digits.iter().fold(left, |cells, digit| cells & board.places(digit));
        left -= alike;
        if alike.len() >= SHORTEST {
            sink.meter.spend()?;
            for chain in alike.iter().flat_map(|first| chains_from(board, first, alike)) {
                shortlist.offer(effect(board, &chain, digits), chain.len(), (chain, digits));
            }
        }
    }
    shortlist.report(sink, |(chain, digits)| RemotePair {
        digits: *digits,
        cells: chain.iter().map(|&cell| board.name(cell)).collect(),
    })
}

/// A shortest chain to each later cell that is an odd number of links away, and far enough.
fn chains_from(board: &Board, first: Cell, alike: Bitboard) -> Vec<Vec<Cell>> {
    let (mut chains, mut unseen) = (vec![vec![first]], alike - Bitboard::of(first));
    let mut done = 0;
    while let Some(&last) = chains.get(done).and_then(|chain| chain.last()) {
        for next in (board.peers(last) & unseen).iter() {
            chains.push([&chains[done][..], &[next]].concat());
        }
        unseen -= board.peers(last);
        done += 1;
    }
    chains.retain(|c| c.len() >= SHORTEST && c.len() % 2 == 0 && c.last() > c.first());
    chains
}

fn effect(board: &Board, chain: &[Cell], digits: DigitSet) -> Effect {
    let seeing = |side: &[Cell]| {
        side.iter().step_by(2).fold(Bitboard::EMPTY, |all, &cell| all | board.peers(cell))
    };
    let between = seeing(chain) & seeing(&chain[1..]);
    Effect::removing(CandidateSet::product(between, digits) & *board.all_candidates())
}
