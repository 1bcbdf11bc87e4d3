//! Bounds on a sum: with its other cells as small or as large as they can be, a cell can be only so
//! large or so small. Cells that see each other count as different digits.

use std::fmt::{self, Formatter};

use clewdoku_core::rules::{Model, Sum};
use clewdoku_core::{Cell, Coordinates, DigitSet};
use serde::{Deserialize, Serialize};

use super::clue::StatedRule;
use super::equation::{equation, groups};
use super::filler::Source;
use super::find::{changed, narrowing};
use super::recount::tests_of;
use super::wording::{any_digit, capital};
use super::{sum_range, value, weighted};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Board, CandidateSet, Cells};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, require, require_technique};
use crate::wording::{Say, Words, all_of};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// One of the sums of `rule`, without the cells that are filled: the `terms` add up to `total`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    rule: StatedRule,
    terms: Vec<Term>,
    total: i32,
    limits: Vec<Limit>,
}

/// `weight` times the sum of some blanks that all see each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Term {
    weight: i32,
    cells: Vec<Coordinates>,
}

/// The other cells of the sum come to something from `least` to `most`, so only `fits` fit `cell`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Limit {
    cell: Coordinates,
    least: i32,
    most: i32,
    fits: DigitSet,
}

/// The limit on each cell of some terms.
fn limits(terms: &[Term], total: i32, candidates: impl Fn(Coordinates) -> DigitSet) -> Vec<Limit> {
    let range = |term: &Term, without: Option<Coordinates>| {
        let cells = term.cells.iter().filter(|&&cell| Some(cell) != without);
        weighted(term.weight, sum_range(cells.map(|&cell| candidates(cell))))
    };
    let ranges = Vec::from_iter(terms.iter().map(|term| range(term, None)));
    let all = ranges.iter().fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    let mut limits = Vec::new();
    for (term, own) in terms.iter().zip(ranges) {
        for &cell in &term.cells {
            let mates = range(term, Some(cell));
            let (least, most) = (all.0 - own.0 + mates.0, all.1 - own.1 + mates.1);
            let fits = |&digit: &_| (least..=most).contains(&(total - term.weight * value(digit)));
            let fits = candidates(cell).iter().filter(fits).collect();
            limits.extend((fits != candidates(cell)).then_some(Limit { cell, least, most, fits }));
        }
    }
    limits
}

// Finder

pub(crate) fn sum_bounds<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let (model, shape) = (Model::of(board.geometry()), board.shape());
    let cell = |at: Coordinates| shape.cell(at.row, at.column);
    let sums = board.clues().basic.iter().filter(|(it, _)| *it == Technique::SumBounds);
    for filler in changed(board, sink, sums.map(|(_, filler)| filler)) {
        let Source::Tests(tests) = &filler.sources[0] else { continue };
        let test = &model.conditions()[tests.start];
        let Some(Sum { mut terms, mut total }) = equation(board.geometry(), test) else { continue };
        total -= terms.iter().map(|&(it, by)| by * board.digit(it).map_or(0, value)).sum::<i32>();
        terms.retain(|&(cell, _)| board.open().contains(cell));
        terms.sort_by_key(|&(cell, _)| filler.place_of(cell));
        let groups = groups(terms, board.geometry(), |a, b| board.peers(a).contains(b)).into_iter();
        let names = |cells: Vec<Cell>| cells.into_iter().map(|cell| board.name(cell)).collect();
        let terms =
            Vec::from_iter(groups.map(|it| Term { weight: it.weight, cells: names(it.cells) }));
        let limits = limits(&terms, total, |at| board.candidates(cell(at)));
        let fits = limits.iter().map(|limit| (cell(limit.cell), limit.fits));
        sink.report(narrowing(board, fits, CandidateSet::EMPTY), || Bounds {
            rule: StatedRule(model.rules()[test.rule()].clone()),
            terms: terms.clone(),
            total,
            limits: limits.clone(),
        })?;
    }
    Ok(())
}

