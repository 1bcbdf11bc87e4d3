//! Making a lemma of a dead end: going back along the trail, and keeping the moves that led to it.

use std::collections::BTreeSet;

use super::network::{Case, Unknown, Values, each};
use super::reasons::Needs;
use super::trail::{DeadEnd, Entry, Reason, Trail};
use crate::reasoning::board::Cells;

/// A lemma, or a fact, with its proof.
#[derive(Clone, Default)]
pub(super) struct Lemma {
    /// The opposite of what it supposes: some unknown has one of its values here. A fact has none.
    pub(super) escapes: Vec<(Unknown, Values)>,
    /// The last comes first. A fact has just one.
    pub(super) inferences: Vec<Inference>,
    /// The needs of each inference in turn, without those that facts meet.
    pub(super) needs: Vec<(u16, Values)>,
    /// The facts and lemmas that it rests on.
    pub(super) cited: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Inference {
    pub(super) outcome: Outcome,
    pub(super) need_count: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Allows(u16, Values, Reason),
    Empties(u16),
    Breaks(Reason),
}

/// How far back a lemma's suppositions lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// They are what was supposed on the trail. These are few, and easy to keep in mind.
    Suppositions,
    /// They are as near the dead end as they can be, with only one from the last supposition on.
    /// Such a lemma applies more often, which tells in a long proof.
    Nearest,
    /// The same, but that one is about a cell if it can be.
    NearestCell,
}

/// A trail, with the proof of each fact on it.
#[derive(Clone)]
pub(super) struct Prover<'a, C: Cells> {
    pub(super) trail: Trail<'a, C>,
    /// For each entry before the first supposition, its place among the lemmas.
    facts: Vec<u32>,
    /// A dead end that needs no supposition.
    pub(super) dead_end: Option<DeadEnd>,
}

/// A lemma in the making.
struct Draft {
    lemma: Lemma,
    /// For each unknown, the values whose going is still to be proven.
    needed: Vec<Values>,
    /// And those that are supposed to be gone.
    supposed: Vec<Values>,
    /// The unknowns that have had a need.
    involved: Vec<Unknown>,
}

