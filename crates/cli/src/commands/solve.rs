//! `clew solve`.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use clewdoku::internal::Batch;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{Job, Solve, Solved, Task, WorkDone};
use clewdoku::{Budget, CellSet, Event, Outcome, Record};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, BareLine, Command};
use crate::output::{Exit, Page, Pretty, Printer};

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
    let solve =
        Solve { any: args.any || args.all, stats: args.stats, search: args.solver.search() };
    job::run(&SolveCommand { solve, args: &args }, &args.solver.budget(), &args.job)
}

struct SolveCommand<'a> {
    solve: Solve,
    args: &'a Args,
}

impl Command for SolveCommand<'_> {
    const FIELDS: &'static [&'static str] = Solve::FIELDS;

    const BARE_LINE: Option<BareLine> =
        Some(|batch, out| Exit::unless(Solve::bare_line(batch, out).is_wanted()));

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        self.solve.batch(budget).filter(|_| !self.args.all && !self.args.trace)
    }

    #[inline(always)]
    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let Some(outcome) = &task.outcome else { return self.search_alone(&task, out) };
        out.send(task.record, &self.solve.report(&task, outcome, None));
        Ok(())
    }

    fn separator(&self) -> &str {
        if self.args.all && self.args.limit != Some(1) { "\n" } else { "" }
    }
}

impl SolveCommand<'_> {
    #[inline(never)]
    fn search_alone(&self, task: &Task, out: &mut Printer) -> Result<(), Stopped> {
        // The tracer writes while the search runs, and the answers between its runs.
        let shared = Mutex::new(out);
        let out = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let (record, solver, mut depth) = (task.record, self.solve.search.solver(task.budget), 0);
        let mut tracer = |event| trace(record, event, &mut depth, &mut out());
        let mut solutions = match self.args.trace {
            true => solver.traced_solutions(record.puzzle(), &mut tracer),
            false => solver.solutions(record.puzzle()),
        };
        for found in 0..self.args.limit.unwrap_or(u64::MAX) {
            let outcome = solutions.outcome(self.solve.goal());
            if found == 0 || outcome != Outcome::NoSolution {
                let reply = self.solve.report(task, &outcome, Some(solutions.work()));
                out().send(record, &reply);
            }
            if !self.args.all || outcome.solution().is_none() {
                break;
            }
            out().keep_flowing()?;
        }
        Ok(())
    }
}

/// `depth` is the number of digits that the search has standing.
fn trace(record: &Record, event: Event, depth: &mut usize, out: &mut Printer) -> ControlFlow<()> {
    let (verb, cell, digit, change) = match event {
        Event::Guess(cell, digit) => ("guess", cell, digit, 1),
        Event::Place(cell, digit) => ("place", cell, digit, 1),
        Event::Backtrack(cell, digit) => ("backtrack", cell, digit, -1),
        _ => return ControlFlow::Continue(()),
    };
    *depth = depth.saturating_add_signed(change);
    let cell = record.puzzle().geometry().shape().coordinates(cell);
    out.log(format_args!("{depth:>3} {verb:<9} {cell}={}", record.alphabet().symbol(digit)));
    if out.keep_flowing().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

impl Pretty for Solved {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let shown = self.solution.as_ref().map_or(record.puzzle().givens(), |text| &text.grid);
        page.grid(record, shown, CellSet::EMPTY);
        match (self.gave_up, &self.solution, self.unique) {
            (Some(why), ..) => page.say(format_args!("Gave up: {why}.")),
            (_, None, _) => page.say("There is no solution. `clew check` says why."),
            (.., Some(true)) => page.say("This is the only solution."),
            (.., Some(false)) => {
                page.say("This is one of several solutions. `clew check` shows where they differ.")
            }
            (.., None) => page.say("This is a solution."),
        }
        if let Some(WorkDone { nodes, guesses, propagations }) = self.work {
            page.say(format_args!(
                "Nodes: {nodes}. Guesses: {guesses}. Propagations: {propagations}."
            ));
        }
    }
}
