//! The job that is done with each row, and how its reply is laid out in columns.

use clewdoku::internal::{Batch, settled_count};
use clewdoku::job::{
    CountSolutions, Counted, Explain, Filter, Job, Judge, Rate, Reasoning, Reply, Scale, Solve,
    Sort, Status,
};
use clewdoku::{Alphabet, Budget, Fingerprint, Grid, Level, Outcome, Record, Shape, Technique};
use pyo3::prelude::*;
use serde::Deserialize;

use super::answers::{Answers, Code, RowFailure};
use super::rows::Row;
use crate::explain::ending;
use crate::record::{write_grid, write_puzzle};
use crate::request::{request, with_status};

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Task(Kind);

/// Each says what a row gets.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// A grid: the solution.
    Solve(Solve),
    /// A number: that of the solutions, up to a limit.
    Count(CountSolutions),
    /// A line with the JSON of the path's ending and of each step, and tabs between.
    Explain(Explain),
    /// A line with the JSON of the judgement. The claims are by row, unless the records have their own.
    Judge {
        #[serde(default)]
        claims: Vec<serde_json::Value>,
        #[serde(default)]
        techniques: Reasoning,
    },
    /// Numbers: the level; that, the score, the effort and the hardest technique; the grade; or ER, EP and ED.
    Rate(Rate),
    /// A byte: whether it is kept.
    Filter(Filter),
    /// Sixteen bytes: its rank, with the highest byte first.
    Sort(Sort),
    /// A grid: the puzzle.
    Copy {},
    /// A grid: the canonical form.
    Canonical {},
    /// Sixteen bytes.
    Fingerprint {},
    /// The fingerprint of its clues alone, by which the generator excludes a puzzle.
    Exclusion {},
}

#[pymethods]
impl Task {
    /// From a JSON object whose one key names the job, and has its request.
    #[new]
    fn new(job: &str) -> PyResult<Task> {
        request(job).map(Task)
    }
}

/// A task under way.
pub(super) struct Run<'a> {
    kind: &'a Kind,
    /// The rows of a grid, if grids are written as digits and not as lines.
    size: Option<usize>,
    budget: Budget,
}

