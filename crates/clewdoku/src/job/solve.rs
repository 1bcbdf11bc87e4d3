//! Solving and counting.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{GridText, Job, Remark, Reply, Status, Task, wire};
use crate::internal::{Batch, advice, rules_text, settled_count, write_rules};
use crate::{Budget, Count, Engine, GaveUp, Goal, Outcome, Record, Solver, VectorPath, Work};

/// How to search. In JSON it is the name of the engine.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Search {
    #[serde(deserialize_with = "wire::parsed")]
    pub engine: Engine,
    #[serde(skip)]
    pub vector: Option<VectorPath>,
}

impl Search {
    #[inline]
    pub fn solver(&self, budget: &Budget) -> Solver {
        let solver = Solver::default().with_engine(self.engine).with_budget(budget.clone());
        self.vector.into_iter().fold(solver, Solver::with_vector)
    }
}

/// Finds a solution, and says if it is not the only one.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Solve {
    /// Take any solution, without proving it the only one.
    pub any: bool,
    /// Report the search's work.
    pub stats: bool,
    #[serde(default, rename = "engine")]
    pub search: Search,
}

#[derive(Serialize)]
pub struct Solved {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<GridText>,
    /// Known only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
    #[serde(flatten)]
    pub work: Option<WorkDone>,
    #[serde(skip)]
    pub gave_up: Option<GaveUp>,
    #[serde(skip)]
    status: Status,
    #[serde(skip)]
    advice: Option<Remark>,
}

/// The counted work of a search. Each engine counts its own kind of step.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct WorkDone {
    pub nodes: u64,
    pub guesses: u64,
    pub propagations: u64,
}

impl From<Work> for WorkDone {
    fn from(Work { nodes, guesses, propagations, .. }: Work) -> WorkDone {
        WorkDone { nodes, guesses, propagations }
    }
}

impl Solve {
    #[inline]
    pub fn goal(&self) -> Goal {
        if self.any { Goal::Any } else { Goal::Unique }
    }

    /// The reply for an outcome, which took `work` if that was counted.
    #[inline(always)]
    pub fn report(&self, task: &Task, outcome: &Outcome, work: Option<Work>) -> Solved {
        let (record, status) = (task.record, Status::from(outcome));
        let doubt = || advice(record, outcome, &self.search.solver(task.budget));
        Solved {
            solution: outcome.solution().map(|grid| GridText::new(grid, record)),
            unique: match outcome {
                Outcome::Unique(_) => Some(true),
                Outcome::Multiple(_) => Some(false),
                Outcome::Solved(_) | Outcome::NoSolution | Outcome::GaveUp(_) => None,
            },
            work: work.filter(|_| self.stats).map(WorkDone::from),
            gave_up: if let Outcome::GaveUp(why) = outcome { Some(*why) } else { None },
            status,
            advice: if status == Status::Solved { None } else { doubt().map(Remark::Note) },
        }
    }

    /// Writes the answer to a bare line, for which the batch's next outcome is all that is needed.
    #[inline(always)]
    pub fn bare_line(batch: &mut Batch, out: &mut Vec<u8>) -> Status {
        let status = match batch.pop_solution(b'0', out) {
            Ok(false) => return Status::Solved,
            Ok(true) => Status::Multiple,
            Err(outcome) => Status::from(&outcome),
        };
        match status {
            Status::Multiple => write_multiple(out),
            _ => out.extend(status.name().as_bytes()),
        }
        status
    }
}

#[inline]
fn write_multiple(out: &mut Vec<u8>) {
    out.push(b' ');
    out.extend(Status::Multiple.name().as_bytes());
}

impl Job for Solve {
    type Reply = Solved;
    const FIELDS: &[&str] = &["solution", "unique", "nodes", "guesses", "propagations"];

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        (!self.stats).then(|| Batch::new(&self.search.solver(budget), self.goal()))
    }

    #[inline(always)]
    fn reply(&self, task: Task) -> Solved {
        if let Some(outcome) = &task.outcome {
            return self.report(&task, outcome, None);
        }
        let mut solutions = self.search.solver(task.budget).solutions(task.record.puzzle());
        self.report(&task, &solutions.outcome(self.goal()), Some(solutions.work()))
    }
}

impl Reply for Solved {
    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline(always)]
    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.solution {
            Some(solution) => record.alphabet().write(&solution.grid, out),
            None => out.extend(self.status.name().as_bytes()),
        }
        if self.status == Status::Multiple {
            write_multiple(out);
        }
        // `rules_text` is inlined, so this test spares plain records a call.
        if self.solution.is_some() && rules_text(record).is_some() {
            write_rules(record, out);
        }
        if let Some(WorkDone { nodes, guesses, propagations }) = self.work {
            let _ = write!(out, " nodes={nodes} guesses={guesses} propagations={propagations}");
        }
    }

    #[inline]
    fn remarks(&self) -> &[Remark] {
        self.advice.as_slice()
    }

    #[inline]
    fn gave_up(&self) -> Option<GaveUp> {
        self.gave_up
    }
}

/// Counts solutions up to a limit.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CountSolutions {
    pub limit: u64,
    #[serde(default, rename = "engine")]
    pub search: Search,
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SolutionCount {
    pub count: u64,
    /// If not, counting stopped at its limit.
    pub exact: bool,
}

impl From<Count> for SolutionCount {
    fn from(found: Count) -> SolutionCount {
        let (Count::Exactly(count) | Count::AtLeast(count)) = found;
        SolutionCount { count, exact: found == Count::Exactly(count) }
    }
}

impl std::fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.exact { Count::Exactly(self.count) } else { Count::AtLeast(self.count) }.fmt(f)
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Counted {
    Found(SolutionCount),
    GaveUp {
        #[serde(skip)]
        why: GaveUp,
    },
}

impl Counted {
    pub fn into_result(self) -> Result<SolutionCount, GaveUp> {
        match self {
            Counted::Found(count) => Ok(count),
            Counted::GaveUp { why } => Err(why),
        }
    }
}

impl From<Result<Count, GaveUp>> for Counted {
    fn from(result: Result<Count, GaveUp>) -> Counted {
        result.map_or_else(|why| Counted::GaveUp { why }, |count| Counted::Found(count.into()))
    }
}

impl Job for CountSolutions {
    type Reply = Counted;
    const FIELDS: &[&str] = &["count", "exact"];

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        let goal = if self.limit == 1 { Goal::Any } else { Goal::Unique };
        Some(Batch::new(&self.search.solver(budget), goal))
    }

    #[inline]
    fn reply(&self, Task { record, budget, outcome, .. }: Task) -> Counted {
        let known = outcome.and_then(|outcome| settled_count(&outcome, self.limit));
        known
            .unwrap_or_else(|| self.search.solver(budget).count(record.puzzle(), self.limit))
            .into()
    }
}

impl Reply for Counted {
    fn status(&self) -> Status {
        match self.into_result().map(|found| found.count) {
            Ok(0) => Status::NoSolution,
            Ok(1) => Status::Solved,
            Ok(_) => Status::Multiple,
            Err(why) => why.into(),
        }
    }

    fn gave_up(&self) -> Option<GaveUp> {
        self.into_result().err()
    }

    /// Any count is an answer.
    fn is_wanted(&self) -> bool {
        matches!(self, Counted::Found(_))
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = match self {
            Counted::Found(count) => write!(out, "{count}"),
            Counted::GaveUp { .. } => write!(out, "{}", self.status()),
        };
    }
}
