//! Death blossom: each candidate of one cell, the stem, would take its digit from an almost locked
//! set, a petal, which then has all its other digits. A candidate that falls in every case goes.
//!
//! The stem may have any number of candidates, and petals may overlap. The stem needs no petal for
//! the digit that goes, if the victims see the stem.

use clewdoku_core::{Cell, Digit, DigitSet};

use super::almost::Set;
use super::shortlist::Shortlist;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::als::{DeathBlossom, Petal};

/// With one petal it would be an ALS-XZ.
const FEWEST_PETALS: usize = 2;

pub(crate) fn death_blossom(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sink.memo.sets(board, sink.meter)?;
    let (mut shortlist, mut choices) = (Shortlist::new(sink.appetite), Vec::new());
    for stem in (board.open() - board.cells_with::<1>()).iter() {
        sink.meter.spend()?;
        for (victim, digit) in all_victims(board, stem, sets, &mut choices).iter() {
            let smallest_petal = |link| {
                let serves = |&&(other, set): &&(Digit, &Set)| {
                    other == link && set.seen[digit].contains(victim)
                };
                choices.iter().find(serves).copied()
            };
            let links = board.candidates(stem) - digit.into();
            let petals: Vec<_> = links.iter().filter_map(smallest_petal).collect();
            if petals.len() >= FEWEST_PETALS {
                let size = petals.iter().map(|(_, set)| set.size).sum();
                let blossom = Blossom { stem, petals };
                shortlist.offer(Effect::removing(blossom.victims(board)), size, blossom);
            }
        }
    }
    shortlist.report(sink, |blossom| blossom.evidence(board))
}

/// What the stem's blossoms remove between them. Leaves its possible petals in `choices`.
fn all_victims<'a>(
    board: &Board,
    stem: Cell,
    sets: &'a [Set],
    choices: &mut Vec<(Digit, &'a Set)>,
) -> CandidateSet {
    let (mut victims, only) = (*board.all_candidates(), Bitboard::of(stem));
    choices.clear();
    for link in board.candidates(stem) {
        let mut fallen = CandidateSet::EMPTY;
        for set in sets.iter().filter(|set| set.seen[link].meets(only)) {
            fallen = fallen | set.seen;
            choices.push((link, set));
        }
        fallen[link] = board.peers(stem);
        victims = victims & fallen;
        if victims.is_empty() {
            break;
        }
    }
    victims
}

struct Blossom<'a> {
    stem: Cell,
    petals: Vec<(Digit, &'a Set)>,
}

impl Blossom<'_> {
    fn victims(&self, board: &Board) -> CandidateSet {
        let links: DigitSet = self.petals.iter().map(|&(link, _)| link).collect();
        let start = match (board.candidates(self.stem) - links).first() {
            Some(bare) => CandidateSet::of(board.peers(self.stem), bare),
            None => *board.all_candidates(),
        };
        self.petals.iter().fold(start, |all, &(link, set)| all & set.seen_without(link.into()))
    }

    fn evidence(&self, board: &Board) -> DeathBlossom {
        let petal = |&(link, set): &(Digit, &Set)| Petal { link, set: set.evidence(board) };
        DeathBlossom {
            stem: board.name(self.stem),
            candidates: board.candidates(self.stem),
            petals: self.petals.iter().map(petal).collect(),
            digits: self.victims(board).by_digit().map(|(digit, _)| digit).collect(),
        }
    }
}
