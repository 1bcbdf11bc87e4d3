//! `clew check`.

use clewdoku::Record;
use clewdoku::job::{Check, Checked, Reply};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, Simple};
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also name the clues that a valid puzzle does not need
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(Args { minimal, job, solver }: Args) -> anyhow::Result<Exit> {
    job::run(&Simple::new(Check { minimal, search: solver.search() }), &solver.budget(), &job)
}

impl Pretty for Checked {
    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(record, &record.placed(), self.cells);
        page.paragraph("", format_args!("{}: {}.", self.status().verdict(), self.reason));
    }
}
