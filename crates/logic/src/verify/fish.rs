//! Checks fish.

use std::collections::{BTreeMap, BTreeSet};

use clewdoku_core::HouseKind::{Column, Row};
use clewdoku_core::{Coordinates, HouseName};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::fish::Fish;
use crate::{Candidate, Technique};

impl Check for Fish {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let (digit, size) = (self.digit, self.base.len());
        let houses: BTreeSet<_> = self.base.iter().chain(&self.cover).collect();
        require!(self.cover.len() == size && size >= 2, "the base and the cover do not match");
        require!(houses.len() == 2 * size, "a house is named twice");
        let places = |houses: &[HouseName]| -> Result<Vec<Names>, Fault> {
            houses.iter().map(|&house| sheet.places(house, digit)).collect()
        };
        let (base, cover) = (places(&self.base)?, places(&self.cover)?);
        let ((in_base, endo_fins), (covered, covered_twice)) = (tally(&base), tally(&cover));
        let is_idle = |house: &Names| house.is_disjoint(&in_base);
        require!(!cover.iter().any(is_idle), "a cover house covers nothing");

        let body = &(&in_base & &covered) - &endo_fins;
        let all_fins = &in_base - &body;
        require!(distinct(&self.cells)? == body, "the cells are not those that the cover holds");
        require!(distinct(&self.endo_fins)? == endo_fins, "those are not the endo fins");
        require!(distinct(&self.fins)? == &all_fins - &endo_fins, "those are not the fins");
        let is_thin = base.iter().any(|house| house.intersection(&body).count() == 1);
        let is_sashimi = is_thin && technique == Technique::FinnedFish;
        require!(self.sashimi == is_sashimi, "it is wrong about being sashimi");
        require_technique(technique, self.species(!all_fins.is_empty())?)?;

        let mut victims = &(&covered - &in_base) | &covered_twice;
        victims.retain(|&cell| all_fins.iter().all(|&fin| sheet.sees(cell, fin)));
        require!(distinct(&self.cannibals)? == &victims & &body, "those are not the cannibals");
        Ok(Proven::removing(victims.into_iter().map(|cell| Candidate { cell, digit })))
    }
}

impl Fish {
    fn species(&self, has_fins: bool) -> Result<Technique, Fault> {
        let has = |houses: &[HouseName], kind| houses.iter().any(|house| house.kind == kind);
        let keeps_apart = |a, b| !has(&self.base, a) && !has(&self.cover, b);
        if !keeps_apart(Row, Column) && !keeps_apart(Column, Row) {
            return Ok(Technique::MutantFish);
        }
        if self.base.iter().chain(&self.cover).any(|house| !matches!(house.kind, Row | Column)) {
            return Ok(Technique::FrankenFish);
        }
        match self.base.len() {
            2..=4 if has_fins => Ok(Technique::FinnedFish),
            2 => Ok(Technique::XWing),
            3 => Ok(Technique::Swordfish),
            4 => Ok(Technique::Jellyfish),
            size => Err(Fault(format!("no technique is a fish of {size} lines"))),
        }
    }
}

/// The cells that are in at least one of the sets, and in at least two.
fn tally(sets: &[Names]) -> (Names, Names) {
    let mut counts = BTreeMap::<Coordinates, usize>::new();
    sets.iter().flatten().for_each(|&cell| *counts.entry(cell).or_default() += 1);
    let at_least = |least| counts.keys().copied().filter(|cell| counts[cell] >= least).collect();
    (at_least(1), at_least(2))
}
