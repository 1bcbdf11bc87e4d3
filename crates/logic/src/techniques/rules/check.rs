//! Checks all that evidence says of the fillings of its clues.

use clewdoku_core::rules::combinations;
use clewdoku_core::{Coordinates, DigitSet, RuleKind};

use super::clue::{Clue, Leftover, Part};
use super::fillings::{Blank, Confined, Fillings, MAX_LISTED, Required};
use super::find::{MAX_EASY_HOUSES, MAX_SMALL_SUM};
use super::recount::{Recount, tests_of};
use super::{MAX_EASY_BLANKS, cases, technique_of, value};
use crate::verify::{CellNames, Check, CheckerGrid, Fault, Proven, distinct, require};
use crate::{Candidate, Technique};

impl Check for Fillings {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require!(usize::from(self.size) == grid.digits().len(), "this grid has another size");
        require!(self.shows(technique, grid)?, "the evidence does not show {technique}");
        let mut recount = Recount::new(&self.clues, grid)?;
        self.check_cells(&recount, grid)?;
        if let Some(Confined { house, digit }) = self.confined {
            let places = grid.places(house, digit)?.into_iter();
            let within = places.map(|cell| recount.cells.iter().position(|&own| own == cell));
            let within = within.collect::<Option<_>>();
            require!(within.is_some(), "{digit} has other places in {house}");
            recount.needed = within.map(|places| (places, digit));
        }

        let mut proven = Proven::default();
        for &Blank { cell, candidates, fits } in &self.blanks {
            recount.narrow(cell, fits)?;
            proven.add_narrowing(cell, candidates, fits);
        }
        self.check_combinations(&mut recount, grid)?;
        self.check_ways(&mut recount)?;
        if let Some(required) = &self.required {
            proven.removed.extend(self.check_required(required, &mut recount, grid)?);
        }
        for &Candidate { cell, digit } in &self.blockers {
            require!(grid.has(cell, digit), "{digit} is not a candidate of {cell}");
            require!(proven.removed.insert(Candidate { cell, digit }), "{cell} is named twice");
            recount.narrow(cell, grid.digits() - digit.into())?;
        }
        cases::check(&self.cases, &self.clues, |it| proven.removed.contains(it), grid)?;
        Ok(proven)
    }
}

impl Proven {
    /// Adds that of a cell's `candidates`, only those in `fits` can be true.
    pub(crate) fn add_narrowing(
        &mut self,
        cell: Coordinates,
        candidates: DigitSet,
        fits: DigitSet,
    ) {
        self.removed.extend((candidates - fits).iter().map(|digit| Candidate { cell, digit }));
        self.placed.extend(fits.single().map(|digit| Candidate { cell, digit }));
    }
}

impl Fillings {
    /// Whether it is of the kind, and within the size, that a technique allows.
    fn shows(&self, technique: Technique, grid: &CheckerGrid) -> Result<bool, Fault> {
        let blanks = self.blanks.len();
        let is_open = |cells: &[Coordinates]| cells.iter().any(|&cell| grid.digit(cell).is_none());
        let has_both_sides = |it: &Leftover| is_open(&it.innies) && is_open(&it.outies);
        let digits = self.blanks.iter().fold(DigitSet::EMPTY, |all, blank| all | blank.fits);
        let is_inward = self.required.is_none() || digits.len() == blanks;
        Ok(match (technique, &self.clues[..]) {
            (Technique::ConfinedDigit, [_]) => self.confined.is_some(),
            _ if self.confined.is_some() => false,
            (Technique::RulePair, [_, _]) => true,
            (Technique::NoFilling, [_]) => !self.blockers.is_empty(),
            _ if !self.blockers.is_empty() => false,
            (Technique::RequiredDigit, [Clue::Part(_)]) => self.required.is_some(),
            _ if !is_inward => false,
            (Technique::CageSplitting, [Clue::Leftover(_), Clue::Part(cage)]) => {
                let is_within = self.blanks.iter().all(|blank| cage.cells.contains(&blank.cell));
                cage.rule.0.kind() == RuleKind::Cage && is_within
            }
            (Technique::InnieOutie, [Clue::Leftover(it)]) => {
                blanks == 1 && it.houses.len() <= MAX_EASY_HOUSES
            }
            (Technique::HiddenCage, [Clue::Leftover(it)]) => {
                blanks <= MAX_SMALL_SUM && !has_both_sides(it)
            }
            (Technique::InnieOutieDifference, [Clue::Leftover(it)]) => {
                blanks <= MAX_SMALL_SUM && has_both_sides(it)
            }
            (Technique::LargeHiddenCage, [Clue::Leftover(_)]) => blanks > MAX_SMALL_SUM,
            (Technique::RuleFillings, [Clue::Part(_)]) => true,
            (_, [Clue::Part(Part { rule, cells })]) if technique == technique_of(rule.0.kind()) => {
                let (shape, cells) = (grid.geometry().shape(), distinct(cells)?);
                let is_one_test = tests_of(rule, grid)?.any(|test| {
                    cells == test.cells().iter().map(|&cell| shape.coordinates(cell)).collect()
                });
                match technique {
                    Technique::CageCombination => true,
                    _ if self.required.is_some() => false,
                    Technique::Thermometer => true,
                    Technique::OutsideClue => blanks <= MAX_EASY_BLANKS,
                    Technique::MarkedCells | Technique::LineDigits => is_one_test,
                    _ => false,
                }
            }
            _ => false,
        })
    }

