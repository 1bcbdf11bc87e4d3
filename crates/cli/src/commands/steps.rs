//! `clew steps`.

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{Explainer, Goal, Notation, Obstacle, Outcome, Position, Record, Solver, Step};
use serde::ser::SerializeMap;

use super::reasoning::ReasoningArgs;
use super::teller::Teller;
use crate::args::JobArgs;
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(Args { job, reasoning }: Args) -> anyhow::Result<Exit> {
    let solver = Solver::default().with_budget(reasoning.budget.budget());
    job::run(&Steps { explainer: reasoning.explainer(), solver, reasoning }, &job)
}

struct Steps {
    explainer: Explainer,
    solver: Solver,
    reasoning: ReasoningArgs,
}

impl Command for Steps {
    const FIELDS: &'static [&'static str] = &["reason", "solutions", "mistakes", "steps"];
    const IS_FOR_READING: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let record = &self.reasoning.interpret(record);
        let position = clewdoku::position(record);
        let steps = self.explainer.steps(&position);
        let is_ambiguous = steps.is_ok()
            && matches!(self.solver.solve(record.puzzle(), Goal::Unique), Outcome::Multiple(_));
        reply.send(
            record,
            &Available { position, steps, is_ambiguous, notation: self.reasoning.notation() },
        );
        Ok(())
    }
}

struct Available {
    position: Position,
    steps: Result<Vec<Step>, Obstacle>,
    is_ambiguous: bool,
    notation: Notation,
}

impl Answer for Available {
    fn status(&self) -> Status {
        match &self.steps {
            Err(obstacle) => obstacle.status(),
            Ok(_) if self.is_ambiguous => Status::Multiple,
            Ok(_) if self.position.is_full() => Status::Solved,
            Ok(steps) if steps.is_empty() => Status::Stuck,
            Ok(_) => Status::Valid,
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.steps {
            Ok(steps) => {
                out.extend(self.status().name().bytes());
                Teller::new(record).append(steps, out);
            }
            Err(obstacle) => obstacle.line(record, out),
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        self.steps.as_ref().err().inspect(|obstacle| obstacle.fields(record, fields));
    }

    fn long_fields<M: SerializeMap>(&self, record: &Record, map: &mut M) -> Result<(), M::Error> {
        Teller::new(record).serialize(self.steps.as_deref().unwrap_or_default(), map)
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let steps = match &self.steps {
            Ok(steps) => steps,
            Err(obstacle) => return obstacle.pretty(record, page),
        };
        let teller = Teller::new(record);
        teller.draw(&self.position, None, self.notation, page);
        steps.iter().for_each(|step| teller.say("- ", step, page));
        match self.status() {
            Status::Multiple => {
                page.say("The puzzle has several solutions. These steps hold in all that this position allows.")
            }
            Status::Solved => page.say("The grid is full."),
            Status::Stuck => page.say("No technique that is allowed has a step here."),
            _ => {}
        }
    }
}
