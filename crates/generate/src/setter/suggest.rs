//! The single changes that bring a draft forward, best first.
//!
//! | A draft with | Comes forward by getting |
//! |---|---|
//! | No solution | Any |
//! | Several | Fewer |
//! | One | Nearer to the wanted level. Or at the same level, more clues if it must get easier, and otherwise fewer |
//!
//! No change leads back up this table, so following suggestions always comes to an end.

use clewdoku_core::{Budget, GaveUp, Puzzle, Symmetry};
use clewdoku_logic::Level;
use clewdoku_search::Count;

use super::change::{self, Change, Trial};
use super::known::KnownSolutions;
use super::rules;
use crate::givens::{candidate_count, clue_count};
use crate::oracle::Oracle;
use crate::orbits::Orbits;

/// A change to a draft, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What to do.
    pub change: Change,
    /// The draft after it.
    pub puzzle: Puzzle,
    /// What that draft is.
    pub prospect: Prospect,
}

/// What a changed draft is. No suggestion leaves it without a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It has one solution, and this level.
    Valid(Level),
    /// It has this many solutions.
    Multiple(Count),
}

/// The work after which a stage stops looking for better changes, if it has enough. A setter waits
/// for the answer after every clue.
const PATIENCE: u64 = 60_000;

/// The best `limit` changes that keep a symmetry. First come those that make the draft valid, nearest
/// to the level that is wanted, and then those that leave it the fewest solutions.
pub fn suggest(
    draft: &Puzzle,
    symmetry: Symmetry,
    wanted: Option<Level>,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Suggestion>, GaveUp> {
    let mut oracle = Oracle::for_draft(draft, budget);
    let known = KnownSolutions::find(draft, &mut oracle)?;
    let mut ranking = Ranking { draft, symmetry, wanted, limit, known, oracle };
    match ranking.known.count() {
        _ if limit == 0 => Ok(Vec::new()),
        Count::Exactly(1) => ranking.refine(),
        Count::Exactly(_) | Count::AtLeast(_) => ranking.mend(),
    }
}

struct Ranking<'a> {
    draft: &'a Puzzle,
    symmetry: Symmetry,
    wanted: Option<Level>,
    limit: usize,
    known: KnownSolutions,
    oracle: Oracle,
}

