//! What is done with each row, and how its answer is laid out.

use clewdoku::internal::{Batch, settled_count};
use clewdoku::{
    Alphabet, Budget, Count, Difficulty, Explainer, Fingerprint, Goal, Grid, Level, Outcome, Rater,
    Record, Shape, Solver, Technique, Techniques,
};
use pyo3::prelude::*;

use super::answers::{Answers, Setback, Status};
use super::rows::Row;
use crate::explain::encode;
use crate::failure::invalid;
use crate::names::allowed;
use crate::rate::se_numbers;
use crate::record::{write_grid, write_puzzle};
use crate::solve::goal;

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Task(Kind);

/// Each says what a row gets.
#[derive(Clone, Copy)]
enum Kind {
    /// A grid: the solution.
    Solve(Goal),
    /// A number: that of the solutions, up to a limit.
    Count(u64),
    /// A line with the JSON of each step, and tabs between.
    Explain { is_brief: bool, techniques: Techniques },
    /// A grid: the puzzle.
    Copy,
    /// A grid: the canonical form.
    Canonical,
    /// Sixteen bytes.
    Fingerprint,
    /// The same of its clues alone, by which the generator excludes a puzzle.
    Exclusion,
    /// A number: the level.
    Level,
    /// Four numbers: the level, the score, the effort and the hardest technique.
    Rate,
    /// Three numbers: ER, EP and ED.
    RateSe,
}

#[pymethods]
impl Task {
    /// One of the tasks that have no options.
    #[new]
    fn new(name: &str) -> PyResult<Task> {
        Ok(Task(match name {
            "copy" => Kind::Copy,
            "canonical" => Kind::Canonical,
            "fingerprint" => Kind::Fingerprint,
            "exclusion" => Kind::Exclusion,
            "level" => Kind::Level,
            "rate" => Kind::Rate,
            "rate-se" => Kind::RateSe,
            _ => return Err(invalid(format!("unknown task {name:?}"))),
        }))
    }

    #[staticmethod]
    fn solve(unique: bool) -> Task {
        Task(Kind::Solve(goal(unique)))
    }

    #[staticmethod]
    fn count(limit: u64) -> Task {
        Task(Kind::Count(limit))
    }

    #[staticmethod]
    fn explain(brief: bool, techniques: Option<Vec<String>>) -> PyResult<Task> {
        Ok(Task(Kind::Explain { is_brief: brief, techniques: allowed(techniques)? }))
    }
}

/// A task under way.
pub(super) struct Job {
    kind: Kind,
    /// The rows of a grid, if grids are written as digits and not as lines.
    size: Option<usize>,
    solver: Solver,
    explainer: Explainer,
    rater: Rater,
}

impl Job {
    pub(super) fn new(&Task(kind): &Task, size: Option<usize>, budget: Budget) -> Job {
        let solver = Solver::default().with_budget(budget.clone());
        let explainer = Explainer::default().with_budget(budget.clone());
        Job { kind, size, solver, explainer, rater: Rater::default().with_budget(budget) }
    }

    /// A queue for plain puzzles, if their outcomes are of use.
    pub(super) fn batch(&self) -> Option<Batch> {
        let fits = self.size.is_none_or(|size| size == Shape::CLASSIC.size());
        match self.kind {
            Kind::Solve(goal) if fits => Some(Batch::new(&self.solver, goal)),
            Kind::Count(_) => Some(Batch::new(&self.solver, Goal::Unique)),
            _ => None,
        }
    }

    /// Adds a row's answer. With the `outcome` of a plain puzzle, there may be no need to `read` it.
    #[inline]
    pub(super) fn answer(
        &self,
        read: impl Fn() -> Row,
        outcome: Option<Outcome>,
        out: &mut Answers,
    ) {
        let settled = outcome.as_ref().and_then(|outcome| self.settle(outcome, out));
        let Setback(status, message) = match settled.unwrap_or_else(|| self.work(&read()?, out)) {
            Ok(status) => Setback(status, None),
            Err(setback) => {
                self.leave_blank(out);
                setback
            }
        };
        if self.width().is_none() {
            out.bytes.push(b'\n');
        }
        out.end_row(status, message);
    }

    #[inline]
    fn settle(&self, outcome: &Outcome, out: &mut Answers) -> Option<Result<Status, Setback>> {
        if let Kind::Count(limit) = self.kind {
            return Some(
                settled_count(outcome, limit)?.map(|n| tally(n, out)).map_err(Setback::from),
            );
        }
        Some(Status::of(outcome).map(|(status, solution)| {
            match self.size {
                Some(_) => out.bytes.extend_from_slice(solution.values()),
                None => Alphabet::Digits.write(solution, &mut out.bytes),
            }
            status
        }))
    }

