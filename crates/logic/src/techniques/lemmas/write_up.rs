//! From a prover's lemmas to evidence: in order, by name, and with each move's premises.

use std::collections::HashMap;

use clewdoku_core::{Cell, DigitSet};

use super::learn::{Lemma, Outcome, Prover};
use super::network::{Network, Unknown, Values};
use super::trail::Reason;
use super::{Claim, Ground, Group, Lemmas, Move, Premises};
use crate::reasoning::board::{CandidateSet, Cells, Effect};

/// The step that some lemmas make. If they leave a cell one digit, it places that, in the `goal` cell
/// if it can.
pub(super) fn write_up<C: Cells>(
    prover: &Prover<C>,
    lemmas: &[u32],
    goal: Unknown,
) -> (Effect<C>, Lemmas) {
    let network = prover.trail.network;
    let mut writer = Writer {
        network,
        evidence: Lemmas { clues: Vec::new(), groups: Vec::new(), lemmas: Vec::new() },
        left: network.start.clone(),
        placed: network.board.shape().cells().collect::<C>() - network.board.open(),
        filters: Vec::new(),
        groups: Vec::new(),
        lemmas: HashMap::new(),
    };
    for index in prover.closure(lemmas) {
        match &prover.trail.lemmas[index as usize] {
            fact if fact.escapes.is_empty() => writer.add_fact(fact.inferences[0].outcome),
            lemma => writer.add_lemma(index, lemma),
        }
    }
    if lemmas.is_empty() {
        writer.place(Cell::from_index(goal));
    }
    (writer.effect(Cell::from_index(goal)), writer.evidence)
}

struct Writer<'a, C: Cells> {
    network: &'a Network<'a, C>,
    evidence: Lemmas,
    /// What the evidence so far leaves each unknown, and the cells whose digits it has stated.
    left: Vec<Values>,
    placed: C,
    /// What the evidence's clues and groups are in the network.
    filters: Vec<usize>,
    groups: Vec<Unknown>,
    /// The place in the evidence of each of the prover's lemmas.
    lemmas: HashMap<u32, u32>,
}

/// The moves of one lemma.
#[derive(Default)]
struct Page {
    moves: Vec<Move>,
    /// For each unknown, what some moves rule out. Later ones are cited in preference.
    exclusions: Vec<(Unknown, Values, u16)>,
}

impl Page {
    fn premises(&self, needs: &[(u16, Values)]) -> Premises {
        let mut from = Premises::new();
        for &(needed, mut values) in needs {
            for &(unknown, excluded, index) in self.exclusions.iter().rev() {
                if unknown == usize::from(needed) && values & excluded != 0 {
                    values &= !excluded;
                    from.push(index);
                }
            }
        }
        from.sort_unstable();
        from.dedup();
        from
    }

    fn push(&mut self, claim: Claim, by: Ground, from: Premises) -> u16 {
        self.moves.push(Move { claim, by, from });
        self.moves.len() as u16 - 1
    }
}

