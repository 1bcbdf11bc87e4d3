//! Checks an exocet by counting each base digit in the cross-lines.

use clewdoku_core::{Coordinates, Digit, DigitSet};

use super::{Cover, Exocet, ExocetStep, Inference};
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, clearing, distinct, require, require_technique,
};
use crate::{Candidate, Technique};

impl Exocet {
    /// Confirms that the targets hold the same two digits as the base.
    pub(in crate::techniques) fn check_fact(&self, grid: &CheckerGrid) -> Result<(), Fault> {
        let ([a, b], targets) = (self.base, distinct(&self.targets)?);
        distinct(&[self.base, self.targets].concat())?;
        require!(grid.sees(a, b), "the base cells need not differ");
        let digits = grid.possible(a)? | grid.possible(b)?;
        let is_each_once = self.covers.iter().map(|cover| cover.digit).eq(digits);
        require!(is_each_once, "the covers are not those of the base's digits");
        let lines = self.cross_cells(grid)?;
        require!(targets.is_subset(&lines), "a target is in no cross-line");
        for Cover { digit, houses } in &self.covers {
            require!(houses.len() <= 2, "{digit} has more than two cover houses");
            let covered = grid.cells_of(houses)?;
            for &cell in lines.difference(&targets).filter(|&&cell| !self.sees_base(cell, grid)) {
                let is_loose = grid.possible(cell)?.contains(*digit) && !covered.contains(&cell);
                require!(!is_loose, "no cover house has the {digit} of {cell}");
            }
        }
        Ok(())
    }

    fn cross_cells(&self, grid: &CheckerGrid) -> Result<CellNames, Fault> {
        let cells = grid.cells_of(&self.cross_lines)?;
        require!(cells.len() == 3 * grid.digits().len(), "the cross-lines overlap");
        Ok(cells)
    }

    fn sees_base(&self, cell: Coordinates, grid: &CheckerGrid) -> bool {
        self.base.iter().all(|&base| grid.sees(cell, base))
    }

    /// The candidates of a digit's cover houses outside the cross-lines. They go if it is in the base.
    pub(in crate::techniques) fn rest_of_cover(
        &self,
        digit: Digit,
        grid: &CheckerGrid,
    ) -> Result<Vec<Candidate>, Fault> {
        let rest = &grid.cells_of(self.cover(digit))? - &self.cross_cells(grid)?;
        Ok(rest.into_iter().map(|cell| Candidate { cell, digit }).collect())
    }
}

impl Check for ExocetStep {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Exocet)?;
        self.exocet.check_fact(grid)?;
        let mut proven = Proven::default();
        for inference in &self.inferences {
            proven.removed.extend(inference.check(&self.exocet, grid)?.removed);
        }
        Ok(proven)
    }
}

impl Inference {
    fn check(&self, exocet: &Exocet, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let (base, targets) = (CellNames::from(exocet.base), CellNames::from(exocet.targets));
        let [first, second] = exocet.targets;
        match *self {
            Inference::Targets => Ok(clearing(&targets, grid.digits() - exocet.digits())),
            Inference::Base { digits } => {
                let in_targets = grid.possible(first)? | grid.possible(second)?;
                require!((digits & in_targets).is_empty(), "a target has one of those digits");
                Ok(clearing(&base, digits))
            }
            Inference::ShortCover { digit } => {
                require!(exocet.cover(digit).len() < 2, "{digit} has two cover houses");
                Ok(clearing(&(&base | &targets), digit.into()))
            }
            Inference::Mirror { target, house, ref cells } => {
                require!(targets.contains(&target), "{target} is no target");
                let (digits, house_cells) =
                    (grid.possible(target)? & exocet.digits(), grid.house(house)?);
                require!(!house_cells.contains(&target), "{target} is in {house}");
                let (mut mirror, mut shared) = (CellNames::new(), DigitSet::EMPTY);
                for &cell in house_cells.difference(&targets) {
                    let here = grid.possible(cell)? & digits;
                    if !(here.is_empty() || grid.sees(cell, target) || exocet.sees_base(cell, grid))
                    {
                        mirror.insert(cell);
                        shared |= here;
                    }
                }
                require!(mirror == distinct(cells)?, "{target} has another mirror in {house}");
                let mut proven = clearing(&[target].into(), digits - shared);
                if mirror.len() == 1 {
                    proven.removed.extend(clearing(&mirror, grid.digits() - digits).removed);
                }
                Ok(proven)
            }
            Inference::Known { digit, house } => {
                let is_known = match house {
                    Some(house) => grid.places(house, digit)?.is_subset(&base),
                    None => exocet.digits().len() == 2,
                };
                require!(
                    is_known && exocet.digits().contains(digit),
                    "{digit} need not be in the base"
                );
                let mut places = CellNames::new();
                for cell in targets {
                    places.extend(grid.possible(cell)?.contains(digit).then_some(cell));
                }
                let victims = [grid.seeing_all(&places, digit), exocet.rest_of_cover(digit, grid)?];
                Ok(Proven::removing(victims.concat()))
            }
        }
    }
}
