//! `clew climb`.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use anyhow::ensure;
use clewdoku::internal::pipeline::{self, InMemory, Outlet, Stopped, Worker};
use clewdoku::job::{Ascent, Climb, Obstructed, Reply, SE_IS_FOR_CLASSIC, Scale, text_of};
use clewdoku::{Climber, Measure, Obstacle, Record, Symmetry};

use super::setter::MoveArgs;
use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::input::{ChunkInfo, Inputs};
use crate::job;
use crate::output::{
    Exit, Look, Page, Piece, Pretty, Printer, Progress, Sink, report_failure, report_note,
    report_warning,
};

#[derive(clap::Args)]
#[command(mut_arg("keep", |arg| arg.hide(true)))]
#[command(mut_arg("remove", |arg| arg.help("In a move, take away up to this many clues [default: 1, or 0 with --add]")))]
#[command(mut_arg("add", |arg| arg.help("And give up to this many others [default: 1, or 0 with --remove]")))]
#[command(mut_arg("change", |arg| arg.help("Keep the pattern of the clues, and give up to this many of them other digits")))]
pub(crate) struct Args {
    /// What to raise: Sudoku Explainer's ER, or the score, which variants have too
    #[arg(long, value_name = "MEASURE", default_value_t, ignore_case = true, value_parser = one_of(Measure::ALL))]
    by: Measure,

    /// Stop after rating the neighbours of N puzzles
    #[arg(long, value_name = "N", default_value_t = Climb::ROUNDS)]
    rounds: u64,

    /// Print each puzzle with at least this rating [default: those that equal or beat the best so far]
    #[arg(long, value_name = "RATING", value_parser = rating)]
    at_least: Option<f64>,

    /// Print only minimal puzzles
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    moves: MoveArgs,

    /// Go through only the puzzles that have this symmetry
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

/// A record, and the name of its input.
type Seed = (Arc<str>, Record);

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let Args { by, rounds, at_least, minimal, moves, symmetry, budget, job } = args;
    let (other, its_scale) = match by {
        Measure::Se => (Measure::Score, Scale::Clew),
        _ => (Measure::Se, Scale::Se),
    };
    for field in its_scale.fields() {
        ensure!(!job.output.asks_for(field), "{{{field}}} needs --by {other}");
    }
    // JSON has the ratings, which a list of records would lack.
    let has_fields = job.output.is_json() || job.output.is_table();
    let new_look = if has_fields { Look::new } else { Look::listing };
    let look = new_look(&job.output, Climb::FIELDS, job.inputs.len() > 1)?;
    let inputs = Inputs::new(&job.inputs, job.read.options()?);
    let mut sink = Sink::open(job.output.output.as_deref(), Progress::up_to(Some(rounds)))?;
    sink.write(&mut Piece::of(&look.prologue))?;

    let request = Climb { by, moves: moves.request(), symmetry, minimal, at_least };
    let threads = job::threads(job.threads.count, None);
    let mut climber = request.climber().with_budget(budget.budget()).with_threads(threads);
    let (seeds, exit) = add_seeds(inputs, &mut climber);
    let mut shown = 0;
    while climber.rounds() < rounds && climber.has_more() {
        let done = climber.rounds();
        climber.round(|found| {
            let (name, seed) = &seeds[found.seed];
            let writer = || Writer {
                ascent: Ascent::new(found.clone(), seed),
                name,
                look: &look,
                done,
                is_first: shown == 0,
            };
            let written =
                pipeline::run(InMemory(1), NonZeroUsize::MIN, writer, |piece| sink.write(piece));
            shown += 1;
            written.map_or(ControlFlow::Break(()), ControlFlow::Continue)
        })?;
        let mut progress = Piece::default();
        progress.bytes_done = climber.rounds();
        sink.write(&mut progress)?;
    }
    sink.write(&mut Piece::of(look.epilogue()))?;
    let exit = exit.max(sink.close()?);
    report_end(&climber, shown);
    Ok(exit.max(Exit::unless(climber.given_up() == 0)))
}

/// Reads every record, and reports those that cannot be seeds.
fn add_seeds(inputs: Inputs, climber: &mut Climber) -> (Vec<Seed>, Exit) {
    let (mut seeds, mut exit) = (Vec::new(), Exit::Success);
    for read in inputs.records() {
        match read {
            Ok(seed) => seeds.push(seed),
            Err(error) => {
                report_failure(&error);
                exit = Exit::Trouble;
            }
        }
    }
    let puzzles = Vec::from_iter(seeds.iter().map(|(_, record)| record.puzzle().clone()));
    for (index, obstacle) in climber.add_seeds(&puzzles) {
        let (name, record) = &seeds[index];
        let why = Obstructed::new(obstacle, record);
        let cause = match why.obstacle {
            Obstacle::NotClassic => format!("{SE_IS_FOR_CLASSIC}; climb --by score"),
            _ => why.message(),
        };
        report_warning(&format!("{name}:{}: left out: {cause}", record.line()));
        exit = exit.max(Exit::of(&why));
    }
    (seeds, exit)
}

fn report_end(climber: &Climber, shown: u64) {
    if climber.given_up() > 0 {
        report_warning(&format!("gave up {} of the ratings and searches", climber.given_up()));
    }
    let rest = if climber.has_more() { "" } else { "; no puzzle is left to go on from" };
    let (rounds, rated) = (climber.rounds(), climber.rated());
    report_note(&format!("rounds: {rounds}, rated: {rated}, printed: {shown}{rest}"));
}

fn rating(text: &str) -> anyhow::Result<f64> {
    let rating: f64 = text.parse()?;
    ensure!(rating.is_finite(), "this takes an ER such as 9.0, or a score");
    Ok(rating)
}

/// Writes one puzzle as any job's answers are written.
struct Writer<'a> {
    ascent: Ascent,
    name: &'a str,
    look: &'a Look,
    /// The rounds that are over.
    done: u64,
    is_first: bool,
}

impl Worker<()> for Writer<'_> {
    type Output = Piece;

    fn finish(
        &mut self,
        (): &(),
        _: Range<usize>,
        outlet: &mut Outlet<Piece>,
    ) -> Result<(), Stopped> {
        let (mut info, record) = (ChunkInfo::default(), &self.ascent.0.record);
        info.name = self.name.to_owned();
        outlet.bytes_done = self.done;
        let mut out = Printer::new(self.look, &info, outlet);
        out.begin(record, (!self.is_first).then_some(""));
        out.send(record, &self.ascent);
        Ok(())
    }
}

impl Pretty for Ascent {
    fn pretty(&self, record: &Record, page: &mut Page) {
        self.0.details.rated.pretty(record, page);
        page.say(format_args!("As one line:\n{}", text_of(|out| self.line(record, out))));
    }
}
