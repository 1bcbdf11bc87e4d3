//! Checks wings.

use clewdoku_core::{Coordinates, Digit, DigitSet};

use super::sheet::distinct;
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::Technique;
use crate::evidence::wing::{WWing, Wing};

impl Check for Wing {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let &Wing { digit, pivot, pivot_digits, pincers: [a, b] } = self;
        require!(sheet.candidates(pivot)? == pivot_digits, "{pivot} has other candidates");
        let others = DigitSet::from_iter([a.other, b.other]);
        let is_answered = others.len() == 2 && pivot_digits - digit.into() == others;
        require!(is_answered, "the pincers do not answer the two choices of {pivot}");
        pincer(a.cell, [digit, a.other], pivot, sheet)?;
        pincer(b.cell, [digit, b.other], pivot, sheet)?;

        let mut holders = distinct(&[a.cell, b.cell])?;
        if pivot_digits.contains(digit) {
            require_technique(technique, Technique::XyzWing)?;
            holders.insert(pivot);
        } else {
            require_technique(technique, Technique::XyWing)?;
        }
        Ok(Proven::removing(sheet.seeing_all(&holders, digit)))
    }
}

impl Check for WWing {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::WWing)?;
        let &WWing { digit, other, cells, pair } = self;
        pair.confirm(other, sheet)?;
        distinct(&[cells, pair.cells].concat())?;
        for (cell, end) in cells.into_iter().zip(pair.cells) {
            pincer(cell, [digit, other], end, sheet)?;
        }
        Ok(Proven::removing(sheet.seeing_all(&cells.into(), digit)))
    }
}

/// Confirms that `cell` has just the two digits, and sees `seen`.
fn pincer(
    cell: Coordinates,
    [x, y]: [Digit; 2],
    seen: Coordinates,
    sheet: &Sheet,
) -> Result<(), Fault> {
    let has_both = x != y && sheet.candidates(cell)? == DigitSet::from_iter([x, y]);
    require!(has_both, "the candidates of {cell} are not {x} and {y}");
    require!(sheet.sees(cell, seen), "{cell} does not see {seen}");
    Ok(())
}
