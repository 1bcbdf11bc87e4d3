//! Changes to a draft's cages, lines and other rules that lie on cells. Those for the whole grid say
//! what kind of puzzle it is, and stay.

use std::collections::BTreeSet;

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, Constraint, GaveUp, Geometry, Grid, Puzzle, Symmetry};

use super::change::{Change, Trial};
use crate::oracle::Oracle;
use crate::random::Random;
use crate::variant::{Images, Layout, RuleFamily, RuleOrbit, Turns};

/// Other totals are read off this many solutions.
const SOLUTIONS: u64 = 3;
/// This many new rules are drawn for each family from each solution.
const DRAWS: usize = 24;

/// The rules that lie on cells, each with those of its family that lie on its images.
pub(super) fn orbits(geometry: &Geometry, symmetry: Symmetry) -> Vec<RuleOrbit> {
    let turns = Turns::new(symmetry, geometry.shape());
    let (mut places, mut orbits) = (Vec::new(), Vec::<RuleOrbit>::new());
    for rule in geometry.rules().constraints.iter().filter(|rule| !rule.cells().is_empty()) {
        let least = images(geometry, rule, &turns).into_iter().min();
        let place = (RuleFamily::of(rule.kind()).ok_or(rule.kind()), least);
        match places.iter().position(|other| *other == place) {
            Some(index) if symmetry != Symmetry::None => orbits[index].push(rule.clone()),
            _ => {
                places.push(place);
                orbits.push(vec![rule.clone()]);
            }
        }
    }
    orbits
}

/// The greatest symmetry of the places at which a geometry's rules lie, if it has such rules.
pub fn layout_symmetry(geometry: &Geometry) -> Option<Symmetry> {
    let holds = |&symmetry: &Symmetry| {
        let turns = Turns::new(symmetry, geometry.shape());
        let is_whole = |orbit: &RuleOrbit| images(geometry, &orbit[0], &turns).len() <= orbit.len();
        orbits(geometry, symmetry).iter().all(is_whole)
    };
    let has_any = geometry.rules().constraints.iter().any(|rule| !rule.cells().is_empty());
    Symmetry::ALL.iter().copied().filter(|_| has_any).rfind(holds)
}

fn images(geometry: &Geometry, rule: &Constraint, turns: &Turns) -> BTreeSet<BTreeSet<Cell>> {
    turns.images(&Model::cells_of(geometry, rule)).map(BTreeSet::from_iter).collect()
}

/// The draft with some rules in place of others. `None` if it would have too many.
pub(super) fn replaced(draft: &Puzzle, old: &[Constraint], new: &[Constraint]) -> Option<Puzzle> {
    let mut rules = draft.geometry().rules().clone();
    let mut place = rules.constraints.len();
    for rule in old {
        place = rules.constraints.iter().position(|own| own == rule)?;
        rules.constraints.remove(place);
    }
    rules.constraints.splice(place..place, new.iter().cloned());
    let puzzle = Puzzle::new(Geometry::new(rules).ok()?, draft.givens().clone()).ok()?;
    match draft.candidates() {
        Some(candidates) => puzzle.with_candidates(candidates.clone()).ok(),
        None => Some(puzzle),
    }
}

/// Takes from a valid puzzle each orbit of rules that it can do without, in the order given.
pub(super) fn minimize(
    mut valid: Puzzle,
    order: Vec<RuleOrbit>,
    oracle: &mut Oracle,
) -> Result<Puzzle, GaveUp> {
    if order.is_empty() {
        return Ok(valid);
    }
    let solution = oracle.only_solution(valid.givens())?;
    for orbit in order {
        let Some(trial) = replaced(&valid, &orbit, &[]) else { continue };
        oracle.turn_to_draft(&trial)?;
        // Where all dots are marked, a missing one can lead to another solution that is the only one.
        if oracle.only_solution(trial.givens())? == solution {
            valid = trial;
        }
    }
    Ok(valid)
}

fn trials(draft: &Puzzle, changes: impl IntoIterator<Item = Change>) -> Vec<Trial> {
    let apply = |change: Change| {
        let puzzle = replaced(draft, change.dropped_rules(), change.added_rules())?;
        Some(Trial { change, puzzle })
    };
    changes.into_iter().filter_map(apply).collect()
}

/// Each orbit of rules dropped.
pub(super) fn removals(draft: &Puzzle, symmetry: Symmetry) -> Vec<Trial> {
    trials(draft, orbits(draft.geometry(), symmetry).into_iter().map(Change::DropRules))
}

/// Each rule restated.
pub(super) fn restatements(draft: &Puzzle, oracle: &mut Oracle) -> Result<Vec<Trial>, GaveUp> {
    let mut changes = Vec::new();
    for old in &draft.geometry().rules().constraints {
        let others = alternatives(draft, old, oracle)?.into_iter();
        changes.extend(others.map(|new| Change::ReplaceRule { old: old.clone(), new }));
    }
    Ok(trials(draft, changes))
}

/// What else a rule could say of its cells: another total, the other dot, the opposite direction.
fn alternatives(
    draft: &Puzzle,
    rule: &Constraint,
    oracle: &mut Oracle,
) -> Result<BTreeSet<Constraint>, GaveUp> {
    let (geometry, mut others) = (draft.geometry(), BTreeSet::new());
    let Some(family) = RuleFamily::of(rule.kind()) else { return Ok(others) };
    if family.is_directed_line() {
        let reversed = Vec::from_iter(rule.cells().iter().rev().copied());
        others.extend(Constraint::new(rule.kind(), rule.numbers(), reversed));
    } else if family.reads_off_digits()
        && let Some(without) = replaced(draft, std::slice::from_ref(rule), &[])
    {
        let cells = Model::cells_of(geometry, rule);
        let restated = |solution| family.rule_on(&cells, solution, geometry.shape());
        oracle.turn_to_draft(&without)?;
        let solutions = oracle.solutions(without.givens(), SOLUTIONS)?;
        let news = solutions.iter().filter(|solution| !Model::of(geometry).is_kept_by(solution));
        others.extend(news.filter_map(restated));
    }
    Ok(others)
}

/// A sample of new rules from the draft's families, each of which one of these solutions obeys.
pub(super) fn additions(
    draft: &Puzzle,
    symmetry: Symmetry,
    solutions: &[Grid],
    oracle: &mut Oracle,
) -> Result<Vec<Trial>, GaveUp> {
    let (rules, mut found) = (draft.geometry().rules(), Vec::new());
    let families = BTreeSet::from_iter(rules.kinds().into_iter().filter_map(RuleFamily::of));
    if families.is_empty() {
        return Ok(Vec::new());
    }
    let (layout, random) = (Layout::new(rules, symmetry), &mut Random::new(0, 0));
    for solution in solutions {
        for &family in &families {
            oracle.charge((DRAWS * rules.shape.cell_count()) as u64)?;
            let draws =
                (0..DRAWS).map_while(|_| layout.find(family, solution, Images::Obeyed, random));
            for mut orbit in draws {
                orbit.sort_unstable();
                if !found.contains(&orbit) {
                    found.push(orbit);
                }
            }
        }
    }
    Ok(trials(draft, found.into_iter().map(Change::AddRules)))
}
