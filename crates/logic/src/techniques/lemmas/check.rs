//! Checks a proof by lemmas. To check a move, it takes each digit or set that the move rules out as
//! true, together with the move's premises, and confirms that the move's ground then fails.

use std::collections::BTreeMap;
use std::slice;

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName, Rules};

use super::network::{Values, each};
use super::{Claim, Ground, Group, Lemmas, Move, suppositions};
use crate::techniques::rules::recount::Recount;
use crate::verify::{CellNames, Check, CheckerGrid, Fault, Proven, distinct, require};
use crate::{Candidate, Technique};

impl Check for Lemmas {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let is_flat = self.lemmas.iter().all(|lemma| suppositions(lemma).len() <= 1);
        let fits = technique == Technique::WhatIf || technique == Technique::ForcingNet && is_flat;
        require!(fits && !self.lemmas.is_empty(), "the evidence does not show {technique}");
        let mut checker = LemmaChecker::new(self, grid)?;
        for index in 0..self.lemmas.len() {
            checker.take(index).map_err(|fault| Fault::new(format!("lemma {index}: {fault}")))?;
        }
        let mut proven = Proven::default();
        for cell in grid.blanks() {
            proven.add_narrowing(cell, grid.candidates(cell)?, checker.digits[&cell]);
        }
        Ok(proven)
    }
}

/// Reads a proof from the top.
struct LemmaChecker<'a> {
    proof: &'a Lemmas,
    grid: &'a CheckerGrid,
    clues: Vec<Recount<'a>>,
    /// These are slow to ask the grid for.
    houses: Vec<(HouseName, CellNames)>,
    peers: BTreeMap<Coordinates, CellNames>,
    /// What the facts so far leave each cell, and each group.
    digits: BTreeMap<Coordinates, DigitSet>,
    sets: Vec<Values>,
}

