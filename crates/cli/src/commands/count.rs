//! `clew count`.

use std::io::Write;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::{Batch, settled_count};
use clewdoku::{CellSet, Count, GaveUp, Goal, Outcome, Record, Solver};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stop at N solutions, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Counter { solver: args.solver.solver(), limit: args.limit }, &args.job)
}

struct Counter {
    solver: Solver,
    limit: u64,
}

impl Command for Counter {
    const FIELDS: &'static [&'static str] = &["count", "exact"];

    fn batch(&self) -> Option<Batch> {
        Some(Batch::new(&self.solver, if self.limit == 1 { Goal::Any } else { Goal::Unique }))
    }

    fn answer(
        &self,
        record: &Record,
        outcome: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let known = outcome.and_then(|outcome| settled_count(&outcome, self.limit));
        let count = known.unwrap_or_else(|| self.solver.count(record.puzzle(), self.limit));
        reply.send(record, &Counted(count));
        Ok(())
    }
}

struct Counted(Result<Count, GaveUp>);

impl Answer for Counted {
    fn status(&self) -> Status {
        match self.0 {
            Ok(Count::Exactly(0)) => Status::NoSolution,
            Ok(Count::Exactly(1) | Count::AtLeast(1)) => Status::Solved,
            Ok(_) => Status::Multiple,
            Err(_) => Status::GaveUp,
        }
    }

    fn exit(&self) -> Exit {
        if self.0.is_ok() { Exit::Success } else { Exit::Unwanted }
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = match self.0 {
            Ok(count) => write!(out, "{count}"),
            Err(_) => write!(out, "{}", self.status().name()),
        };
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        if let Ok(count @ (Count::Exactly(n) | Count::AtLeast(n))) = self.0 {
            fields.insert("count".into(), n.into());
            fields.insert("exact".into(), matches!(count, Count::Exactly(_)).into());
        }
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(record, record.puzzle().givens(), CellSet::EMPTY);
        match self.0 {
            Ok(Count::Exactly(0)) => page.say("There is no solution."),
            Ok(Count::Exactly(1)) => page.say("There is exactly one solution."),
            Ok(Count::AtLeast(1)) => page.say("There is at least one solution."),
            Ok(Count::Exactly(n)) => page.say(format_args!("There are {n} solutions.")),
            Ok(Count::AtLeast(n)) => page
                .say(format_args!("There are at least {n} solutions. Raise --limit to count on.")),
            Err(why) => page.say(format_args!("Gave up: {why}.")),
        }
    }
}
