//! Checks Nishio, forcing chains and nets, and what-if.
//!
//! Each move is checked from its own premises and the grid, so nothing is ever entered or undone.
//! The techniques nest: a chain is a net whose moves have one premise each, and a net that ends in
//! a contradiction is a what-if with one supposition.

use std::collections::BTreeSet;

use clewdoku_core::{Coordinates, Digit, HouseName};

use super::{Claim, Forcing, Move, Variety};
use crate::verify::{Check, CheckerGrid, Fault, Proven, require};
use crate::{Candidate, Technique};

/// A candidate, and whether it is true.
type Verdict = (Candidate, bool);

impl Check for Forcing {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require!(self.moves.first().is_some_and(Move::opens_case), "nothing is supposed");
        self.check_technique(technique)?;
        let suppositions: Vec<_> =
            self.cases().filter_map(|case| case[0].claim.verdict()).collect();
        self.check_cases(&suppositions, grid)?;
        let mut checker = ProofChecker { moves: &self.moves, grid, in_force: Vec::new() };
        for index in 0..self.moves.len() {
            checker.take(index).map_err(|fault| Fault::new(format!("move {index}: {fault}")))?;
        }

        let ends: Vec<_> = self.cases().filter_map(<[Move]>::last).collect();
        require!(ends.iter().all(|end| end.depth == 1), "a supposition is left open");
        let ends: Option<Vec<_>> = ends.iter().map(|end| end.claim.verdict()).collect();
        let (first, holds) = suppositions[0];
        match (self.variety, ends) {
            (Variety::Contradiction, None) if holds => Ok(Proven::removing([first])),
            (Variety::Contradiction, None) => Ok(Proven::placing(first)),
            (Variety::Contradiction, Some(_)) => Err(Fault::new("it reaches no dead end")),
            (_, None) => Err(Fault::new("a case has no conclusion")),
            (_, Some(ends)) => Ok(agreement(&ends, grid)),
        }
    }
}

impl Forcing {
    fn check_technique(&self, technique: Technique) -> Result<(), Fault> {
        let is_contradiction = self.variety == Variety::Contradiction;
        let is_flat = self.moves.iter().all(|step| step.depth == 1);
        let is_link =
            |step: &Move| step.from.len() == 1 || step.opens_case() || step.claim.is_dead_end();
        let digit_of = |step: &Move| match step.claim {
            Claim::Suppose(Candidate { digit, .. })
            | Claim::OnlyPlace { digit, .. }
            | Claim::NoPlace { digit, .. } => Some(digit),
            _ => None,
        };
        let digits: BTreeSet<_> = self.moves.iter().map(digit_of).collect();
        let fits = match technique {
            Technique::Nishio => {
                is_flat && is_contradiction && digits.len() == 1 && !digits.contains(&None)
            }
            Technique::ForcingChain => is_flat && self.moves.iter().all(is_link),
            Technique::ForcingNet => is_flat,
            Technique::WhatIf => is_contradiction,
            _ => false,
        };
        require!(fits, "the evidence does not show {technique}");
        Ok(())
    }

    /// Confirms that the cases are those that the variety asks for.
    fn check_cases(&self, suppositions: &[Verdict], grid: &CheckerGrid) -> Result<(), Fault> {
        let (Candidate { cell, digit }, _) = suppositions[0];
        let each_true = |options: Vec<Candidate>| options.into_iter().map(|o| (o, true)).collect();
        let due: Vec<Verdict> = match (self.variety, self.house) {
            (Variety::Contradiction, None) => vec![suppositions[0]],
            (Variety::Cell, None) => each_true(in_cell(cell, grid)?),
            (Variety::House, Some(house)) => each_true(in_house(house, digit, grid)?),
            _ => return Err(Fault::new("the house does not go with the variety")),
        };
        let is_each_once =
            due.len() == suppositions.len() && due.iter().all(|case| suppositions.contains(case));
        require!(is_each_once, "the cases are not all that there are, once each");
        Ok(())
    }
}

/// Reads a proof from the top.
struct ProofChecker<'a> {
    moves: &'a [Move],
    grid: &'a CheckerGrid,
    /// The moves that a later one may rest on, in order.
    in_force: Vec<usize>,
}

