//! Checks chains and remote pairs.

use std::collections::BTreeSet;

use clewdoku_core::Digit;

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::chain::{Chain, Node, RemotePair, SetAndCell, StrongLink, Variety, Within};
use crate::{Candidate, Technique};

impl Check for Chain {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        let [StrongLink { from: first, .. }, .., StrongLink { to: last, .. }] = &self.links[..]
        else {
            return Err(Fault("a chain needs two strong links".to_owned()));
        };
        self.links.iter().try_for_each(|link| link.check(sheet))?;
        for (index, (a, b)) in self.weak_links().enumerate() {
            require!(a.excludes(b, sheet), "the nodes after link {} can both be true", index + 1);
        }
        self.check_technique(technique)?;
        let variety = if first == last {
            Variety::Contradiction
        } else if last.excludes(first, sheet) {
            Variety::Loop
        } else if first.digit == last.digit {
            Variety::SameDigit
        } else {
            Variety::DifferentDigits
        };
        require!(self.variety == variety, "the chain's ends make it another variety");
        Ok(match (variety, &first.cells[..]) {
            (Variety::Loop, _) => self.proven_by_loop(sheet),
            (Variety::Contradiction, &[cell]) => {
                Proven::placing(Candidate { cell, digit: first.digit })
            }
            _ => Proven::removing(&first.clashes(sheet) & &last.clashes(sheet)),
        })
    }
}

impl Chain {
    fn check_technique(&self, claimed: Technique) -> Result<(), Fault> {
        let all = |test: fn(&StrongLink) -> bool| self.links.iter().all(test);
        let keeps_digits = self.weak_links().all(|(a, b)| a.digit == b.digit);
        let ends = self.links.first().zip(self.links.last());
        let is_narrow = keeps_digits && ends.is_some_and(|(a, b)| a.from.digit == b.to.digit);
        let shown = if !all(|link| link.locked().is_none()) {
            Technique::AlsAic
        } else if !all(|link| link.from.cells.len() == 1 && link.to.cells.len() == 1) {
            Technique::GroupedAic
        } else if claimed == Technique::Aic || !is_narrow {
            Technique::Aic
        } else if all(|link| link.within != Within::Cell) {
            Technique::XChain
        } else if all(|link| link.within == Within::Cell) && self.links.len() > 2 {
            Technique::XyChain
        } else {
            Technique::Aic
        };
        require_technique(claimed, shown)
    }

    fn proven_by_loop(&self, sheet: &Sheet) -> Proven {
        let mut doomed = BTreeSet::new();
        for (a, b) in self.weak_links() {
            doomed.extend(&a.clashes(sheet) & &b.clashes(sheet));
        }
        for (set, digits) in self.links.iter().filter_map(StrongLink::locked) {
            doomed.extend(set.clashes(digits, sheet));
        }
        Proven::removing(doomed)
    }
}

impl StrongLink {
    fn check(&self, sheet: &Sheet) -> Result<(), Fault> {
        let (x, y) = (self.from.digit, self.to.digit);
        let (from, to) = (distinct(&self.from.cells)?, distinct(&self.to.cells)?);
        require!(!from.is_empty() && !to.is_empty(), "a node has no cell");
        match &self.within {
            Within::Cell => {
                let cell = self.from.cells[0];
                require!(from.len() == 1 && from == to, "a link within {cell} leaves it");
                let is_pair = x != y && sheet.candidates(cell)? == [x, y].into_iter().collect();
                require!(is_pair, "{x} and {y} are not the two candidates of {cell}");
            }
            &Within::House(house) => {
                let is_split = x == y && from.is_disjoint(&to);
                let is_whole = sheet.places(house, x)? == &from | &to;
                require!(is_split && is_whole, "a link does not split the {x}s of {house} in two");
            }
            Within::Set(set) => {
                set.check(sheet)?;
                require!(set.cells.len() > 1, "a link within one cell is not one within a set");
                let is_whole = set.places(x, sheet) == from && set.places(y, sheet) == to;
                require!(x != y && is_whole, "a link does not join the {x}s and {y}s of its set");
            }
            Within::SetAndCell(both) if from == [both.cell].into() => {
                both.check(y, &to, x, sheet)?
            }
            Within::SetAndCell(both) => {
                require!(to == [both.cell].into(), "a link does not end in {}", both.cell);
                both.check(x, &from, y, sheet)?;
            }
        }
        Ok(())
    }
}

impl SetAndCell {
    /// Confirms that if the set has no `digit` in `places`, the cell has only `left`.
    fn check(&self, digit: Digit, places: &Names, left: Digit, sheet: &Sheet) -> Result<(), Fault> {
        let &SetAndCell { ref set, cell, candidates } = self;
        set.check(sheet)?;
        require!(set.places(digit, sheet) == *places, "a link misses the {digit}s of its set");
        require!(sheet.candidates(cell)? == candidates, "{cell} has other candidates");
        let taken = set.clashes(set.digits - digit.into(), sheet);
        let kept = candidates.iter().filter(|&digit| !taken.contains(&Candidate { cell, digit }));
        require!(kept.eq([left]), "the set does not leave just {left} in {cell}");
        Ok(())
    }
}

impl Node {
    /// The candidates that are false if this is true.
    fn clashes(&self, sheet: &Sheet) -> BTreeSet<Candidate> {
        let cells: Names = self.cells.iter().copied().collect();
        let mut clashes = BTreeSet::from_iter(sheet.seeing_all(&cells, self.digit));
        if let [cell] = self.cells[..] {
            let others = sheet.digits() - self.digit.into();
            clashes.extend(others.iter().map(|digit| Candidate { cell, digit }));
        }
        clashes
    }

    fn excludes(&self, other: &Node, sheet: &Sheet) -> bool {
        let clashes = self.clashes(sheet);
        other.cells.iter().all(|&cell| clashes.contains(&Candidate { cell, digit: other.digit }))
    }
}

impl Check for RemotePair {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::RemotePair)?;
        let count = distinct(&self.cells)?.len();
        require!(count >= 4 && count % 2 == 0, "a remote pair needs 4, 6, 8… cells, not {count}");
        require!(self.digits.len() == 2, "a remote pair has two digits");
        for &cell in &self.cells {
            require!(sheet.candidates(cell)? == self.digits, "{cell} has other candidates");
        }
        for pair in self.cells.windows(2) {
            require!(sheet.sees(pair[0], pair[1]), "{} does not see {}", pair[0], pair[1]);
        }
        let seeing = |start| -> Names {
            self.cells.iter().skip(start).step_by(2).flat_map(|&cell| sheet.peers(cell)).collect()
        };
        let in_cell = |cell| self.digits.iter().map(move |digit| Candidate { cell, digit });
        Ok(Proven::removing((&seeing(0) & &seeing(1)).into_iter().flat_map(in_cell)))
    }
}
