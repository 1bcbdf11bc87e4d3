//! Making the worked example that a section opens with.
//!
//! It is an easy puzzle of its own, so that it gives away none of the book's. It has just enough
//! further digits of its solution that a few cells can be filled by the section's rules and the
//! digits in sight, with no candidates.

use std::collections::{BTreeMap, BTreeSet};

use clewdoku_core::rules::{Condition, Model};
use clewdoku_render::book::{Reason, WorkedExample, WorkedStep};

use super::generate::easy_clues;
use crate::job::{Generate, StatedRegions, StatedRules};
use crate::{
    Budget, Cell, Digit, DigitSet, Generator, Geometry, Goal, Grid, HouseKind, Level, Puzzle,
    RuleFamily, RuleKind, Rules, Shape, Solver, Symmetry, Wish,
};

/// Any number would do that publishers are unlikely to choose.
const SEED: u64 = 0x5eed_e8a3_91e5;
/// How many puzzles are searched for one that has enough steps.
const TRIES: usize = 3;
/// Orders in which to add digits: from each cell to the one so many further. Each reaches every cell.
const STRIDES: [usize; 4] = [11, 13, 17, 23];
/// Ample for an easy puzzle, and soon spent on rules that have none.
const WORK: u64 = 5_000_000;

/// An example for puzzles that have such rules.
pub(super) fn worked_example(rules: &Rules) -> Option<WorkedExample> {
    let generator = Generator::new(&wish(rules)?, SEED).ok()?;
    let generator = generator.with_budget(Budget::default().with_work(WORK));
    let examples = generator.puzzles().take(TRIES).flatten().filter_map(|one| work_on(&one));
    with_most_steps(examples, |example| example.steps.len())
}

/// The first that has the most steps. It looks no further than one that has enough.
fn with_most_steps<T>(mut all: impl Iterator<Item = T>, steps: impl Fn(&T) -> usize) -> Option<T> {
    let mut best = all.next()?;
    while steps(&best) < WorkedExample::MOST_STEPS
        && let Some(next) = all.next()
    {
        best = if steps(&next) > steps(&best) { next } else { best };
    }
    Some(best)
}

/// Easy puzzles of the same kind, and of at most nine rows. If the generator cannot draw some kind
/// of rule, they have that kind's example instead.
fn wish(rules: &Rules) -> Option<Wish> {
    let kinds = BTreeSet::from_iter(rules.constraints.iter().map(|rule| rule.kind()));
    let mut request = Generate { level: Some(Level::Easy), ..Generate::default() };
    if let Some(kind) = kinds.iter().find(|&&kind| RuleFamily::of(kind).is_none()) {
        request.rules.text = Some(kind.example().to_owned());
        return request.wish().ok();
    }
    let shape = if rules.shape.size() > 9 { Shape::CLASSIC } else { rules.shape };
    request.rules = StatedRules {
        size: Some(shape.size()),
        shape: rules.regions.is_none().then_some(shape),
        variants: rules.variants.iter().copied().collect(),
        regions: rules.regions.as_ref().map(|_| StatedRegions::Random),
        text: None,
    };
    request.with = kinds.into_iter().filter_map(RuleFamily::of).collect();
    request.clues = request.with.is_empty().then(|| easy_clues(shape));
    request.symmetry = Some(Symmetry::Rotate180);
    request.wish().ok()
}

/// Adds digits of the solution until there are enough steps, and then takes out those that the steps
/// do not need.
fn work_on(puzzle: &Puzzle) -> Option<WorkedExample> {
    let solution = Solver::default().solve(puzzle, Goal::Any).solution()?.clone();
    let teacher = Teacher { geometry: puzzle.geometry(), solution: &solution };
    let all = Vec::from_iter(solution.filled());
    let grids = STRIDES.into_iter().flat_map(|stride| {
        let digits = (0..all.len()).map(move |index| index * stride).map(|at| all[at % all.len()]);
        let added = digits.filter(|&(cell, _)| puzzle.givens().get(cell).is_none());
        added.scan(puzzle.givens().clone(), |grid, (cell, digit)| {
            let before = grid.clone();
            grid.set(cell, Some(digit));
            Some(before)
        })
    });
    let worked = grids.map(|grid| (teacher.steps(grid.clone()), grid));
    let (mut steps, mut grid) = with_most_steps(worked, |(steps, _)| steps.len())?;
    for cell in grid.differences(puzzle.givens()).iter() {
        let mut fewer = grid.clone();
        fewer.set(cell, None);
        if let Some(again) = teacher.repeat(&steps, fewer.clone()) {
            (steps, grid) = (again, fewer);
        }
    }
    let puzzle = puzzle.with_givens(grid);
    (!steps.is_empty()).then_some(WorkedExample { puzzle, solution, steps })
}

/// Finds steps that a reader can check by eye.
struct Teacher<'a> {
    geometry: &'a Geometry,
    solution: &'a Grid,
}

