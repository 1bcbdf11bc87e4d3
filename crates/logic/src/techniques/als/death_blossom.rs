//! Death blossom: each candidate of one cell, the stem, would take its digit from an almost locked
//! set, a petal, which then has all its other digits. A candidate that falls in every case goes.
//!
//! The stem may have any number of candidates, and petals may overlap. The stem needs no petal for
//! the digit that goes, if the victims see the stem.

use std::fmt::{self, Formatter, Write};

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::{AlmostLockedSet, BoardAls, introduce, letter, say_trapped};
use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, require, require_technique};
use crate::wording::{Say, Words, one_of};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// Whichever of its `candidates` the stem takes, each of `digits` is in a petal or in the stem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeathBlossom {
    stem: Coordinates,
    candidates: DigitSet,
    petals: Vec<Petal>,
    digits: DigitSet,
}

/// A set whose places for `link` all see the stem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Petal {
    link: Digit,
    set: AlmostLockedSet,
}

// Finder

/// With one petal it would be an ALS-XZ.
const FEWEST_PETALS: usize = 2;

pub(crate) fn death_blossom(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sink.memo.sets(board, sink.meter)?;
    let (mut shortlist, mut choices) = (Shortlist::new(sink.wanted), Vec::new());
    for stem in (board.open() - board.cells_with::<1>()).iter() {
        sink.meter.spend()?;
        for (victim, digit) in all_victims(board, stem, sets, &mut choices).iter() {
            let smallest_petal = |link| {
                let serves = |&&(other, set): &&(Digit, &BoardAls)| {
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
    sets: &'a [BoardAls],
    choices: &mut Vec<(Digit, &'a BoardAls)>,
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
    petals: Vec<(Digit, &'a BoardAls)>,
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
        let petal = |&(link, set): &(Digit, &BoardAls)| Petal { link, set: set.evidence(board) };
        DeathBlossom {
            stem: board.name(self.stem),
            candidates: board.candidates(self.stem),
            petals: self.petals.iter().map(petal).collect(),
            digits: self.victims(board).by_digit().map(|(digit, _)| digit).collect(),
        }
    }
}

// Picture and wording

impl Pattern for DeathBlossom {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&[self.stem], self.candidates, Role::Special);
        for Petal { link, set } in &self.petals {
            highlights.digits(&set.cells, set.digits - (*link).into(), Role::Main);
            highlights.digit(&set.cells, *link, Role::Counter);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Special, "stem"),
            Part::Candidates(Role::Main, "petals"),
            Part::Candidates(Role::Counter, "their links to the stem"),
        ]
    }
}

impl Say for DeathBlossom {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (stem, digits) = (self.stem, words.all_digits(self.digits));
        // One set can be the petal of several candidates.
        let mut sets = Vec::new();
        let mut cases = String::new();
        for Petal { link, set } in &self.petals {
            let index = sets.iter().position(|&known| known == set).unwrap_or_else(|| {
                sets.push(set);
                sets.len() - 1
            });
            let (link, set) = (words.digit(*link), letter(index));
            write!(cases, "If it is {link}, then {set}, whose every {link} it sees, lacks ")?;
            write!(cases, "{link} and has {digits}. ")?;
        }
        introduce(words, sets.iter().copied(), f)?;
        let any = one_of(self.candidates.iter().map(|digit| words.digit(digit)));
        write!(f, "The cell {stem} is {any}. {cases}")?;
        let mut homes = Vec::from_iter((0..sets.len()).map(|at| letter(at).to_string()));
        if self.candidates.len() > self.petals.len() {
            write!(f, "Otherwise it is {digits} itself. ")?;
            homes.push(stem.to_string());
        }
        say_trapped(words, self.digits, one_of(&homes), f)?;
        write!(f, " {}", words.conclusion())
    }
}

// Check

impl Check for DeathBlossom {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::DeathBlossom)?;
        let &DeathBlossom { stem, candidates, digits, .. } = self;
        require!(grid.candidates(stem)? == candidates, "{stem} has other candidates");
        require!(self.petals.len() >= 2, "a blossom needs two petals");
        let (mut bare, mut cases) = (candidates, Vec::new());
        for &Petal { link, ref set } in &self.petals {
            require!(bare.contains(link), "{stem} has no {link} left for a petal");
            bare.remove(link);
            set.check(grid)?;
            let places = set.places(link, grid);
            let is_linked = !places.is_empty() && places.iter().all(|&cell| grid.sees(stem, cell));
            require!(is_linked, "{link} in {stem} does not take {link} from its petal");
            let kept = set.digits - link.into();
            require!((digits - kept).is_empty(), "the petal for {link} lacks a digit");
            cases.push(set.clashes(digits, grid));
        }
        for digit in bare {
            require!(digits == digit.into(), "{digit} in {stem} has no petal");
            cases.push(grid.seeing_all(&[stem].into(), digit).into_iter().collect());
        }
        Ok(Proven::removing(cases.into_iter().reduce(|a, b| &a & &b).unwrap_or_default()))
    }
}
