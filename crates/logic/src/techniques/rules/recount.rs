//! The check's own search for fillings. It asks each rule's definition whether a filling passes, and
//! cuts the search short only by counting: the least and the most that a sum can be, whether any
//! combination makes it, and how far apart the digits of a run can lie.

use std::collections::BTreeMap;

use clewdoku_core::rules::{Condition, Model, Sum, combinations};
use clewdoku_core::{Cell, Coordinates, Digit, DigitSet, RuleKind};

use super::clue::{Clue, Leftover, Part, StatedRule};
use super::equation::{equation, groups};
use super::{digits_between, tight_sum_range, value, weighted};
use crate::Candidate;
use crate::verify::{CheckerGrid, Fault, distinct, require};

/// How many digits the searches for one piece of evidence may try. The orders of nine digits take
/// a million.
const MAX_WORK: u32 = 4_000_000;

/// Groups of cells that see each other, each with its weight, and what they all add up to.
type GroupedSum = (Vec<(i32, Vec<usize>)>, i32);

/// The cells of some clues, and all that those ask of them.
#[derive(Clone)]
pub(crate) struct Recount<'a> {
    grid: &'a CheckerGrid,
    pub(crate) cells: Vec<Coordinates>,
    /// What each cell may hold: at first its candidates, or its digit.
    pub(crate) digits: Vec<DigitSet>,
    /// These name cells by their places in `cells`.
    peers: Vec<Vec<usize>>,
    tests: Vec<(Vec<usize>, &'a Condition)>,
    sums: Vec<GroupedSum>,
    /// Cells that hold consecutive digits.
    runs: Vec<Vec<usize>>,
    /// A digit that must be in one of some cells.
    pub(super) needed: Option<(Vec<usize>, Digit)>,
    work_left: u32,
}

/// The tests of a rule, which the puzzle must have.
pub(super) fn tests_of<'a>(
    StatedRule(rule): &StatedRule,
    grid: &'a CheckerGrid,
) -> Result<impl Iterator<Item = &'a Condition> + use<'a>, Fault> {
    let model = Model::of(grid.geometry());
    let index = model.rules().iter().position(|own| own == rule);
    let index = index.ok_or_else(|| Fault::new(format!("this puzzle has no rule {rule}")))?;
    Ok(model.tests().filter(move |test| test.rule() == index))
}

