//! `clew compare`.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use clewdoku::internal::contradict;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Engine, Goal, Outcome, Puzzle, Record, Solver, Work};
use serde_json::Value;

use super::solve::{status_of, work_fields};
use crate::args::{EffortArgs, JobArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Look, Page, Piece, Reply, Status};

/// On a large or sparse grid plain backtracking would run for years.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(
    after_help = "Without --budget or --timeout, an engine gives a puzzle up after 10 seconds."
)]
pub(crate) struct Args {
    /// Compare only these engines; may be repeated [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Engine::ALL))]
    engine: Vec<Engine>,

    /// Take any solution, without proving it the only one
    #[arg(long)]
    any: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    effort: EffortArgs,
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<Exit> {
    if args.effort.bounds.budget.is_none() {
        args.effort.bounds.timeout.get_or_insert(DEFAULT_TIMEOUT);
    }
    // The table is the same on a terminal and in a pipe.
    args.job.output.pretty = false;
    args.job.output.plain |= args.job.output.output.is_none();
    let chosen = |engine: &Engine| args.engine.is_empty() || args.engine.contains(engine);
    let engines: Vec<Engine> = Engine::ALL.iter().copied().filter(chosen).collect();
    let compare = Compare {
        solver: args.effort.solver(),
        goal: if args.any { Goal::Any } else { Goal::Unique },
        has_template: args.job.output.uses_fields(),
        totals: Mutex::new(vec![Total::default(); engines.len()]),
        engines,
    };
    job::run(&compare, &args.job)
}

struct Compare {
    solver: Solver,
    goal: Goal,
    engines: Vec<Engine>,
    has_template: bool,
    /// By engine.
    totals: Mutex<Vec<Total>>,
}

/// One engine's run on one puzzle.
struct Run {
    engine: Engine,
    outcome: Outcome,
    time: Duration,
    work: Work,
    /// Its solution holds, and no other engine's credible answer contradicts it.
    agrees: bool,
}

#[derive(Clone, Default)]
struct Total {
    puzzles: u64,
    time: Duration,
    work: Work,
    gave_up: u64,
    agreed: u64,
}

impl Command for Compare {
    const FIELDS: &'static [&'static str] = &["agree", "engines"];

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let runs = self.race(record.puzzle());
        for run in runs.iter().filter(|run| !run.agrees) {
            let answer = status_of(&run.outcome).name();
            reply.note(record, &format!("the answer of {}, `{answer}`, is disputed", run.engine));
        }
        for (total, run) in
            self.totals.lock().unwrap_or_else(PoisonError::into_inner).iter_mut().zip(&runs)
        {
            total.add(run);
        }
        if reply.wants_lines() {
            reply.piece().worsen(runs.exit());
        } else {
            reply.send(record, &runs);
        }
        Ok(())
    }

    /// A template gives each puzzle a line, and the table none.
    fn placeholder(&self) -> &str {
        if self.has_template { "error\n" } else { "" }
    }

    fn close(&self, look: &Look, piece: &mut Piece) {
        let totals = self.totals.lock().unwrap_or_else(PoisonError::into_inner);
        if look.uses_fields() || totals.iter().all(|total| total.puzzles == 0) {
            return;
        }
        let heading = [
            "engine",
            "seconds",
            "µs/puzzle",
            "nodes",
            "guesses",
            "propagations",
            "gave-up",
            "agree",
        ];
        let mut rows = vec![heading.map(str::to_owned)];
        rows.extend(
            self.engines.iter().zip(totals.iter()).map(|(&engine, total)| total.row(engine)),
        );
        write_table(&rows, &mut piece.text);
    }
}

impl Compare {
    fn race(&self, puzzle: &Puzzle) -> Vec<Run> {
        let run = |&engine: &Engine| {
            let (solver, start) = (self.solver.clone().with_engine(engine), Instant::now());
            let mut solutions = solver.solutions(puzzle);
            let outcome = solutions.outcome(self.goal);
            Run { engine, outcome, time: start.elapsed(), work: solutions.work(), agrees: false }
        };
        let mut runs: Vec<Run> = self.engines.iter().map(run).collect();
        judge(puzzle, &mut runs);
        runs
    }
}

