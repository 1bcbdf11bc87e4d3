//! `clew minimize`.

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Outcome, Pattern, Record, Setter, Symmetry};

use super::{Offspring, setter};
use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Exit, Reply};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Keep this symmetry: take a clue away only with all its images
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Try the clues in an order that this seed picks [default: in typewriter order]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Minimize { setter: setter(args.symmetry, &args.budget), args: &args }, &args.job)
}

struct Minimize<'a> {
    setter: Setter,
    args: &'a Args,
}

impl Command for Minimize<'_> {
    const FIELDS: &'static [&'static str] = &["reason", "solutions", "minimized", "clues"];
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let pattern = Pattern::of(&record.puzzle().clues());
        if let Some(symmetry) = self.args.symmetry.filter(|&symmetry| !pattern.has(symmetry)) {
            let warning =
                format!("the clues lack the symmetry {symmetry}; those with no image stay");
            reply.warn(record, &warning);
        }
        match self.setter.minimize(record.puzzle(), self.args.seed) {
            Ok(puzzle) => Offspring { field: "minimized", puzzle }.send(record, reply),
            Err(obstacle) => reply.send(record, &obstacle),
        }
        Ok(())
    }
}
