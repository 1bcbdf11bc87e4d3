//! `clew candidates`.

use clewdoku::job::{FindCandidates, TrueCandidates};
use clewdoku::{Position, Record};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, Simple};
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(Args { job, solver }: Args) -> anyhow::Result<Exit> {
    job::run(&Simple::new(FindCandidates { search: solver.search() }), &solver.budget(), &job)
}

impl Pretty for TrueCandidates {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let narrowed = record.puzzle().clone().with_candidates(self.sets.clone());
        page.position(record, &Position::new(&narrowed.expect("they are its own")), None);
        page.say(match self.open_cells() {
            0 => "There is exactly one solution.".to_owned(),
            open => format!("Each mark is in some solution. The solutions differ in {open} cells."),
        });
    }
}