impl<'a> LemmaChecker<'a> {
    fn new(proof: &'a Lemmas, grid: &'a CheckerGrid) -> Result<LemmaChecker<'a>, Fault> {
        let clues = proof.clues.iter().map(|clue| Recount::new(slice::from_ref(clue), grid));
        let shape = grid.geometry().shape();
        let cells = || shape.cells().map(|cell| shape.coordinates(cell));
        let checker = LemmaChecker {
            proof,
            grid,
            clues: clues.collect::<Result<_, _>>()?,
            houses: grid
                .house_names()
                .map(|it| Ok((it, grid.house(it)?)))
                .collect::<Result<_, _>>()?,
            peers: cells().map(|cell| (cell, grid.peers(cell).collect())).collect(),
            digits: cells().map(|it| Ok((it, grid.possible(it)?))).collect::<Result<_, _>>()?,
            sets: proof.groups.iter().map(|it| every(&it.sets)).collect(),
        };
        proof.groups.iter().try_for_each(|group| checker.check_group(group))?;
        Ok(checker)
    }

    /// Confirms that a group's cells differ, and that it lists every set of digits that they can have.
    fn check_group(&self, Group { clue, cells, sets }: &Group) -> Result<(), Fault> {
        let (mut clue, names) = (self.clue(*clue)?, distinct(cells)?);
        require!(names.iter().all(|cell| clue.cells.contains(cell)), "a group is not in its clue");
        let differ =
            names.iter().all(|a| names.iter().all(|b| a == b || self.peers[a].contains(b)));
        require!(differ && !names.is_empty(), "the cells of a group need not differ");
        let is_small = self.grid.digits().len() <= Rules::MAX_CONSTRAINED_SIZE;
        require!(is_small, "this grid is too large to have groups");
        let is_full = |set: &DigitSet| set.len() == cells.len();
        require!(
            sets.len() < Values::BITS as usize && sets.iter().all(is_full),
            "a group lists other sets"
        );
        let all = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.digits[cell]);
        let subsets =
            (0..=all.bits()).filter(|bits| bits & !all.bits() == 0).map(DigitSet::from_bits);
        for set in subsets.filter(|set| is_full(set) && !sets.contains(set)) {
            self.grid.spend()?;
            let within = |at, digits| if names.contains(&at) { digits & set } else { digits };
            require!(!clue.has_filling(within)?, "a group can hold a set that it does not list");
        }
        Ok(())
    }

    fn clue(&self, index: usize) -> Result<Recount<'a>, Fault> {
        self.clues.get(index).cloned().ok_or_else(|| Fault::new(format!("it has no clue {index}")))
    }

    fn take(&mut self, index: usize) -> Result<(), Fault> {
        let lemma = &self.proof.lemmas[index];
        let supposed = suppositions(lemma);
        for (number, step) in lemma.iter().enumerate() {
            let is_last = !supposed.is_empty() && number + 1 == lemma.len();
            require!(
                (step.claim == Claim::DeadEnd) == is_last,
                "only a supposition ends in a dead end"
            );
            self.check_move(step, &lemma[..number], index)
                .map_err(|fault| Fault::new(format!("move {number}: {fault}")))?;
            if supposed.is_empty() {
                self.establish(&step.claim, true);
            }
        }
        require!(lemma.len() > supposed.len(), "it comes to nothing");
        if let [only] = supposed {
            self.establish(&only.claim, false);
        }
        Ok(())
    }

    fn check_move(&self, step: &Move, earlier: &[Move], lemma: usize) -> Result<(), Fault> {
        self.grid.spend()?;
        let are_earlier = step.from.is_sorted_by(|a, b| a < b)
            && step.from.iter().all(|&index| (index as usize) < earlier.len());
        require!(are_earlier, "its premises are not earlier moves, in order");
        let claims = step.from.iter().map(|&index| earlier[index as usize].claim);
        let mut view = View { checker: self, claims: claims.collect() };
        let cases = view.cases_against(&step.claim)?;
        if step.by == Ground::Supposition {
            let is_opening = earlier.last().is_none_or(|last| last.by == Ground::Supposition);
            require!(is_opening && step.from.is_empty(), "a lemma makes its suppositions first");
            return Ok(());
        }
        if step.claim == Claim::DeadEnd {
            require!(view.fails(step.by, lemma)?, "it is no dead end");
        }
        for case in cases {
            view.claims.push(case);
            require!(view.fails(step.by, lemma)?, "it does not follow");
            view.claims.pop();
        }
        Ok(())
    }

    /// Takes a claim as true from here on, or as false.
    fn establish(&mut self, claim: &Claim, holds: bool) {
        let mut keep = |cell, digits, are_kept: bool| {
            let kept = if are_kept { digits } else { self.grid.digits() - digits };
            self.digits.entry(cell).and_modify(|left| *left &= kept);
        };
        match *claim {
            Claim::Is { cell, digits } => keep(cell, digits, holds),
            Claim::IsNot { cell, digits } => keep(cell, digits, !holds),
            Claim::Holds { group, sets } => {
                self.sets[group as usize] &= if holds { sets } else { !sets };
            }
            Claim::DeadEnd => {}
        }
        if let Some(Candidate { cell, digit }) = claim.entry().filter(|_| holds) {
            self.peers[&cell].iter().for_each(|&peer| keep(peer, digit.into(), false));
        }
    }
}

/// A bit for each of a group's sets.
fn every(sets: &[DigitSet]) -> Values {
    sets.iter().fold(0, |all, _| all << 1 | 1)
}

/// The grid, as the facts and some claims leave it.
struct View<'a> {
    checker: &'a LemmaChecker<'a>,
    claims: Vec<Claim>,
}

