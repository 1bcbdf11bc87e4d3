//! `clew hint`.

use clewdoku::job::{GiveHint, Hinted, Reveal};
use clewdoku::{CellSet, Record};

use super::reasoning::ReasoningArgs;
use crate::args::JobArgs;
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// 1: where to look; 2: which technique; 3: the whole step [default: 1, but 3 in JSON]
    #[arg(long, value_name = "STAGE", value_parser = clap::value_parser!(u8).range(1..=3))]
    reveal: Option<u8>,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(Args { reveal, job, reasoning }: Args) -> anyhow::Result<Exit> {
    let reveal = match reveal {
        None if job.output.uses_fields() => Reveal::Step,
        None | Some(1) => Reveal::Place,
        Some(2) => Reveal::Technique,
        Some(_) => Reveal::Step,
    };
    reasoning.run(GiveHint { reveal, reasoning: reasoning.reasoning() }, &job)
}

impl Pretty for Hinted {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        if let Some(why) = &self.obstructed {
            return why.pretty(record, page);
        }
        let (position, step) = (&self.position, self.whole_step());
        if let Some(mistakes) = self.correction(record) {
            mistakes.pretty(record, page);
            page.say("With that put right:");
        } else if step.is_none() {
            page.grid(record, position.placed(), CellSet::EMPTY);
        }
        match (step, self.pointer()) {
            (Some(whole), _) => {
                // Marks would give away all the other singles.
                if whole.technique().is_single() {
                    page.unmarked_position(record, position, whole);
                } else {
                    page.position(record, position, step);
                }
                page.step(record, "", whole);
            }
            (_, Some(pointer)) => {
                let next = self.technique.map_or("`--reveal 2` names the technique, and ", |_| "");
                page.say(format_args!("{pointer}\n{next}`--reveal 3` shows the step."));
            }
            _ if position.is_full() => page.say("The grid is full, and right."),
            _ => page.say("No technique that is allowed has a step here."),
        }
    }
}
