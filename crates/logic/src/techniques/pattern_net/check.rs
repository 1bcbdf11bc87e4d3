//! Checks a net with patterns. Each move sees the grid less what its own premises rule out.

use std::collections::BTreeSet;

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};

use super::{Claim, Move, PatternNet, StandingFact, pairs};
use crate::techniques::exocet::Exocet;
use crate::verify::{CellNames, Check, CheckerGrid, Fault, Proven, clearing, distinct, require};
use crate::{Candidate, Technique};

type Excluded = BTreeSet<Candidate>;

impl Check for PatternNet {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let is_what_if = technique == Technique::WhatIf && self.cases.len() == 1;
        let is_net = technique == Technique::PatternNet && self.lemmas.is_empty();
        require!(is_what_if || is_net, "the evidence does not show {technique}");
        for fact in &self.facts {
            match fact {
                StandingFact::Tridagon(tridagon) => tridagon.check_fact(grid)?,
                StandingFact::Exocet(exocet) => exocet.check_fact(grid)?,
            }
        }
        let is_refuted = |case: &[Move]| case.last().is_some_and(|last| last.claim.is_dead_end());
        for (index, lemma) in self.lemmas.iter().enumerate() {
            require!(is_refuted(lemma), "lemma {index} reaches no dead end");
            let followed = self.follow(lemma, 2, &self.lemmas[..index], grid);
            followed.map_err(|fault| Fault::new(format!("lemma {index}: {fault}")))?;
        }
        if let [case] = self.cases.as_slice() {
            require!(is_refuted(case) && self.house.is_none(), "it reaches no dead end");
            self.follow(case, 1, &self.lemmas, grid)?;
            return Ok(Proven::removing(case[0].claim.entry()));
        }
        let supposed = Vec::from_iter(self.cases.iter().map(|case| Some(&case.first()?.claim)));
        let due = self.cases_due(supposed.first().copied().flatten(), grid)?;
        require!(
            due.iter().map(Some).eq(supposed),
            "the cases are not all that there are, in order"
        );
        let mut agreed = None::<Excluded>;
        for case in &self.cases {
            let excluded = self.follow(case, 1, &[], grid)?;
            if !is_refuted(case) {
                agreed =
                    Some(agreed.map_or_else(|| excluded.clone(), |agreed| &agreed & &excluded));
            }
        }
        Ok(Proven::removing(agreed.unwrap_or_default()))
    }
}

impl PatternNet {
    /// The suppositions that go with the first, and leave nothing out.
    fn cases_due(&self, first: Option<&Claim>, grid: &CheckerGrid) -> Result<Vec<Claim>, Fault> {
        let suppose = |cell, digit| Claim::Suppose(Candidate { cell, digit });
        Ok(match (first, self.house) {
            (Some(&Claim::Suppose(Candidate { digit, .. })), Some(house)) => {
                grid.places(house, digit)?.into_iter().map(|cell| suppose(cell, digit)).collect()
            }
            (Some(&Claim::Suppose(Candidate { cell, .. })), None) => {
                grid.candidates(cell)?.iter().map(|digit| suppose(cell, digit)).collect()
            }
            (Some(&Claim::SupposePair { fact, .. }), None) => {
                let digits = exocet(&self.facts, fact)?.digits();
                pairs(digits).map(|digits| Claim::SupposePair { fact, digits }).collect()
            }
            _ => return Err(Fault::new("it has no cases")),
        })
    }

    /// Checks the moves of a case or a lemma, which starts with so many `suppositions` and may cite
    /// `lemmas`. Returns all that they rule out.
    fn follow(
        &self,
        case: &[Move],
        suppositions: usize,
        lemmas: &[Vec<Move>],
        grid: &CheckerGrid,
    ) -> Result<Excluded, Fault> {
        let mut by_move = Vec::<Excluded>::new();
        for (index, Move { claim, from }) in case.iter().enumerate() {
            let are_earlier =
                from.is_sorted_by(|a, b| a < b) && from.iter().all(|&from| from < index);
            require!(are_earlier, "move {index}: its premises are not earlier moves, in order");
            require!(
                (index < suppositions) == claim.is_supposition(),
                "a case starts with its one supposition, and a lemma with its two"
            );
            let gone = from.iter().map(|&from| &by_move[from]).collect();
            let excluded = View { grid, facts: &self.facts, lemmas, gone }.excluded_by(claim);
            by_move.push(excluded.map_err(|fault| Fault::new(format!("move {index}: {fault}")))?);
        }
        Ok(by_move.into_iter().flatten().collect())
    }
}

