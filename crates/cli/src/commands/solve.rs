//! `clew solve`.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::{Batch, advice, rules_text, write_rules};
use clewdoku::{Alphabet, CellSet, Event, Goal, Outcome, Record, Solutions, Solver, Work};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, BareLine, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status, grid_text};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Take any solution, without proving it the only one
    #[arg(long, conflicts_with = "all")]
    any: bool,

    /// Print every solution
    #[arg(long)]
    all: bool,

    /// With --all, stop after N solutions of a puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    /// Add the search's nodes, guesses and propagations to each answer
    #[arg(long)]
    stats: bool,

    /// Show placements and backtracks on standard error as they happen
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let goal = if args.any { Goal::Any } else { Goal::Unique };
    job::run(&Solve { solver: args.solver.solver(), goal, args: &args }, &args.job)
}

struct Solve<'a> {
    solver: Solver,
    goal: Goal,
    args: &'a Args,
}

impl Command for Solve<'_> {
    const FIELDS: &'static [&'static str] =
        &["solution", "unique", "nodes", "guesses", "propagations"];

    const BARE_LINE: Option<BareLine> = Some(|outcome, out| {
        write_outcome(outcome, Alphabet::Digits, out);
        status_of(outcome).exit()
    });

    fn batch(&self) -> Option<Batch> {
        let Args { all, stats, trace, .. } = self.args;
        (!(all | stats | trace)).then(|| Batch::new(&self.solver, self.goal))
    }

    #[inline(always)]
    fn answer(
        &self,
        record: &Record,
        outcome: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        match outcome {
            Some(ref outcome) => self.send(record, &Solved { outcome, work: None }, reply),
            None => self.search_alone(record, reply)?,
        }
        Ok(())
    }

    fn separator(&self) -> &str {
        if self.args.all && self.args.limit != Some(1) { "\n" } else { "" }
    }
}

impl Solve<'_> {
    #[inline(never)]
    fn search_alone(&self, record: &Record, reply: &mut Reply) -> Result<(), Stopped> {
        // The tracer writes while the search runs, and the answers between its runs.
        let shared = Mutex::new(reply);
        let reply = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut depth = 0;
        let mut tracer = |event| trace(record, event, &mut depth, &mut reply());
        let mut solutions = match self.args.trace {
            true => self.solver.traced_solutions(record.puzzle(), &mut tracer),
            false => self.solver.solutions(record.puzzle()),
        };
        let send = |outcome: Outcome, solutions: &Solutions| {
            let work = self.args.stats.then(|| solutions.work());
            self.send(record, &Solved { outcome: &outcome, work }, &mut reply());
        };
        if !self.args.all {
            send(solutions.outcome(self.goal), &solutions);
            return Ok(());
        }
        for found in 0..self.args.limit.unwrap_or(u64::MAX) {
            let outcome = solutions.outcome(Goal::Any);
            let is_last = outcome.solution().is_none();
            if found == 0 || outcome != Outcome::NoSolution {
                send(outcome, &solutions);
            }
            if is_last {
                break;
            }
            reply().keep_flowing()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn send(&self, record: &Record, answer: &Solved, reply: &mut Reply) {
        reply.send(record, answer);
        if let Some(advice) = advice(record, answer.outcome, &self.solver) {
            reply.note(record, &advice);
        }
    }
}

/// `depth` is the number of digits that the search has standing.
fn trace(record: &Record, event: Event, depth: &mut usize, reply: &mut Reply) -> ControlFlow<()> {
    let (verb, cell, digit, change) = match event {
        Event::Guess(cell, digit) => ("guess", cell, digit, 1),
        Event::Place(cell, digit) => ("place", cell, digit, 1),
        Event::Backtrack(cell, digit) => ("backtrack", cell, digit, -1),
        _ => return ControlFlow::Continue(()),
    };
    *depth = depth.saturating_add_signed(change);
    let cell = record.puzzle().geometry().shape().coordinates(cell);
    reply.log(format_args!("{depth:>3} {verb:<9} {cell}={}", record.alphabet().symbol(digit)));
    if reply.keep_flowing().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

struct Solved<'a> {
    outcome: &'a Outcome,
    work: Option<Work>,
}

pub(super) fn status_of(outcome: &Outcome) -> Status {
    match outcome {
        Outcome::Unique(_) | Outcome::Solved(_) => Status::Solved,
        Outcome::Multiple(_) => Status::Multiple,
        Outcome::NoSolution => Status::NoSolution,
        Outcome::GaveUp(_) => Status::GaveUp,
    }
}

#[inline(always)]
fn write_outcome(outcome: &Outcome, alphabet: Alphabet, out: &mut Vec<u8>) {
    match outcome.solution() {
        Some(solution) => alphabet.write(solution, out),
        None => out.extend(status_of(outcome).name().as_bytes()),
    }
    if let Outcome::Multiple(_) = outcome {
        out.extend(b" multiple");
    }
}

pub(super) fn work_fields(work: Work) -> [(&'static str, u64); 3] {
    [("nodes", work.nodes), ("guesses", work.guesses), ("propagations", work.propagations)]
}

impl Answer for Solved<'_> {
    fn status(&self) -> Status {
        status_of(self.outcome)
    }

    #[inline(always)]
    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        write_outcome(self.outcome, record.alphabet(), out);
        // The test is inlined, and spares plain records a call.
        if self.outcome.solution().is_some() && rules_text(record).is_some() {
            write_rules(record, out);
        }
        if let Some(work) = self.work {
            for (name, count) in work_fields(work) {
                let _ = write!(out, " {name}={count}");
            }
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        if let Some(solution) = self.outcome.solution() {
            fields.insert("solution".into(), grid_text(record, solution).into());
        }
        if let Outcome::Unique(_) | Outcome::Multiple(_) = self.outcome {
            fields.insert("unique".into(), matches!(self.outcome, Outcome::Unique(_)).into());
        }
        fields.extend(
            self.work.into_iter().flat_map(work_fields).map(|(name, n)| (name.into(), n.into())),
        );
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(
            record,
            self.outcome.solution().unwrap_or(record.puzzle().givens()),
            CellSet::EMPTY,
        );
        match self.outcome {
            Outcome::Unique(_) => page.say("This is the only solution."),
            Outcome::Solved(_) => page.say("This is a solution."),
            Outcome::Multiple(_) => {
                page.say("This is one of several solutions. `clew check` shows where they differ.")
            }
            Outcome::NoSolution => page.say("There is no solution. `clew check` says why."),
            Outcome::GaveUp(why) => page.say(format_args!("Gave up: {why}.")),
        }
        if let Some(Work { nodes, guesses, propagations, .. }) = self.work {
            page.say(format_args!(
                "Nodes: {nodes}. Guesses: {guesses}. Propagations: {propagations}."
            ));
        }
    }
}
