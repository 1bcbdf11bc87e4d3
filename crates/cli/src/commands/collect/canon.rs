//! `clew canon`.

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Fingerprint, Outcome, Record, automorphisms, canonical_record};

use super::listing::Listing;
use crate::args::QuickArgs;
use crate::job::{self, Command};
use crate::output::{Exit, Fields, Reply};

pub(crate) fn run(QuickArgs { mut job, .. }: QuickArgs) -> anyhow::Result<Exit> {
    job.output.keep = true;
    let canon = Canon {
        shows_automorphisms: job.output.shows("automorphisms"),
        shows_fingerprint: job.output.shows("fingerprint"),
    };
    job::run(&canon, &job)
}

struct Canon {
    shows_automorphisms: bool,
    shows_fingerprint: bool,
}

impl Command for Canon {
    const FIELDS: &'static [&'static str] =
        &["candidates", "solution", "canonical", "automorphisms", "fingerprint"];
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let isomorph = &canonical_record(record);
        let form = isomorph.puzzle();
        let fields = &|fields: &mut Fields| {
            if self.shows_automorphisms {
                fields.insert("automorphisms".into(), automorphisms(form).into());
            }
            if self.shows_fingerprint {
                fields.insert("fingerprint".into(), Fingerprint::of(form).to_string().into());
            }
        };
        Listing { isomorph: Some(("canonical", isomorph)), fields, ..Listing::PLAIN }
            .send(record, reply);
        Ok(())
    }
}
