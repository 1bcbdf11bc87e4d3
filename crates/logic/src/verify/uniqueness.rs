//! Checks the patterns that would give a puzzle two solutions.

use std::collections::BTreeSet;

use clewdoku_core::HouseKind::{Column, Row};
use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};

use super::set::clearing;
use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::conjugate::ConjugatePair;
use crate::evidence::uniqueness::{AvoidableRectangle, Avoidance, Grave, Rectangle, Variety};
use crate::{Candidate, Technique};

/// Confirms that two digits could change places in these corners, with no harm to a house or a given.
fn confirm_deadly(corners @ [a, b, c, d]: [Coordinates; 4], sheet: &Sheet) -> Result<(), Fault> {
    let is_square =
        a.row == b.row && c.row == d.row && a.column == c.column && b.column == d.column;
    require!(is_square && corners.is_sorted(), "the cells are not a rectangle, in order");
    let corners = distinct(&corners)?;
    require!(!corners.iter().any(|&cell| sheet.is_given(cell)), "a corner is a given");
    for house in sheet.house_names() {
        let held = &sheet.house(house)? & &corners;
        require!(held.is_empty() || is_side(&held), "a swap would harm {house}");
    }
    Ok(())
}

fn is_side(corners: &Names) -> bool {
    matches!(Vec::from_iter(corners)[..], [a, b] if a.row == b.row || a.column == b.column)
}

impl Check for Rectangle {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let shown = match self.variety {
            Variety::Hidden { .. } => Technique::HiddenRectangle,
            _ => Technique::UniqueRectangle,
        };
        require_technique(technique, shown)?;
        confirm_deadly(self.cells, sheet)?;
        let (roof, found) = self.confirm_roof(sheet)?;
        match self.variety {
            Variety::Type1 => {
                require!(roof.len() == 1, "more than one corner has other digits");
                Ok(clearing(&roof, self.digits))
            }
            Variety::Type2 { extra } | Variety::Type5 { extra } => {
                let is_type_2 = matches!(self.variety, Variety::Type2 { .. });
                require!(roof.len() > 1 && is_side(&roof) == is_type_2, "it is of another type");
                require!(found == extra.into(), "{extra} is not the only other digit");
                Ok(Proven::removing(sheet.seeing_all(&roof, extra)))
            }
            Variety::Type3 { extras, house, ref partners, set_digits } => {
                require!(found == extras, "the corners have other digits than those");
                naked_set(&roof, extras, house, &distinct(partners)?, set_digits, sheet)
            }
            Variety::Type4 { digit, pair } => {
                self.confirm_side(pair, digit, sheet)?;
                require!(roof == pair.cells.into(), "the pair is not the roof");
                Ok(clearing(&roof, self.digits - digit.into()))
            }
            Variety::Type6 { digit, pairs: pairs @ [a, b] } => {
                pairs.into_iter().try_for_each(|pair| self.confirm_side(pair, digit, sheet))?;
                let kinds = [a.house.kind, b.house.kind];
                require!(matches!(kinds, [Row, Row] | [Column, Column]), "they are not parallel");
                let is_diagonal = roof.len() == 2 && !is_side(&roof);
                require!(is_diagonal && roof == [a.cells[0], b.cells[0]].into(), "another roof");
                Ok(clearing(&roof, digit.into()))
            }
            Variety::Hidden { digit, pairs: pairs @ [a, b] } => {
                pairs.into_iter().try_for_each(|pair| self.confirm_side(pair, digit, sheet))?;
                let is_square = [a.house.kind, b.house.kind] == [Row, Column];
                require!(
                    is_square && a.cells[0] == b.cells[0],
                    "the pairs do not meet in a corner"
                );
                let opposite = Coordinates { row: b.cells[1].row, column: a.cells[1].column };
                require!(!roof.contains(&opposite), "{opposite} has other digits");
                Ok(clearing(&[a.cells[0]].into(), self.digits - digit.into()))
            }
        }
    }
}

