//! Checks chains, link by link.

use std::collections::BTreeSet;

use clewdoku_core::Digit;

use super::{Chain, Node, SetAndCell, StrongLink, Variety, Within};
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::{Candidate, Technique};

impl Check for Chain {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let [StrongLink { from: first, .. }, .., StrongLink { to: last, .. }] = &self.links[..]
        else {
            return Err(Fault::new("a chain needs two strong links"));
        };
        self.links.iter().try_for_each(|link| link.check(grid))?;
        for (index, (a, b)) in self.weak_links().enumerate() {
            require!(a.excludes(b, grid), "the nodes after link {} can both be true", index + 1);
        }
        self.check_technique(technique)?;
        let are_conjugate = |[a, b]: [Candidate; 2]| match a.cell == b.cell {
            true => grid.candidates(a.cell).is_ok_and(|digits| digits.len() == 2),
            false => grid
                .house_names()
                .any(|house| grid.places(house, a.digit) == Ok([a.cell, b.cell].into())),
        };
        require!(!self.medusa || self.is_medusa(are_conjugate), "it is no 3D Medusa");
        let variety = if first == last {
            Variety::Contradiction
        } else if last.excludes(first, grid) {
            Variety::Loop
        } else if first.digit == last.digit {
            Variety::SameDigit
        } else {
            Variety::DifferentDigits
        };
        require!(self.variety == variety, "the chain's ends make it another variety");
        Ok(match (variety, &first.cells[..]) {
            (Variety::Loop, _) => self.proven_by_loop(grid),
            (Variety::Contradiction, &[cell]) => {
                Proven::placing(Candidate { cell, digit: first.digit })
            }
            _ => Proven::removing(&first.clashes(grid) & &last.clashes(grid)),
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

    fn proven_by_loop(&self, grid: &CheckerGrid) -> Proven {
        let mut victims = BTreeSet::new();
        for (a, b) in self.weak_links() {
            victims.extend(&a.clashes(grid) & &b.clashes(grid));
        }
        for (set, digits) in self.links.iter().filter_map(StrongLink::locked) {
            victims.extend(set.clashes(digits, grid));
        }
        Proven::removing(victims)
    }
}

impl StrongLink {
    fn check(&self, grid: &CheckerGrid) -> Result<(), Fault> {
        let (x, y) = (self.from.digit, self.to.digit);
        let (from, to) = (distinct(&self.from.cells)?, distinct(&self.to.cells)?);
        require!(!from.is_empty() && !to.is_empty(), "a node has no cell");
        match &self.within {
            Within::Cell => {
                let cell = self.from.cells[0];
                require!(from.len() == 1 && from == to, "a link within {cell} leaves it");
                let is_pair = x != y && grid.candidates(cell)? == [x, y].into_iter().collect();
                require!(is_pair, "{x} and {y} are not the two candidates of {cell}");
            }
            &Within::House(house) => {
                let is_split = x == y && from.is_disjoint(&to);
                let is_whole = grid.places(house, x)? == &from | &to;
                require!(is_split && is_whole, "a link does not split the {x}s of {house} in two");
            }
            Within::Set(set) => {
                set.check(grid)?;
                require!(set.cells.len() > 1, "a link within one cell is not one within a set");
                let is_whole = set.places(x, grid) == from && set.places(y, grid) == to;
                require!(x != y && is_whole, "a link does not join the {x}s and {y}s of its set");
            }
            Within::SetAndCell(both) if from == [both.cell].into() => {
                both.check(y, &to, x, grid)?
            }
            Within::SetAndCell(both) => {
                require!(to == [both.cell].into(), "a link does not end in {}", both.cell);
                both.check(x, &from, y, grid)?;
            }
        }
        Ok(())
    }
}

impl SetAndCell {
    /// Confirms that if the set has no `digit` in `places`, the cell has only `left`.
    fn check(
        &self,
        digit: Digit,
        places: &CellNames,
        left: Digit,
        grid: &CheckerGrid,
    ) -> Result<(), Fault> {
        let &SetAndCell { ref set, cell, candidates } = self;
        set.check(grid)?;
        require!(set.places(digit, grid) == *places, "a link misses the {digit}s of its set");
        require!(grid.candidates(cell)? == candidates, "{cell} has other candidates");
        let taken = set.clashes(set.digits - digit.into(), grid);
        let kept = candidates.iter().filter(|&digit| !taken.contains(&Candidate { cell, digit }));
        require!(kept.eq([left]), "the set does not leave just {left} in {cell}");
        Ok(())
    }
}

impl Node {
    /// The candidates that are false if this is true.
    fn clashes(&self, grid: &CheckerGrid) -> BTreeSet<Candidate> {
        let cells: CellNames = self.cells.iter().copied().collect();
        let mut clashes = BTreeSet::from_iter(grid.seeing_all(&cells, self.digit));
        if let [cell] = self.cells[..] {
            let others = grid.digits() - self.digit.into();
            clashes.extend(others.iter().map(|digit| Candidate { cell, digit }));
        }
        clashes
    }

    fn excludes(&self, other: &Node, grid: &CheckerGrid) -> bool {
        let clashes = self.clashes(grid);
        other.cells.iter().all(|&cell| clashes.contains(&Candidate { cell, digit: other.digit }))
    }
}