/// The grid, as one move's premises leave it. A filled cell counts as having one candidate.
struct View<'a> {
    grid: &'a CheckerGrid,
    facts: &'a [StandingFact],
    lemmas: &'a [Vec<Move>],
    gone: Vec<&'a Excluded>,
}

impl View<'_> {
    fn has(&self, cell: Coordinates, digit: Digit) -> bool {
        self.grid.possible(cell).is_ok_and(|digits| digits.contains(digit))
            && !self.gone.iter().any(|gone| gone.contains(&Candidate { cell, digit }))
    }

    fn digits(&self, cells: &[Coordinates]) -> Result<DigitSet, Fault> {
        cells.iter().try_fold(DigitSet::EMPTY, |all, &cell| {
            Ok(all
                | self.grid.possible(cell)?.iter().filter(|&digit| self.has(cell, digit)).collect())
        })
    }

    fn places(&self, house: HouseName, digit: Digit) -> Result<CellNames, Fault> {
        require!(self.grid.digits().contains(digit), "this grid has no digit {digit}");
        Ok(self.grid.house(house)?.into_iter().filter(|&cell| self.has(cell, digit)).collect())
    }

    /// Confirms a claim, and works out what it rules out.
    fn excluded_by(&self, claim: &Claim) -> Result<Excluded, Fault> {
        let (holds, excluded) = self.judge(claim)?;
        require!(holds, "it does not follow");
        let entered = self.grid.excluded_by_each(claim.entry().as_slice());
        Ok(excluded.into_iter().chain(entered).collect())
    }

    /// Whether a claim holds, and what it rules out besides the rivals of its entry.
    fn judge(&self, claim: &Claim) -> Result<(bool, Excluded), Fault> {
        let (grid, none) = (self.grid, Excluded::new());
        let clear = |cells: CellNames, digits: DigitSet| clearing(&cells, digits).removed;
        Ok(match *claim {
            Claim::Suppose(Candidate { cell, digit }) => (grid.has(cell, digit), none),
            Claim::SupposePair { fact, digits } => {
                (true, clear(exocet(self.facts, fact)?.base.into(), grid.digits() - digits))
            }
            Claim::Turbot { digit, houses: [a, b], ends } => {
                let near = &self.places(a, digit)? - &[ends[0]].into();
                let far = &self.places(b, digit)? - &[ends[1]].into();
                let holds = near.iter().all(|&one| far.iter().all(|&other| grid.sees(one, other)));
                (holds, grid.seeing_all(&ends.into(), digit).into_iter().collect())
            }
            Claim::Wing { digit, pivot, ends } => {
                let mut answered = DigitSet::EMPTY;
                for end in ends.into_iter().filter(|&end| grid.sees(end, pivot)) {
                    let other = (self.digits(&[end])? - digit.into()).single();
                    other.into_iter().for_each(|other| answered.insert(other));
                }
                let holds = (self.digits(&[pivot])? - answered).is_empty();
                (holds, grid.seeing_all(&ends.into(), digit).into_iter().collect())
            }
            Claim::OnlyDigit(Candidate { cell, digit }) => (self.is_only(cell, digit)?, none),
            Claim::OnlyPlace { house, cell, digit } => {
                let is_only = self.places(house, digit)?.iter().all(|&place| place == cell);
                (is_only && grid.house(house)?.contains(&cell), none)
            }
            Claim::Lemma { lemma, cell, digit } => {
                let supposed = |index: usize| self.lemmas.get(lemma)?.get(index)?.claim.entry();
                let (first, second) = (supposed(0), Candidate { cell, digit });
                let first = first.filter(|_| supposed(1) == Some(second));
                let first = first.ok_or_else(|| Fault::new("it cites no such earlier lemma"))?;
                (self.is_only(first.cell, first.digit)?, [second].into())
            }
            Claim::NoDigit { cell } => (self.digits(&[cell])?.is_empty(), none),
            Claim::NoPlace { house, digit } => (self.places(house, digit)?.is_empty(), none),
            Claim::Contingency { house, digit, crossing } => {
                self.fish(digit, &[house], &[crossing])?
            }
            Claim::Fish { digit, ref base, ref cover } => self.fish(digit, base, cover)?,
            Claim::NakedSet { house, ref cells, digits } => {
                let rest = self.rest_of_house(house, cells, digits)?;
                ((self.digits(cells)? - digits).is_empty(), clear(rest, digits))
            }
            Claim::HiddenSet { house, ref cells, digits } => {
                let rest = Vec::from_iter(self.rest_of_house(house, cells, digits)?);
                let excluded = clear(distinct(cells)?, grid.digits() - digits);
                ((self.digits(&rest)? & digits).is_empty(), excluded)
            }
            Claim::Guardians { fact, ref left } => {
                let Some(StandingFact::Tridagon(tridagon)) = self.facts.get(fact) else {
                    return Err(Fault::new("it cites no tridagon"));
                };
                let is_gone = |one: &Candidate| !self.has(one.cell, one.digit);
                let holds = tridagon.guardians.iter().all(|one| left.contains(one) || is_gone(one))
                    && left.iter().all(|one| tridagon.guardians.contains(one));
                (holds, grid.excluded_by_each(left).into_iter().collect())
            }
            Claim::ExocetLacks { fact, digit } => {
                let Exocet { base, targets, .. } = *exocet(self.facts, fact)?;
                let lacks =
                    |side: [Coordinates; 2]| side.iter().all(|&cell| !self.has(cell, digit));
                (
                    lacks(base) || lacks(targets),
                    clear(distinct(&[base, targets].concat())?, digit.into()),
                )
            }
            Claim::ExocetHas { fact, digit } => {
                let exocet = exocet(self.facts, fact)?;
                let seeing =
                    [exocet.base, exocet.targets].map(|side| grid.seeing_all(&side.into(), digit));
                let excluded =
                    seeing.concat().into_iter().chain(exocet.rest_of_cover(digit, grid)?);
                (self.must_have(exocet, digit)?, excluded.collect())
            }
            Claim::ExocetPlaces { fact, cell, digit } => {
                let exocet = exocet(self.facts, fact)?;
                let partner = partner(exocet.base, cell).or(partner(exocet.targets, cell));
                let is_alone = partner.is_some_and(|partner| !self.has(partner, digit));
                (is_alone && self.must_have(exocet, digit)?, none)
            }
            Claim::TargetsDiffer { fact, cell, digit } => {
                let other = partner(exocet(self.facts, fact)?.targets, cell);
                let other = other.ok_or_else(|| Fault::new(format!("{cell} is no target")))?;
                (self.is_only(other, digit)?, [Candidate { cell, digit }].into())
            }
        })
    }

    /// Whether a cell has no other digit.
    fn is_only(&self, cell: Coordinates, digit: Digit) -> Result<bool, Fault> {
        Ok((self.digits(&[cell])? - digit.into()).is_empty())
    }

    /// The cells of a house outside a set, which must have as many cells as digits.
    fn rest_of_house(
        &self,
        house: HouseName,
        cells: &[Coordinates],
        digits: DigitSet,
    ) -> Result<CellNames, Fault> {
        let (house, cells) = (self.grid.house(house)?, distinct(cells)?);
        let is_set = cells.len() == digits.len() && (digits - self.grid.digits()).is_empty();
        require!(is_set && cells.is_subset(&house), "that is no set of its house");
        Ok(&house - &cells)
    }

    fn fish(
        &self,
        digit: Digit,
        base: &[HouseName],
        cover: &[HouseName],
    ) -> Result<(bool, Excluded), Fault> {
        require!(self.grid.digits().contains(digit), "this grid has no digit {digit}");
        let (inside, over) = (self.grid.cells_of(base)?, self.grid.cells_of(cover)?);
        let is_fish =
            base.len() == cover.len() && inside.len() == base.len() * self.grid.digits().len();
        let is_covered = inside.difference(&over).all(|&cell| !self.has(cell, digit));
        Ok((is_fish && is_covered, clearing(&(&over - &inside), digit.into()).removed))
    }

    /// Whether the base or the targets must have a digit. Each pair holds two that differ.
    fn must_have(&self, exocet: &Exocet, digit: Digit) -> Result<bool, Fault> {
        for side @ [a, b] in [exocet.base, exocet.targets] {
            let few_others = (self.digits(&side)? - digit.into()).len() < 2;
            if few_others || self.is_only(a, digit)? || self.is_only(b, digit)? {
                return Ok(true);
            }
            for house in self.grid.house_names() {
                if self.places(house, digit)?.iter().all(|cell| side.contains(cell)) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

fn exocet(facts: &[StandingFact], fact: usize) -> Result<&Exocet, Fault> {
    match facts.get(fact) {
        Some(StandingFact::Exocet(exocet)) => Ok(exocet),
        _ => Err(Fault::new("it cites no exocet")),
    }
}

/// The other cell of a pair that has `cell`.
fn partner([a, b]: [Coordinates; 2], cell: Coordinates) -> Option<Coordinates> {
    (cell == a).then_some(b).or((cell == b).then_some(a))
}
