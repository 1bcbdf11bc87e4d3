//! Checks chains of almost locked sets, and the death blossom.

use std::collections::BTreeSet;

use clewdoku_core::{Digit, DigitSet};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::als::{AlmostLockedSet, DeathBlossom, Petal, SetChain, SetLink, Variety};
use crate::{Candidate, Technique};

impl AlmostLockedSet {
    pub(super) fn check(&self, sheet: &Sheet) -> Result<(), Fault> {
        let (count, mut digits) = (distinct(&self.cells)?.len(), DigitSet::EMPTY);
        for (index, &cell) in self.cells.iter().enumerate() {
            digits |= sheet.candidates(cell)?;
            let sees_all = self.cells[..index].iter().all(|&other| sheet.sees(cell, other));
            require!(sees_all, "{cell} does not see the rest of its set");
        }
        require!(digits == self.digits, "a set's digits are not the candidates of its cells");
        require!(digits.len() == count + 1, "a set has {count} cells and {} digits", digits.len());
        Ok(())
    }

    pub(super) fn places(&self, digit: Digit, sheet: &Sheet) -> Names {
        self.cells.iter().copied().filter(|&cell| sheet.has(cell, digit)).collect()
    }

    /// The candidates that are false if the set has all of `digits`.
    pub(super) fn clashes(&self, digits: DigitSet, sheet: &Sheet) -> BTreeSet<Candidate> {
        let of = |digit| sheet.seeing_all(&self.places(digit, sheet), digit);
        digits.iter().flat_map(of).collect()
    }
}

impl Check for SetChain {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let SetChain { variety, sets, links, digits } = self;
        let (first, last, shown) = match &sets[..] {
            [first, last] => (first, last, Technique::AlsXz),
            [first, _, last] => (first, last, Technique::AlsXyWing),
            [first, .., last] => (first, last, Technique::AlsChain),
            _ => return Err(Fault("a chain needs two sets".to_owned())),
        };
        require_technique(technique, shown)?;
        sets.iter().try_for_each(|set| set.check(sheet))?;
        let needed = sets.len() - usize::from(*variety == Variety::Open);
        require!(links.len() == needed, "{} sets need {needed} links", sets.len());
        let mut doomed = BTreeSet::new();
        for (index, link) in links.iter().enumerate() {
            let (set, next) = (&sets[index], &sets[(index + 1) % sets.len()]);
            link.check(set, next, sheet)?;
            let Some(onward) = links.get((index + 1) % sets.len()) else { continue };
            require!(link.digit != onward.digit, "a set is linked twice by {}", link.digit);
            if *variety == Variety::Loop {
                let linking = DigitSet::from(link.digit);
                doomed.extend(&set.clashes(linking, sheet) & &next.clashes(linking, sheet));
                doomed.extend(next.clashes(next.digits - linking - onward.digit.into(), sheet));
            }
        }
        if *variety == Variety::Loop {
            require!(digits.is_empty(), "a loop has no ends to hold digits");
            return Ok(Proven::removing(doomed));
        }
        let outer = DigitSet::from_iter([links[0].digit, links[needed - 1].digit]);
        let shared = (first.digits & last.digits) - outer;
        require!((*digits - shared).is_empty(), "the ends do not share those digits");
        Ok(Proven::removing(&first.clashes(*digits, sheet) & &last.clashes(*digits, sheet)))
    }
}

impl SetLink {
    fn check(&self, a: &AlmostLockedSet, b: &AlmostLockedSet, sheet: &Sheet) -> Result<(), Fault> {
        let (digit, from, to) = (self.digit, distinct(&self.from)?, distinct(&self.to)?);
        let is_whole = from == a.places(digit, sheet) && to == b.places(digit, sheet);
        let is_in_both = !from.is_empty() && !to.is_empty();
        require!(is_whole && is_in_both, "a link does not name the {digit}s of its two sets");
        let all_see = from.iter().all(|&one| to.iter().all(|&other| sheet.sees(one, other)));
        require!(all_see, "two linked sets can both have {digit}");
        Ok(())
    }
}

impl Check for DeathBlossom {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::DeathBlossom)?;
        let &DeathBlossom { stem, candidates, digits, .. } = self;
        require!(sheet.candidates(stem)? == candidates, "{stem} has other candidates");
        require!(self.petals.len() >= 2, "a blossom needs two petals");
        let (mut bare, mut cases) = (candidates, Vec::new());
        for &Petal { link, ref set } in &self.petals {
            require!(bare.contains(link), "{stem} has no {link} left for a petal");
            bare.remove(link);
            set.check(sheet)?;
            let places = set.places(link, sheet);
            let is_linked = !places.is_empty() && places.iter().all(|&cell| sheet.sees(stem, cell));
            require!(is_linked, "{link} in {stem} does not take {link} from its petal");
            let kept = set.digits - link.into();
            require!((digits - kept).is_empty(), "the petal for {link} lacks a digit");
            cases.push(set.clashes(digits, sheet));
        }
        for digit in bare {
            require!(digits == digit.into(), "{digit} in {stem} has no petal");
            cases.push(sheet.seeing_all(&[stem].into(), digit).into_iter().collect());
        }
        Ok(Proven::removing(cases.into_iter().reduce(|a, b| &a & &b).unwrap_or_default()))
    }
}