impl Run<'_> {
    pub(super) fn new(Task(kind): &Task, size: Option<usize>, budget: Budget) -> Run<'_> {
        Run { kind, size, budget }
    }

    /// A queue for plain puzzles, if their outcomes are of use.
    pub(super) fn batch(&self) -> Option<Batch> {
        let fits = self.size.is_none_or(|size| size == Shape::CLASSIC.size());
        match self.kind {
            Kind::Solve(job) if fits => job.batch(&self.budget),
            Kind::Count(job) => job.batch(&self.budget),
            _ => None,
        }
    }

    /// Adds a row's answer. With the `outcome` of a plain puzzle, there may be no need to `read` it.
    #[inline]
    pub(super) fn answer(
        &self,
        index: usize,
        read: impl Fn() -> Row,
        outcome: Option<Outcome>,
        out: &mut Answers,
    ) {
        let settled = outcome.as_ref().and_then(|outcome| self.settle(outcome, out));
        let RowFailure(code, message) =
            match settled.unwrap_or_else(|| self.work(index, &read()?, out)) {
                Ok(status) => RowFailure(status.into(), None),
                Err(failure) => {
                    self.leave_blank(out);
                    failure
                }
            };
        if self.width().is_none() {
            out.bytes.push(b'\n');
        }
        out.end_row(code, message);
    }

    #[inline]
    fn settle(&self, outcome: &Outcome, out: &mut Answers) -> Option<Result<Status, RowFailure>> {
        if let Kind::Count(job) = self.kind {
            return Some(add_count(settled_count(outcome, job.limit)?.into(), out));
        }
        match (outcome.solution(), outcome, self.size) {
            (Some(solution), _, Some(_)) => out.bytes.extend_from_slice(solution.values()),
            (Some(solution), _, None) => Alphabet::Digits.write(solution, &mut out.bytes),
            (None, Outcome::GaveUp(why), _) => return Some(Err((*why).into())),
            (None, ..) => return Some(Err(RowFailure(Code::NoSolution, None))),
        }
        Some(Ok(outcome.into()))
    }

    /// Writes nothing unless it succeeds.
    fn work(&self, index: usize, record: &Record, out: &mut Answers) -> Result<Status, RowFailure> {
        let (puzzle, budget) = (record.puzzle(), &self.budget);
        match self.kind {
            Kind::Solve(job) => {
                let reply = job.run(record, budget);
                reply.gave_up.map_or(Ok(()), Err)?;
                let grid = &reply.solution.as_ref().ok_or(RowFailure(Code::NoSolution, None))?.grid;
                self.write(grid, out, |line| write_grid(record, grid, line))?;
                return Ok(reply.status());
            }
            Kind::Count(job) => return add_count(job.run(record, budget), out),
            Kind::Explain(job) => {
                let reply = job.run(record, budget).into_result()?;
                let parts = [vec![ending(&reply)], reply.path.each_as_json()].concat();
                out.bytes.extend(parts.join("\t").as_bytes());
                return Ok(reply.status());
            }
            Kind::Judge { claims, techniques } => {
                let job = Judge { claims: claims.get(index).cloned(), reasoning: *techniques };
                out.bytes.extend(with_status(&job.run(record, budget).into_result()?).as_bytes());
            }
            Kind::Rate(job) => {
                let rated = job.run(record, budget).into_result()?;
                out.numbers.extend(rated.level.map(|level| place(Level::ALL, Some(level))));
                let grade = rated.grade.filter(|_| job.scale == Scale::Grade);
                out.numbers.extend(grade.map(|grade| f64::from(grade.number())));
                out.numbers.extend(rated.se.iter().flat_map(|se| se.numbers()));
                if let Some(it) = rated.score {
                    let effort = it.effort.unwrap_or(f64::NAN);
                    out.numbers.extend([
                        it.score as f64,
                        effort,
                        place(Technique::ALL, it.hardest),
                    ]);
                }
            }
            Kind::Filter(job) => {
                let found = job.run(record, budget).details;
                found.obstacle.map_or(Ok(()), Err)?;
                out.bytes.push(found.rank.is_some().into());
            }
            Kind::Sort(job) => {
                let found = job.run(record, budget).details;
                found.obstacle.map_or(Ok(()), Err)?;
                out.bytes.extend(found.rank.unwrap_or(Sort::UNRATED).to_be_bytes());
            }
            Kind::Copy {} => self.write(puzzle.givens(), out, |line| write_puzzle(record, line))?,
            Kind::Canonical {} => {
                let form =
                    &record.clone().without_annotation().with_puzzle(clewdoku::canonical(puzzle));
                self.write(form.puzzle().givens(), out, |line| write_puzzle(form, line))?;
            }
            Kind::Fingerprint {} => out.bytes.extend(Fingerprint::of(puzzle).to_bytes()),
            Kind::Exclusion {} => {
                out.bytes
                    .extend(Fingerprint::of(&puzzle.simplified().without_candidates()).to_bytes());
            }
        }
        Ok(Status::Valid)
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
            Kind::Solve(_) | Kind::Copy {} | Kind::Canonical {} => {
                self.size.map(|size| size * size)
            }
            Kind::Explain(_) | Kind::Judge { .. } => None,
            Kind::Fingerprint {} | Kind::Exclusion {} | Kind::Sort(_) => Some(16),
            Kind::Filter(_) => Some(1),
            Kind::Count(_) | Kind::Rate(_) => Some(0),
        }
    }

    fn leave_blank(&self, out: &mut Answers) {
        let numbers = match self.kind {
            Kind::Count(_) | Kind::Rate(Rate { scale: Scale::Level | Scale::Grade, .. }) => 1,
            Kind::Rate(Rate { scale: Scale::Se, .. }) => 3,
            Kind::Rate(Rate { scale: Scale::Clew, .. }) => 4,
            _ => 0,
        };
        out.numbers.resize(out.numbers.len() + numbers, f64::NAN);
        out.bytes.resize(out.bytes.len() + self.width().unwrap_or(0), 0);
    }
}

fn add_count(reply: Counted, out: &mut Answers) -> Result<Status, RowFailure> {
    out.numbers.push(reply.into_result()?.count as f64);
    Ok(reply.status())
}

fn place<T: PartialEq>(all: &[T], value: Option<T>) -> f64 {
    all.iter().position(|each| Some(each) == value.as_ref()).map_or(f64::NAN, |place| place as f64)
}
