//! A search for a proof of any length. It supposes whatever has had most to do with recent dead ends,
//! and looks one supposition ahead, which halves the lemmas.
//!
//! Weights use only arithmetic that is the same on every machine.

use clewdoku_core::{Digit, GaveUp, Meter};

use super::learn::{Cut, Prover};
use super::network::{Case, Unknown, Values, each};
use super::trail::{DeadEnd, Trail};
use crate::reasoning::board::{Cells, Choice};

/// How many inferences the lemmas of one search may have. It bounds the memory.
const MAX_INFERENCES: usize = 2_500_000;
/// How many choices are probed at each turn.
const CHOICES_PROBED: usize = 10;
/// The search starts afresh after this many dead ends, since its first choices were made blind.
/// Later restarts would lose more than they gain.
const RESTARTS: [usize; 2] = [30, 300];
/// How much more each dead end weighs than the one before.
const GROWTH: f64 = 1.02;
/// How much a group's set is preferred to a middling digit.
const PULL_OF_SETS: f64 = 3.0;

pub(super) struct LongSearch<'a, C: Cells> {
    pub(super) prover: Prover<'a, C>,
    /// For each value, by its slot.
    weights: Vec<f64>,
    /// What the next dead end adds.
    step: f64,
    /// How much each digit is preferred: the least and the greatest settle most, under rules.
    pull: Vec<f64>,
    dead_ends: usize,
    inferences: usize,
}

/// Cases of which just one is true.
#[derive(Clone, Copy)]
enum Split {
    Unknown(Unknown),
    Place(usize, Digit),
}

