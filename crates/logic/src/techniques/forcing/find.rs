//! Finds Nishio, forcing chains and forcing nets.
//!
//! Taking one candidate as true and then as false needs no search of its own. Its being false forces
//! something only where it is one of two options, and that choice's cases prove as much in no more
//! moves.

use std::collections::BTreeMap;

use super::log::{LineNumber, Log};
use super::trial::{AllowedSingles, Consequences, Trial};
use super::{Fact, Forcing, Variety, establishing};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Choice, Effect};
use crate::techniques::lemmas;

pub(crate) fn nishio(board: &Board, sink: &mut Sink) -> Flow {
    let mut trials = Trials::new(board);
    for supposition in board.all_candidates().iter().map(Fact::placed) {
        sink.meter.spend()?;
        trials.suppose(supposition, &mut AllowedSingles::Digit(supposition.digit));
    }
    trials.report(sink)
}

pub(crate) fn chain(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, &mut AllowedSingles::Chain(&mut Consequences::default()))
}

pub(crate) fn net(board: &Board, sink: &mut Sink) -> Flow {
    match board.clues().is_empty() {
        true => find(board, sink, &mut AllowedSingles::All),
        false => lemmas::find::net(board, sink),
    }
}

fn find(board: &Board, sink: &mut Sink, allowed: &mut AllowedSingles) -> Flow {
    let mut trials = Trials::new(board);
    let candidates = || board.all_candidates().iter().map(Fact::placed);
    for supposition in candidates().chain(candidates().map(Fact::opposite)) {
        sink.meter.spend()?;
        trials.suppose(supposition, allowed);
    }
    for choice in board.choices() {
        sink.meter.spend()?;
        let cases: Vec<_> = board.options(choice).map(Fact::placed).collect();
        trials.compare(&cases, Split::Choice(choice));
    }
    trials.report(sink)
}

/// Why some cases are all that there are.
#[derive(Clone, Copy)]
enum Split {
    Contradiction,
    Choice(Choice),
}

struct Proof {
    split: Split,
    cases: Vec<Vec<LineNumber>>,
    effect: Effect,
}

impl Proof {
    fn size(&self) -> usize {
        self.cases.iter().map(Vec::len).sum()
    }
}

/// A trial that came to rest without a dead end.
struct Outcome {
    first: LineNumber,
    last: LineNumber,
    effect: Effect,
}

/// The trials of one board, and the smallest proof so far of each conclusion.
struct Trials<'a> {
    log: Log<'a, Bitboard>,
    outcomes: BTreeMap<Fact, Outcome>,
    proofs: BTreeMap<Fact, Proof>,
}

impl<'a> Trials<'a> {
    fn new(board: &'a Board<'a>) -> Trials<'a> {
        Trials { log: Log::new(board), outcomes: BTreeMap::new(), proofs: BTreeMap::new() }
    }

    fn suppose(&mut self, supposition: Fact, allowed: &mut AllowedSingles) {
        let mut trial = Trial::new(supposition, &mut self.log);
        let first = trial.supposition;
        if let Some(dead_end) = trial.follow(allowed, &mut self.log) {
            let (conclusion, cases) =
                (supposition.opposite(), vec![self.log.case(first, dead_end)]);
            let effect = establishing(conclusion);
            return self.offer(conclusion, Proof { split: Split::Contradiction, cases, effect });
        }
        let mut placed = CandidateSet::EMPTY;
        for (_, fact) in self.log.facts(trial.last).filter(|(_, fact)| fact.holds) {
            placed[fact.digit] |= Bitboard::of(fact.cell);
        }
        let removed = *self.log.start.all_candidates() - *trial.board.all_candidates() - placed;
        let effect = Effect { placed, removed };
        self.outcomes.insert(supposition, Outcome { first, last: trial.last, effect });
    }

    /// Proves what these cases agree on. One that has a dead end has made a step of its own.
    fn compare(&mut self, cases: &[Fact], split: Split) {
        let Some(outcomes) =
            cases.iter().map(|case| self.outcomes.get(case)).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        let effects = outcomes.iter().map(|outcome| outcome.effect);
        let both = |a: Effect, b: Effect| Effect {
            placed: a.placed & b.placed,
            removed: a.removed & b.removed,
        };
        let Some(agreed) = effects.reduce(both).filter(|_| cases.len() > 1) else { return };
        let trials: Vec<_> = outcomes.iter().map(|outcome| (outcome.first, outcome.last)).collect();
        let removals = agreed.removed.iter().map(|candidate| Fact::placed(candidate).opposite());
        for conclusion in agreed.placed.iter().map(Fact::placed).chain(removals) {
            let proof = self.prove(conclusion, &trials, split);
            self.offer(conclusion, proof);
        }
    }

    /// Cuts each trial down to the first of its lines that has the conclusion.
    fn prove(
        &mut self,
        conclusion: Fact,
        trials: &[(LineNumber, LineNumber)],
        split: Split,
    ) -> Proof {
        let (board, mut cases) = (self.log.start, Vec::new());
        let has_it = |fact: Fact| match conclusion.holds {
            true => fact == conclusion,
            false => fact.excludes(board, (conclusion.cell, conclusion.digit)),
        };
        let mut removed = *board.all_candidates();
        for &(first, last) in trials {
            let earliest = self.log.facts(last).filter(|&(_, fact)| has_it(fact)).last();
            let (goal, fact) = earliest.expect("a trial's effect comes from its lines");
            removed = removed & fact.excluded(board);
            cases.push(self.log.case(first, goal));
        }
        let effect =
            if conclusion.holds { establishing(conclusion) } else { Effect::removing(removed) };
        Proof { split, cases, effect }
    }

    fn offer(&mut self, conclusion: Fact, proof: Proof) {
        if self.proofs.get(&conclusion).is_none_or(|known| proof.size() < known.size()) {
            self.proofs.insert(conclusion, proof);
        }
    }

    /// Reports the smallest proofs first, and of two alike the one that places a digit.
    fn report(self, sink: &mut Sink) -> Flow {
        let mut proofs: Vec<_> = self.proofs.values().collect();
        proofs.sort_by_key(|proof| (proof.size(), proof.effect.placed.is_empty()));
        proofs.into_iter().try_for_each(|proof| sink.report(proof.effect, || self.evidence(proof)))
    }

    fn evidence(&self, proof: &Proof) -> Forcing {
        let (variety, house) = match proof.split {
            Split::Contradiction => (Variety::Contradiction, None),
            Split::Choice(Choice::Cell(_)) => (Variety::Cell, None),
            Split::Choice(Choice::Place(house, _)) => {
                (Variety::House, Some(self.log.start.houses()[usize::from(house)].name))
            }
        };
        Forcing { variety, house, moves: self.log.moves(&proof.cases) }
    }
}