impl<'a> Recount<'a> {
    /// Confirms that the puzzle has these clues.
    pub(crate) fn new(clues: &[Clue], grid: &'a CheckerGrid) -> Result<Recount<'a>, Fault> {
        let mut recount = Recount {
            grid,
            cells: Vec::new(),
            digits: Vec::new(),
            peers: Vec::new(),
            tests: Vec::new(),
            sums: Vec::new(),
            runs: Vec::new(),
            needed: None,
            work_left: MAX_WORK,
        };
        for clue in clues {
            match clue {
                Clue::Part(part) => recount.add_part(part)?,
                Clue::Leftover(leftover) => recount.add_leftover(leftover)?,
            }
        }
        let cells = &recount.cells;
        let peers = |&cell| (0..cells.len()).filter(|&it| grid.sees(cell, cells[it])).collect();
        recount.peers = cells.iter().map(peers).collect();
        Ok(recount)
    }

    fn name(&self, cell: Cell) -> Coordinates {
        self.grid.geometry().shape().coordinates(cell)
    }

    /// The place of a cell, which is added if it is new.
    fn place(&mut self, cell: Cell) -> usize {
        let name = self.name(cell);
        self.cells.iter().position(|&known| known == name).unwrap_or_else(|| {
            let digits = self.grid.digit(name).map(DigitSet::from);
            self.digits.push(digits.or(self.grid.candidates(name).ok()).unwrap_or_default());
            self.cells.push(name);
            self.cells.len() - 1
        })
    }

    fn add_part(&mut self, Part { rule, cells }: &Part) -> Result<(), Fault> {
        let (cells, mut tested) = (distinct(cells)?, Vec::new());
        for test in tests_of(rule, self.grid)? {
            if test.cells().iter().all(|&cell| cells.contains(&self.name(cell))) {
                let places = Vec::from_iter(test.cells().iter().map(|&cell| self.place(cell)));
                tested.extend(places.iter().map(|&place| self.cells[place]));
                equation(self.grid.geometry(), test).into_iter().for_each(|sum| self.add_sum(sum));
                self.runs.extend((rule.0.kind() == RuleKind::Renban).then(|| places.clone()));
                self.tests.push((places, test));
            }
        }
        let is_exact = !cells.is_empty() && cells == tested.into_iter().collect();
        require!(is_exact, "{} does not bind just those cells", rule.0.phrase());
        Ok(())
    }

    /// Counts each cell once for each house that it is in, and less once for each rule.
    fn add_leftover(&mut self, leftover: &Leftover) -> Result<(), Fault> {
        let (grid, shape) = (self.grid, self.grid.geometry().shape());
        let (mut counts, mut total) = (BTreeMap::<Coordinates, i32>::new(), 0);
        require!(leftover.houses.len() <= shape.size(), "it adds up too many houses");
        require!(leftover.rules.len() <= shape.cell_count(), "it takes away too many rules");
        for &house in &leftover.houses {
            grid.house(house)?.into_iter().for_each(|cell| *counts.entry(cell).or_default() += 1);
            total += grid.digits().iter().map(value).sum::<i32>();
        }
        require!(leftover.total == total as u32, "those houses add up to {total}");
        for rule in &leftover.rules {
            let sum = tests_of(rule, grid)?.find_map(|test| equation(grid.geometry(), test));
            let sum = sum.filter(|sum| rule.total() == Some(sum.total as u32));
            let sum = sum.ok_or_else(|| Fault::new(format!("{} has no total", rule.0.phrase())))?;
            total -= sum.total;
            for (cell, weight) in sum.terms {
                *counts.entry(self.name(cell)).or_default() -= weight;
            }
        }
        counts.retain(|_, count| *count != 0);
        let innies = distinct(&leftover.innies)?.into_iter().map(|cell| (cell, 1));
        let outies = distinct(&leftover.outies)?.into_iter().map(|cell| (cell, -1));
        let mut claimed = Vec::from_iter(innies.chain(outies));
        claimed.sort_unstable();
        require!(counts.into_iter().eq(claimed.clone()), "other cells are left over");
        let entry = |&(cell, _): &(_, i32)| Some(Candidate { cell, digit: grid.digit(cell)? });
        let placed = Vec::from_iter(claimed.iter().filter_map(entry));
        require!(leftover.placed == placed, "other digits are placed there");
        let mut blanks = Vec::new();
        for (at, count) in claimed {
            let cell = shape.cell(at.row, at.column);
            self.place(cell);
            match grid.digit(at) {
                Some(digit) => total -= count * value(digit),
                None => blanks.push((cell, count)),
            }
        }
        self.add_sum(Sum::new(blanks, total));
        Ok(())
    }

    fn add_sum(&mut self, Sum { terms, total }: Sum) {
        terms.iter().for_each(|&(cell, _)| _ = self.place(cell));
        let groups =
            groups(terms, self.grid.geometry(), |a, b| self.grid.sees(self.name(a), self.name(b)));
        let mut places = |cells: Vec<Cell>| cells.into_iter().map(|it| self.place(it)).collect();
        let groups = groups.into_iter().map(|it| (it.weight, places(it.cells))).collect();
        self.sums.push((groups, total));
    }

    /// Whether there is a filling if each cell has only the digits that `keep` gives it.
    pub(crate) fn has_filling(
        &mut self,
        keep: impl Fn(Coordinates, DigitSet) -> DigitSet,
    ) -> Result<bool, Fault> {
        let digits = self.cells.iter().zip(&self.digits).map(|(&cell, &digits)| keep(cell, digits));
        self.search(&Vec::from_iter(digits), &mut vec![0; self.cells.len()], &|_| true)
    }

    /// Whether some filling is `wanted`, given its values.
    pub(super) fn has_filling_where(
        &mut self,
        wanted: &dyn Fn(&[i32]) -> bool,
    ) -> Result<bool, Fault> {
        self.search(&self.digits.clone(), &mut vec![0; self.cells.len()], wanted)
    }

    /// Confirms that no filling goes with a digit outside `fits` in `cell`, which need not be one of
    /// its own. If it is, it is kept to those.
    pub(crate) fn narrow(&mut self, cell: Coordinates, fits: DigitSet) -> Result<(), Fault> {
        let grid = self.grid;
        let Some(place) = self.cells.iter().position(|&own| own == cell) else {
            for digit in grid.candidates(cell)? - fits {
                let left = |at, left| if grid.sees(cell, at) { left - digit.into() } else { left };
                require!(!self.has_filling(left)?, "{digit} in {cell} leaves a filling");
            }
            return Ok(());
        };
        for digit in self.digits[place] - fits {
            let supposed = |at, digits| if at == cell { digit.into() } else { digits };
            require!(!self.has_filling(supposed)?, "{digit} fits in {cell} too");
        }
        self.digits[place] &= fits;
        Ok(())
    }

    /// `values` has 0 for each cell that is still to be filled.
    fn search(
        &mut self,
        digits: &[DigitSet],
        values: &mut [i32],
        wanted: &dyn Fn(&[i32]) -> bool,
    ) -> Result<bool, Fault> {
        if !self.may_be_filled(digits, values) {
            return Ok(false);
        }
        let open = (0..values.len()).filter(|&place| values[place] == 0);
        let Some(place) = open.min_by_key(|&place| digits[place].len()) else {
            return Ok(wanted(values));
        };
        let mut next = digits.to_vec();
        for digit in digits[place] {
            require!(self.work_left > 0, "it has too many fillings to check");
            self.work_left -= 1;
            self.grid.spend()?;
            next.copy_from_slice(digits);
            (next[place], values[place]) = (digit.into(), value(digit));
            self.narrow_around(place, digit, &mut next, values);
            if self.search(&next, values, wanted)? {
                return Ok(true);
            }
        }
        values[place] = 0;
        Ok(false)
    }

    /// Takes from the other cells what a new digit rules out.
    fn narrow_around(&self, place: usize, digit: Digit, digits: &mut [DigitSet], values: &[i32]) {
        self.peers[place].iter().for_each(|&peer| digits[peer].remove(digit));
        for run in self.runs.iter().filter(|run| run.contains(&place)) {
            let reach = run.len() as i32 - 1;
            let near = digits_between(value(digit) - reach, value(digit) + reach);
            run.iter().for_each(|&other| digits[other] &= near);
        }
        for (places, test) in self.tests.iter().filter(|(places, _)| places.contains(&place)) {
            let mut open = places.iter().copied().filter(|&it| values[it] == 0);
            let last = open.next().unwrap_or(place);
            if open.all(|it| it == last) {
                let passes = |&digit: &Digit| {
                    let of = |&it: &usize| if it == last { value(digit) } else { values[it] };
                    test.allows(&Vec::from_iter(places.iter().map(of)))
                };
                digits[last] = digits[last].iter().filter(passes).collect();
            }
        }
    }

    fn may_be_filled(&self, digits: &[DigitSet], values: &[i32]) -> bool {
        let has_place = |(places, digit): &(Vec<usize>, Digit)| {
            places.iter().any(|&place| digits[place].contains(*digit))
        };
        let is_in_reach = |(groups, total): &GroupedSum| {
            let (mut rest, mut least, mut most, mut unfinished) = (*total, 0, 0, Vec::new());
            for (weight, places) in groups {
                rest -= weight * places.iter().map(|&place| values[place]).sum::<i32>();
                let open = places.iter().filter(|&&it| values[it] == 0).map(|&it| digits[it]);
                let Some(range) = tight_sum_range(open.clone()) else { return false };
                let range = weighted(*weight, range);
                (least, most) = (least + range.0, most + range.1);
                unfinished.extend(open.clone().next().map(|_| (*weight, open)));
            }
            (least..=most).contains(&rest)
                && match &unfinished[..] {
                    [(weight, open)] => {
                        let all = open.clone().fold(DigitSet::EMPTY, |all, digits| all | digits);
                        !combinations(all, open.clone().count(), rest / weight).is_empty()
                    }
                    _ => true,
                }
        };
        digits.iter().all(|digits| !digits.is_empty())
            && self.needed.iter().all(has_place)
            && self.sums.iter().all(is_in_reach)
    }
}