impl<C: Cells> Writer<'_, C> {
    fn add_lemma(&mut self, index: u32, lemma: &Lemma) {
        let (mut page, mut end) = (Page::default(), lemma.needs.len());
        let mut escapes = lemma.escapes.clone();
        escapes.sort_unstable();
        for (unknown, values) in escapes {
            let line =
                page.push(self.claim(unknown, !values), Ground::Supposition, Premises::new());
            page.exclusions.push((unknown, values, line));
        }
        for inference in lemma.inferences.iter().rev() {
            let start = end - usize::from(inference.need_count);
            let from = page.premises(&lemma.needs[start..std::mem::replace(&mut end, start)]);
            match inference.outcome {
                Outcome::Allows(unknown, allowed, reason) => {
                    let line = match reason {
                        Reason::Peer(peer) => self.placing(peer, !allowed, from, &mut page),
                        _ => page.push(
                            self.claim(unknown.into(), allowed),
                            self.ground(reason),
                            from,
                        ),
                    };
                    page.exclusions.push((unknown.into(), !allowed, line));
                }
                Outcome::Breaks(reason) => _ = page.push(Claim::DeadEnd, self.ground(reason), from),
                Outcome::Empties(unknown) => {
                    let ground = match self.network.cell(unknown.into()) {
                        Some(cell) => Ground::Cell(self.network.board.name(cell)),
                        None => Ground::Group(self.group(unknown.into())),
                    };
                    page.push(Claim::DeadEnd, ground, from);
                }
            }
        }
        if let [(unknown, values)] = lemma.escapes[..] {
            self.left[unknown] &= values;
        }
        self.lemmas.insert(index, self.evidence.lemmas.len() as u32);
        page.moves.shrink_to_fit();
        self.evidence.lemmas.push(page.moves);
    }

    /// The move that puts a digit in a cell. It is added if no one move says so yet.
    fn placing(&self, cell: Cell, digit: Values, from: Premises, page: &mut Page) -> u16 {
        let cell = self.network.board.name(cell);
        let claim = Claim::Is { cell, digits: DigitSet::from_bits(digit) };
        let stated = page.moves.iter().position(|it| it.claim == claim);
        stated.map_or_else(|| page.push(claim, Ground::Cell(cell), from), |index| index as u16)
    }

    fn add_fact(&mut self, outcome: Outcome) {
        let Outcome::Allows(unknown, allowed, reason) = outcome else { return };
        let unknown = usize::from(unknown);
        match reason {
            Reason::Peer(peer) => self.place(peer),
            _ => {
                let (claim, by) = (self.claim(unknown, allowed), self.ground(reason));
                if claim.entry().is_some() {
                    self.placed = self.placed | C::of(Cell::from_index(unknown));
                }
                self.state(claim, by);
            }
        }
        self.left[unknown] &= allowed;
    }

    /// States the last digit of a cell, unless that has been done.
    fn place(&mut self, cell: Cell) {
        if !self.placed.contains(cell) {
            self.placed = self.placed | C::of(cell);
            let claim = self.claim(cell.index(), Values::MAX);
            self.state(claim, Ground::Cell(self.network.board.name(cell)));
        }
    }

    fn state(&mut self, claim: Claim, by: Ground) {
        let fact = Move { claim, by, from: Premises::new() };
        match self.evidence.lemmas.last_mut().filter(|it| it[0].by != Ground::Supposition) {
            Some(facts) => facts.push(fact),
            None => self.evidence.lemmas.push(vec![fact]),
        }
    }

    /// The shorter way to say that an unknown has an `allowed` value.
    fn claim(&mut self, unknown: Unknown, allowed: Values) -> Claim {
        let (kept, lost) = (self.left[unknown] & allowed, self.left[unknown] & !allowed);
        match self.network.cell(unknown).map(|cell| self.network.board.name(cell)) {
            Some(cell)
                if (1..=lost.count_ones().max(1)).contains(&kept.count_ones()) || lost == 0 =>
            {
                Claim::Is { cell, digits: DigitSet::from_bits(kept) }
            }
            Some(cell) => Claim::IsNot { cell, digits: DigitSet::from_bits(lost) },
            None => Claim::Holds { group: self.group(unknown), sets: kept },
        }
    }

    fn ground(&mut self, reason: Reason) -> Ground {
        let board = self.network.board;
        match reason {
            Reason::Supposed => Ground::Supposition,
            Reason::Peer(peer) => Ground::Cell(board.name(peer)),
            Reason::Place(house, digit) => {
                Ground::Place { house: board.houses()[usize::from(house)].name, digit }
            }
            Reason::Filter(filter) => Ground::Clue(self.clue(filter as usize)),
            Reason::Lemma(lemma) => Ground::Lemma(self.lemmas[&lemma]),
        }
    }

    /// The place of a filter's clue in the evidence, to which it is added if it is new.
    fn clue(&mut self, filter: usize) -> u32 {
        let known = self.filters.iter().position(|&other| other == filter);
        known.unwrap_or_else(|| {
            self.evidence
                .clues
                .extend(self.network.filters[filter].filler.clues(self.network.board));
            self.filters.push(filter);
            self.filters.len() - 1
        }) as u32
    }

    fn group(&mut self, unknown: Unknown) -> u32 {
        let known = self.groups.iter().position(|&other| other == unknown);
        known.unwrap_or_else(|| {
            let (board, filter) = (self.network.board, self.network.group(unknown));
            let group = Group {
                clue: self.clue(self.network.readers[unknown][0]) as usize,
                cells: board.names(filter.filler.set & board.open()),
                sets: filter.sets().iter().map(|&set| DigitSet::from_bits(set)).collect(),
            };
            self.evidence.groups.push(group);
            self.groups.push(unknown);
            self.groups.len() - 1
        }) as u32
    }

    fn effect(&self, goal: Cell) -> Effect<C> {
        let (board, mut removed) = (self.network.board, CandidateSet::EMPTY);
        for cell in board.open().iter() {
            let gone = self.network.start[cell.index()] & !self.left[cell.index()];
            removed = removed | CandidateSet::product(C::of(cell), DigitSet::from_bits(gone));
        }
        let narrowed = removed.iter().map(|(cell, _)| cell);
        let only =
            |cell: Cell| Some((cell, DigitSet::from_bits(self.left[cell.index()]).single()?));
        match std::iter::once(goal).chain(narrowed).find_map(only) {
            Some((cell, digit)) => Effect {
                removed: removed - board.excluded_by(cell, digit),
                ..Effect::placing(cell, digit)
            },
            None => Effect::removing(removed),
        }
    }
}
