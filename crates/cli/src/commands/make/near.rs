//! `clew near`.

use std::ops::ControlFlow;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Obstacle, Outcome, Puzzle, Record, Setter, Symmetry};

use super::{Offspring, setter};
use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Exit, Reply};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Take away just this many clues [default: 1, or 0 with --add]
    #[arg(long, value_name = "N")]
    remove: Option<usize>,

    /// Give just this many others [default: 1, or 0 with --remove]
    #[arg(long, value_name = "M")]
    add: Option<usize>,

    /// Show only the puzzles that have this symmetry
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Stop after N puzzles for each draft
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<Exit> {
    args.job.output.keep = true;
    job::run(&Near { setter: setter(args.symmetry, &args.budget), args: &args }, &args.job)
}

struct Near<'a> {
    setter: Setter,
    args: &'a Args,
}

impl Command for Near<'_> {
    const FIELDS: &'static [&'static str] = &["reason", "near", "clues"];
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let Args { remove, add, limit, .. } = *self.args;
        let unsaid = usize::from(remove.is_none() && add.is_none());
        let (mut found, mut flow) = (0, Ok(()));
        let unsolved = record.clone().without_solution();
        let show = |puzzle| {
            let is_stale =
                record.solution().is_none_or(|grid| !Puzzle::is_solved_by(&puzzle, grid));
            let record = if is_stale { &unsolved } else { record };
            Offspring { field: "near", puzzle }.send(record, reply);
            (found, flow) = (found + 1, reply.keep_flowing());
            if flow.is_err() || Some(found) == limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        match self.setter.near(
            record.puzzle(),
            remove.unwrap_or(unsaid),
            add.unwrap_or(unsaid),
            show,
        ) {
            Err(why) => reply.send(record, &Obstacle::GaveUp(why)),
            Ok(()) if found == 0 => reply.note(record, "no valid puzzle lies that near"),
            Ok(()) => {}
        }
        flow
    }

    fn separator(&self) -> &str {
        if self.args.limit == Some(1) { "" } else { "\n" }
    }
}
