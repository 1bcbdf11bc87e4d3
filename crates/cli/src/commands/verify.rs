//! `clew verify`.

use std::io::{Read, Write};
use std::ops::Range;
use std::path::PathBuf;

use clewdoku::internal::pipeline::{Outlet, Stopped, Worker};
use clewdoku::internal::{printable, stated_ending, step_count};
use clewdoku::{
    Explainer, ReadOptions, Record, Rejection, Transcript, TranscriptError, Transcripts,
};

use crate::args::{BudgetArgs, OutputArgs, ThreadArgs};
use crate::input::{Chunk, Decoder, Inputs};
use crate::job;
use crate::output::{Answer, Exit, Fields, Look, Page, Piece, Progress, Reply, Sink, Status};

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
    let look = &Look::new(&args.output, &["reason", "rejected_step"], args.inputs.len() > 1)?;
    let explainer = &Explainer::default().with_budget(args.budget.budget());
    let inputs = Inputs::<Transcripts>::new(&args.inputs, ReadOptions::default());
    let mut sink = Sink::open(args.output.output.as_deref(), Progress::through(&inputs))?;
    sink.write(&mut Piece::of(&look.prologue))?;
    job::stream(inputs, args.threads.count, || Verifier { look, explainer }, &mut sink)?;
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
    explainer: &'a Explainer,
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
        let mut reply = Reply::new(self.look, &chunk.about, outlet);
        for index in items {
            match chunk.records.get(index) {
                Some(Ok(transcript)) => {
                    let result = self.explainer.verify(transcript);
                    reply.begin(transcript.record(), None);
                    reply.send(
                        transcript.record(),
                        &Verified {
                            result,
                            steps: step_count(transcript),
                            ending: stated_ending(transcript),
                        },
                    );
                }
                Some(Err(TranscriptError { line, cause, is_fatal, .. })) => {
                    let message = format!("{}:{line}: {cause}", chunk.about.name);
                    match is_fatal {
                        true => reply.input_failed(*line, cause, &message),
                        false => reply.unreadable(*line, cause, &message, "error\n"),
                    }
                }
                None => reply.input_ended(),
            }
        }
        Ok(())
    }
}

struct Verified {
    result: Result<(), Rejection>,
    steps: usize,
    ending: &'static str,
}

impl Verified {
    fn reason(&self) -> String {
        let steps = match (&self.result, self.steps) {
            (Err(rejection), _) => return rejection.to_string(),
            (Ok(()), 0) => String::new(),
            (Ok(()), 1) => "1 step follows from its evidence, and ".to_owned(),
            (Ok(()), steps) => format!("{steps} steps follow from their evidence, and "),
        };
        steps
            + match self.ending {
                "solved" => "the grid is filled",
                "none" => "there is indeed no solution",
                "multiple" => "there are indeed several solutions",
                _ => "the grid is not yet full",
            }
    }
}

impl Answer for Verified {
    fn status(&self) -> Status {
        match self.result {
            Ok(()) => Status::Valid,
            Err(Rejection::GaveUp(_)) => Status::GaveUp,
            Err(_) => Status::Rejected,
        }
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "{} ({})", self.status().name(), printable(&self.reason()));
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        fields.insert("reason".into(), self.reason().into());
        if let Err(Rejection::Step { number, .. }) = self.result {
            fields.insert("rejected_step".into(), number.into());
        }
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        let verdict = match self.status() {
            Status::Valid => "The path holds",
            Status::GaveUp => "Gave up",
            _ => "The path does not hold",
        };
        page.paragraph("", format_args!("{verdict}: {}.", printable(&self.reason())));
    }
}
