//! Remote pairs: a chain of cells with the same two candidates, each of which sees the next. The
//! digits alternate along it, so a cell that sees an odd and an even one can have neither.

use std::fmt::{self, Formatter};

use clewdoku_core::{Cell, Coordinates, DigitSet};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, eureka};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// Each of `cells` has just the two `digits`, and sees the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RemotePair {
    digits: DigitSet,
    cells: Vec<Coordinates>,
}

// Finder

/// Two such cells are a naked pair, and three are two of those.
const SHORTEST: usize = 4;

pub(crate) fn remote_pair(board: &Board, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink.wanted);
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

// Picture and wording

impl Pattern for RemotePair {
    fn highlight(&self, highlights: &mut Highlights) {
        let roles = [Role::Main, Role::Counter].into_iter().cycle();
        for (&cell, role) in self.cells.iter().zip(roles) {
            highlights.digits(&[cell], self.digits, role);
        }
        for (pair, digit) in self.cells.windows(2).zip(self.digits.iter().cycle()) {
            highlights.join((&pair[..1], digit), (&pair[1..], digit), false);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "odd cells"),
            Part::Candidates(Role::Counter, "even cells"),
            Part::WeakLinks("see each other"),
        ]
    }
}

impl Say for RemotePair {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let side = |start| all_of(self.cells.iter().skip(start).step_by(2));
        write!(
            f,
            "The cells {} can hold only {}, and each sees the next, so the two digits take turns: \
             {} have one, and {} the other. A cell that sees one of each kind can have neither. {}",
            all_of(&self.cells),
            words.all_digits(self.digits),
            side(0),
            side(1),
            words.conclusion(),
        )
    }

    fn eureka(&self, words: &Words) -> Option<String> {
        let links = self.cells.iter().zip(self.digits.iter().cycle()).map(|(&cell, digit)| {
            eureka::within(words, self.digits - digit.into(), digit.into(), &[cell])
        });
        Some(eureka::chain(words, links, false))
    }
}

// Check

impl Check for RemotePair {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::RemotePair)?;
        let count = distinct(&self.cells)?.len();
        require!(count >= 4 && count % 2 == 0, "a remote pair needs 4, 6, 8… cells, not {count}");
        require!(self.digits.len() == 2, "a remote pair has two digits");
        for &cell in &self.cells {
            require!(grid.candidates(cell)? == self.digits, "{cell} has other candidates");
        }
        for pair in self.cells.windows(2) {
            require!(grid.sees(pair[0], pair[1]), "{} does not see {}", pair[0], pair[1]);
        }
        let seeing = |start| -> CellNames {
            self.cells.iter().skip(start).step_by(2).flat_map(|&cell| grid.peers(cell)).collect()
        };
        let in_cell = |cell| self.digits.iter().map(move |digit| Candidate { cell, digit });
        Ok(Proven::removing((&seeing(0) & &seeing(1)).into_iter().flat_map(in_cell)))
    }
}