// Picture and wording

impl Pattern for Bounds {
    fn highlight(&self, highlights: &mut Highlights) {
        for Term { weight, cells } in &self.terms {
            let role = if *weight > 0 { Role::Main } else { Role::Counter };
            highlights.digits(cells, DigitSet::EMPTY, role);
        }
        self.limits.iter().for_each(|it| highlights.digits(&[it.cell], it.fits, Role::Main));
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Cells(Role::Main, "cells of the sum"),
            Part::Cells(Role::Counter, "cells that it equals"),
            Part::Candidates(Role::Main, "digits within the bounds"),
        ]
    }
}

impl Bounds {
    /// `r1c1 + 3`: the terms of one sign, and the total if it belongs on their side.
    fn side(&self, sign: i32) -> String {
        let terms = self.terms.iter().filter(|term| term.weight.signum() == sign);
        let mut parts = Vec::from_iter(terms.flat_map(|Term { weight, cells }| {
            cells.iter().map(move |cell| match weight.unsigned_abs() {
                1 => cell.to_string(),
                times => format!("{times} × {cell}"),
            })
        }));
        if self.total.signum() == -sign || parts.is_empty() {
            parts.push(self.total.unsigned_abs().to_string());
        }
        parts.join(" + ")
    }
}

impl Say for Bounds {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let mut sides = [self.side(1), self.side(-1)];
        if self.terms.iter().all(|term| term.weight < 0) {
            sides.reverse();
        }
        write!(f, "{} needs {}. ", capital(&self.rule.0.phrase()), sides.join(" = "))?;
        if self.terms.iter().map(|term| term.cells.len()).sum::<usize>() > 1 {
            let alike = self.limits.chunk_by(|a, b| a.fits == b.fits);
            let clauses = Vec::from_iter(alike.map(|run| {
                let cells = all_of(run.iter().map(|limit| limit.cell));
                match run[0].fits {
                    DigitSet::EMPTY => format!("nothing fits in {cells}"),
                    fits => format!("{cells} can only be {}", any_digit(words, fits)),
                }
            }));
            let clauses = clauses.join("; ");
            write!(
                f,
                "Even with the other cells as small or as large as they can be, {clauses}. "
            )?;
        }
        write!(f, "{}", words.conclusion())
    }
}

// Check

impl Check for Bounds {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::SumBounds)?;
        let (geometry, shape) = (grid.geometry(), grid.geometry().shape());
        let terms = self.terms.iter();
        let mut claimed =
            Vec::from_iter(terms.flat_map(|it| it.cells.iter().map(|&at| (at, it.weight))));
        claimed.sort_unstable();
        let is_claimed = |Sum { terms, total }: Sum| {
            let terms = terms.iter().map(|&(cell, weight)| (shape.coordinates(cell), weight));
            let placed = terms.clone().map(|(at, weight)| weight * grid.digit(at).map_or(0, value));
            let blanks = terms.filter(|&(at, _)| grid.digit(at).is_none());
            total - placed.sum::<i32>() == self.total && blanks.eq(claimed.iter().copied())
        };
        let mut sums = tests_of(&self.rule, grid)?.filter_map(|test| equation(geometry, test));
        require!(sums.any(is_claimed), "{} has no such sum", self.rule.0.phrase());
        for Term { cells, .. } in &self.terms {
            let differ = cells.iter().all(|&a| cells.iter().all(|&b| a == b || grid.sees(a, b)));
            require!(differ && !cells.is_empty(), "the cells of a term need not differ");
        }
        let (candidates, mut proven) =
            (|at| grid.candidates(at).unwrap_or_default(), Proven::default());
        require!(
            self.limits == limits(&self.terms, self.total, candidates),
            "its limits are others"
        );
        self.limits
            .iter()
            .for_each(|it| proven.add_narrowing(it.cell, candidates(it.cell), it.fits));
        Ok(proven)
    }
}
