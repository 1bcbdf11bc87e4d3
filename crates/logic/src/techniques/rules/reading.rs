//! The fillings of a clue whose cells are read in order, by an automaton: an outside clue or a quadruple.
//!
//! In a house, what may follow depends only on the automaton's state and on which digits have been
//! read. So each such *stage* is searched once, however many orders of those digits lead to it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use clewdoku_core::rules::{Automaton, Edge};
use clewdoku_core::{Digit, DigitSet, Rules};

use super::filler::{Domains, Outcome, Places};

/// Unlike [`Domains`], it is copied in one move.
type Line = [DigitSet; Rules::MAX_CONSTRAINED_SIZE];

/// Where a search has come to.
#[derive(Clone, Copy)]
struct Stage {
    line: Line,
    place: usize,
    state: u32,
    read: DigitSet,
}

pub(super) struct Reading<'a> {
    automaton: &'a Automaton,
    peers: &'a [Places],
    /// Whether stages are remembered, as they can be in a house.
    remembers: bool,
    /// For each stage that has been searched, whether it leads to a filling.
    known: HashMap<u64, bool, BuildHasherDefault<Multiplier>>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(automaton: &'a Automaton, peers: &'a [Places]) -> Reading<'a> {
        let remembers = peers.iter().all(|own| own.count_ones() as usize + 1 == peers.len());
        Reading { automaton, peers, remembers, known: HashMap::default() }
    }

    /// Looks for a filling that is `wanted`. Each digit that it tries costs one unit of `work`.
    pub(super) fn find(
        mut self,
        domains: &Domains,
        work: &mut u32,
        wanted: &mut dyn FnMut(&Domains) -> bool,
    ) -> Outcome {
        self.find_from(&Stage::first(domains), work, wanted)
    }

    /// The digits that each cell has in some filling, if the cells are a house.
    pub(super) fn narrow(mut self, domains: &Domains) -> Option<Domains> {
        let mut fits = Domains::from_elem(DigitSet::EMPTY, domains.len());
        self.remembers.then(|| self.gather(&Stage::first(domains), &mut fits)).map(|_| fits)
    }

    fn find_from(
        &mut self,
        stage: &Stage,
        work: &mut u32,
        wanted: &mut dyn FnMut(&Domains) -> bool,
    ) -> Outcome {
        if stage.place == self.peers.len() {
            let filling = Domains::from_slice(&stage.line[..stage.place]);
            // From here on, a stage that is passed by may well have had fillings.
            self.remembers = false;
            return if wanted(&filling) { Outcome::Found(filling) } else { Outcome::Impossible };
        }
        if self.remembers && self.known.contains_key(&stage.key()) {
            return Outcome::Impossible;
        }
        for edge in self.edges(stage) {
            for digit in edge.digits & stage.line[stage.place] {
                let Some(left) = work.checked_sub(1) else { return Outcome::OutOfWork };
                *work = left;
                let Some(next) = self.after(stage, digit, edge.to) else { continue };
                match self.find_from(&next, work, wanted) {
                    Outcome::Impossible => {}
                    outcome => return outcome,
                }
            }
        }
        if self.remembers {
            self.known.insert(stage.key(), false);
        }
        Outcome::Impossible
    }

    /// Adds the digits of the fillings that follow a stage to `fits`. Returns whether there is one.
    fn gather(&mut self, stage: &Stage, fits: &mut [DigitSet]) -> bool {
        let (place, mut has_filling) = (stage.place, false);
        if place == fits.len() {
            return true;
        } else if let Some(&known) = self.known.get(&stage.key()) {
            return known;
        }
        'search: for edge in self.edges(stage) {
            for digit in edge.digits & stage.line[place] {
                let is_known = |at: usize| (stage.line[at] - fits[at]).is_empty();
                if has_filling && (place..fits.len()).all(is_known) {
                    break 'search;
                }
                if self.after(stage, digit, edge.to).is_some_and(|next| self.gather(&next, fits)) {
                    fits[place].insert(digit);
                    has_filling = true;
                }
            }
        }
        self.known.insert(stage.key(), has_filling);
        has_filling
    }

    fn edges(&self, stage: &Stage) -> impl Iterator<Item = &'a Edge> + use<'a> {
        let (layer, state) = (&self.automaton.layers[stage.place], stage.state);
        let edges = layer[layer.partition_point(|edge| edge.from < state)..].iter();
        edges.take_while(move |edge| edge.from == state)
    }

    /// The stage after a digit, unless that leaves a later cell with none.
    #[inline]
    fn after(&self, stage: &Stage, digit: Digit, state: u32) -> Option<Stage> {
        let (place, mut line) = (stage.place, stage.line);
        let (peers, digit) = (self.peers[place] as u32, DigitSet::from(digit));
        line[place] = digit;
        for later in (place + 1..self.peers.len()).filter(|later| peers >> later & 1 == 1) {
            line[later] = Some(line[later] - digit).filter(|left| !left.is_empty())?;
        }
        Some(Stage { line, place: place + 1, state, read: stage.read | digit })
    }
}

impl Stage {
    fn first(domains: &Domains) -> Stage {
        let mut line = [DigitSet::EMPTY; _];
        line[..domains.len()].copy_from_slice(domains);
        Stage { line, place: 0, state: 0, read: DigitSet::EMPTY }
    }

    fn key(&self) -> u64 {
        u64::from(self.state) << 32 | u64::from(self.read.bits())
    }
}

/// Hashes a stage's key with one multiplication. The standard hash takes as long as all the search.
#[derive(Default)]
struct Multiplier(u64);

impl Hasher for Multiplier {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
