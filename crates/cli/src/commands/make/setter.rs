//! `clew suggest`, `clew minimize` and `clew near`.

use std::ops::ControlFlow;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::job::{Derived, Minimize, Moves, Near, Obstructed, Suggest, Suggested, Task};
use clewdoku::{Level, Obstacle, Record, Symmetry};

use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::job::{self, Command, Simple};
use crate::output::{Exit, Page, Pretty, Printer};

#[derive(clap::Args)]
pub(crate) struct SuggestArgs {
    /// Put first the changes that come nearest to this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL))]
    level: Option<Level>,

    /// Give and take clues together with their images [default: the draft's own symmetry]
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Show this many changes
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    limit: u16,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

#[derive(clap::Args)]
pub(crate) struct MinimizeArgs {
    /// Keep this symmetry: take a clue away only with all its images
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Try the clues in an order that this seed picks [default: row by row]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

// How a neighbour differs from its puzzle.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct MoveArgs {
    /// Take away just this many clues [default: 1, or 0 with --add]
    #[arg(long, value_name = "N")]
    remove: Option<usize>,

    /// Give just this many others [default: 1, or 0 with --remove]
    #[arg(long, value_name = "M")]
    add: Option<usize>,

    /// Keep the pattern of the clues, and give just this many of them other digits
    #[arg(long, value_name = "N", conflicts_with_all = ["remove", "add"])]
    change: Option<usize>,
}

impl MoveArgs {
    pub(super) fn request(self) -> Moves {
        Moves { remove: self.remove, add: self.add, change: self.change }
    }
}

#[derive(clap::Args)]
pub(crate) struct NearArgs {
    #[command(flatten)]
    moves: MoveArgs,

    /// Show only the puzzles that have this symmetry
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Stop after N puzzles for each draft
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn suggest(
    SuggestArgs { level, symmetry, limit, budget, job }: SuggestArgs,
) -> anyhow::Result<Exit> {
    let command = Simple::new(Suggest { level, symmetry, limit: limit.into() });
    let separator = if limit == 1 { "" } else { "\n" };
    job::run(&Simple { separator, ..command }, &budget.budget(), &job)
}

pub(crate) fn minimize(
    MinimizeArgs { symmetry, seed, budget, job }: MinimizeArgs,
) -> anyhow::Result<Exit> {
    job::run(&Simple::new(Minimize { symmetry, seed }), &budget.budget(), &job)
}

pub(crate) fn near(mut args: NearArgs) -> anyhow::Result<Exit> {
    let near = Near { moves: args.moves.request(), symmetry: args.symmetry, limit: args.limit };
    args.job.output.keep = true;
    job::run(&near, &args.budget.budget(), &args.job)
}

impl Command for Near {
    const FIELDS: &'static [&'static str] = Near::FIELDS;
    const LISTS_PUZZLES: bool = true;

    fn answer(&self, Task { record, budget, .. }: Task, out: &mut Printer) -> Result<(), Stopped> {
        let mut flow = Ok(());
        let show = |reply: Derived| {
            out.send(record, &reply);
            flow = out.keep_flowing();
            flow.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        match self.each(record, budget, show) {
            Err(why) => out.send(record, &Obstructed::new(why, record)),
            Ok(0) => out.note(record, "no valid puzzle lies that near"),
            Ok(_) => {}
        }
        flow
    }

    fn separator(&self) -> &str {
        if self.limit == Some(1) { "" } else { "\n" }
    }
}

impl Pretty for Derived {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let (before, after) = (record.puzzle().givens(), self.record().puzzle().givens());
        let new = after.filled().filter(|&(cell, digit)| before.get(cell) != Some(digit));
        page.grid(self.record(), after, new.map(|(cell, _)| cell).collect());
        page.say(format_args!("{} clues, from {}.", self.clues, before.filled().count()));
        let [had, has] =
            [record, self.record()].map(|it| it.puzzle().geometry().rules().constraints.len());
        if has < had {
            page.say(format_args!("{has} rules, from {had}."));
        }
    }
}

impl Pretty for Suggested {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.givens(record);
        self.level
            .iter()
            .for_each(|level| page.say(format_args!("The draft is valid, and {level}.")));
        match self.obstructed.as_ref().map(|why| (&why.obstacle, &why.reason)) {
            Some((Obstacle::Multiple(_), _)) => page.say("The draft has several solutions."),
            Some((what, reason)) => page.paragraph("", format_args!("As it is, {what}: {reason}.")),
            None => {}
        }
        for (rank, one) in (1..).zip(&self.suggestions) {
            let several = || format!("{} solutions", one.solutions());
            let result = one.level.map_or_else(several, |level| format!("valid, and {level}"));
            page.say(format_args!("{rank:>3}. {}: {result}", one.words()));
        }
        if self.suggestions.is_empty() {
            page.say("No single change helps.");
        }
    }
}
