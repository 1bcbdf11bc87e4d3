//! `clew explain`.

use std::io::Write;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::position_field;
use clewdoku::{CellSet, Explainer, Level, Notation, Outcome, Position, Record, Transcript};
use serde::ser::SerializeMap;
use serde_json::json;

use super::drawing::walkthrough::WalkthroughArgs;
use super::reasoning::ReasoningArgs;
use super::story::{PathArgs, Story};
use super::teller::Teller;
use crate::args::JobArgs;
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status, grid_text};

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

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    if let Some(medium) = args.walkthrough.medium(&args.job.output)? {
        return args.walkthrough.run(medium, &args.job, &args.path, &args.reasoning);
    }
    job::run(&Explain { explainer: args.reasoning.explainer(), args: &args }, &args.job)
}

struct Explain<'a> {
    explainer: Explainer,
    args: &'a Args,
}

impl Command for Explain<'_> {
    const FIELDS: &'static [&'static str] = &[
        "version",
        "position",
        "solution",
        "reason",
        "solutions",
        "mistakes",
        "tally",
        "tally_if_all_marked",
        "steps",
    ];
    const IS_FOR_READING: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let Args { path, reasoning, .. } = self.args;
        let (record, notation) = (&reasoning.interpret(record), reasoning.notation());
        let start = &clewdoku::position(record);
        let story = path.story(&self.explainer, notation, start);
        reply.send(record, &Explanation { start, notation, story });
        Ok(())
    }
}

impl Story {
    /// Each kind of pencil work, with its two totals.
    fn pencil_work(&self) -> Vec<(&'static str, usize, usize)> {
        let Some((own, all)) = &self.tallies else { return Vec::new() };
        vec![
            ("houses counted", own.houses_counted, all.houses_counted),
            ("cells counted", own.cells_counted, all.cells_counted),
            ("marks written", own.marks_written, all.marks_written),
            ("marks rubbed out", own.marks_rubbed_out, all.marks_rubbed_out),
        ]
    }
}

struct Explanation<'a> {
    start: &'a Position,
    notation: Notation,
    story: Story,
}

impl Answer for Explanation<'_> {
    fn status(&self) -> Status {
        match &self.story.end {
            Ok(true) => Status::Solved,
            Ok(false) => Status::Stuck,
            Err(obstacle) => obstacle.status(),
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.story.end {
            Ok(_) => out.extend(self.status().name().bytes()),
            Err(obstacle) => obstacle.line(record, out),
        }
        Teller::new(record).append(&self.story.steps, out);
        for (work, own, all) in self.story.pencil_work() {
            let _ =
                write!(out, "\t{work}: {own}, against {all} with everything marked at the start");
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        fields.insert("version".into(), Transcript::VERSION.into());
        fields.extend(position_field(record).map(|position| ("position".into(), position)));
        match &self.story.end {
            Ok(true) => {
                let mut end = self.start.clone();
                self.story.steps.iter().for_each(|step| end.apply(step));
                fields.insert("solution".into(), grid_text(record, end.placed()).into());
            }
            Ok(false) => {}
            Err(obstacle) => obstacle.fields(record, fields),
        }
        if let Some((own, all)) = &self.story.tallies {
            fields
                .extend([("tally".into(), json!(own)), ("tally_if_all_marked".into(), json!(all))]);
        }
    }

    fn long_fields<M: SerializeMap>(&self, record: &Record, map: &mut M) -> Result<(), M::Error> {
        Teller::new(record).serialize(&self.story.steps, map)
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let Story { steps, end, .. } = &self.story;
        if let (Err(obstacle), true) = (end, steps.is_empty()) {
            return obstacle.pretty(record, page);
        }
        let (teller, mut position) = (Teller::new(record), self.start.clone());
        page.grid(record, position.placed(), CellSet::EMPTY);
        for (number, step) in (1..).zip(steps) {
            teller.say(&format!("{number:>3}. "), step, page);
            if step.technique().level() > Level::Easy {
                teller.draw(&position, Some(step), self.notation, page);
            }
            position.apply(step);
        }
        match end {
            Ok(true) => page.grid(record, position.placed(), CellSet::EMPTY),
            Ok(false) => teller.draw(&position, None, self.notation, page),
            Err(obstacle) => page.obstacle(record, obstacle, position.placed()),
        }
        page.paragraph("", self.story.ending(record));
        for (index, (work, own, all)) in self.story.pencil_work().into_iter().enumerate() {
            if index == 0 {
                page.say(format_args!("\n{:16} this way  marking everything first", ""));
            }
            page.say(format_args!("{work:16} {own:8}  {all:24}"));
        }
    }
}
