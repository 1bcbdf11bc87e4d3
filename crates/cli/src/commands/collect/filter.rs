//! `clew filter`.

use std::ops::RangeInclusive;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::se::Rating;
use clewdoku::{Level, Obstacle, Outcome, Record, Technique};

use super::measures::{self, Gauge, Measures};
use crate::args::{BudgetArgs, JobArgs};
use crate::commands::reasoning::technique;
use crate::job::{self, Command};
use crate::output::{Exit, Reply};
use crate::range::range;

#[derive(clap::Args)]
pub(crate) struct Args {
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
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>)]
    clues: Option<RangeInclusive<usize>>,

    /// Keep puzzles of these levels: hard, hard..master, or hard..
    #[arg(long, value_name = "RANGE", value_parser = range::<Level>)]
    level: Option<RangeInclusive<Level>>,

    /// Keep puzzles with this Sudoku Explainer rating: 7.2, 7.0..8.0, or 9..
    #[arg(long, value_name = "RANGE", value_parser = range::<Rating>)]
    se: Option<RangeInclusive<Rating>>,

    /// Keep puzzles whose path uses each of these techniques
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = technique)]
    requires: Vec<Technique>,
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<Exit> {
    args.job.output.keep = true;
    let gauge = Gauge::new(&args.bounds, &args.job.output);
    job::run(&Filter { conditions: args.conditions, gauge }, &args.job)
}

struct Filter {
    conditions: Conditions,
    gauge: Gauge,
}

impl Conditions {
    /// Tries the quickest first.
    fn hold(&self, measures: &mut Measures) -> Result<bool, Obstacle> {
        if self.clues.as_ref().is_some_and(|clues| !clues.contains(&measures.clues())) {
            return Ok(false);
        }
        if let Some(levels) = &self.level
            && !levels.contains(&measures.level()?)
        {
            return Ok(false);
        }
        for technique in &self.requires {
            if !measures.difficulty()?.techniques.contains_key(technique) {
                return Ok(false);
            }
        }
        self.se.as_ref().map_or(Ok(true), |se| Ok(se.contains(&measures.se(*se.end())?)))
    }
}

impl Command for Filter {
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
        match self.conditions.hold(&mut measures) {
            Ok(true) => measures.send(reply),
            Ok(false) => {}
            Err(obstacle) => measures.report(&obstacle, "left out", reply),
        }
        Ok(())
    }
}
