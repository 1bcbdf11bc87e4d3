//! `clew explain`.

use clewdoku::job::Explained;
use clewdoku::{CellSet, Record};

use super::drawing::walkthrough::WalkthroughArgs;
use super::reasoning::{PathArgs, ReasoningArgs};
use crate::args::JobArgs;
use crate::output::{Exit, Page, Pretty, draw_obstacle};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    path: PathArgs,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    walkthrough: WalkthroughArgs,
}

pub(crate) fn run(Args { path, job, reasoning, walkthrough }: Args) -> anyhow::Result<Exit> {
    match walkthrough.medium(&job.output)? {
        Some(medium) => walkthrough.run(medium, &job, &path, &reasoning),
        None => reasoning.run(reasoning.explain(&path), &job),
    }
}

impl Pretty for Explained {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        if let (Some(why), []) = (&self.obstructed, &self.path.steps[..]) {
            return why.pretty(record, page);
        }
        let mut position = clewdoku::position(record);
        page.grid(record, position.placed(), CellSet::EMPTY);
        for (number, step) in (1..).zip(&self.path.steps) {
            page.step(record, &format!("{number:>3}. "), step);
            if !step.technique().is_single() {
                page.position(record, &position, Some(step));
            }
            position.apply(step);
        }
        match (&self.obstructed, &self.solution) {
            (Some(why), _) if !self.is_draft => {
                draw_obstacle(&why.obstacle, record, position.placed(), page)
            }
            (_, Some(solution)) => page.grid(record, &solution.grid, CellSet::EMPTY),
            (_, None) => page.position(record, &position, None),
        }
        page.paragraph("", self.ending());
        if self.tally.is_some() {
            page.say(format_args!("\n{:16} this way  marking everything first", ""));
        }
        for (work, own, all) in self.pencil_work() {
            page.say(format_args!("{work:16} {own:8}  {all:24}"));
        }
    }
}