    /// Confirms that the blanks and the placed digits are those of the clues' cells.
    fn check_cells(&self, recount: &Recount, grid: &CheckerGrid) -> Result<(), Fault> {
        let named =
            self.blanks.iter().map(|it| it.cell).chain(self.placed.iter().map(|it| it.cell));
        let named = distinct(&Vec::from_iter(named))?;
        require!(named == distinct(&recount.cells)?, "the clue has other cells");
        for &Candidate { cell, digit } in &self.placed {
            require!(grid.digit(cell) == Some(digit), "{cell} does not hold {digit}");
        }
        for &Blank { cell, candidates, fits } in &self.blanks {
            let are_its_own =
                grid.candidates(cell)? == candidates && (fits - candidates).is_empty();
            require!(are_its_own, "{cell} has other candidates");
        }
        Ok(())
    }

    fn check_combinations(&self, recount: &mut Recount, grid: &CheckerGrid) -> Result<(), Fault> {
        let Some(first) = self.combinations.first() else { return Ok(()) };
        require!(self.combinations.len() <= MAX_LISTED, "it lists too many combinations");
        let blanks = Vec::from_iter(self.blanks.iter().map(|blank| blank.cell));
        let filled = Vec::from_iter(self.placed.iter().map(|entry| entry.cell));
        let differ = blanks.iter().all(|&a| blanks.iter().all(|&b| a == b || grid.sees(a, b)));
        let has_sum = self.clues.iter().any(|clue| clue.fixes_sum_of(&blanks, &filled));
        require!(differ && has_sum, "those cells are not different digits with a known sum");
        let mut fills = |set: DigitSet| {
            recount
                .has_filling(|at, digits| if blanks.contains(&at) { digits & set } else { digits })
        };
        // Every filling has the same sum, so one filling shows which sum that is.
        let all = combinations(grid.digits(), blanks.len(), first.iter().map(value).sum());
        require!(self.combinations.iter().all(|set| all.contains(set)), "those sums differ");
        let mut has_one = false;
        for set in all {
            let is_listed = self.combinations.contains(&set);
            let is_filling = !(is_listed && has_one) && fills(set)?;
            require!(is_listed || !is_filling, "another combination fits too");
            has_one |= is_filling;
        }
        require!(has_one, "none of those combinations fits");
        Ok(())
    }

    fn check_ways(&self, recount: &mut Recount) -> Result<(), Fault> {
        if self.ways.is_empty() {
            return Ok(());
        }
        require!(self.ways.len() <= MAX_LISTED, "it lists too many fillings");
        let place = |blank: &Blank| recount.cells.iter().position(|&cell| cell == blank.cell);
        let places = Vec::from_iter(self.blanks.iter().filter_map(place));
        let is_unlisted = |values: &[i32]| {
            let filling = || places.iter().map(|&place| values[place]);
            !self.ways.iter().any(|way| way.iter().copied().map(value).eq(filling()))
        };
        require!(!recount.has_filling_where(&is_unlisted)?, "there is another way to fill it");
        Ok(())
    }

    /// The candidates that the required digits rule out.
    fn check_required(
        &self,
        Required { digits, houses }: &Required,
        recount: &mut Recount,
        grid: &CheckerGrid,
    ) -> Result<Vec<Candidate>, Fault> {
        let (mut victims, mut around) = (Vec::new(), CellNames::new());
        for digit in *digits {
            let places = CellNames::from_iter(self.places(digit.into()));
            let without = |at, left| if places.contains(&at) { left - digit.into() } else { left };
            require!(!recount.has_filling(without)?, "it can be filled without {digit}");
            victims.extend(grid.seeing_all(&places, digit));
        }
        for &house in houses {
            let cells = grid.house(house)?;
            let holds_all = self.places(*digits).all(|place| cells.contains(&place));
            require!(holds_all, "those places are not all in {house}");
            around.extend(cells);
        }
        victims.retain(|victim| houses.is_empty() || around.contains(&victim.cell));
        Ok(victims)
    }
}
