//! `clew dedupe`. The threads work out fingerprints, and the set is asked in input order.

use std::sync::{Mutex, PoisonError};

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Fingerprint, Outcome, PuzzleSet, Record};

use super::listing::Listing;
use crate::args::QuickArgs;
use crate::job::{self, Command};
use crate::output::{Exit, Fields, Piece, Reply};

pub(crate) fn run(QuickArgs { mut job, .. }: QuickArgs) -> anyhow::Result<Exit> {
    job.output.keep = true;
    job::run(&Dedupe { seen: Mutex::default() }, &job)
}

struct Dedupe {
    seen: Mutex<PuzzleSet>,
}

impl Command for Dedupe {
    const FIELDS: &'static [&'static str] = &["candidates", "solution", "fingerprint"];
    const SELECTS: bool = true;
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let fingerprint = Fingerprint::of(record.puzzle());
        let fields = &|fields: &mut Fields| {
            fields.insert("fingerprint".into(), fingerprint.to_string().into());
        };
        reply.keyed(u128::from_ne_bytes(fingerprint.to_bytes()), |reply| {
            Listing { fields, ..Listing::PLAIN }.send(record, reply);
        });
        Ok(())
    }

    fn in_order(&self, piece: &mut Piece) {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        piece.retain(|key, _| seen.insert(Fingerprint::from_bytes(key.to_ne_bytes())));
    }
}