impl Rectangle {
    /// The roof, and its other digits.
    fn confirm_roof(&self, sheet: &Sheet) -> Result<(Names, DigitSet), Fault> {
        require!(self.digits.len() == 2, "a rectangle has two digits");
        let (mut roof, mut extras, mut missing) = (Names::new(), DigitSet::EMPTY, BTreeSet::new());
        for cell in self.cells {
            let digits = sheet.candidates(cell)?;
            roof.extend((!(digits - self.digits).is_empty()).then_some(cell));
            extras |= digits - self.digits;
            missing.extend((self.digits - digits).iter().map(|digit| Candidate { cell, digit }));
        }
        require!(distinct(&self.roof)? == roof, "those are not the corners with other digits");
        let is_listed = missing.iter().all(|lost| self.missing.contains(lost));
        require!(is_listed && missing.len() == self.missing.len(), "other candidates are missing");
        Ok((roof, extras))
    }

    fn confirm_side(&self, pair: ConjugatePair, digit: Digit, sheet: &Sheet) -> Result<(), Fault> {
        require!(self.digits.contains(digit), "{digit} is not a digit of the rectangle");
        require!(pair.cells.iter().all(|cell| self.cells.contains(cell)), "the pair is no side");
        pair.confirm(digit, sheet)
    }
}

fn naked_set(
    roof: &Names,
    extras: DigitSet,
    house: HouseName,
    partners: &Names,
    set_digits: DigitSet,
    sheet: &Sheet,
) -> Result<Proven, Fault> {
    let (around, members) = (sheet.house(house)?, roof | partners);
    require!(is_side(roof) && members.is_subset(&around), "the set is not all in {house}");
    require!(!partners.is_empty() && partners.is_disjoint(roof), "the set needs other cells");
    let mut digits = extras;
    for &cell in partners {
        digits |= sheet.candidates(cell)?;
    }
    require!(digits == set_digits, "the set has other digits");
    require!(digits.len() == partners.len() + 1, "the set has too many digits for its cells");
    Ok(clearing(&(&around - &members), digits))
}

impl Check for AvoidableRectangle {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::AvoidableRectangle)?;
        let mut corners = [self.entered.as_slice(), &self.avoided].concat();
        corners.sort();
        let [a, b, c, d] = corners[..] else { return Err(Fault("it needs four corners".into())) };
        confirm_deadly([a.cell, b.cell, c.cell, d.cell], sheet)?;
        let alternates = a.digit == d.digit && b.digit == c.digit && a.digit != b.digit;
        require!(alternates, "opposite corners do not have the same digit");
        for &Candidate { cell, digit } in &self.entered {
            require!(sheet.digit(cell) == Some(digit), "{cell} does not hold {digit}");
        }
        match self.variety {
            Avoidance::Type1 => {
                require!(self.avoided.len() == 1, "type 1 has one blank corner");
                Ok(Proven::removing(self.avoided.clone()))
            }
            Avoidance::Type2 { extra } => {
                let blanks: Names = self.avoided.iter().map(|corner| corner.cell).collect();
                require!(is_side(&blanks), "type 2 has one blank side");
                for &Candidate { cell, digit } in &self.avoided {
                    let has_both = sheet.candidates(cell)? == DigitSet::from_iter([digit, extra]);
                    require!(has_both && digit != extra, "{cell} is not {digit} or {extra}");
                }
                Ok(Proven::removing(sheet.seeing_all(&blanks, extra)))
            }
        }
    }
}

impl Check for Grave {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Bug)?;
        let extra = Candidate { cell: self.cell, digit: self.digit };
        let blanks = distinct(&[self.others.as_slice(), &[self.cell]].concat())?;
        require!(sheet.blanks().eq(blanks), "those are not the blank cells");
        let mut grave = sheet.clone();
        grave.remove(extra);
        for cell in grave.blanks() {
            require!(grave.candidates(cell)?.len() == 2, "{cell} would not have two candidates");
        }
        for house in grave.house_names() {
            for digit in grave.digits() {
                let is_paired = grave.places(house, digit).ok().is_none_or(|at| at.len() == 2);
                require!(is_paired, "{digit} would not have two places in {house}");
            }
        }
        Ok(Proven::placing(extra))
    }
}
