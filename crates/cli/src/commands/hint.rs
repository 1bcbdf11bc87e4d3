//! `clew hint`.

use clewdoku::job::{GiveHint, Hinted, Reveal};
use clewdoku::{CellSet, Position, Record, Step};

use super::reasoning::ReasoningArgs;
use crate::args::JobArgs;
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// 1: where to look; 2: which technique; 3: the whole step; 4: every step up to the next digit
    /// [default: 1, but 4 in JSON]
    #[arg(long, value_name = "STAGE", value_parser = clap::value_parser!(u8).range(1..=4))]
    reveal: Option<u8>,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(Args { reveal, job, reasoning }: Args) -> anyhow::Result<Exit> {
    let reveal = match reveal {
        None if job.output.uses_fields() => Reveal::Digit,
        None | Some(1) => Reveal::Place,
        Some(2) => Reveal::Technique,
        Some(3) => Reveal::Step,
        Some(_) => Reveal::Digit,
    };
    reasoning.run(GiveHint { reveal, reasoning: reasoning.reasoning() }, &job)
}

impl Pretty for Hinted {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        if let Some(why) = &self.obstructed {
            return why.pretty(record, page);
        }
        let (position, steps) = (&self.position, self.told().map_or(&[][..], |list| &list.steps));
        if let Some(mistakes) = self.correction(record) {
            mistakes.pretty(record, page);
            page.say("With that put right:");
        } else if steps.is_empty() {
            page.grid(record, position.placed(), CellSet::EMPTY);
        }
        match (steps.last(), self.pointer()) {
            (Some(last), _) => {
                tell(steps, position.clone(), record, page);
                if self.steps.is_none() && last.placements().is_empty() {
                    page.say("`--reveal 4` goes on to the next digit.");
                }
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

/// Draws and tells each step, in the position that those before it leave.
fn tell(steps: &[Step], mut position: Position, record: &Record, page: &mut Page) {
    // With a single alone, marks would give away all the others.
    let shows_marks = steps.iter().any(|step| !step.technique().is_single());
    for step in steps {
        if shows_marks {
            page.position(record, &position, Some(step));
        } else {
            page.unmarked_position(record, &position, step);
        }
        page.step(record, "", step);
        position.apply(step);
    }
}
