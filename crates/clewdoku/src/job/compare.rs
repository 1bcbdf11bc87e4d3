//! Running the engines on the same puzzle.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Job, Remark, Reply, Search, Status, Task, WorkDone, wire};
use crate::internal::contradict;
use crate::{Budget, Engine, Goal, Outcome, Puzzle, Record, VectorPath};

/// WebAssembly cannot read the time.
const HAS_CLOCK: bool = !cfg!(target_family = "wasm");

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Compare {
    /// None stands for all.
    #[serde(deserialize_with = "wire::parsed_list")]
    pub engines: Vec<Engine>,
    /// Take any solution, without proving it the only one.
    pub any: bool,
    #[serde(skip)]
    pub vector: Option<VectorPath>,
}

#[derive(Serialize)]
pub struct Compared {
    pub agree: bool,
    pub engines: Vec<EngineRun>,
    #[serde(skip)]
    disputes: Vec<Remark>,
}

/// One engine's run on one puzzle.
#[derive(Serialize)]
pub struct EngineRun {
    #[serde(serialize_with = "wire::shown")]
    pub engine: Engine,
    pub status: Status,
    /// 0 where there is no clock.
    pub seconds: f64,
    #[serde(flatten)]
    pub work: WorkDone,
    /// Its solution holds, and no other engine's credible answer contradicts it.
    #[serde(skip)]
    pub agrees: bool,
}

impl Job for Compare {
    type Reply = Compared;
    const FIELDS: &[&str] = &["agree", "engines"];

    fn reply(&self, Task { record, budget, .. }: Task) -> Compared {
        let (puzzle, budget) = (record.puzzle(), bounded(budget));
        let run = |&engine: &Engine| {
            let solver = Search { engine, vector: self.vector }.solver(&budget);
            let start = HAS_CLOCK.then(Instant::now);
            let mut solutions = solver.solutions(puzzle);
            let outcome = solutions.outcome(if self.any { Goal::Any } else { Goal::Unique });
            let seconds = start.map_or(0.0, |start| start.elapsed().as_secs_f64());
            // Here an engine that cannot take a rule is one more that gives no answer.
            let status = if let Outcome::GaveUp(_) = outcome {
                Status::GaveUp
            } else {
                Status::from(&outcome)
            };
            let work = solutions.work().into();
            (EngineRun { engine, status, seconds, work, agrees: false }, outcome)
        };
        let is_chosen = |engine: &&Engine| self.engines.is_empty() || self.engines.contains(engine);
        let (mut engines, outcomes): (Vec<_>, Vec<_>) =
            Engine::ALL.iter().filter(is_chosen).map(run).unzip();
        let mut disputes = Vec::new();
        for (run, outcome) in engines.iter_mut().zip(&outcomes) {
            run.agrees = agrees(puzzle, outcome, &outcomes);
            let dispute = || format!("the answer of {}, `{}`, is disputed", run.engine, run.status);
            disputes.extend((!run.agrees).then(dispute).map(Remark::Note));
        }
        Compared { agree: disputes.is_empty(), engines, disputes }
    }
}

/// On a large or sparse grid plain backtracking would run for years, so there is always a bound.
fn bounded(budget: &Budget) -> Budget {
    let mut budget = budget.clone();
    match (budget.work, budget.time) {
        (None, None) if HAS_CLOCK => budget.time = Some(Duration::from_secs(10)),
        (None, None) => budget.work = Some(10_000_000),
        _ => {}
    }
    budget
}

/// A grid that is no solution counts against its own engine alone.
fn agrees(puzzle: &Puzzle, own: &Outcome, all: &[Outcome]) -> bool {
    let holds = |outcome: &Outcome| outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid));
    holds(own) && !all.iter().any(|other| holds(other) && contradict(other, own))
}

impl Reply for Compared {
    fn status(&self) -> Status {
        let mut statuses = self.engines.iter().map(|run| run.status);
        statuses.find(|&status| status != Status::GaveUp).unwrap_or(Status::GaveUp)
    }

    fn is_wanted(&self) -> bool {
        self.agree && self.engines.iter().all(|run| run.status != Status::GaveUp)
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        out.extend(self.status().name().bytes());
    }

    fn remarks(&self) -> &[Remark] {
        &self.disputes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GaveUp;

    #[test]
    fn wrong_and_contradicting_answers_are_disputed() {
        let puzzle = crate::parse("1...............").unwrap();
        let grid = |text| crate::parse(text).unwrap().givens().clone();
        let many = |text| Outcome::Multiple(grid(text));
        let (first, second, wrong) = ("1234341221434321", "1243341221344321", "2134341212434321");
        let agree = |all: [Outcome; 2]| all.each_ref().map(|own| agrees(&puzzle, own, &all));
        assert_eq!(agree([many(first), many(second)]), [true, true]);
        assert_eq!(agree([many(first), Outcome::GaveUp(GaveUp::OutOfWork)]), [true, true]);
        assert_eq!(agree([many(first), Outcome::Unique(grid(first))]), [false, false]);
        assert_eq!(agree([many(first), Outcome::NoSolution]), [false, false]);
        assert_eq!(agree([many(first), Outcome::Unique(grid(wrong))]), [true, false]);
    }
}
