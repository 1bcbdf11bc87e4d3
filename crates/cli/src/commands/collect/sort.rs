//! `clew sort`. Keys take few values, so each has a pile of text, and no line needs an index.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::ensure;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::se::Rating;
use clewdoku::{Obstacle, Outcome, Record};

use super::measures::{self, Gauge, Measures};
use crate::args::{BudgetArgs, JobArgs};
use crate::job::{self, Command};
use crate::output::{Exit, Piece, Reply};

#[derive(clap::Args)]
#[command(after_help = "The whole output is held in memory until the input ends.")]
pub(crate) struct Args {
    /// What to order by, least first. Each further key breaks ties, and so at last does input order
    #[arg(
        long,
        value_enum,
        value_name = "KEYS",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "level"
    )]
    by: Vec<Key>,

    /// Put the greatest first. Ties stay in input order
    #[arg(short, long)]
    reverse: bool,

    #[command(flatten)]
    bounds: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Key {
    /// The number of clues
    Clues,
    /// The level, from easy to extreme
    Level,
    /// The score
    Score,
    /// Sudoku Explainer's rating
    Se,
    /// The hardest technique on the path, in the order of `clew techniques`
    Hardest,
}

impl Key {
    /// The width of each key's part in a rank. All five fit, and leave a bit over.
    const BITS: u32 = 25;
    const MOST: u64 = (1 << Key::BITS) - 1;

    fn of(self, measures: &mut Measures) -> Result<u64, Obstacle> {
        Ok(match self {
            Key::Clues => measures.clues() as u64,
            Key::Level => measures.level()? as u64,
            Key::Score => measures.difficulty()?.score.min(Key::MOST),
            Key::Se => measures.se(Rating::UNSOLVED)?.tenths().into(),
            Key::Hardest => measures.difficulty()?.hardest().map_or(0, |it| 1 + it as u64),
        })
    }
}

/// The ranks of what has no key.
const UNRATED: u128 = u128::MAX - 1;
const UNREADABLE: u128 = u128::MAX;

pub(crate) fn run(Args { by, reverse, bounds, mut job }: Args) -> anyhow::Result<Exit> {
    ensure!((0..by.len()).all(|at| !by[..at].contains(&by[at])), "--by names a key twice");
    job.output.keep = true;
    let gauge = Gauge::new(&bounds, &job.output);
    job::run(&Sort { keys: by, reverse, gauge, piles: Mutex::default() }, &job)
}

struct Sort {
    keys: Vec<Key>,
    reverse: bool,
    gauge: Gauge,
    piles: Mutex<BTreeMap<u128, Pile>>,
}

/// Text in blocks, so that growing never copies much of it, nor leaves much room unused.
#[derive(Default)]
struct Pile(Vec<Vec<u8>>);

impl Pile {
    const BLOCK: usize = 1 << 16;

    fn push(&mut self, text: &[u8]) {
        match self.0.last_mut() {
            Some(block) if block.len() + text.len() <= Pile::BLOCK => block.extend(text),
            Some(_) => {
                let mut block = Vec::with_capacity(Pile::BLOCK);
                block.extend(text);
                self.0.push(block);
            }
            None => self.0.push(text.to_vec()),
        }
    }
}

impl Sort {
    fn rank(&self, measures: &mut Measures) -> Result<u128, Obstacle> {
        self.keys.iter().try_fold(0, |rank, key| {
            let value = key.of(measures)?;
            Ok(rank << Key::BITS | u128::from(if self.reverse { Key::MOST - value } else { value }))
        })
    }

    fn piles(&self) -> MutexGuard<'_, BTreeMap<u128, Pile>> {
        self.piles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Command for Sort {
    const FIELDS: &'static [&'static str] = measures::FIELDS;
    const SELECTS: bool = true;
    const LISTS_PUZZLES: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let mut measures = self.gauge.measure(record);
        match self.rank(&mut measures) {
            Ok(rank) => reply.keyed(rank, |reply| measures.send(reply)),
            Err(obstacle) => {
                measures.report(&obstacle, "put last", reply);
                reply.keyed(UNRATED, |reply| measures.send_as_is(Some(&obstacle), reply));
            }
        }
        Ok(())
    }

    fn in_order(&self, piece: &mut Piece) {
        let mut piles = self.piles();
        piece.retain(|rank, text| {
            piles.entry(rank).or_default().push(text);
            false
        });
        piles.entry(UNREADABLE).or_default().push(&piece.text);
        piece.text.clear();
    }

    fn held_back(&self) -> Vec<Vec<u8>> {
        mem::take(&mut *self.piles()).into_values().flat_map(|pile| pile.0).collect()
    }
}