impl<'a, C: Cells> Prover<'a, C> {
    pub(super) fn new(mut trail: Trail<'a, C>) -> Prover<'a, C> {
        let dead_end = trail.settle().err();
        let mut prover = Prover { trail, facts: Vec::new(), dead_end };
        prover.prove_facts();
        prover
    }

    /// The fact that removes a value, which must be gone with nothing supposed.
    pub(super) fn fact_against(&self, unknown: Unknown, value: usize) -> u32 {
        self.facts[self.trail.removed_by(unknown, value)]
    }

    /// Makes a lemma of a dead end, takes back suppositions until it applies, and applies it. That
    /// may meet the next dead end.
    pub(super) fn recover(&mut self, dead_end: DeadEnd, cut: Cut) -> Result<(), DeadEnd> {
        let lemma = self.lemma(dead_end, cut);
        let when = |index| lemma.escapes.get(index).map(|&it| self.last_to_go(it));
        let (is_proven, second) = (when(0).is_some(), when(1));
        let kept = self.trail.suppositions.partition_point(|&at| Some(at) <= second);
        if !is_proven {
            self.trail.wind_back(0);
            self.dead_end = Some(dead_end);
            return Ok(());
        }
        self.trail.wind_back(kept);
        let progress = self.trail.adopt(lemma);
        if kept > 0 {
            return progress;
        }
        self.prove_facts();
        self.dead_end = progress.err();
        Ok(())
    }

    /// The lemma of a dead end. The supposition that was met last comes first.
    pub(super) fn lemma(&self, dead_end: DeadEnd, cut: Cut) -> Lemma {
        let (trail, mut draft) = (&self.trail, self.draft());
        let end = trail.entries.len();
        match dead_end {
            DeadEnd::Empty(unknown) => {
                let needs = Needs::from_slice(&[(unknown, trail.network.start[unknown])]);
                self.add(&mut draft, Outcome::Empties(unknown as u16), needs);
            }
            DeadEnd::Broken(reason) => {
                let needs = trail.needs(reason, None, end, &draft.needed);
                self.add(&mut draft, Outcome::Breaks(reason), needs);
            }
        }
        let mut is_cut = false;
        for (index, &entry) in trail.entries.iter().enumerate().skip(self.facts.len()).rev() {
            let Entry { unknown, removed, allowed, reason } = entry;
            if draft.needed[unknown] & removed == 0 {
                continue;
            } else if is_cut {
                if self.is_better_proven(index, &draft) {
                    self.prove(&mut draft, index);
                }
            } else if reason == Reason::Supposed && cut == Cut::Suppositions {
                draft.supposed[unknown] |= trail.network.start[unknown] & !allowed;
                draft.needed[unknown] &= allowed;
            } else if reason == Reason::Supposed || self.can_cut_at(index, &draft, cut) {
                is_cut = true;
            } else {
                self.prove(&mut draft, index);
            }
        }
        let Draft { mut lemma, needed, supposed, involved } = draft;
        let escapes = involved.into_iter().map(|it| (it, needed[it] | supposed[it]));
        lemma.escapes = escapes.filter(|&(_, values)| values != 0).collect();
        lemma.escapes.sort_by_cached_key(|&it| std::cmp::Reverse(self.last_to_go(it)));
        lemma.cited.sort_unstable();
        lemma.cited.dedup();
        lemma.inferences.shrink_to_fit();
        lemma.needs.shrink_to_fit();
        lemma.cited.shrink_to_fit();
        lemma
    }

    /// Some lemmas and all that they rest on, in order.
    pub(super) fn closure(&self, goals: &[u32]) -> Vec<u32> {
        let (mut waiting, mut all) = (BTreeSet::from_iter(goals.iter().copied()), Vec::new());
        while let Some(index) = waiting.pop_last() {
            waiting.extend(&self.trail.lemmas[index as usize].cited);
            all.push(index);
        }
        all.reverse();
        all
    }

    /// About how many moves there are to read in the proof of some lemmas.
    pub(super) fn length(&self, goals: &[u32]) -> usize {
        let is_read = |it: &&Inference| !matches!(it.outcome, Outcome::Allows(.., Reason::Peer(_)));
        let lemmas = self.closure(goals).into_iter().map(|it| &self.trail.lemmas[it as usize]);
        lemmas.map(|it| it.escapes.len() + it.inferences.iter().filter(is_read).count()).sum()
    }

    fn prove_facts(&mut self) {
        for index in self.facts.len()..self.trail.entries.len() {
            let Entry { unknown, reason, removed, .. } = self.trail.entries[index];
            if let Reason::Lemma(lemma) = reason
                && self.trail.lemmas[lemma as usize].escapes.len() == 1
            {
                self.facts.push(lemma);
                continue;
            }
            let mut draft = self.draft();
            draft.needed[unknown] = removed;
            self.prove(&mut draft, index);
            self.facts.push(self.trail.lemmas.len() as u32);
            self.trail.lemmas.push(draft.lemma);
        }
    }

    fn draft(&self) -> Draft {
        let none = vec![0; self.trail.left.len()];
        Draft {
            lemma: Lemma::default(),
            needed: none.clone(),
            supposed: none,
            involved: Vec::new(),
        }
    }

    fn last_to_go(&self, (unknown, values): (Unknown, Values)) -> usize {
        each(values).map(|value| self.trail.removed_by(unknown, value)).max().unwrap_or_default()
    }

    /// Whether all that is needed since the last supposition is about one entry's unknown.
    fn can_cut_at(&self, index: usize, draft: &Draft, cut: Cut) -> bool {
        let (trail, own) = (&self.trail, self.trail.entries[index].unknown);
        let supposed =
            trail.suppositions[trail.suppositions.partition_point(|&at| at <= index) - 1];
        let is_earlier = |&other: &Unknown| {
            other == own
                || each(draft.needed[other]).all(|it| trail.removed_by(other, it) < supposed)
        };
        let is_allowed = match cut {
            Cut::Suppositions => false,
            Cut::Nearest => true,
            Cut::NearestCell => trail.network.cell(own).is_some(),
        };
        let is_emptied = trail.left[own] == 0 && index + 1 == trail.entries.len();
        is_allowed && !is_emptied && draft.involved.iter().rev().all(is_earlier)
    }

    /// Whether a lemma has fewer suppositions if it proves an entry and does not suppose it: because it
    /// supposes all that the entry needs, or because one placed digit does for several of its peers.
    fn is_better_proven(&self, index: usize, draft: &Draft) -> bool {
        let (trail, entry) = (&self.trail, self.trail.entries[index]);
        let is_alone = |entry: &Entry| draft.needed[entry.unknown] & entry.allowed == 0;
        let is_met = |&(unknown, values): &Case| {
            let is_fact = |value| trail.removed_by(unknown, value) < self.facts.len();
            each(values & !draft.needed[unknown]).all(is_fact)
        };
        let follows = || {
            trail.explain(index, draft.needed[entry.unknown], &draft.needed).0.iter().all(is_met)
        };
        let mut alike =
            trail.entries[..index].iter().rev().take_while(|it| it.reason == entry.reason);
        match entry.reason {
            Reason::Supposed => false,
            Reason::Peer(_) => {
                is_alone(&entry) && alike.any(|it| is_alone(it) && draft.needed[it.unknown] != 0)
                    || follows()
            }
            _ => is_alone(&entry) && follows(),
        }
    }

    /// Adds an entry to a proof, so that its needs take the place of what it removes.
    fn prove(&self, draft: &mut Draft, index: usize) {
        let Entry { unknown, reason, .. } = self.trail.entries[index];
        let (needs, allowed) = self.trail.explain(index, draft.needed[unknown], &draft.needed);
        draft.needed[unknown] &= allowed;
        self.add(draft, Outcome::Allows(unknown as u16, allowed, reason), needs);
    }

    fn add(&self, draft: &mut Draft, outcome: Outcome, needs: Needs) {
        let (before, lemma) = (draft.lemma.needs.len(), &mut draft.lemma);
        if let Outcome::Allows(.., Reason::Lemma(cited)) | Outcome::Breaks(Reason::Lemma(cited)) =
            outcome
        {
            lemma.cited.push(cited);
        }
        for (unknown, mut values) in needs {
            for value in each(values) {
                if let Some(&fact) = self.facts.get(self.trail.removed_by(unknown, value)) {
                    lemma.cited.push(fact);
                    values &= !(1 << value);
                }
            }
            if values != 0 {
                lemma.needs.push((unknown as u16, values));
                draft.needed[unknown] |= values & !draft.supposed[unknown];
                if !draft.involved.contains(&unknown) {
                    draft.involved.push(unknown);
                }
            }
        }
        lemma
            .inferences
            .push(Inference { outcome, need_count: (lemma.needs.len() - before) as u16 });
    }
}
