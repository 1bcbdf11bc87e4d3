//! `clew filter` and `clew sort`.

use std::collections::BTreeMap;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{AlsoMeasure, Filter, Job, Sort, SortKey, Task, parse_range};
use clewdoku::se::Rating;
use clewdoku::{Grade, Level, Technique};

use crate::args::{BudgetArgs, JobArgs, OutputArgs, one_of};
use crate::commands::reasoning::technique;
use crate::job::{self, Command};
use crate::output::{Exit, Piece, Printer};

#[derive(clap::Args)]
pub(crate) struct FilterArgs {
    #[command(flatten)]
    conditions: Conditions,

    #[command(flatten)]
    bounds: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Conditions {
    /// Keep puzzles with so many clues: 24, 22..26, or ..22
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<usize>)]
    clues: Option<RangeInclusive<usize>>,

    /// Keep puzzles of these levels: hard, hard..master, or hard..
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Level>)]
    level: Option<RangeInclusive<Level>>,

    /// Keep puzzles of these grades: 3, 1..5, or 6..
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Grade>)]
    grade: Option<RangeInclusive<Grade>>,

    /// Keep puzzles with this Sudoku Explainer rating: 7.2, 7.0..8.0, or 9..
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>)]
    se: Option<RangeInclusive<Rating>>,

    /// Keep puzzles with this EP, Sudoku Explainer's hardest step up to the first digit
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>)]
    ep: Option<RangeInclusive<Rating>>,

    /// Keep puzzles with this ED, Sudoku Explainer's first step
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>)]
    ed: Option<RangeInclusive<Rating>>,

    /// Keep puzzles that need every clue, or with =false those that do not
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    minimal: Option<bool>,

    /// Keep puzzles whose trial and error with singles must nest so deeply: 0, 2, or 2..
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<usize>)]
    depth: Option<RangeInclusive<usize>>,

    /// Keep puzzles whose path uses each of these techniques
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = technique)]
    requires: Vec<Technique>,
}

#[derive(clap::Args)]
#[command(after_help = "The whole output is held in memory until the input ends.")]
pub(crate) struct SortArgs {
    /// What to order by, least first. Each further key breaks ties, and so at last does input order
    #[arg(long, value_name = "KEYS", value_delimiter = ',', ignore_case = true, default_value = "level", value_parser = one_of(SortKey::ALL))]
    by: Vec<SortKey>,

    /// Put the greatest first. Ties stay in input order
    #[arg(short, long)]
    reverse: bool,

    #[command(flatten)]
    bounds: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn filter(
    FilterArgs { conditions, bounds, mut job }: FilterArgs,
) -> anyhow::Result<Exit> {
    let Conditions { clues, level, grade, se, ep, ed, minimal, depth, requires } = conditions;
    job.output.keep = true;
    let also = in_template(&job.output);
    let filter = Filter { clues, level, grade, se, ep, ed, minimal, depth, requires, also };
    job::run(&filter, &bounds.budget(), &job)
}

pub(crate) fn sort(SortArgs { by, reverse, bounds, mut job }: SortArgs) -> anyhow::Result<Exit> {
    let mut sort = Sort::by(by).context("--by names a key twice")?;
    (sort.reverse, sort.also, job.output.keep) = (reverse, in_template(&job.output), true);
    job::run(&Sorter { sort, piles: Mutex::default() }, &bounds.budget(), &job)
}

fn in_template(output: &OutputArgs) -> AlsoMeasure {
    let score = ["score", "hardest", "techniques"].iter().any(|field| output.asks_for(field));
    let [level, grade, se, minimal, depth] =
        ["level", "grade", "se", "minimal", "depth"].map(|field| output.asks_for(field));
    AlsoMeasure { level, grade, score, se, minimal, depth }
}

impl Command for Filter {
    const FIELDS: &'static [&'static str] = <Filter as Job>::FIELDS;
    const SELECTS: bool = true;
    const LISTS_PUZZLES: bool = true;

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let (record, reply) = (task.record, self.reply(task));
        match reply.details.rank {
            Some(_) => out.send(record, &reply),
            None => out.acknowledge(record, &reply),
        }
        Ok(())
    }
}

/// Ranks take few values, so each has a pile of text, and no line needs an index.
struct Sorter {
    sort: Sort,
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

impl Sorter {
    fn piles(&self) -> MutexGuard<'_, BTreeMap<u128, Pile>> {
        self.piles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Command for Sorter {
    const FIELDS: &'static [&'static str] = Sort::FIELDS;
    const SELECTS: bool = true;
    const LISTS_PUZZLES: bool = true;

    fn answer(&self, task: Task, out: &mut Printer) -> Result<(), Stopped> {
        let (record, reply) = (task.record, self.sort.reply(task));
        out.send_keyed(reply.details.rank.unwrap_or(Sort::UNRATED), record, &reply);
        Ok(())
    }

    fn in_order(&self, piece: &mut Piece) {
        let mut piles = self.piles();
        piece.retain(|rank, text| {
            piles.entry(rank).or_default().push(text);
            false
        });
        // What is left stands for the records that could not be read.
        piles.entry(Sort::UNRATED + 1).or_default().push(&piece.text);
        piece.text.clear();
    }

    fn held_back(&self) -> Vec<Vec<u8>> {
        mem::take(&mut *self.piles()).into_values().flat_map(|pile| pile.0).collect()
    }
}
