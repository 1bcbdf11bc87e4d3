//! Whether a puzzle is valid, and if not, why not.

use clewdoku_core::rules::Model;
use clewdoku_core::{
    Breach, Candidates, Cell, CellSet, Clash, Constraint, Digit, DigitSet, GaveUp, Geometry, Grid,
    House, Puzzle,
};

use crate::{Engine, Monitor, Outcome, Solver, general};

/// Whether a puzzle has exactly one solution, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This is its only solution.
    Valid(Grid),
    /// These are two of its solutions.
    Multiple(Grid, Grid),
    /// It has none.
    NoSolution(Flaw),
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Outcome {
        match verdict {
            Verdict::Valid(solution) => Outcome::Unique(solution),
            Verdict::Multiple(solution, _) => Outcome::Multiple(solution),
            Verdict::NoSolution(_) => Outcome::NoSolution,
        }
    }
}

/// The plainest reason why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// These givens break a rule as they stand.
    Clashes(Vec<Clash>),
    /// These givens break another kind of rule as they stand.
    Breach(Breach),
    /// No digits can satisfy this rule, whatever the givens are.
    Impossible(Constraint),
    /// The givens leave no way to satisfy this rule.
    Unsatisfied(Constraint),
    /// The givens leave this cell no candidate.
    NoCandidate(Cell),
    /// The givens leave this digit no place in this house.
    NoPlace(Digit, House),
    /// Nothing shows at a glance, but every way to fill the grid fails.
    DeadEnd,
}

impl Solver {
    /// Says whether a puzzle has exactly one solution, and shows why.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, GaveUp> {
        // `auto` meets a visible flaw at once, and often solves in less time than it takes to look.
        if self.engine != Engine::Auto
            && let Some(flaw) = visible_flaw(puzzle)
        {
            return Ok(Verdict::NoSolution(flaw));
        }
        let mut solutions = self.solutions(puzzle);
        let first = match solutions.next().transpose() {
            Ok(Some(first)) => first,
            failed => {
                let flaw = visible_flaw(puzzle).map_or_else(|| failed.map(|_| Flaw::DeadEnd), Ok);
                return flaw.map(Verdict::NoSolution);
            }
        };
        Ok(match solutions.next().transpose()? {
            Some(second) => Verdict::Multiple(first, second),
            None => Verdict::Valid(first),
        })
    }

    /// The cells of `entries` whose digit is in no solution.
    pub fn wrong_entries(&self, puzzle: &Puzzle, entries: &Grid) -> Result<CellSet, GaveUp> {
        let shape = puzzle.geometry().shape();
        let entries = shape.cells().filter_map(|cell| Some((cell, entries.get(cell)?)));
        self.unsolvable(entries.map(|(cell, digit)| {
            let mut candidates = candidates_of(puzzle);
            candidates[cell] &= digit.into();
            (cell, restated(puzzle, puzzle.givens().clone(), candidates))
        }))
    }

    /// The givens that the rest imply: taking any one of them away adds no solution. A valid puzzle
    /// with none is minimal. A candidate grid keeps its [eliminations](Puzzle::with_givens).
    pub fn redundant_clues(&self, puzzle: &Puzzle) -> Result<CellSet, GaveUp> {
        let puzzle = &puzzle.simplified();
        self.unsolvable(puzzle.givens().filled().map(|(cell, digit)| {
            let mut givens = puzzle.givens().clone();
            givens.set(cell, None);
            let mut candidates = candidates_of(&puzzle.with_givens(givens.clone()));
            candidates[cell].remove(digit);
            (cell, restated(puzzle, givens, candidates))
        }))
    }

    /// The cells whose trial puzzle has no solution. All trials share one budget.
    fn unsolvable(&self, trials: impl Iterator<Item = (Cell, Puzzle)>) -> Result<CellSet, GaveUp> {
        let (mut monitor, mut cells) = (Monitor::new(&self.budget), CellSet::EMPTY);
        for (cell, trial) in trials {
            if !crate::start_search(self.engine, &trial, self.vector, &monitor)
                .advance(&mut monitor)?
            {
                cells.insert(cell);
            }
        }
        Ok(cells)
    }
}

fn candidates_of(puzzle: &Puzzle) -> Candidates {
    puzzle.candidates().cloned().unwrap_or_else(|| Candidates::all(puzzle.geometry().shape()))
}

fn restated(puzzle: &Puzzle, givens: Grid, candidates: Candidates) -> Puzzle {
    Puzzle::new(puzzle.geometry().clone(), givens)
        .and_then(|trial| trial.with_candidates(candidates))
        .expect("the parts have the puzzle's own size")
}

fn visible_flaw(puzzle: &Puzzle) -> Option<Flaw> {
    let clashes: Vec<Clash> = puzzle.clashes().collect();
    if !clashes.is_empty() {
        return Some(Flaw::Clashes(clashes));
    }
    let (geometry, shape) = (puzzle.geometry(), puzzle.geometry().shape());
    if let Some(rule) = failing_rule(geometry, |_| shape.digits()) {
        return Some(Flaw::Impossible(rule));
    }
    if let Some(breach) = puzzle.breaches().next() {
        return Some(Flaw::Breach(breach));
    }
    let by_givens = Candidates::allowed_by(geometry, puzzle.givens());
    let left = |cell: Cell| by_givens[cell] & puzzle.allowed(cell);
    if let Some(cell) = shape.cells().find(|&cell| left(cell).is_empty()) {
        return Some(Flaw::NoCandidate(cell));
    }
    let no_place = geometry.houses().iter().find_map(|house| {
        let homeless = house.cells().iter().fold(shape.digits(), |set, &cell| set - left(cell));
        Some(Flaw::NoPlace(homeless.first()?, house.clone()))
    });
    no_place.or_else(|| failing_rule(geometry, left).map(Flaw::Unsatisfied))
}

/// The first rule that propagation shows to fail by itself, if the cells hold only these digits.
fn failing_rule(geometry: &Geometry, allowed: impl Fn(Cell) -> DigitSet) -> Option<Constraint> {
    if geometry.rules().constraints.is_empty()
        || general::refutes(geometry, std::iter::empty(), &allowed)
    {
        return None;
    }
    let mut by_rule = Model::primitives(geometry).chunk_by(|a, b| a.0 == b.0);
    let failing = by_rule
        .find(|parts| general::refutes(geometry, parts.iter().map(|part| &part.1), &allowed))?;
    Some(Model::of(geometry).rules()[failing[0].0].clone())
}