impl Teacher<'_> {
    /// Each step is the one with the fewest options, of a kind of rule that has had none if possible.
    fn steps(&self, mut grid: Grid) -> Vec<WorkedStep> {
        let mut steps = Vec::<WorkedStep>::new();
        while steps.len() < WorkedExample::MOST_STEPS {
            let blanks = self.geometry.shape().cells().filter(|&cell| grid.get(cell).is_none());
            let found = blanks.filter_map(|cell| self.step(&grid, cell));
            let is_repeat = |step: &WorkedStep| {
                steps.iter().any(|done| done.reason.kind() == step.reason.kind())
            };
            let Some(step) = found.min_by_key(|step| (is_repeat(step), step.options.len())) else {
                break;
            };
            grid.set(step.cell, self.solution.get(step.cell));
            steps.push(step);
        }
        steps
    }

    /// The same steps on another grid, if they are as plain there.
    fn repeat(&self, steps: &[WorkedStep], mut grid: Grid) -> Option<Vec<WorkedStep>> {
        let again = steps.iter().map(|step| {
            let again = self.step(&grid, step.cell);
            grid.set(step.cell, self.solution.get(step.cell));
            again.filter(|again| again.reason.kind() == step.reason.kind())
        });
        again.collect()
    }

    fn step(&self, grid: &Grid, cell: Cell) -> Option<WorkedStep> {
        let (options, rules) = (self.options(grid, cell), self.geometry.rules());
        let wrong = options - DigitSet::from_iter(self.solution.get(cell));
        let reason = match wrong.len() {
            0 => rules.is_standard().then_some(Reason::Houses),
            1..=3 => self.by_rule(grid, cell, wrong).or_else(|| self.by_peer(grid, cell, wrong)),
            _ => None,
        };
        Some(WorkedStep { cell, options, reason: reason? })
    }

    /// What the row, the column and the box leave. In a plain jigsaw, the regions are the rule.
    fn options(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let peers =
            self.geometry.peers(cell).iter().filter(|&&peer| self.is_plain_peer(cell, peer));
        self.geometry.shape().digits() - peers.filter_map(|&peer| grid.get(peer)).collect()
    }

    fn is_plain_peer(&self, a: Cell, b: Cell) -> bool {
        let rules = self.geometry.rules();
        let houses = self.geometry.houses_of(a).iter().map(|&index| &self.geometry.houses()[index]);
        houses.filter(|house| house.cells().contains(&b)).any(|house| match house.name().kind {
            HouseKind::Row | HouseKind::Column | HouseKind::Box => true,
            HouseKind::Region => !rules.variants.is_empty() || !rules.constraints.is_empty(),
            _ => false,
        })
    }

    /// A further peer that holds the one wrong option. In a cage, the total is the better lesson.
    fn by_peer(&self, grid: &Grid, cell: Cell, wrong: DigitSet) -> Option<Reason> {
        let model = Model::of(self.geometry);
        let is_reason = |&peer: &Cell| {
            DigitSet::from_iter(grid.get(peer)) == wrong
                && model
                    .rule_parting(cell, peer)
                    .is_none_or(|rule| ![RuleKind::Cage, RuleKind::Renban].contains(&rule.kind()))
        };
        self.geometry.peers(cell).iter().copied().find(is_reason).map(Reason::Peer)
    }

    /// One rule that forbids all the wrong options.
    fn by_rule(&self, grid: &Grid, cell: Cell, wrong: DigitSet) -> Option<Reason> {
        let model = Model::of(self.geometry);
        let mut by_rule = BTreeMap::<usize, (DigitSet, Vec<Vec<Cell>>)>::new();
        for test in model.tests().filter(|test| test.cells().contains(&cell)) {
            let forbidden: DigitSet =
                wrong.iter().filter(|&digit| self.forbids(test, grid, cell, digit)).collect();
            let (all, lists) = by_rule.entry(test.rule()).or_default();
            if !(forbidden - *all).is_empty() {
                *all |= forbidden;
                lists.push(test.cells().to_vec());
            }
        }
        let (rule, (_, lists)) = by_rule.into_iter().find(|(_, (all, _))| *all == wrong)?;
        Some(Reason::Rule(model.rules()[rule].kind(), lists))
    }

    /// Whether a digit fails a test whose other cells are filled. A test of a whole line may have
    /// one more blank, which takes what is left: with none, there would be no choice to make.
    fn forbids(&self, test: &Condition, grid: &Grid, cell: Cell, digit: Digit) -> bool {
        let (mut grid, shape) = (grid.clone(), self.geometry.shape());
        grid.set(cell, Some(digit));
        let cells = || test.cells().iter().copied();
        let blanks = Vec::from_iter(cells().filter(|&cell| grid.get(cell).is_none()));
        let is_line =
            cells().count() == shape.size() && cells().all(|other| self.is_plain_peer(cell, other));
        if let ([last], true) = (&blanks[..], is_line) {
            let left = shape.digits() - cells().filter_map(|cell| grid.get(cell)).collect();
            grid.set(*last, left.iter().next());
        }
        test.is_broken_by(&grid)
    }
}