    /// Writes nothing unless it succeeds.
    fn work(&self, record: &Record, out: &mut Answers) -> Result<Status, Setback> {
        let puzzle = record.puzzle();
        match self.kind {
            Kind::Solve(goal) => {
                let outcome = self.solver.solve(puzzle, goal);
                let (status, solution) = Status::of(&outcome)?;
                self.write(solution, out, |line| write_grid(record, solution, line))?;
                return Ok(status);
            }
            Kind::Count(limit) => return Ok(tally(self.solver.count(puzzle, limit)?, out)),
            Kind::Explain { is_brief, techniques } => {
                let explain =
                    if is_brief { Explainer::explain_briefly } else { Explainer::explain };
                let explainer = self.explainer.clone().with_techniques(techniques);
                let path = explain(&explainer, &clewdoku::position(record))?;
                out.bytes.extend(encode(&path.steps, record).join("\t").as_bytes());
            }
            Kind::Copy => self.write(puzzle.givens(), out, |line| write_puzzle(record, line))?,
            Kind::Canonical => {
                let form =
                    &record.clone().without_annotation().with_puzzle(clewdoku::canonical(puzzle));
                self.write(form.puzzle().givens(), out, |line| write_puzzle(form, line))?;
            }
            Kind::Fingerprint => out.bytes.extend(Fingerprint::of(puzzle).to_bytes()),
            Kind::Exclusion => {
                out.bytes
                    .extend(Fingerprint::of(&puzzle.simplified().without_candidates()).to_bytes());
            }
            Kind::Level => out.numbers.push(place(Level::ALL, Some(self.rater.level(puzzle)?))),
            Kind::Rate => {
                let rated @ Difficulty { level, score, effort, .. } = &self.rater.rate(puzzle)?;
                let (level, hardest) =
                    (place(Level::ALL, Some(*level)), place(Technique::ALL, rated.hardest()));
                out.numbers.extend([level, *score as f64, *effort, hardest]);
            }
            Kind::RateSe => out.numbers.extend(se_numbers(&self.rater, puzzle)?),
        }
        Ok(Status::Fine)
    }

    fn write(
        &self,
        grid: &Grid,
        out: &mut Answers,
        as_line: impl Fn(&mut Vec<u8>),
    ) -> Result<(), String> {
        match (self.size, grid.size()) {
            (None, _) => as_line(&mut out.bytes),
            (Some(size), own) if own == size => out.bytes.extend_from_slice(grid.values()),
            (Some(size), own) => {
                return Err(format!("the grid is {own}x{own}, need {size}x{size}"));
            }
        }
        Ok(())
    }

    /// The bytes in a row's answer, unless it is a line.
    #[inline]
    fn width(&self) -> Option<usize> {
        match self.kind {
            Kind::Solve(_) | Kind::Copy | Kind::Canonical => self.size.map(|size| size * size),
            Kind::Explain { .. } => None,
            Kind::Fingerprint | Kind::Exclusion => Some(size_of::<Fingerprint>()),
            Kind::Count(_) | Kind::Level | Kind::Rate | Kind::RateSe => Some(0),
        }
    }

    fn leave_blank(&self, out: &mut Answers) {
        let numbers = match self.kind {
            Kind::Solve(_) | Kind::Copy | Kind::Canonical | Kind::Fingerprint => 0,
            Kind::Explain { .. } | Kind::Exclusion => 0,
            Kind::Count(_) | Kind::Level => 1,
            Kind::RateSe => 3,
            Kind::Rate => 4,
        };
        out.numbers.resize(out.numbers.len() + numbers, f64::NAN);
        out.bytes.resize(out.bytes.len() + self.width().unwrap_or(0), 0);
    }
}

fn tally(count: Count, out: &mut Answers) -> Status {
    let (Count::Exactly(count) | Count::AtLeast(count)) = count;
    out.numbers.push(count as f64);
    match count {
        0 => Status::NoSolution,
        1 => Status::Fine,
        _ => Status::Multiple,
    }
}

fn place<T: PartialEq>(all: &[T], value: Option<T>) -> f64 {
    all.iter().position(|each| Some(each) == value.as_ref()).map_or(f64::NAN, |place| place as f64)
}
