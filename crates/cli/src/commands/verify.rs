//! `clew verify`.

use std::io::Read;
use std::ops::Range;
use std::path::PathBuf;

use clewdoku::internal::pipeline::{Outlet, Stopped, Worker};
use clewdoku::internal::printable;
use clewdoku::job::{Reply, Status, Verified};
use clewdoku::{Budget, ReadOptions, Record, Transcript, TranscriptError, Transcripts};

use crate::args::{BudgetArgs, OutputArgs, ThreadArgs};
use crate::input::{Chunk, Decoder, Inputs};
use crate::job;
use crate::output::{Exit, Look, Page, Piece, Pretty, Printer, Progress, Sink};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files that `clew explain --json` wrote, or `-` [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let look = &Look::new(&args.output, Verified::FIELDS, args.inputs.len() > 1)?;
    let budget = &args.budget.budget();
    let inputs = Inputs::<Transcripts>::new(&args.inputs, ReadOptions::default());
    let mut sink = Sink::open(args.output.output.as_deref(), Progress::through(&inputs))?;
    sink.write(&mut Piece::of(&look.prologue))?;
    job::stream(
        inputs,
        args.threads.count,
        || Verifier { look, budget },
        |piece| sink.write(piece),
    )?;
    sink.close()
}

type Item = Result<Transcript, TranscriptError>;

impl Decoder for Transcripts {
    type Item = Item;

    fn open(_: &str, bytes: impl Read + Send + 'static, _: &ReadOptions) -> Transcripts {
        Transcripts::new(bytes)
    }

    fn read_some(&mut self, items: &mut Vec<Item>) -> bool {
        self.next().map(|item| items.push(item)).is_some()
    }
}

struct Verifier<'a> {
    look: &'a Look,
    budget: &'a Budget,
}

impl Worker<Chunk<Item>> for Verifier<'_> {
    type Output = Piece;

    fn finish(
        &mut self,
        chunk: &Chunk<Item>,
        items: Range<usize>,
        outlet: &mut Outlet<Piece>,
    ) -> Result<(), Stopped> {
        outlet.bytes_done = chunk.bytes_before(items.end.min(chunk.records.len()));
        let mut out = Printer::new(self.look, &chunk.info, outlet);
        for index in items {
            if out.hands_back(index) {
                out.piece().bytes_done = chunk.bytes_before(index.min(chunk.records.len()));
                break;
            }
            match chunk.records.get(index) {
                Some(Ok(transcript)) => {
                    out.begin(transcript.record(), None);
                    out.send(transcript.record(), &Verified::of(transcript, self.budget));
                }
                Some(Err(TranscriptError { line, cause, is_fatal, .. })) => {
                    let message = format!("{}:{line}: {cause}", chunk.info.name);
                    match is_fatal {
                        true => out.input_failed(*line, cause, &message),
                        false => out.unreadable(*line, cause, &message, "error\n"),
                    }
                }
                None => out.input_ended(),
            }
        }
        Ok(())
    }
}

impl Pretty for Verified {
    fn pretty(&self, _: &Record, page: &mut Page) {
        let verdict = match self.status() {
            Status::Valid => "The path holds",
            Status::GaveUp => "Gave up",
            _ => "The path does not hold",
        };
        page.paragraph("", format_args!("{verdict}: {}.", printable(&self.reason)));
    }
}