impl Ranking<'_> {
    /// The changes to a valid draft.
    fn refine(&mut self) -> Result<Vec<Suggestion>, GaveUp> {
        let rate = |_| level(self.draft, &mut self.oracle);
        let levels = self.wanted.map(rate).transpose()?.zip(self.wanted);
        let is_there = levels.is_none_or(|(own, wanted)| own == wanted);
        let mut trials = self.trials(is_there)?;
        trials.sort_by_key(simplicity);
        self.rank_valid(trials, |change, level| match levels {
            None => true,
            Some((own, wanted)) if level != own => distance(level, wanted) < distance(own, wanted),
            Some((own, wanted)) if wanted < own => change.is_addition(),
            Some(_) => change.is_removal(),
        })
    }

    /// The changes to a draft that has no solution, or several.
    fn mend(&mut self) -> Result<Vec<Suggestion>, GaveUp> {
        let (own, trials) = (self.known.count(), self.trials(false)?);
        let is_broken = own == Count::Exactly(0);
        let (mut valid, mut open) = (Vec::new(), Vec::<(Trial, Count)>::new());
        let start = self.oracle.spent();
        for trial in trials {
            // A count stops at the worst that is kept. When patience ends it only tells one solution
            // from several, and then a loose draft's changes are not searched at all.
            let spent = self.oracle.spent() - start;
            let has_enough = valid.len() + open.len() >= self.limit;
            let is_free = self.known.settles(&trial);
            if has_enough && spent > 2 * PATIENCE && !is_broken && !is_free {
                continue;
            }
            let to_beat = match open.last().filter(|_| has_enough) {
                _ if has_enough && (open.is_empty() || spent > PATIENCE && !is_free) => 2,
                Some(&(_, worst)) => size(worst),
                None if is_broken => u64::MAX,
                None => size(own),
            };
            let most = self.known.most_counted();
            let count = self.known.count_after(&trial, to_beat.min(most), &mut self.oracle)?;
            let is_better = match count {
                Count::Exactly(count) => count > 0,
                Count::AtLeast(_) if has_enough || to_beat <= most => false,
                Count::AtLeast(_) => is_broken || self.known.is_narrowed_by(&trial),
            };
            if count == Count::Exactly(1) {
                valid.push(trial);
            } else if is_better {
                let place = open.partition_point(|&(_, other)| size(other) <= size(count));
                open.insert(place, (trial, count));
            }
            open.truncate(self.limit.saturating_sub(valid.len()));
        }
        valid.sort_by_key(simplicity);
        let mut ranked = self.rank_valid(valid, |_, _| true)?;
        ranked.extend(open.into_iter().map(|(trial, count)| trial.with(Prospect::Multiple(count))));
        Ok(ranked)
    }

    /// The changes that may help, with the likeliest first. Clues and rules take turns.
    fn trials(&mut self, only_removals: bool) -> Result<Vec<Trial>, GaveUp> {
        let (draft, geometry) = (self.draft, self.draft.geometry());
        let mut of_clues = change::of_clues(draft, &Orbits::new(self.symmetry, geometry.shape()));
        of_clues.retain(|Trial { change, .. }| match self.known.count() {
            Count::Exactly(0) => !change.is_addition(),
            Count::Exactly(1) => change.is_removal() || !only_removals,
            Count::Exactly(_) | Count::AtLeast(_) => !change.is_removal(),
        });
        if self.known.count() != Count::Exactly(1) {
            of_clues.sort_by_cached_key(|trial| candidate_count(geometry, trial.puzzle.givens()));
        }
        let mut of_rules = Vec::new();
        if !only_removals {
            let (sample, oracle) = (self.known.sample(), &mut self.oracle);
            of_rules.extend(rules::additions(draft, self.symmetry, &sample, oracle)?);
            of_rules.extend(rules::restatements(draft, oracle)?);
        }
        of_rules.extend(rules::removals(draft, self.symmetry));

        let (mut trials, mut of_rules) = (Vec::new(), of_rules.into_iter());
        for trial in of_clues {
            trials.push(trial);
            trials.extend(of_rules.next());
        }
        trials.extend(of_rules);
        Ok(trials)
    }

    /// Those trials that are valid and help, nearest to the wanted level and otherwise in their order.
    fn rank_valid(
        &mut self,
        trials: Vec<Trial>,
        helps: impl Fn(&Change, Level) -> bool,
    ) -> Result<Vec<Suggestion>, GaveUp> {
        let (start, wanted) = (self.oracle.spent(), self.wanted);
        let miss = |level| wanted.map_or(0, |wanted| distance(level, wanted));
        let mut best: Vec<(Trial, Level)> = Vec::new();
        for trial in trials {
            let is_tired = self.oracle.spent() - start > 2 * PATIENCE;
            if best.get(self.limit - 1).is_some_and(|&(_, worst)| miss(worst) == 0 || is_tired) {
                break;
            }
            if self.known.count_after(&trial, 2, &mut self.oracle)? != Count::Exactly(1) {
                continue;
            }
            let level = level(&trial.puzzle, &mut self.oracle)?;
            if helps(&trial.change, level) {
                let place = best.partition_point(|&(_, other)| miss(other) <= miss(level));
                best.insert(place, (trial, level));
                best.truncate(self.limit);
            }
        }
        Ok(best.into_iter().map(|(trial, level)| trial.with(Prospect::Valid(level))).collect())
    }
}

impl Trial {
    fn with(self, prospect: Prospect) -> Suggestion {
        Suggestion { change: self.change, puzzle: self.puzzle, prospect }
    }
}

/// Fewer clues are better, and a rule that was misstated is better mended than dropped.
fn simplicity(Trial { change, puzzle }: &Trial) -> (usize, bool, usize) {
    let is_mended = matches!(change, Change::ReplaceRule { .. });
    (clue_count(puzzle.givens()), !is_mended, puzzle.geometry().rules().constraints.len())
}

fn level(valid: &Puzzle, oracle: &mut Oracle) -> Result<Level, GaveUp> {
    oracle.turn_to_draft(valid)?;
    Ok(oracle.level(valid.givens(), Level::Extreme)?.unwrap_or(Level::Extreme))
}

fn distance(level: Level, wanted: Level) -> u8 {
    (level as u8).abs_diff(wanted as u8)
}

/// A count that was cut off ranks after the exact one.
fn size(count: Count) -> u64 {
    match count {
        Count::Exactly(size) => size,
        Count::AtLeast(size) => size + 1,
    }
}