impl<'a, C: Cells> LongSearch<'a, C> {
    pub(super) fn new(prover: Prover<'a, C>) -> LongSearch<'a, C> {
        let network = prover.trail.network;
        let weights =
            network.readers.iter().map(|it| [0.01 * (10 + it.len()) as f64; Values::BITS as usize]);
        let last = network.board.shape().size() - 1;
        let pull = (0..=last).map(|digit| {
            let from_middle = (2 * digit).abs_diff(last) as f64 / last as f64;
            if network.filters.is_empty() { 1.0 } else { 1.0 + 3.0 * from_middle * from_middle }
        });
        let (weights, pull) = (weights.flatten().collect(), pull.collect());
        LongSearch { prover, weights, step: 1.0, pull, dead_ends: 0, inferences: 0 }
    }

    /// Goes on to a solution, which it returns, or until there is a new fact. If it can, it first
    /// supposes one of the values that `openings` gives an unknown.
    pub(super) fn advance(
        &mut self,
        openings: &dyn Fn(Unknown) -> Values,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Values>>, GaveUp> {
        let mut progress = Ok(());
        loop {
            meter.spend()?;
            if let Err(dead_end) = progress {
                progress = self.learn(dead_end)?;
                if self.prover.trail.suppositions.is_empty() {
                    return Ok(None);
                } else if RESTARTS.contains(&self.dead_ends) {
                    self.prover.trail.wind_back(0);
                    progress = Ok(());
                }
                continue;
            }
            let is_first = self.prover.trail.suppositions.is_empty();
            let opening = if is_first { self.choose(Some(openings)) } else { None };
            let Some((unknown, values)) = opening.or_else(|| self.choose(None)) else {
                let solution = self.prover.trail.left.clone();
                self.prover.trail.wind_back(0);
                return Ok(Some(solution));
            };
            progress = self.prover.trail.suppose(unknown, values);
        }
    }

    /// Makes a lemma of a dead end, and adds weight to the values that it needed.
    fn learn(&mut self, dead_end: DeadEnd) -> Result<Result<(), DeadEnd>, GaveUp> {
        const LARGE: f64 = 1e100;
        let index = self.prover.trail.lemmas.len();
        let progress = self.prover.recover(dead_end, Cut::Nearest);
        let Some(lemma) = self.prover.trail.lemmas.get(index) else { return Ok(progress) };
        let mut needed = vec![0; self.prover.trail.left.len()];
        lemma.needs.iter().for_each(|&(unknown, values)| needed[usize::from(unknown)] |= values);
        for (unknown, values) in needed.into_iter().enumerate() {
            each(values)
                .for_each(|value| self.weights[Trail::<C>::slot(unknown, value)] += self.step);
        }
        self.step *= GROWTH;
        if self.step > LARGE {
            let all = self.weights.iter_mut().chain([&mut self.step]);
            all.for_each(|weight| *weight = (*weight / LARGE).max(1.0 / LARGE));
        }
        self.dead_ends += 1;
        self.inferences += lemma.inferences.len();
        if self.inferences > MAX_INFERENCES { Err(GaveUp::ProofTooLong) } else { Ok(progress) }
    }

    fn weight(&self, unknown: Unknown, value: usize) -> f64 {
        let is_cell = self.prover.trail.network.cell(unknown).is_some();
        self.weights[Trail::<C>::slot(unknown, value)]
            * if is_cell { self.pull[value] } else { PULL_OF_SETS }
    }

    /// Each case of a split, as an unknown and its value.
    fn cases(&self, split: Split) -> impl Iterator<Item = (Unknown, usize)> + use<'a, C> {
        let trail = &self.prover.trail;
        let (unknown, values, house, places, digit) = match split {
            Split::Unknown(unknown) => (unknown, trail.left[unknown], 0, 0, 0),
            Split::Place(house, digit) => {
                (0, 0, house, trail.places.in_house(house, digit), digit.index())
            }
        };
        let places = trail.network.cells_in(house, places);
        let of_unknown = each(values).map(move |value| (unknown, value));
        of_unknown.chain(places.map(move |cell| (cell.index(), digit)))
    }

    /// The splits with the most weight for the fewest cases, each with its merit.
    fn shortlist(&self, openings: Option<&dyn Fn(Unknown) -> Values>) -> Vec<(f64, Split)> {
        let (left, board) = (&self.prover.trail.left, self.prover.trail.network.board);
        let unknowns =
            (0..left.len()).filter(|&it| openings.is_none_or(|of| of(it) & left[it] != 0));
        let places = board.choices().filter_map(|choice| match choice {
            Choice::Place(house, digit) if openings.is_none() => {
                Some(Split::Place(house.into(), digit))
            }
            _ => None,
        });
        let mut best = Vec::<(f64, Split)>::new();
        for split in unknowns.map(Split::Unknown).chain(places) {
            let cases = self.cases(split).map(|(unknown, value)| self.weight(unknown, value));
            let (count, weight) = cases.fold((0.0, 0.0), |all, one| (all.0 + 1.0, all.1 + one));
            let merit = weight / (count * count * count);
            if count > 1.0 && best.get(CHOICES_PROBED - 1).is_none_or(|last| merit > last.0) {
                best.truncate(CHOICES_PROBED - 1);
                best.insert(best.partition_point(|other| other.0 >= merit), (merit, split));
            }
        }
        best
    }

    /// A case of the split that seems to leave least to do: one with a dead end, or else the heaviest.
    fn choose(&mut self, openings: Option<&dyn Fn(Unknown) -> Values>) -> Option<Case> {
        let mut best = None::<(f64, Case)>;
        for (merit, split) in self.shortlist(openings) {
            let cases = Vec::from_iter(self.cases(split));
            let (mut cost, mut first) = (0.0, None::<((bool, f64), Case)>);
            for &(unknown, value) in &cases {
                let removed = self.prover.trail.probe((unknown, 1 << value));
                // The work that is left falls steeply with each value that goes.
                let gain = removed.map_or(6.0, |removed| 1.0 + removed as f64 / 120.0);
                cost += 1.0 / (gain * gain * gain * gain);
                let rank = (removed.is_none(), self.weight(unknown, value));
                let is_allowed = openings.is_none_or(|of| of(unknown) >> value & 1 == 1);
                if is_allowed && first.is_none_or(|(other, _)| rank > other) {
                    first = Some((rank, (unknown, 1 << value)));
                }
            }
            let cost = cost / (merit * cases.len() as f64).sqrt();
            if best.is_none_or(|(least, _)| cost < least) {
                best = first.map(|(_, case)| (cost, case));
            }
        }
        best.map(|(_, case)| case)
    }
}
