//! `clew analyze`.

use clewdoku::Record;
use clewdoku::job::{Analyze, Analyzed};

use crate::args::{BudgetArgs, JobArgs};
use crate::job::{self, Simple};
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Simple::new(Analyze), &args.budget.budget(), &args.job)
}

impl Pretty for Analyzed {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let (Analyzed { clues, symmetry, automorphisms, .. }, [backdoor, depth]) =
            (self, self.searches());
        let needed = match self.minimal {
            true => "all needed",
            false => "not all needed (`clew check --minimal` says which)",
        };
        page.givens(record);
        page.say(format_args!(
            "Clues:    {clues}, {needed}\n\
             Symmetry: {symmetry}\n\
             Backdoor: {backdoor} (the fewest lucky guesses after which singles finish it)\n\
             Depth:    {depth} (how deeply trial and error with singles must nest)\n\
             Automorphisms: {automorphisms} (the ways to move its cells that only relabel its digits)"
        ));
    }
}
