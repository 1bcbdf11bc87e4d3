//! `clew explain`.

use clewdoku::pipeline::Stopped;
use clewdoku::{
    CellSet, Explainer, Level, Notation, Obstacle, Outcome, Path, Position, Record, Step,
    Transcript,
};
use serde::ser::SerializeMap;

use super::reasoning::{ReasoningArgs, Teller};
use crate::args::JobArgs;
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status, grid_text};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Search for a path with as few steps as can be, and none harder than the puzzle needs
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Explain { explainer: args.reasoning.explainer(), args: &args }, &args.job)
}

struct Explain<'a> {
    explainer: Explainer,
    args: &'a Args,
}

impl Command for Explain<'_> {
    const FIELDS: &'static [&'static str] =
        &["version", "position", "solution", "reason", "mistakes", "steps"];
    const IS_FOR_READING: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let record = &self.args.reasoning.interpret(record);
        let start = clewdoku::position(record);
        let path = match self.args.brief {
            true => self.explainer.explain_briefly(&start),
            false => self.explainer.explain(&start),
        };
        reply.send(record, &Explanation { start, path, notation: self.args.reasoning.marks });
        Ok(())
    }
}

struct Explanation {
    start: Position,
    path: Result<Path, Obstacle>,
    notation: Notation,
}

impl Explanation {
    fn steps(&self) -> &[Step] {
        self.path.as_ref().map_or(&[], |path| &path.steps)
    }
}

impl Answer for Explanation {
    fn status(&self) -> Status {
        match &self.path {
            Ok(path) if path.is_complete => Status::Solved,
            Ok(_) => Status::Stuck,
            Err(obstacle) => obstacle.status(),
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.path {
            Ok(_) => out.extend(self.status().name().bytes()),
            Err(obstacle) => obstacle.line(record, out),
        }
        Teller::new(record).append(self.steps(), out);
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        fields.insert("version".into(), Transcript::VERSION.into());
        fields
            .extend(Transcript::position_of(record).map(|position| ("position".into(), position)));
        match &self.path {
            Ok(path) if path.is_complete => {
                let mut end = self.start.clone();
                path.steps.iter().for_each(|step| end.apply(step));
                fields.insert("solution".into(), grid_text(record, end.placed()).into());
            }
            Ok(_) => {}
            Err(obstacle) => obstacle.fields(record, fields),
        }
    }

    fn long_fields<M: SerializeMap>(&self, record: &Record, map: &mut M) -> Result<(), M::Error> {
        Teller::new(record).serialize(self.steps(), map)
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let path = match &self.path {
            Ok(path) => path,
            Err(obstacle) => return obstacle.pretty(record, page),
        };
        let (teller, mut position) = (Teller::new(record), self.start.clone());
        page.grid(record, position.placed(), CellSet::EMPTY);
        for (number, step) in (1..).zip(&path.steps) {
            let is_drawn = step.technique().level() > Level::Easy;
            teller.say(&format!("{number:>3}. "), step, page);
            if is_drawn {
                teller.draw(&position, Some(step), self.notation, page);
            }
            position.apply(step);
        }
        let count = path.steps.len();
        let steps = if count == 1 { "step" } else { "steps" };
        if path.is_complete {
            page.grid(record, position.placed(), CellSet::EMPTY);
            match path.steps.iter().map(Step::technique).max() {
                Some(hardest) => {
                    page.say(format_args!("Solved in {count} {steps}. The hardest is {hardest}."))
                }
                None => page.say("The grid is full already."),
            }
        } else {
            teller.draw(&position, None, self.notation, page);
            page.say(format_args!(
                "Stuck after {count} {steps}: nothing that is allowed goes further."
            ));
        }
    }
}
