//! Single changes to a draft, best first.

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Budget, Cell, Constraint, DigitSet, GaveUp, Geometry, Grid, Puzzle, Symmetry};
use clewdoku_logic::{Candidate, Level};
use clewdoku_search::Count;

use super::rules;
use crate::givens::{candidate_count, clue_count, free_digits};
use crate::oracle::Oracle;
use crate::orbits::{Orbit, Orbits};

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

/// One change. Under a symmetry, clues and rules come and go with their images.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Take these clues away.
    Drop(Vec<Candidate>),
    /// Give this digit in place of the one that is there.
    Replace(Candidate),
    /// Give these clues.
    Add(Vec<Candidate>),
    /// Take these rules away.
    DropRules(Vec<Constraint>),
    /// State another rule on the same cells.
    ReplaceRule {
        /// The rule that is there.
        old: Constraint,
        /// The one that takes its place.
        new: Constraint,
    },
    /// State these rules too.
    AddRules(Vec<Constraint>),
}

/// What a changed draft is. No suggestion leaves it without a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It has one solution, and this level.
    Valid(Level),
    /// It has this many solutions.
    Multiple(Count),
}

/// The most ways in which one orbit is filled, and the most ambiguous drafts whose solutions are counted.
const FILLINGS: usize = 100;
const COUNTED: usize = 300;

/// The best `limit` changes that keep a symmetry. First come those that make the draft valid, nearest
/// to the level that is wanted, and then those that leave it the fewest solutions.
pub fn suggest(
    draft: &Puzzle,
    symmetry: Symmetry,
    wanted: Option<Level>,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Suggestion>, GaveUp> {
    let (geometry, givens) = (draft.geometry(), draft.givens());
    let mut oracle = Oracle::for_draft(draft, budget);
    let of_clues = changes(geometry, givens, &Orbits::new(symmetry, geometry.shape()));
    let of_rules = rules::changes(draft, symmetry, &mut oracle)?;
    let of_clues = of_clues.into_iter().map(|givens| Trial { draft, givens, change: None });
    let of_rules = of_rules.iter().map(|(change, draft)| Trial {
        draft,
        givens: givens.clone(),
        change: Some(change),
    });
    let digits_are_alike =
        Invariances(geometry.rules()).relabelling() && draft.candidates().is_none();
    let (mut valid, mut open) = (Vec::new(), Vec::new());
    for trial in of_clues.chain(of_rules) {
        // With two digits unused a draft is ambiguous or worse, and such drafts are the slow ones.
        let used = trial.givens.filled().map(|(_, digit)| digit).collect::<DigitSet>();
        let is_open = digits_are_alike && trial.change.is_none() && used.len() + 1 < givens.size();
        let count = if is_open { None } else { Some(trial.count(2, &mut oracle)?) };
        match count {
            Some(Count::Exactly(0)) => {}
            Some(Count::Exactly(_)) => valid.push(trial),
            Some(Count::AtLeast(_)) | None => open.push(trial),
        }
    }

    let mut ranked = rank_valid(valid, wanted, limit, &mut oracle)?;
    if ranked.len() < limit {
        ranked.extend(rank_ambiguous(geometry, open, limit - ranked.len(), &mut oracle)?);
    }
    let suggestion = |(Trial { draft, givens: changed, change }, prospect)| Suggestion {
        change: change.cloned().unwrap_or_else(|| Change::between(geometry, givens, &changed)),
        puzzle: draft.with_givens(changed),
        prospect,
    };
    Ok(ranked.into_iter().map(suggestion).collect())
}

/// A changed draft: these givens under the rules and eliminations of `draft`.
struct Trial<'a> {
    draft: &'a Puzzle,
    givens: Grid,
    /// The change, if it is to the rules.
    change: Option<&'a Change>,
}

impl Trial<'_> {
    fn count(&self, limit: u64, oracle: &mut Oracle) -> Result<Count, GaveUp> {
        oracle.turn_to_draft(self.draft)?;
        oracle.count(&self.givens, limit)
    }
}

fn rank_valid<'a>(
    mut valid: Vec<Trial<'a>>,
    wanted: Option<Level>,
    limit: usize,
    oracle: &mut Oracle,
) -> Result<Vec<(Trial<'a>, Prospect)>, GaveUp> {
    // A rule that was misstated is better mended than dropped.
    valid.sort_by_key(|trial| {
        let is_mended = matches!(trial.change, Some(Change::ReplaceRule { .. }));
        (clue_count(&trial.givens), !is_mended, trial.draft.geometry().rules().constraints.len())
    });
    if wanted.is_none() {
        valid.truncate(limit);
    }
    let mut rated = Vec::new();
    for trial in valid {
        oracle.turn_to_draft(trial.draft)?;
        rated.push((oracle.level(&trial.givens, Level::Extreme)?.unwrap_or(Level::Extreme), trial));
    }
    rated.sort_by_key(|&(level, _)| wanted.map(|wanted| (level as u8).abs_diff(wanted as u8)));
    Ok(rated.into_iter().take(limit).map(|(level, it)| (it, Prospect::Valid(level))).collect())
}

