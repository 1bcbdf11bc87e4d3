//! `clew shuffle`.

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Outcome, Record, shuffle_record};

use super::listing::Listing;
use crate::args::QuickArgs;
use crate::job::{self, Command};
use crate::output::{Exit, Reply};
use crate::seed::SeedArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    quick: QuickArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let mut job = args.quick.job;
    job.output.keep = true;
    job::run(&Shuffle { seed: args.seed.seed() }, &job)
}

struct Shuffle {
    seed: u64,
}

impl Command for Shuffle {
    const FIELDS: &'static [&'static str] = &["candidates", "solution", "shuffled"];
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let shuffled = &shuffle_record(record, self.seed, reply.index);
        Listing { isomorph: Some(("shuffled", shuffled)), ..Listing::PLAIN }.send(record, reply);
        Ok(())
    }
}