impl View<'_> {
    /// The digits of a cell, which must exist.
    fn digits(&self, at: Coordinates) -> DigitSet {
        let LemmaChecker { digits, peers, proof, .. } = self.checker;
        self.claims.iter().fold(digits[&at], |left, claim| match *claim {
            Claim::Is { cell, digits } if cell == at => left & digits,
            Claim::IsNot { cell, digits } if cell == at => left - digits,
            Claim::Is { cell, digits } if digits.len() == 1 && peers[&cell].contains(&at) => {
                left - digits
            }
            Claim::Holds { group, sets } if proof.groups[group as usize].cells.contains(&at) => {
                let all = &proof.groups[group as usize].sets;
                left & each(sets).fold(DigitSet::EMPTY, |digits, set| digits | all[set])
            }
            _ => left,
        })
    }

    /// The sets of a group, which must exist.
    fn sets(&self, of: u32) -> Values {
        self.claims.iter().fold(self.checker.sets[of as usize], |left, claim| match *claim {
            Claim::Holds { group, sets } if group == of => left & sets,
            _ => left,
        })
    }

    /// Each way for a claim to be false. It fails if the claim names what does not exist.
    fn cases_against(&self, claim: &Claim) -> Result<Vec<Claim>, Fault> {
        let each_digit = |cell, digits: DigitSet| {
            digits.iter().map(|digit| Claim::Is { cell, digits: digit.into() }).collect()
        };
        if let Claim::Is { cell, .. } | Claim::IsNot { cell, .. } = *claim {
            self.checker.grid.possible(cell)?;
        }
        Ok(match *claim {
            Claim::Is { cell, digits } => each_digit(cell, self.digits(cell) - digits),
            Claim::IsNot { cell, digits } => each_digit(cell, self.digits(cell) & digits),
            Claim::Holds { group, sets } => {
                require!(sets & !every(&self.group(group)?.sets) == 0, "it has no such set");
                let others = each(self.sets(group) & !sets);
                others.map(|set| Claim::Holds { group, sets: 1 << set }).collect()
            }
            Claim::DeadEnd => Vec::new(),
        })
    }

    fn group(&self, index: u32) -> Result<&Group, Fault> {
        let group = self.checker.proof.groups.get(index as usize);
        group.ok_or_else(|| Fault::new(format!("it has no group {index}")))
    }

    /// Whether a ground cannot hold. Only lemmas before `lemma` may be cited.
    fn fails(&self, ground: Ground, lemma: usize) -> Result<bool, Fault> {
        let LemmaChecker { proof, grid, .. } = self.checker;
        grid.spend()?;
        match ground {
            Ground::Supposition => Ok(false),
            Ground::Cell(cell) => grid.possible(cell).map(|_| self.digits(cell).is_empty()),
            Ground::Group(group) => self.group(group).map(|_| self.sets(group) == 0),
            Ground::Place { house, digit } => self.has_no_place(house, digit),
            Ground::Clue(clue) => self.has_no_filling(clue as usize),
            Ground::Lemma(cited) => {
                let cited = proof.lemmas[..lemma].get(cited as usize).map(|it| suppositions(it));
                let cited = cited.filter(|it| !it.is_empty());
                let cited = cited.ok_or_else(|| Fault::new("it cites no earlier lemma"))?;
                let holds = |it: &Move| self.cases_against(&it.claim).is_ok_and(|it| it.is_empty());
                Ok(cited.iter().all(holds))
            }
        }
    }

    fn has_no_place(&self, house: HouseName, digit: Digit) -> Result<bool, Fault> {
        require!(self.checker.grid.digits().contains(digit), "this grid has no digit {digit}");
        let cells = self.checker.houses.iter().find(|(name, _)| *name == house);
        let (_, cells) = cells.ok_or_else(|| Fault::new(format!("this grid has no {house}")))?;
        Ok(cells.iter().all(|&cell| !self.digits(cell).contains(digit)))
    }

    /// If the clue has a group, each set that is left to that is tried in turn.
    fn has_no_filling(&self, index: usize) -> Result<bool, Fault> {
        let mut clue = self.checker.clue(index)?;
        clue.digits = clue.cells.iter().map(|&cell| self.digits(cell)).collect();
        let mut groups = self.checker.proof.groups.iter().zip(0..);
        let Some((Group { cells, sets, .. }, group)) = groups.find(|(it, _)| it.clue == index)
        else {
            return Ok(!clue.has_filling(|_, digits| digits)?);
        };
        for set in each(self.sets(group)).map(|set| sets[set]) {
            if clue
                .has_filling(|at, digits| if cells.contains(&at) { digits & set } else { digits })?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