impl ProofChecker<'_> {
    fn take(&mut self, index: usize) -> Result<(), Fault> {
        let (step, grid) = (&self.moves[index], self.grid);
        if step.opens_case() {
            self.in_force.clear();
        } else {
            self.check_depth(step, &self.moves[index - 1])?;
        }
        match step.claim {
            Claim::Suppose(Candidate { cell, digit })
            | Claim::SupposeNot(Candidate { cell, digit }) => {
                require!(grid.has(cell, digit), "{digit} is not a candidate of {cell}");
                require!(step.from.is_empty(), "a supposition rests on nothing");
            }
            Claim::OnlyDigit(Candidate { cell, .. }) | Claim::NoDigit { cell } => {
                self.check_what_is_left(step, in_cell(cell, grid)?)?;
            }
            Claim::OnlyPlace { house, cell, digit, ref rivals } => {
                let places = in_house(house, digit, grid)?;
                let others = places.iter().map(|place| place.cell).filter(|&other| other != cell);
                require!(others.eq(rivals.iter().copied()), "{digit} has other rivals in {house}");
                self.check_what_is_left(step, places)?;
            }
            Claim::NoPlace { house, digit } => {
                self.check_what_is_left(step, in_house(house, digit, grid)?)?;
            }
            Claim::RuleOut(candidate) => self.wind_back(candidate, index)?,
        }
        self.in_force.push(index);
        Ok(())
    }

    fn check_depth(&self, step: &Move, before: &Move) -> Result<(), Fault> {
        let rules_out = matches!(step.claim, Claim::RuleOut(_));
        require!(
            rules_out == before.claim.is_dead_end(),
            "a dead end and a ruling out go together"
        );
        let change = i32::from(step.claim.is_supposition()) - i32::from(rules_out);
        let is_right = i32::from(step.depth) == i32::from(before.depth) + change;
        require!(is_right && step.depth > 0, "its depth is wrong");
        Ok(())
    }

    /// Confirms that the premises leave, of `options`, just the move's own candidate: none, for a
    /// dead end.
    fn check_what_is_left(&self, step: &Move, mut options: Vec<Candidate>) -> Result<(), Fault> {
        for premise in &step.from {
            require!(
                self.in_force.binary_search(premise).is_ok(),
                "move {premise} is not in force"
            );
            let (before, verdict) = (options.len(), self.moves[*premise].claim.verdict());
            options.retain(|&option| !verdict.is_some_and(|by| excludes(by, option, self.grid)));
            require!(options.len() < before, "move {premise} has no bearing on it");
        }
        let own = step.claim.verdict().map(|(candidate, _)| candidate);
        require!(options == own.as_slice(), "it does not follow");
        Ok(())
    }

    /// Closes the innermost trial, which must have supposed `candidate`.
    fn wind_back(&mut self, candidate: Candidate, index: usize) -> Result<(), Fault> {
        let mut closing = std::iter::from_fn(|| self.in_force.pop());
        let opening = closing.find(|&earlier| self.moves[earlier].claim.is_supposition());
        let is_right = opening.is_some_and(|opening| {
            self.moves[opening].claim == Claim::Suppose(candidate)
                && self.moves[index].from == [opening, index - 1]
        });
        require!(is_right, "that is not the supposition that failed");
        Ok(())
    }
}

fn in_cell(cell: Coordinates, grid: &CheckerGrid) -> Result<Vec<Candidate>, Fault> {
    Ok(grid.candidates(cell)?.iter().map(|digit| Candidate { cell, digit }).collect())
}

fn in_house(house: HouseName, digit: Digit, grid: &CheckerGrid) -> Result<Vec<Candidate>, Fault> {
    Ok(grid.places(house, digit)?.into_iter().map(|cell| Candidate { cell, digit }).collect())
}

fn excludes((by, holds): Verdict, other: Candidate, grid: &CheckerGrid) -> bool {
    match holds {
        true if by.cell == other.cell => by.digit != other.digit,
        true => by.digit == other.digit && grid.sees(by.cell, other.cell),
        false => by == other,
    }
}

/// What follows from each one of `ends`.
fn agreement(ends: &[Verdict], grid: &CheckerGrid) -> Proven {
    let (Candidate { cell, digit }, _) = ends[0];
    let in_cell = grid.digits().iter().map(|digit| Candidate { cell, digit });
    let near = in_cell.chain(grid.peers(cell).map(|cell| Candidate { cell, digit }));
    let mut proven =
        Proven::removing(near.filter(|&one| ends.iter().all(|&end| excludes(end, one, grid))));
    if ends.iter().all(|&end| end == (Candidate { cell, digit }, true)) {
        proven.placed.insert(Candidate { cell, digit });
    }
    proven
}
