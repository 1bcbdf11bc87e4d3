//! `clew count`.

use clewdoku::Record;
use clewdoku::job::{CountSolutions, Counted};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, Simple};
use crate::output::{Exit, Page, Pretty};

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

pub(crate) fn run(Args { limit, job, solver }: Args) -> anyhow::Result<Exit> {
    let count = CountSolutions { limit, search: solver.search() };
    job::run(&Simple::new(count), &solver.budget(), &job)
}

impl Pretty for Counted {
    fn pretty(&self, record: &Record, page: &mut Page) {
        page.givens(record);
        page.say(match self.into_result().map(|found| (found.count, found.exact)) {
            Ok((0, _)) => "There is no solution.".to_owned(),
            Ok((1, true)) => "There is exactly one solution.".to_owned(),
            Ok((1, false)) => "There is at least one solution.".to_owned(),
            Ok((n, true)) => format!("There are {n} solutions."),
            Ok((n, false)) => {
                format!("There are at least {n} solutions. Raise --limit to count on.")
            }
            Err(why) => format!("Gave up: {why}."),
        });
    }
}
