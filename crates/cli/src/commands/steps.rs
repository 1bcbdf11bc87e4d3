//! `clew steps`.

use clewdoku::Record;
use clewdoku::job::{AvailableSteps, ListSteps, Reply, Status};

use super::reasoning::ReasoningArgs;
use crate::args::JobArgs;
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(Args { job, reasoning }: Args) -> anyhow::Result<Exit> {
    reasoning.run(ListSteps { reasoning: reasoning.reasoning() }, &job)
}

impl Pretty for AvailableSteps {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        if let Some(why) = &self.obstructed {
            return why.pretty(record, page);
        }
        page.position(record, &clewdoku::position(record), None);
        self.list.steps.iter().for_each(|step| page.step(record, "- ", step));
        page.say(match self.status() {
            Status::Multiple => "The puzzle has several solutions. These steps hold in all that this position allows.",
            Status::Solved => "The grid is full.",
            Status::Stuck => "No technique that is allowed has a step here.",
            _ => return,
        });
    }
}
