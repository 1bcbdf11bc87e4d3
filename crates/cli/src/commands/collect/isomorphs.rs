//! `clew canon`, `clew shuffle` and `clew dedupe`.

use std::sync::{Mutex, PoisonError};

use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{Canon, Dedupe, Job, Shuffle, Task};
use clewdoku::{Budget, Fingerprint, PuzzleSet};

use crate::args::QuickArgs;
use crate::job::{self, Command, Simple};
use crate::output::{Exit, Piece, Printer};
use crate::seed::SeedArgs;

#[derive(clap::Args)]
pub(crate) struct ShuffleArgs {
    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    quick: QuickArgs,
}

pub(crate) fn shuffle(args: ShuffleArgs) -> anyhow::Result<Exit> {
    run(&Simple::new(Shuffle { seed: args.seed.seed() }), args.quick)
}

pub(crate) fn canon(args: QuickArgs) -> anyhow::Result<Exit> {
    let shows = |field| args.job.output.json || args.job.output.asks_for(field);
    let canon = Canon { automorphisms: shows("automorphisms"), fingerprint: shows("fingerprint") };
    run(&Simple::new(canon), args)
}

pub(crate) fn dedupe(args: QuickArgs) -> anyhow::Result<Exit> {
    run(&Seen(Mutex::default()), args)
}

fn run(command: &impl Command, QuickArgs { mut job, .. }: QuickArgs) -> anyhow::Result<Exit> {
    job.output.keep = true;
    job::run(command, &Budget::default(), &job)
}

/// The threads work out fingerprints, and this set is asked in input order.
struct Seen(Mutex<PuzzleSet>);

impl Command for Seen {
    const FIELDS: &'static [&'static str] = Dedupe::FIELDS;
    const SELECTS: bool = true;
    const LISTS_PUZZLES: bool = true;

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let (record, reply) = (task.record, Dedupe.reply(task));
        out.send_keyed(u128::from_ne_bytes(reply.details.fingerprint.to_bytes()), record, &reply);
        Ok(())
    }

    fn in_order(&self, piece: &mut Piece) {
        let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        piece.retain(|key, _| seen.insert(Fingerprint::from_bytes(key.to_ne_bytes())));
    }
}
