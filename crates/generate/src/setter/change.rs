//! The single changes to a draft.

use clewdoku_core::{Cell, Constraint, Geometry, Grid, Puzzle};
use clewdoku_logic::Candidate;

use crate::givens::free_digits;
use crate::orbits::{Orbit, Orbits};

/// The most ways in which one orbit is filled.
const FILLINGS: usize = 100;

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

impl Change {
    /// What it is called in files and on the command line: `drop`, `change` or `add`.
    pub fn name(&self) -> &'static str {
        match self {
            Change::Drop(_) | Change::DropRules(_) => "drop",
            Change::Replace(_) | Change::ReplaceRule { .. } => "change",
            Change::Add(_) | Change::AddRules(_) => "add",
        }
    }

    pub(super) fn is_addition(&self) -> bool {
        matches!(self, Change::Add(_) | Change::AddRules(_))
    }

    pub(super) fn is_removal(&self) -> bool {
        matches!(self, Change::Drop(_) | Change::DropRules(_))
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
}

/// A change, and the draft after it.
pub(super) struct Trial {
    pub(super) change: Change,
    pub(super) puzzle: Puzzle,
}

/// Every change to the clues, unless a new clue would clash.
pub(super) fn of_clues(draft: &Puzzle, orbits: &Orbits) -> Vec<Trial> {
    let (geometry, givens, mut trials) = (draft.geometry(), draft.givens(), Vec::new());
    let clues = |grid: &Grid, cells: &[Cell]| {
        let at = |cell| geometry.shape().coordinates(cell);
        let clue = |&cell| Some(Candidate { cell: at(cell), digit: grid.get(cell)? });
        Vec::from_iter(cells.iter().filter_map(clue))
    };
    let mut push = |change, grid| trials.push(Trial { change, puzzle: draft.with_givens(grid) });
    for orbit in orbits.all() {
        let (given, blank): (Vec<Cell>, Vec<Cell>) =
            orbit.iter().partition(|&&cell| givens.get(cell).is_some());
        if !given.is_empty() {
            let mut dropped = givens.clone();
            orbits.clear(&mut dropped, orbit[0]);
            push(Change::Drop(clues(givens, &given)), dropped);
        }
        for cell in given {
            for other in fillings(geometry, givens, &[cell]).into_iter().filter(|it| it != givens) {
                push(Change::Replace(clues(&other, &[cell])[0]), other);
            }
        }
        if !blank.is_empty() {
            for fuller in fillings(geometry, givens, &blank) {
                push(Change::Add(clues(&fuller, &blank)), fuller);
            }
        }
    }
    trials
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