/// Sets [`Run::agrees`]. A grid that is no solution counts against its own engine alone.
fn judge(puzzle: &Puzzle, runs: &mut [Run]) {
    let holds = |outcome: &Outcome| outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid));
    let credible: Vec<Outcome> = runs.iter().map(|run| run.outcome.clone()).filter(holds).collect();
    for run in runs {
        let is_disputed = credible.iter().any(|other| contradict(other, &run.outcome));
        run.agrees = holds(&run.outcome) && !is_disputed;
    }
}

impl Total {
    fn add(&mut self, run: &Run) {
        let gave_up = matches!(run.outcome, Outcome::GaveUp(_));
        self.puzzles += 1;
        self.time += run.time;
        self.work += run.work;
        self.gave_up += u64::from(gave_up);
        self.agreed += u64::from(run.agrees && !gave_up);
    }

    fn row(&self, engine: Engine) -> [String; 8] {
        let seconds = self.time.as_secs_f64();
        [
            engine.to_string(),
            format!("{seconds:.3}"),
            format!("{:.1}", 1e6 * seconds / self.puzzles as f64),
            self.work.nodes.to_string(),
            self.work.guesses.to_string(),
            self.work.propagations.to_string(),
            self.gave_up.to_string(),
            format!("{}/{}", self.agreed, self.puzzles - self.gave_up),
        ]
    }
}

/// The first column is set to the left, and the rest to the right.
fn write_table<const N: usize>(rows: &[[String; N]], out: &mut Vec<u8>) {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        let _ = write!(out, "{:<1$}", row[0], width(0));
        for (column, text) in row.iter().enumerate().skip(1) {
            let _ = write!(out, "  {text:>0$}", width(column));
        }
        out.push(b'\n');
    }
}

impl Answer for Vec<Run> {
    fn status(&self) -> Status {
        let mut statuses = self.iter().map(|run| status_of(&run.outcome));
        statuses.find(|&status| status != Status::GaveUp).unwrap_or(Status::GaveUp)
    }

    fn exit(&self) -> Exit {
        let settled = |run: &Run| run.agrees && !matches!(run.outcome, Outcome::GaveUp(_));
        if self.iter().all(settled) { Exit::Success } else { Exit::Unwanted }
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        out.extend(self.status().name().as_bytes());
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        let describe = |run: &Run| {
            let mut fields = Fields::new();
            fields.insert("engine".into(), run.engine.name().into());
            fields.insert("status".into(), status_of(&run.outcome).name().into());
            fields.insert("seconds".into(), run.time.as_secs_f64().into());
            fields.extend(work_fields(run.work).map(|(name, count)| (name.into(), count.into())));
            Value::Object(fields)
        };
        fields.insert("agree".into(), self.iter().all(|run| run.agrees).into());
        fields.insert("engines".into(), self.iter().map(describe).collect());
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        page.say(self.status().name());
    }
}

#[cfg(test)]
mod tests {
    use clewdoku::GaveUp;

    use super::*;

    #[test]
    fn wrong_and_contradicting_answers_are_disputed() {
        let puzzle = clewdoku::parse("1...............").unwrap();
        let grid = |text| clewdoku::parse(text).unwrap().givens().clone();
        let many = |text| Outcome::Multiple(grid(text));
        let (first, second, wrong) = ("1234341221434321", "1243341221344321", "2134341212434321");
        let agree = |outcomes: [Outcome; 2]| {
            let (engine, time, work) = Default::default();
            let mut runs =
                outcomes.map(|outcome| Run { engine, outcome, time, work, agrees: false });
            judge(&puzzle, &mut runs);
            runs.map(|run| run.agrees)
        };
        assert_eq!(agree([many(first), many(second)]), [true, true]);
        assert_eq!(agree([many(first), Outcome::GaveUp(GaveUp::OutOfWork)]), [true, true]);
        assert_eq!(agree([many(first), Outcome::Unique(grid(first))]), [false, false]);
        assert_eq!(agree([many(first), Outcome::NoSolution]), [false, false]);
        assert_eq!(agree([many(first), Outcome::Unique(grid(wrong))]), [true, false]);
    }
}
