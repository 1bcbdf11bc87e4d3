//! Checks the short patterns on one digit.

use clewdoku_core::Digit;
use clewdoku_core::HouseKind::{Box, Column, Region, Row};

use super::sheet::distinct;
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::conjugate::ConjugatePair;
use crate::evidence::turbot::{EmptyRectangle, Turbot};
use crate::{Candidate, Technique};

impl Check for Turbot {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let mut doomed = turbot(self.pairs, self.digit, technique, sheet)?;
        if let Some(dual) = self.dual {
            require!(technique == Technique::TwoStringKite, "only a kite has a dual");
            for (pair, other) in self.pairs.iter().zip(&dual) {
                let turns = pair.cells[0] == other.cells[0] && pair.house != other.house;
                require!(turns, "the dual does not leave {} by its other line", pair.cells[0]);
            }
            doomed.extend(turbot(dual, self.digit, technique, sheet)?);
        }
        Ok(Proven::removing(doomed))
    }
}

fn turbot(
    [first, second]: [ConjugatePair; 2],
    digit: Digit,
    technique: Technique,
    sheet: &Sheet,
) -> Result<Vec<Candidate>, Fault> {
    first.confirm(digit, sheet)?;
    second.confirm(digit, sheet)?;
    let ([a, a_far], [b, b_far]) = (first.cells, second.cells);
    distinct(&[a, a_far, b, b_far])?;
    require!(sheet.sees(a, b), "{a} does not see {b}");
    let shown = match (first.house.kind, second.house.kind) {
        (Row, Row) if a.column == b.column && a_far.column != b_far.column => Technique::Skyscraper,
        (Column, Column) if a.row == b.row && a_far.row != b_far.row => Technique::Skyscraper,
        (Row, Column) | (Column, Row) if sheet.share_a_box(a, b) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    };
    require_technique(technique, shown)?;
    Ok(sheet.seeing_all(&[a_far, b_far].into(), digit))
}

impl Check for EmptyRectangle {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::EmptyRectangle)?;
        let &EmptyRectangle { digit, house, lines, pair, dual, .. } = self;
        require!(matches!(house.kind, Box | Region), "{house} is not a box");
        let cells = distinct(&self.cells)?;
        require!(sheet.places(house, digit)? == cells, "{digit} has other places in {house}");
        require!(self.two_candidate == (cells.len() == 2), "it has {} places", cells.len());

        let is_cross = matches!(lines.map(|line| line.kind), [Row, Column] | [Column, Row]);
        require!(is_cross, "the lines are not a row and a column");
        let on = [sheet.house(lines[0])?, sheet.house(lines[1])?];
        require!(cells.is_subset(&(&on[0] | &on[1])), "a place in {house} is on neither line");
        require!(!on.iter().any(|line| cells.is_subset(line)), "the places are all on one line");

        let (inside, far) = (sheet.house(house)?, pair.cells[1]);
        let mut doomed = Vec::new();
        for (pair, from, to) in [(pair, 0, 1)].into_iter().chain(dual.map(|dual| (dual, 1, 0))) {
            pair.confirm(digit, sheet)?;
            let leaves = (&on[from] - &inside).contains(&pair.cells[0]);
            let is_square = pair.house.kind == lines[to].kind;
            require!(leaves && is_square, "{} does not cross {}", pair.house, lines[from]);
            require!(pair.cells[1] == far, "the dual does not end in {far}");
            let seeing = (&on[to] - &inside).into_iter().filter(|&cell| sheet.sees(cell, far));
            doomed.extend(seeing.map(|cell| Candidate { cell, digit }));
        }
        Ok(Proven::removing(doomed))
    }
}
