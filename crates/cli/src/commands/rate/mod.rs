//! `clew rate`.

mod own;
mod se;
mod summary;

use std::path::PathBuf;

use anyhow::ensure;
use clewdoku::internal::Batch;
use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Goal, Obstacle, Outcome, Rater, Record, Solver, Technique, Values};
use serde_json::json;

use super::judged::Judged;
use crate::args::{BudgetArgs, JobArgs, name_of};
use crate::input::parse_file;
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Look, Piece, Reply, Status};
use crate::resume::{self, Resumable};
use summary::{Bar, Summary};

pub(super) const NOT_CLASSIC: &str =
    "the Sudoku Explainer scale is only for the givens of a classic 9x9 puzzle";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to measure
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    scale: Scale,

    /// Score with the values in this TOML file; `clew techniques --values` prints one to edit
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,

    /// Draw the distribution of the ratings, in the place of a line for each puzzle
    #[arg(long, conflicts_with_all = ["format", "path"])]
    summary: bool,

    /// Go on from the FILE.partial that an earlier run with these options and -o FILE left
    #[arg(long, requires = "output", conflicts_with_all = ["summary", "pretty"])]
    resume: bool,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    se: se::Args,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Scale {
    /// Level, score and effort
    #[default]
    Clew,
    /// The level alone, which is much quicker
    Level,
    /// ER/EP/ED, exactly as Sudoku Explainer 1.2.1 gives them
    Se,
}

impl Scale {
    /// The fields that it has, of those that not every scale does.
    fn fields(self) -> &'static [&'static str] {
        match self {
            Scale::Clew => &["level", "score", "effort", "hardest", "techniques"],
            Scale::Level => &["level"],
            Scale::Se => &["se", "above", "path"],
        }
    }
}

impl Args {
    fn check(&self) -> anyhow::Result<()> {
        let Args { scale, values, se, job: JobArgs { output, .. }, .. } = self;
        ensure!(
            *scale == Scale::Se || !se.is_used(),
            "--until, --ceiling and --path need --scale se"
        );
        ensure!(
            *scale == Scale::Clew || values.is_none(),
            "--values is for the score, which this scale lacks"
        );
        for (other, name) in [(Scale::Clew, "clew"), (Scale::Se, "se")] {
            for field in other.fields().iter().filter(|field| !scale.fields().contains(field)) {
                ensure!(
                    output.format.is_none() || !output.shows(field),
                    "{{{field}}} needs --scale {name}"
                );
            }
        }
        ensure!(!(self.summary && output.is_table()), "a summary is written as text or JSON");
        Ok(())
    }

    /// The options that the answers depend on, for the receipt of a run.
    fn noted(&self, values: &Values) -> Fields {
        let each = Technique::ALL.iter().map(|&one| (one, values.of(one)));
        let changed = each.filter(|(one, value)| *value != one.value());
        let changed = Vec::from_iter(changed.map(|(one, value)| format!("{one}={value}")));
        let mut options = resume::options([
            ("--scale", json!(name_of(self.scale))),
            ("--values", json!(changed)),
            ("--budget", json!(self.budget.budget)),
            ("--timeout", json!(self.budget.timeout.map(|time| time.as_secs_f64()))),
        ]);
        options.extend(self.se.noted());
        options
    }
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<Exit> {
    args.check()?;
    let values = args.values.as_deref().map(|path| parse_file(path, str::parse::<Values>));
    let values = values.transpose()?.unwrap_or_default();
    let options = args.noted(&values);
    let output = &mut args.job.output;
    let needs_path =
        Scale::Clew.fields().iter().any(|&field| field != "level" && output.shows(field));
    if args.scale == Scale::Clew && (args.summary || !needs_path) {
        args.scale = Scale::Level;
    }
    if args.summary {
        output.pretty = false;
        output.plain |= output.output.is_none();
    }
    let rate = Rate {
        rater: Rater::default().with_values(values).with_budget(args.budget.budget()),
        solver: Solver::default().with_budget(args.budget.budget()),
        scale: args.scale,
        se: args.se.prepare(args.scale == Scale::Se, args.job.threads.count)?,
        summary: args.summary.then(|| Summary::new(args.scale != Scale::Se)),
        resumable: Resumable { is_asked: args.resume, options },
        wants_solution: output.uses_fields() && output.shows("solution"),
    };
    job::run(&rate, &args.job)
}

struct Rate {
    rater: Rater,
    solver: Solver,
    scale: Scale,
    se: se::Settings,
    summary: Option<Summary>,
    resumable: Resumable,
    wants_solution: bool,
}

/// A rating on some scale.
trait Rated: Answer {
    /// Where it counts in a summary.
    fn bar(&self) -> Bar;
}

impl Command for Rate {
    const FIELDS: &'static [&'static str] = &[
        "solution",
        "reason",
        "solutions",
        "level",
        "score",
        "effort",
        "hardest",
        "techniques",
        "se",
        "above",
        "path",
    ];

    fn batch(&self) -> Option<Batch> {
        self.wants_solution.then(|| Batch::new(&self.solver, Goal::Any))
    }

    fn answer(
        &self,
        record: &Record,
        outcome: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let (rater, puzzle) = (&self.rater, record.puzzle());
        match self.scale {
            Scale::Clew => self.send(record, rater.rate(puzzle), outcome, reply),
            Scale::Level => self.send(record, rater.level(puzzle), outcome, reply),
            Scale::Se => self.send(record, self.se.rate(rater, puzzle), outcome, reply),
        }
        Ok(())
    }

    fn placeholder(&self) -> &str {
        if self.summary.is_some() { "" } else { "error\n" }
    }

    fn note_unreadable(&self) {
        self.summary.iter().for_each(|summary| summary.count(Bar::Unrated(Status::Error.name())));
    }

    fn resumable(&self) -> Option<&Resumable> {
        self.summary.is_none().then_some(&self.resumable)
    }

    fn close(&self, look: &Look, piece: &mut Piece) {
        self.summary.iter().for_each(|summary| summary.write(look.uses_fields(), &mut piece.text));
    }
}

impl Rate {
    fn send(
        &self,
        record: &Record,
        rating: Result<impl Rated, Obstacle>,
        outcome: Option<Outcome>,
        reply: &mut Reply,
    ) {
        if matches!(rating, Err(Obstacle::NotClassic)) {
            self.note_unreadable();
            return reply.refuse(record, NOT_CLASSIC, self.placeholder());
        }
        let bar = rating
            .as_ref()
            .map_or_else(|obstacle| Bar::Unrated(obstacle.status().name()), Rated::bar);
        let solve = || self.solver.solve(record.puzzle(), Goal::Any);
        let outcome = outcome.or_else(|| (self.wants_solution && rating.is_ok()).then(solve));
        let answer =
            Judged { finding: rating, solution: outcome.as_ref().and_then(Outcome::solution) };
        match &self.summary {
            Some(summary) => {
                summary.count(bar);
                reply.piece().worsen(answer.exit());
            }
            None => reply.send(record, &answer),
        }
    }
}
