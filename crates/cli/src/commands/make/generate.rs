//! `clew generate`.

use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Context;
use clewdoku::internal::on_line;
use clewdoku::internal::pipeline::{self, Outlet, Source, Stopped, Worker};
use clewdoku::job::{Describe, Generated, Job, Reply, text_of};
use clewdoku::{
    Budget, GaveUp, Generator, Level, Puzzle, PuzzleSet, Rater, ReadOptions, Record, Shortfall,
    Wish,
};

use super::exclusion;
use super::wish::WishArgs;
use crate::args::{BudgetArgs, OutputArgs, ThreadArgs};
use crate::input::{Chunk, Inputs, protected};
use crate::job;
use crate::output::{Exit, Look, Page, Piece, Pretty, Printer, Progress, Sink};
use crate::seed::SeedArgs;

#[derive(clap::Args)]
#[command(mut_arg("keep", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    seed: SeedArgs,

    /// Pass over the puzzles in this file, and their isomorphs; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    wish: WishArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let new_look = if args.output.is_json() { Look::new } else { Look::listing };
    let (wish, look) =
        (args.wish.request().wish()?, new_look(&args.output, Describe::FIELDS, false)?);
    // An impossible wish is refused before a seed is drawn and reported.
    Generator::new(&wish, 0)?;
    let threads = job::threads(args.threads.count, None);
    let mut excluded = PuzzleSet::default();
    if !args.exclude.is_empty() {
        let inputs = Inputs::new(&args.exclude, ReadOptions::default());
        excluded = exclusion::read(inputs, threads).context("cannot exclude")?;
    }
    // Adding to an excluded file with `>>` is safe, since that has been read. Replacing it is not.
    if args.output.output.is_none() {
        protected::paths().retain(|path| !args.exclude.contains(path));
    }
    let mut sink = Sink::open(args.output.output.as_deref(), Progress::up_to(Some(args.count)))?;
    sink.write(&mut Piece::of(&look.prologue))?;

    let seed = args.seed.seed();
    let generator =
        Generator::new(&wish, seed)?.with_budget(args.budget.budget()).excluding(excluded);
    let [solution, level] =
        ["solution", "level"].map(|field| look.uses_fields() && args.output.shows(field));
    let grade = args.output.asks_for("grade") || (look.uses_fields() && wish.grade.is_some());
    let describe = Describe { seed, generator: wish.version, solution, level, grade };
    let (sender, blocks) = mpsc::sync_channel(2);
    let mut found = 0;
    let ending = thread::scope(|scope| {
        let arrivals = NewPuzzles { blocks, wanted: args.count, so_far: 0 };
        let write =
            || pipeline::run(arrivals, threads, || Writer(describe, &look), |p| sink.write(p));
        thread::Builder::new().spawn_scoped(scope, write)?;
        let found = &mut found;
        anyhow::Ok(generator.stream(args.count, threads, move |block| {
            *found += block.len();
            sender.send(block).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        }))
    })?;
    if let Err(why) = ending {
        let message =
            format!("gave-up after {found} of {} puzzles: {why}{}", args.count, remedy(why, &wish));
        sink.write(&mut Piece::cut_short(&message))?;
    }
    sink.write(&mut Piece::of(look.epilogue()))?;
    sink.close()
}

fn remedy(why: Shortfall, wish: &Wish) -> &'static str {
    // Stored seeds fix the search for a level, and on this grid it often gets trapped.
    let is_trapped = wish.geometry.shape().size() == 6
        && wish.geometry.rules().is_standard()
        && !wish.draws_rules()
        && wish.grade.is_none();
    match why {
        Shortfall::GaveUp(_) if is_trapped && wish.level == Some(Level::Extreme) => {
            "; say --grade 9 in place of the level, which is surer to find such a puzzle"
        }
        Shortfall::GaveUp(_) if is_trapped && wish.level == Some(Level::Master) => {
            "; say --grade 8 in place of the level, which is surer to find such a puzzle"
        }
        Shortfall::GaveUp(GaveUp::OutOfWork) => "; loosen the wish, or raise --budget",
        Shortfall::GaveUp(GaveUp::OutOfTime) => "; loosen the wish, or raise --timeout",
        Shortfall::NoDraft { .. } => "; loosen the wish",
        _ => "",
    }
}

/// New puzzles, as if they were the lines of an input.
struct NewPuzzles {
    blocks: Receiver<Vec<Puzzle>>,
    wanted: u64,
    so_far: u64,
}

impl Source for NewPuzzles {
    type Chunk = Chunk<Record>;

    fn fill(&mut self, chunk: &mut Chunk<Record>) -> usize {
        let block = self.blocks.recv().unwrap_or_default();
        let numbered = (self.so_far + 1..).zip(block);
        chunk.records = numbered.map(|(line, puzzle)| on_line(Record::new(puzzle), line)).collect();
        chunk.info.is_lone = self.wanted == 1;
        self.so_far += chunk.records.len() as u64;
        chunk.records.len()
    }

    fn may_stall(&self) -> bool {
        true
    }
}

struct Writer<'a>(Describe, &'a Look);

impl Worker<Chunk<Record>> for Writer<'_> {
    type Output = Piece;

    fn finish(
        &mut self,
        chunk: &Chunk<Record>,
        items: Range<usize>,
        outlet: &mut Outlet<Piece>,
    ) -> Result<(), Stopped> {
        let mut out = Printer::new(self.1, &chunk.info, outlet);
        for record in &chunk.records[items] {
            out.begin(record, (record.line() > 1).then_some(""));
            out.send(record, &self.0.run(record, &Budget::default()));
            out.piece().bytes_done = record.line();
        }
        Ok(())
    }
}

impl Pretty for Generated {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let (puzzle, line) = (record.puzzle(), text_of(|out| self.line(record, out)));
        let level = Rater::default().level(puzzle).map(|level| format!(", {level}"));
        let grade = Rater::default().grade(puzzle).map(|grade| format!(", grade {grade}"));
        let [level, grade] = [level, grade].map(Result::unwrap_or_default);
        let clues = puzzle.givens().filled().count();
        page.givens(record);
        page.say(format_args!("{clues} clues{level}{grade}. As one line:\n{line}"));
    }
}