/// Counts the solutions of the tightest drafts. Once it has enough, a count stops at the worst of them.
fn rank_ambiguous<'a>(
    geometry: &Geometry,
    mut open: Vec<Trial<'a>>,
    limit: usize,
    oracle: &mut Oracle,
) -> Result<Vec<(Trial<'a>, Prospect)>, GaveUp> {
    let (most, counted) = match geometry.shape().size() {
        _ if geometry.is_classic() => (10_000, COUNTED),
        ..=9 => (100, COUNTED),
        _ => (10, 0),
    };
    open.sort_by_cached_key(|trial| candidate_count(geometry, &trial.givens));
    let size = |count| match count {
        Count::Exactly(size) => size,
        Count::AtLeast(size) => size + 1,
    };
    let mut best: Vec<(Trial, Count)> = Vec::new();
    for (tried, trial) in open.into_iter().enumerate() {
        let worst = best.get(limit - 1).map(|&(_, count)| size(count));
        // The candidates say nothing of a change to the rules, so each of those is counted.
        if worst.is_some() && tried >= counted && trial.change.is_none() {
            continue;
        }
        let count = trial.count(worst.map_or(most, |worst| worst.min(most)), oracle)?;
        if size(count) > 0 && worst.is_none_or(|worst| size(count) < worst) {
            best.insert(
                best.partition_point(|&(_, other)| size(other) <= size(count)),
                (trial, count),
            );
            best.truncate(limit);
        }
    }
    Ok(best.into_iter().map(|(trial, count)| (trial, Prospect::Multiple(count))).collect())
}

/// Every draft that is one change away, unless a new clue would clash.
fn changes(geometry: &Geometry, givens: &Grid, orbits: &Orbits) -> Vec<Grid> {
    let mut drafts = Vec::new();
    for orbit in orbits.all() {
        let (given, blank): (Vec<Cell>, Vec<Cell>) =
            orbit.iter().partition(|&&cell| givens.get(cell).is_some());
        if !given.is_empty() {
            let mut dropped = givens.clone();
            orbits.clear(&mut dropped, orbit[0]);
            drafts.push(dropped);
        }
        for cell in given {
            let others = fillings(geometry, givens, &[cell]).into_iter();
            drafts.extend(others.filter(|other| other != givens));
        }
        if !blank.is_empty() {
            drafts.extend(fillings(geometry, givens, &blank));
        }
    }
    drafts
}

/// Ways to give digits in some cells with no clash. If there are too many, an even sample is kept.
fn fillings(geometry: &Geometry, givens: &Grid, cells: Orbit) -> Vec<Grid> {
    let mut drafts = vec![givens.clone()];
    for &cell in cells {
        let extended = drafts.iter().flat_map(|draft| {
            free_digits(geometry, draft, cell).iter().map(move |digit| {
                let mut next = draft.clone();
                next.set(cell, Some(digit));
                next
            })
        });
        let extended = Vec::from_iter(extended);
        let stride = extended.len().div_ceil(FILLINGS).max(1);
        drafts = extended.into_iter().step_by(stride).collect();
    }
    drafts
}

impl Change {
    /// What it is called in files and on the command line: `drop`, `change` or `add`.
    pub fn name(&self) -> &'static str {
        match self {
            Change::Drop(_) | Change::DropRules(_) => "drop",
            Change::Replace(_) | Change::ReplaceRule { .. } => "change",
            Change::Add(_) | Change::AddRules(_) => "add",
        }
    }

    /// The clues that are dropped, or else the new ones.
    pub fn clues(&self) -> &[Candidate] {
        match self {
            Change::Drop(clues) | Change::Add(clues) => clues,
            Change::Replace(clue) => std::slice::from_ref(clue),
            Change::DropRules(_) | Change::ReplaceRule { .. } | Change::AddRules(_) => &[],
        }
    }

    /// The rules that go.
    pub fn dropped_rules(&self) -> &[Constraint] {
        match self {
            Change::DropRules(rules) => rules,
            Change::ReplaceRule { old, .. } => std::slice::from_ref(old),
            Change::Drop(_) | Change::Replace(_) | Change::Add(_) | Change::AddRules(_) => &[],
        }
    }

    /// The rules that come.
    pub fn added_rules(&self) -> &[Constraint] {
        match self {
            Change::AddRules(rules) => rules,
            Change::ReplaceRule { new, .. } => std::slice::from_ref(new),
            Change::Drop(_) | Change::Replace(_) | Change::Add(_) | Change::DropRules(_) => &[],
        }
    }

    fn between(geometry: &Geometry, before: &Grid, after: &Grid) -> Change {
        let changed = before.differences(after);
        let clues_of = |grid: &Grid| {
            let clues = grid.filled().filter(|&(cell, _)| changed.contains(cell));
            let named =
                |(cell, digit)| Candidate { cell: geometry.shape().coordinates(cell), digit };
            Vec::from_iter(clues.map(named))
        };
        match (clues_of(before), clues_of(after)) {
            (old, new) if new.is_empty() => Change::Drop(old),
            (old, new) if old.is_empty() => Change::Add(new),
            (_, new) => Change::Replace(new[0]),
        }
    }
}
